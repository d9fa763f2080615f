//! Makes a flag of each of the library's options, and fills the library's type from those flags.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::num::NonZero;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use ruzzle::{Encoding, Form, Group, OptionInfo, Options, Position, Size};
use serde_json::{Value, json};

use super::values;

/// The arguments of a command that takes some of the library's options.
pub trait Takes {
    fn takes(option: &OptionInfo) -> bool;
}

/// The options as they were typed. [`resolve`](Self::resolve) loads what they name.
pub struct Flags {
    /// All but those that may be paths.
    pub options: Options,
    paths: BTreeMap<&'static str, PathBuf>,
    pub encoding: Option<Encoding>,
}

impl Flags {
    /// Whether an option that takes a name or a path was given.
    #[cfg(feature = "fullscreen")]
    pub fn has(&self, option: &str) -> bool {
        self.paths.contains_key(option)
    }

    /// The value of an option that takes a name or a path.
    pub(super) fn path(&self, option: &str) -> Option<&Path> {
        self.paths.get(option).map(PathBuf::as_path)
    }
}

/// The [`Flags`] of one command, to flatten into its arguments.
pub struct FlagsOf<C>(Flags, PhantomData<C>);

impl<C> Deref for FlagsOf<C> {
    type Target = Flags;

    fn deref(&self) -> &Flags {
        &self.0
    }
}

impl<C: Takes> Args for FlagsOf<C> {
    fn augment_args(command: Command) -> Command {
        add_flags(command, C::takes)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C: Takes> FromArgMatches for FlagsOf<C> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(read_flags(matches, C::takes)?, PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn add_flags(mut command: Command, takes: fn(&OptionInfo) -> bool) -> Command {
    for option in Options::LIST.iter().filter(|option| takes(option)) {
        command = command.arg(flag(option));
    }
    let encoding = Arg::new("encoding")
        .long("encoding")
        .value_name("LABEL")
        .value_parser(value_parser!(Encoding))
        .help("The encoding of a text file, such as windows-1251 [default: guessed]")
        .help_heading("Dictionary");
    command.arg(encoding)
}

fn flag(option: &'static OptionInfo) -> Arg {
    let heading = match option.group {
        Group::Task => None,
        Group::Grid => Some("Grid"),
        Group::Dictionary => Some("Dictionary"),
        Group::Search => Some("Search"),
        Group::Output => Some("Output"),
    };
    let flag = Arg::new(option.name).long(option.flag()).help(help(option)).help_heading(heading);
    let flag = with_value(flag, option.form);
    match option.name {
        "top" => flag.overrides_with("all"),
        "lang" => flag.value_name("CODE_OR_PATH"),
        _ => flag,
    }
}

/// Only a flag can be a path, be repeated, or have its default in the environment.
fn help(option: &OptionInfo) -> String {
    let addition = match option.name {
        "dict" => {
            "; or a compiled file, or a word list [default: $RUZZLE_DICT, else the language's own]"
        }
        "lang" => "; or a TOML file [default: the dictionary's, else $RUZZLE_LANG, else it]",
        "rules" => "; or a TOML file",
        "dice" => "; or a file",
        _ if matches!(option.form, Form::Cells | Form::Words) => "; repeatable",
        _ => "",
    };
    format!("{}{addition}", option.help)
}

/// Each parser gives the value as a request would have it.
fn with_value(flag: Arg, form: Form) -> Arg {
    let number = |flag: Arg| flag.value_name("N").allow_negative_numbers(true);
    let cell =
        |flag: Arg| flag.value_name("ROW,COL").allow_hyphen_values(true).value_parser(cell_as_json);
    let text = |text: &str| Ok::<_, String>(json!(text));
    match form {
        Form::Switch => flag.action(ArgAction::SetTrue),
        Form::AtLeast(0) => number(flag).value_parser(values::whole::<u64>.map(Value::from)),
        Form::AtLeast(_) => {
            number(flag).value_parser(values::whole::<NonZero<u64>>.map(|number| json!(number)))
        }
        Form::Between(least, most) => {
            number(flag).value_parser(values::within(least as u32..=most as u32).map(Value::from))
        }
        Form::Seconds => number(flag)
            .value_name("SECONDS")
            .value_parser(values::seconds.map(|time| json!(time.as_secs_f64()))),
        Form::Size => {
            flag.value_name("ROWSxCOLS").allow_hyphen_values(true).value_parser(size_as_json)
        }
        Form::Cell => cell(flag),
        Form::Cells => cell(flag).action(ArgAction::Append),
        Form::Pattern => flag.value_name("PATTERN").value_parser(text),
        Form::Words => flag.value_name("WORD").value_parser(text).action(ArgAction::Append),
        Form::Order => flag
            .value_name("ORDER")
            .value_parser(PossibleValuesParser::new(form.choices()).map(Value::from)),
        Form::Algorithm => flag
            .value_name("NAME")
            .value_parser(values::algorithm().map(|algorithm| json!(algorithm.name()))),
        Form::Name(_) => flag.value_name("NAME_OR_PATH").value_parser(value_parser!(PathBuf)),
    }
}

fn cell_as_json(text: &str) -> ruzzle::Result<Value> {
    let cell: Position = text.parse()?;
    Ok(json!([cell.row(), cell.col()]))
}

fn size_as_json(text: &str) -> ruzzle::Result<Value> {
    let size: Size = text.parse()?;
    Ok(json!(size.to_string()))
}

fn read_flags(matches: &ArgMatches, takes: fn(&OptionInfo) -> bool) -> Result<Flags, clap::Error> {
    let mut options = Options::for_flags();
    let mut paths = BTreeMap::new();
    for option in Options::LIST.iter().filter(|option| takes(option)) {
        let name = option.name;
        let value = match option.form {
            Form::Name(_) => {
                if let Some(path) = matches.get_one::<PathBuf>(name) {
                    paths.insert(name, path.clone());
                }
                continue;
            }
            Form::Switch => matches.get_flag(name).then_some(json!(true)),
            Form::Cells | Form::Words => {
                matches.get_many::<Value>(name).map(|values| values.cloned().collect())
            }
            _ => matches.get_one::<Value>(name).cloned(),
        };
        if let Some(value) = value
            && let Err(error) = options.set(option, &value)
        {
            return Err(clap::Error::raw(ErrorKind::ValueValidation, error));
        }
    }
    Ok(Flags { options, paths, encoding: matches.get_one("encoding").copied() })
}
