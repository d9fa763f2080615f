//! Chooses the report for a format.

use std::io::{self, Write};
use std::path::Path;

use anstream::adapter::StripBytes;

use super::html;
use super::measured::plot::{Figure, svg};
use super::measured::{
    chart, comparison, csv, experiment, html_table, latex, markdown, notes, text,
};
use super::origin::{Origin, processor};
use super::output::{Screen, safe};
use super::setting::setting;
use super::shell::file_name;
use super::trace::{self, dot, jsonl};
use crate::compare::{Comparison, Experiment};
use crate::dictionary::{Corrections, Dictionary};
use crate::error::{Cause, Error, Result};
use crate::model::rules::Rules;
use crate::search::Kernel;
use crate::search::trace::Trace;
use crate::search::trace::tree::Tree;

/// A form for a comparison or an experiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A table for a terminal.
    Text,
    /// A row for each grid and search.
    Csv,
    /// The table in Markdown.
    Markdown,
    /// The table and the plots in LaTeX, to `\input` or to compile as they are.
    Latex,
    /// Plots of the paths visited, the peak frontier, time and memory.
    Svg,
    /// The table as a piece of HTML, to go into a page or a notebook.
    Html,
}

/// A form for a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TraceFormat {
    /// A line for each visit.
    Text,
    /// A line of JSON for each event.
    Jsonl,
    /// The tree, for Graphviz.
    Dot,
    /// A page that plays the search. It alone can show several, side by side.
    Html,
}

/// Writes results as the `ruzzle` program does.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::compare::Comparison;
/// use ruzzle::report::{Format, Report};
/// use ruzzle::{Algorithm, Dictionary, Grid, Query};
///
/// let dictionary = Dictionary::builtin("it")?;
/// let query = Query::default();
/// let grid = Grid::parse("cas ero mit", dictionary.language(), &query.rules)?;
/// let mut comparison = Comparison::new(&grid, &query, None);
/// comparison.add(&Algorithm::DfsTrie.into(), &dictionary)?;
/// Report::new(&dictionary, &query.rules).comparison(&mut std::io::stdout(), &comparison, Format::Text)?;
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Report {
    origin: Origin,
    by_depth: bool,
    is_styled: bool,
    advice_if_stopped: &'static str,
    screen: Option<Screen>,
}

impl Report {
    /// For searches with this dictionary and these rules.
    pub fn new(dictionary: &Dictionary, rules: &Rules) -> Self {
        let arguments = std::env::args_os().map(|argument| file_name(Path::new(&argument)));
        let origin = Origin {
            setting: setting(dictionary, rules),
            command: String::new(),
            corrections: dictionary.corrections().map_or(0, Corrections::count),
            cpu: format!("{}, {} kernel", processor(), Kernel::best()),
            advice: |_| "",
            notes: Vec::new(),
        };
        Self { origin, by_depth: false, is_styled: false, advice_if_stopped: "", screen: None }
            .with_command(&Vec::from_iter(arguments).join(" "))
    }

    /// The command that a table says will repeat it. By default that is this program's own.
    #[must_use]
    pub fn with_command(mut self, command: &str) -> Self {
        self.origin.set_command(command);
        self
    }

    /// Adds a sentence under the table.
    #[must_use]
    pub fn with_note(mut self, note: &str) -> Self {
        self.origin.notes.push(safe(note));
        self
    }

    /// Whether a comparison also has the paths visited at each depth.
    #[must_use]
    pub fn by_depth(self, by_depth: bool) -> Self {
        Self { by_depth, ..self }
    }

    /// Says that the searches ran on this kernel, and not on the best one.
    #[must_use]
    pub fn on_kernel(mut self, kernel: Kernel) -> Self {
        self.origin.cpu = format!("{}, {kernel} kernel", processor());
        self
    }

    /// Keeps the colours of text, for a caller that strips them where they are not wanted. Tables
    /// are fitted to the `screen`, if there is one.
    #[must_use]
    pub fn styled(self, screen: Option<Screen>) -> Self {
        Self { is_styled: true, screen, ..self }
    }

    /// What to add to the message of a skipped search, and to the last line of a trace that was
    /// stopped. A command line can name its flags there.
    #[must_use]
    pub fn with_advice(
        mut self,
        skipped: fn(&Error) -> &'static str,
        stopped: &'static str,
    ) -> Self {
        self.origin.advice = skipped;
        Self { advice_if_stopped: stopped, ..self }
    }

    /// The [command](Self::with_command) that repeats the measurements.
    pub fn command(&self) -> &str {
        &self.origin.command
    }

    /// The processor, and the kernel that it runs.
    pub fn cpu(&self) -> &str {
        &self.origin.cpu
    }

    /// Writes the figures of one grid, and what the cross-check found.
    pub fn comparison(
        &self,
        out: &mut dyn Write,
        comparison: &Comparison,
        format: Format,
    ) -> io::Result<()> {
        let origin = &self.origin;
        let mut sheet = comparison::sheet(comparison, origin, self.by_depth);
        let figure = Figure::of_comparison(comparison, origin, self.by_depth);
        match format {
            Format::Text => {
                sheet.notes.extend(notes::about_names(&[comparison]));
                chart::write(&mut self.for_text(out), comparison, &sheet, origin, self.screen)
            }
            Format::Csv => csv::write_comparison(out, comparison, origin, self.by_depth),
            Format::Markdown => markdown::write(out, &sheet, origin),
            Format::Latex => latex::write(out, &sheet, &figure, origin),
            Format::Html => html_table::write(out, &sheet, origin),
            Format::Svg => svg::write(out, &figure, origin),
        }
    }

    /// Writes the figures of many grids.
    pub fn experiment(
        &self,
        out: &mut dyn Write,
        experiment: &Experiment,
        format: Format,
    ) -> io::Result<()> {
        let origin = &self.origin;
        let mut sheet = experiment::sheet(experiment, origin);
        let figure = Figure::of_experiment(experiment, origin);
        match format {
            Format::Text => {
                sheet.notes.extend(notes::about_names(&experiment.comparisons()));
                text::write(&mut self.for_text(out), &sheet, origin)
            }
            Format::Csv => csv::write_cases(out, experiment, origin),
            Format::Markdown => markdown::write(out, &sheet, origin),
            Format::Latex => latex::write(out, &sheet, &figure, origin),
            Format::Html => html_table::write(out, &sheet, origin),
            Format::Svg => svg::write(out, &figure, origin),
        }
    }

    /// Runs searches of one grid, and writes their steps. Give [a limit](Trace::stopping_after) to
    /// one that may be long.
    pub fn trace(&self, out: &mut dyn Write, traces: &[Trace], format: TraceFormat) -> Result<()> {
        if format != TraceFormat::Html && traces.len() > 1 {
            return refuse("only a page shows several traces; give one, or choose HTML");
        }
        check_fit_a_page(traces)?;
        let first = &traces[0];
        let setting = &self.origin.setting;
        match format {
            TraceFormat::Text => {
                let writer = trace::text::Writer::new(first, setting, self.advice_if_stopped);
                trace::stream(&mut self.for_text(out), first, writer)
            }
            TraceFormat::Jsonl => trace::stream(out, first, jsonl::Writer::new(first)),
            TraceFormat::Dot => Ok(dot::write(out, first, &Tree::of(first)?)?),
            TraceFormat::Html => {
                let trees = traces.iter().map(Tree::of).collect::<Result<Vec<_>>>()?;
                let mut buffered = io::BufWriter::new(out);
                html::trace::write(&mut buffered, traces, &trees, setting)?;
                Ok(buffered.flush()?)
            }
        }
    }

    /// Runs each search once. It gives the JSON lines of each, and writes the page of them all.
    pub fn trace_with_lines(&self, page: &mut dyn Write, traces: &[Trace]) -> Result<Vec<Vec<u8>>> {
        check_fit_a_page(traces)?;
        let mut all_lines = Vec::new();
        let mut trees = Vec::new();
        for trace in traces {
            let mut lines = Vec::new();
            trees.push(trace::stream_and_keep(&mut lines, trace, jsonl::Writer::new(trace))?);
            all_lines.push(lines);
        }
        html::trace::write(page, traces, &trees, &self.origin.setting)?;
        Ok(all_lines)
    }

    fn for_text<'a>(&self, out: &'a mut dyn Write) -> Box<dyn Write + 'a> {
        if self.is_styled { Box::new(out) } else { Box::new(Plain(out, StripBytes::new())) }
    }
}

fn check_fit_a_page(traces: &[Trace]) -> Result<()> {
    let [first, others @ ..] = traces else { return refuse("there is no trace to write") };
    if others.iter().any(|other| other.grid() != first.grid()) {
        return refuse("the traces on a page must be of one grid");
    }
    Ok(())
}

fn refuse(why: &str) -> Result<()> {
    Err(Error::input(Cause::InvalidValue, why))
}

/// Drops the styles from what is written.
struct Plain<'a>(&'a mut dyn Write, StripBytes);

impl Write for Plain<'_> {
    fn write(&mut self, styled: &[u8]) -> io::Result<usize> {
        for text in self.1.strip_next(styled) {
            self.0.write_all(text)?;
        }
        Ok(styled.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
