//! `ruzzle trace`

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use ruzzle::trace::{Trace, Tree};
use ruzzle::{Algorithm, Command, Group, OptionInfo};

use crate::console::status::{Failure, Status};
use crate::console::terminal;
use crate::options::{Context, FlagsOf, FormatOptions, Formats, GridArgs, Takes, values};
use crate::report::html;
use crate::report::phrases::setting;
use crate::report::trace::{TraceWriter, dot, jsonl, text};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ruzzle trace cas ero mit --steps 20\n  \
                        ruzzle trace abcd efgh ilmn opqr --algorithm bfs-trie,dfs-trie --format html > trace.html")]
// A trace waits for its reader, who may be a person at a pager, so `--steps` is its usual limit.
#[command(mut_arg("timeout", |timeout| timeout.help("Limit on the search; 0 for none").default_value("0")))]
pub struct Args {
    #[command(flatten)]
    grid: GridArgs,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    /// Any but fast; HTML shows several side by side, with commas between
    #[arg(long, value_name = "NAME", value_delimiter = ',', default_value = "dfs-trie", value_parser = values::algorithm(), help_heading = "Search")]
    algorithm: Vec<Algorithm>,

    /// Stop after visiting this many paths; 0 for all
    #[arg(long, value_name = "N", default_value = "10000", value_parser = values::whole::<u64>, allow_negative_numbers = true, help_heading = "Search")]
    steps: u64,

    #[command(flatten)]
    format: FormatOptions<Format>,
}

impl Takes for Args {
    fn takes(option: &OptionInfo) -> bool {
        let is_about_words = option.group != Group::Output && option.name != "algorithm";
        option.is_for(Command::Solve) && is_about_words
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    #[value(alias = "json")]
    Jsonl,
    Dot,
    Html,
}

impl Formats for Format {
    const JSON: Self = Self::Jsonl;
}

pub fn run(args: &Args) -> Result<Status> {
    let format = args.format.get();
    ensure!(
        args.algorithm.len() == 1 || format == Format::Html,
        "only --format html shows several algorithms; name one"
    );
    let context = args.flags.resolve()?;
    let grid = args.grid.read(&context)?;
    let Context { dictionary, query, .. } = context;
    let mut traces = Vec::new();
    for &algorithm in &args.algorithm {
        let trace = Trace::new(algorithm, &dictionary, &grid, &query)?;
        traces.push(if args.steps > 0 { trace.stopping_after(args.steps) } else { trace });
    }
    let trace = &traces[0];
    let setting = setting(&dictionary, &query.rules);

    match format {
        Format::Text => {
            stream(trace, |out| terminal::print_text(out), text::Writer::new(trace, &setting))
        }
        Format::Jsonl => stream(trace, |out| terminal::print_data(out), jsonl::Writer::new(trace)),
        Format::Dot => {
            let tree = tree(trace)?;
            terminal::print_data(|out| dot::write(out, trace, &tree))
        }
        Format::Html => {
            let trees: Vec<Tree> = traces.iter().map(tree).collect::<Result<_>>()?;
            terminal::print_data(|out| {
                html::trace::write(out, &traces, &trees, &dictionary, &setting)
            })
        }
    }?;
    Ok(Status::Success)
}

fn tree(trace: &Trace) -> Result<Tree> {
    Tree::of(trace).map_err(|error| {
        let message = format!("{error} (see --steps)");
        Failure { kind: error.kind(), message, origin: Some(error) }.into()
    })
}

type Writing<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

/// Writes each event as it happens, and then the end, so that memory stays flat.
fn stream(
    trace: &Trace,
    print: fn(Writing) -> Result<()>,
    mut writer: impl TraceWriter,
) -> Result<()> {
    // What was written before a search fails must still be flushed, so that failure waits here.
    let mut failure = None;
    print(&mut |out| {
        let mut written = Ok(());
        let outcome = trace.run(|event| {
            written = writer.write_event(out, event);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        written?;
        match outcome {
            Ok(end) => writer.write_end(out, end)?,
            Err(error) => failure = Some(error),
        }
        Ok(())
    })?;
    match failure {
        Some(error) => Err(error.into()),
        None => Ok(()),
    }
}
