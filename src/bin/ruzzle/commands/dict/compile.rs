//! `ruzzle dict compile`

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ruzzle::answer::{DictCompile, LeftOut};
use ruzzle::{Language, ListOptions, WordList};

use crate::options::{FormatOptions, LanguageOption, TextOrJson};
use crate::report::number::{counted, grouped};
use crate::source::{self, Source};
use crate::status::Status;
use crate::store::{self, Name};
use crate::{interrupt, load, terminal};

/// Compile word lists into a dictionary, as a file or under a name
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("target").required(true))]
#[command(after_help = "Examples:\n  ruzzle dict compile words.txt --lang en -o words.dict\n  \
                        ruzzle dict compile it mine.txt --exclude rejected.txt --install mine")]
pub struct Args {
    /// A word list (plain or .gz), a dictionary, or - for standard input
    #[arg(value_name = "LIST", required = true)]
    lists: Vec<PathBuf>,

    /// Write the dictionary to this file
    #[arg(short, long, value_name = "FILE", group = "target")]
    output: Option<PathBuf>,

    /// Install the dictionary under this name
    #[arg(long, value_name = "NAME", value_parser = Name::new, group = "target")]
    install: Option<Name>,

    /// Leave out the words of this list or dictionary; repeatable
    #[arg(long, value_name = "LIST")]
    exclude: Vec<PathBuf>,

    /// Leave out words that start with a capital, for lists that mix in proper names
    #[arg(long)]
    drop_capitalized: bool,

    /// Skip the first line of each LIST, even if it does not look like a header
    #[arg(long)]
    header: bool,

    #[command(flatten)]
    language: LanguageOption,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

pub fn run(args: &Args) -> Result<Status> {
    let piped = args.lists.iter().chain(&args.exclude).filter(|&name| name == "-").count();
    ensure!(piped <= 1, "standard input can be read only once; give `-` once");
    let (sources, banned) = (open_all(&args.lists, args)?, open_all(&args.exclude, args)?);
    let language = choose_language(args, &sources)?;

    let mut options = ListOptions::default();
    (options.header, options.drop_capitalized) = (args.header, args.drop_capitalized);
    let mut left_out = LeftOut::default();
    let mut words = gather(sources, &language, &options, &mut left_out, true)?;
    let before = words.word_count();
    words.remove_all(&gather(
        banned,
        &language,
        &ListOptions::default(),
        &mut LeftOut::default(),
        false,
    )?)?;
    left_out.excluded = (before - words.word_count()) as u64;
    ensure!(words.word_count() > 0, "no words are left: --exclude removes them all");

    let spinner = terminal::spinner("Compiling");
    let dictionary = words.compile()?;
    drop(spinner);
    let (name, path) = match (&args.install, &args.output) {
        (Some(name), _) => (name.as_str().to_owned(), store::install(name, &dictionary)?),
        (None, path) => {
            let path = path.clone().unwrap_or_default();
            interrupt::deferred(|| dictionary.save(&path))
                .with_context(|| format!("cannot write {}", path.display()))?;
            (load::short_name(&path), path)
        }
    };

    match args.format.get() {
        TextOrJson::Json => {
            terminal::print_json(&DictCompile::new(&dictionary.with_name(name), &left_out))
        }
        TextOrJson::Text => terminal::print_data(|out| {
            let path = terminal::safe(&path.to_string_lossy());
            writeln!(out, "{path}: {}", summary(words.word_count(), &left_out))
        }),
    }?;
    Ok(Status::Success)
}

fn open_all<'a>(names: &'a [PathBuf], args: &Args) -> Result<Vec<(&'a Path, Source)>> {
    let output = args.output.as_ref().and_then(|output| fs::canonicalize(output).ok());
    let open = |name: &'a PathBuf| {
        let source = Source::open(name)?;
        let would_be_lost = matches!(source, Source::List(_))
            && output.is_some()
            && fs::canonicalize(name).ok() == output;
        ensure!(
            !would_be_lost,
            "the dictionary would replace the word list {}; give -o another file",
            name.display()
        );
        Ok((name.as_path(), source))
    };
    names.iter().map(open).collect()
}

fn choose_language(args: &Args, sources: &[(&Path, Source)]) -> Result<Language> {
    let of_a_dictionary = sources.iter().find_map(|(_, source)| match source {
        Source::Compiled(dictionary) => Some(dictionary.language().clone()),
        Source::List(_) => None,
    });
    args.language.given()?.or(of_a_dictionary).map_or_else(load::default_language, Ok)
}

fn gather(
    sources: Vec<(&Path, Source)>,
    language: &Language,
    options: &ListOptions,
    left_out: &mut LeftOut,
    each_needs_words: bool,
) -> Result<WordList> {
    let mut words = WordList::new(language);
    let mut accepted = 0;
    for (name, source) in sources {
        match source {
            Source::Compiled(dictionary) => {
                words.add_dictionary(&dictionary).with_context(|| name.display().to_string())?;
                accepted += dictionary.word_count() as u64;
            }
            Source::List(list) => {
                let report = list.read_into(&mut words, options)?;
                // A list of banned words may still be empty, but not unreadable.
                if each_needs_words || report.skipped > 0 {
                    source::check_has_words(&report, name)?;
                }
                accepted += report.accepted;
                left_out.skipped += report.skipped;
                left_out.capitalized += report.capitalized;
            }
        }
    }
    left_out.merged = accepted - words.word_count() as u64;
    Ok(words)
}

fn summary(kept: usize, left_out: &LeftOut) -> String {
    let LeftOut { skipped, merged, capitalized, excluded, .. } = *left_out;
    let mut line = format!(
        "{} kept, {} skipped, {} merged",
        counted(kept as u64, "word", "words"),
        grouped(skipped),
        grouped(merged)
    );
    for (count, fate) in [(capitalized, "dropped for a capital"), (excluded, "excluded")] {
        if count > 0 {
            line += &format!(", {} {fate}", grouped(count));
        }
    }
    line
}
