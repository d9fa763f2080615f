//! `ruzzle dict compile`

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ruzzle::answer::{DictCompile, LeftOut};
use ruzzle::internal::host::installed::{self, Name};
use ruzzle::internal::host::notes::{self, Role};
use ruzzle::internal::host::word_source::{self, Source};
use ruzzle::internal::host::{Access, by_name};
use ruzzle::internal::report::number::{counted, grouped};
use ruzzle::internal::report::output::safe;
use ruzzle::internal::{Column, Command};
use ruzzle::{Dictionary, Language, ListOptions, WordList};

use crate::console::status::Status;
use crate::console::{interrupt, terminal};
use crate::input::listener::OnTerminal;
use crate::options::{FlagsOf, ForCommand, FormatOptions, TextOrJson, values};

/// The start that all dictionaries share.
const MAGIC_BYTES: u64 = 8;

/// Compile word lists into a dictionary, as a file or under a name
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("target").required(true))]
#[command(after_help = "Examples:\n  ruzzle dict compile words.txt --lang en -o words.dict\n  \
                        ruzzle dict compile it mine.txt --exclude rejected.txt --install mine")]
pub struct Args {
    /// A word list (text, CSV or JSON, plain or .gz), a dictionary, or - for standard input
    #[arg(value_name = "LIST", required = true)]
    lists: Vec<PathBuf>,

    /// Write the dictionary to this file; - is standard output
    #[arg(short, long, value_name = "FILE", group = "target")]
    output: Option<PathBuf>,

    /// Let --install replace another dictionary, or -o a file that is not a dictionary
    #[arg(long)]
    force: bool,

    /// Install the dictionary under this name
    #[arg(long, value_name = "NAME", value_parser = Name::for_own_words, group = "target")]
    install: Option<Name>,

    /// Leave out the words of this list or dictionary; repeatable
    #[arg(long, value_name = "LIST")]
    exclude: Vec<PathBuf>,

    /// Leave out words that start with a capital, for lists that mix in proper names
    #[arg(long)]
    drop_capitalized: bool,

    /// The words of each LIST are in column N, from 1; with `all`, every piece of a line is a word
    #[arg(long, value_name = "N|all", value_parser = values::column, allow_negative_numbers = true)]
    column: Option<Column>,

    /// Skip the first line of each LIST, even if it does not look like a header
    #[arg(long)]
    header: bool,

    /// Skip no line of a LIST, even one that looks like a header or a total
    #[arg(long, conflicts_with = "header")]
    no_header: bool,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::DictEdit;
}

pub fn run(args: &Args) -> Result<Status> {
    let piped = args.lists.iter().chain(&args.exclude).filter(|&name| name == "-").count();
    ensure!(piped <= 1, "standard input can be read only once; give `-` once");
    let is_to_stdout = args.output.as_ref().is_some_and(|path| path == "-");
    ensure!(
        !is_to_stdout || !io::stdout().is_terminal(),
        "a dictionary is not text, so `-o -` needs a pipe or a file after it"
    );
    let mut sources = open_all(&args.lists, args)?;
    let banned = open_all(&args.exclude, args)?;
    let merged_checksums = checksums(&sources);

    let mut options = ListOptions::default();
    let banned_options = ListOptions::default();
    options.header = args.header;
    options.no_header = args.no_header;
    options.drop_capitalized = args.drop_capitalized;
    options.column = args.column;
    options.encoding = args.flags.encoding;
    let language = choose_language(args, &mut sources, &options)?;
    let (mut words, mut left_out) = gather(sources, &language, &options, Role::Compiled)?;
    let before = words.word_count();
    let (banned_words, _) = gather(banned, &language, &banned_options, Role::Excluded)?;
    words.remove_all(&banned_words)?;
    left_out.excluded = (before - words.word_count()) as u64;
    ensure!(words.word_count() > 0, "no words are left: --exclude removes them all");

    let spinner = terminal::spinner("Compiling");
    let dictionary = words.compile()?;
    drop(spinner);
    let (name, path) = match (&args.install, args.output.clone().unwrap_or_default()) {
        (Some(name), _) => {
            let may_replace =
                |old: &Dictionary| args.force || merged_checksums.contains(&old.checksum());
            let install = || installed::install(name, &dictionary, may_replace);
            let path = interrupt::deferred("dictionary", install)?;
            (name.as_str().to_owned(), path)
        }
        (None, path) if is_to_stdout => {
            terminal::print_now(dictionary.as_bytes())?;
            (word_source::short_name(&path), "standard output".into())
        }
        (None, path) => {
            save(&dictionary, &path, args.force)
                .with_context(|| format!("cannot write {}", path.display()))?;
            (word_source::short_name(&path), path)
        }
    };

    let dictionary = dictionary.with_name(name);
    let answer = DictCompile::new(&dictionary, &left_out);
    let summary = summary(words.word_count(), &left_out);
    let line = format!("{}: {summary}, in {}", path.display(), language.name());
    match (args.format.get(), is_to_stdout) {
        (TextOrJson::Json, false) => terminal::print_json(&answer)?,
        (TextOrJson::Json, true) => terminal::tell_json(&answer),
        (TextOrJson::Text, false) => terminal::print_data(|out| writeln!(out, "{}", safe(&line)))?,
        (TextOrJson::Text, true) => terminal::note(line),
    }
    Ok(Status::Success)
}

fn save(dictionary: &Dictionary, path: &Path, force: bool) -> Result<()> {
    match path.metadata() {
        // A device or pipe has nothing to lose, and may block for as long as it likes.
        Ok(old) if !old.is_file() => return Ok(dictionary.save(path)?),
        Ok(_) if !force => {
            let mut start = Vec::new();
            File::open(path)?.take(MAGIC_BYTES).read_to_end(&mut start)?;
            ensure!(
                dictionary.as_bytes().starts_with(&start),
                "that file is not a dictionary, and would be lost; give -o another, or add --force"
            );
        }
        _ => {}
    }
    Ok(interrupt::deferred("dictionary", || dictionary.save(path))?)
}

fn open_all<'a>(names: &'a [PathBuf], args: &Args) -> Result<Vec<(&'a Path, Source)>> {
    let output = args
        .output
        .as_ref()
        .filter(|&path| path != "-")
        .and_then(|output| fs::canonicalize(output).ok());
    let mut sources = Vec::new();
    for name in names {
        let source = Source::open(name, Access::Read, &mut OnTerminal)?;
        let would_be_lost = matches!(source, Source::List(_))
            && output.is_some()
            && fs::canonicalize(name).ok() == output;
        ensure!(
            !would_be_lost,
            "the dictionary would replace the word list {}; give -o another file",
            name.display()
        );
        sources.push((name.as_path(), source));
    }
    Ok(sources)
}

fn checksums(sources: &[(&Path, Source)]) -> Vec<u32> {
    let checksum = |(_, source): &(&Path, Source)| match source {
        Source::Compiled(dictionary) => Some(dictionary.checksum()),
        Source::List(_) => None,
    };
    sources.iter().filter_map(checksum).collect()
}

fn choose_language(
    args: &Args,
    sources: &mut [(&Path, Source)],
    options: &ListOptions,
) -> Result<Language> {
    let given = args.flags.load_language()?;
    let mut lists = Vec::new();
    for (_, source) in sources {
        match source {
            Source::Compiled(dictionary) => {
                return Ok(given.unwrap_or_else(|| dictionary.language().clone()));
            }
            Source::List(list) => lists.push(list),
        }
    }
    Ok(by_name::language_of_lists(lists, given, options, &mut OnTerminal)?)
}

fn gather(
    sources: Vec<(&Path, Source)>,
    language: &Language,
    options: &ListOptions,
    role: Role,
) -> Result<(WordList, LeftOut)> {
    let mut words = WordList::new(language);
    let mut left_out = LeftOut::default();
    let mut accepted = 0;
    for (name, source) in sources {
        match source {
            Source::Compiled(dictionary) => {
                words.add_dictionary(&dictionary).with_context(|| name.display().to_string())?;
                accepted += dictionary.word_count() as u64;
            }
            Source::List(list) => {
                let label = list.label.clone();
                let report = list.read_into(&mut words, options, role, &mut OnTerminal)?;
                if let Some(note) = notes::about_a_possible_header(&report, role)
                    && terminal::screen().is_some()
                {
                    terminal::note(format_args!("{label}: {note}"));
                }
                accepted += report.accepted;
                left_out.skipped += report.skipped;
                left_out.capitalized += report.capitalized;
            }
        }
    }
    left_out.merged = accepted - words.word_count() as u64;
    Ok((words, left_out))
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
