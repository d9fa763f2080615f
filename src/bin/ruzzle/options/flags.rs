//! Makes a flag of each of the library's options, and fills the library's type from those flags.

use std::marker::PhantomData;
use std::num::NonZero;
use std::ops::Deref;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use ruzzle::generate::Objective;
use ruzzle::internal::{Form, Group, OPTIONS, OptionInfo, Slot};
use ruzzle::{Encoding, Goal, Options, Order, Position, Size};

use super::values;

/// The arguments of a command, which has the flags of that command's options.
pub trait ForCommand {
    const COMMAND: ruzzle::internal::Command;
}

/// The options as they were typed. [`resolve`](Self::resolve) loads what they name.
#[derive(Default)]
pub struct Flags {
    /// All but the five below, which are each a name or a path.
    pub options: Options,
    pub dict: Option<PathBuf>,
    pub lang: Option<PathBuf>,
    pub rules: Option<PathBuf>,
    pub dice: Option<PathBuf>,
    /// The file of the option `avoid`.
    pub avoid: Option<PathBuf>,
    pub encoding: Option<Encoding>,
}

/// The [`Flags`] of one command, to flatten into its arguments.
pub struct FlagsOf<C>(Flags, PhantomData<C>);

impl<C> Deref for FlagsOf<C> {
    type Target = Flags;

    fn deref(&self) -> &Flags {
        &self.0
    }
}

impl<C: ForCommand> Args for FlagsOf<C> {
    fn augment_args(command: Command) -> Command {
        add_flags(command, C::COMMAND)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C: ForCommand> FromArgMatches for FlagsOf<C> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(read_flags(matches, C::COMMAND), PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn add_flags(mut command: Command, of: ruzzle::internal::Command) -> Command {
    for option in OPTIONS.iter().filter(|option| option.is_for(of)) {
        command = command.arg(flag(option));
    }
    let encoding = Arg::new("encoding")
        .long("encoding")
        .value_name("LABEL")
        .value_parser(value_parser!(Encoding))
        .help("The encoding of the main input file, such as windows-1251 [default: guessed]")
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
    // The later of `--top` and `--all` holds, so that `--all` can undo an alias's `--top`.
    let flag = if option.name == "top" { flag.overrides_with("all") } else { flag };
    with_value(flag, option.form)
}

/// Only a flag can be a path, be repeated, or have its default in the environment.
fn help(option: &OptionInfo) -> String {
    let addition = match option.form {
        Form::Dictionary => {
            "; or a compiled file, or a word list [default: $RUZZLE_DICT, else the language's own]"
        }
        Form::Language => {
            "; or a TOML file [default: the dictionary's, else $RUZZLE_LANG, else it]"
        }
        Form::Rules => "; or a TOML file. $RUZZLE_RULES sets another default",
        Form::Dice => "; or a file",
        Form::Cells => "; repeatable",
        Form::Words => "; for several, put commas between",
        _ => "",
    };
    format!("{}{addition}", option.help)
}

/// Each parser gives the type that [`fill`] takes. Every whole number is a `u64`.
fn with_value(flag: Arg, form: Form) -> Arg {
    let number = |flag: Arg| flag.value_name("N").allow_negative_numbers(true);
    let cell = |flag: Arg| {
        flag.value_name("ROW,COL").allow_hyphen_values(true).value_parser(value_parser!(Position))
    };
    let text = |text: &str| Ok::<_, String>(text.trim().to_owned());
    let choice = || PossibleValuesParser::new(form.choices());
    match form {
        Form::Switch => flag.action(ArgAction::SetTrue),
        Form::AtLeast(0) => number(flag).value_parser(values::whole::<u64>),
        Form::AtLeast(_) => number(flag).value_parser(values::whole::<NonZero<u64>>.map(u64::from)),
        Form::Between(least, most) => {
            number(flag).value_parser(values::within(least as u32..=most as u32).map(u64::from))
        }
        Form::Seconds => number(flag).value_name("SECONDS").value_parser(values::seconds),
        Form::Size => {
            flag.value_name("ROWSxCOLS").allow_hyphen_values(true).value_parser(value_parser!(Size))
        }
        Form::Cell => cell(flag),
        Form::Cells => cell(flag).action(ArgAction::Append),
        Form::Pattern => flag.value_name("PATTERN").value_parser(text),
        Form::Word => flag.value_name("WORD").value_parser(text),
        Form::WordFile => flag.value_name("FILE").value_parser(value_parser!(PathBuf)),
        Form::Words => flag
            .value_name("WORDS")
            .value_delimiter(',')
            .value_parser(text)
            .action(ArgAction::Append),
        Form::Order => flag.value_name("ORDER").value_parser(choice().try_map(parse::<Order>)),
        Form::Goal => flag.value_name("GOAL").value_parser(choice().try_map(parse::<Goal>)),
        Form::Objective => {
            flag.value_name("OBJECTIVE").value_parser(choice().try_map(parse::<Objective>))
        }
        Form::Algorithm => flag.value_name("NAME").value_parser(values::algorithm()),
        Form::Language => flag.value_name("CODE_OR_PATH").value_parser(value_parser!(PathBuf)),
        Form::Dictionary | Form::Rules | Form::Dice => {
            flag.value_name("NAME_OR_PATH").value_parser(value_parser!(PathBuf))
        }
    }
}

fn parse<T: FromStr>(name: String) -> Result<T, T::Err> {
    name.parse()
}

fn read_flags(matches: &ArgMatches, of: ruzzle::internal::Command) -> Flags {
    let mut flags = Flags { options: Options::for_flags(), ..Flags::default() };
    flags.encoding = one(matches, "encoding");
    for option in OPTIONS.iter().filter(|option| option.is_for(of)) {
        let name = option.name;
        match option.form {
            Form::Dictionary => flags.dict = one(matches, name),
            Form::Language => flags.lang = one(matches, name),
            Form::Rules => flags.rules = one(matches, name),
            Form::Dice => flags.dice = one(matches, name),
            Form::WordFile => flags.avoid = one(matches, name),
            _ => fill((option.slot)(&mut flags.options), matches, name),
        }
    }
    flags
}

fn fill(slot: Slot, matches: &ArgMatches, name: &str) {
    let number = || one::<u64>(matches, name);
    match slot {
        Slot::Bool(field) => *field = matches.get_flag(name).then_some(true),
        Slot::U8(field) => *field = number().map(|number| number.try_into().unwrap_or(u8::MAX)),
        Slot::Usize(field) => {
            *field = number().map(|number| number.try_into().unwrap_or(usize::MAX))
        }
        Slot::U64(field) => *field = number(),
        Slot::Duration(field) => *field = one(matches, name),
        Slot::Text(field) => *field = one(matches, name),
        Slot::Size(field) => *field = one(matches, name),
        Slot::Cell(field) => *field = one(matches, name),
        Slot::Order(field) => *field = one(matches, name),
        Slot::Algorithm(field) => *field = one(matches, name),
        Slot::Goal(field) => *field = one(matches, name),
        Slot::Objective(field) => *field = one(matches, name),
        Slot::Words(field) => *field = many(matches, name),
        Slot::Cells(field) => *field = many(matches, name),
        // `Flags::resolve` loads these from the names or paths that were given.
        Slot::Rules(_) | Slot::Dice(_) => {}
    }
}

fn one<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Option<T> {
    matches.get_one(name).cloned()
}

fn many<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Option<Vec<T>> {
    Some(matches.get_many(name)?.cloned().collect())
}
