//! A line for each visit, indented by its depth, and under it the steps that were refused.

use std::io::{self, Write};

use crate::model::grid::Position;
use crate::search::trace::{End, Event, Trace};
use anstyle::AnsiColor;

use super::writer::TraceWriter;
use crate::compare::comparison::Best;
use crate::report::drawing::{self, FAINT, Line, write_lines};
use crate::report::number::{counted, grouped, points};
use crate::report::table::HEADING;

/// The columns of the step's number and of the frontier, with their gaps.
const MARGIN: usize = 17;
const RANKED_PER_LINE: usize = 6;

pub struct Writer {
    heading: Vec<Line>,
    /// A visit's line stays open for the words that it turns out to be.
    is_line_open: bool,
    visits: u64,
    /// Refusals that share a line: their depth, their reason, and what each would have spelled.
    refused: Option<(usize, &'static str, Vec<String>)>,
    /// The depth of the paths that were just given a priority, and each with that.
    ranked: (usize, Vec<String>),
    advice_if_stopped: &'static str,
}

impl Writer {
    pub fn new(trace: &Trace, setting: &str, advice_if_stopped: &'static str) -> Self {
        let mut heading = drawing::numbered(trace.grid());
        let plain = |text: &str| Line::styled(text, Default::default());
        heading.extend([
            plain(""),
            plain(&format!("{setting}, {}", trace.search().name())),
            plain(""),
        ]);
        heading.push(Line::styled("  Step  Waiting  Path", HEADING));
        Self {
            heading,
            is_line_open: false,
            visits: 0,
            refused: None,
            ranked: (0, Vec::new()),
            advice_if_stopped,
        }
    }

    fn end_line(&mut self, out: &mut dyn Write) -> io::Result<()> {
        write_lines(out, &std::mem::take(&mut self.heading))?;
        if std::mem::take(&mut self.is_line_open) {
            writeln!(out)?;
        }
        let (depth, ranked) = std::mem::take(&mut self.ranked);
        for few in ranked.chunks(RANKED_PER_LINE) {
            writeln!(out, "{:1$}+ {2}", "", MARGIN + 2 * (depth - 1), few.join(", "))?;
        }
        let Some((depth, reason, texts)) = self.refused.take() else { return Ok(()) };
        writeln!(
            out,
            "{:1$}{FAINT}✗ {2}: {reason}{FAINT:#}",
            "",
            MARGIN + 2 * (depth - 1),
            texts.join(" ")
        )
    }

    fn refuse(
        &mut self,
        out: &mut dyn Write,
        path: &[Position],
        text: &str,
        reason: &'static str,
    ) -> io::Result<()> {
        if self
            .refused
            .as_ref()
            .is_some_and(|&(depth, other, _)| (depth, other) != (path.len(), reason))
        {
            self.end_line(out)?;
        }
        self.refused.get_or_insert((path.len(), reason, Vec::new())).2.push(text.into());
        Ok(())
    }
}

impl TraceWriter for Writer {
    fn write_event(&mut self, out: &mut dyn Write, event: Event) -> io::Result<()> {
        match event {
            Event::Deepen { limit } => {
                self.end_line(out)?;
                writeln!(out, "{:MARGIN$}{HEADING}A new round, to depth {limit}{HEADING:#}", "")
            }
            Event::Visit { path, text, frontier, sought } => {
                self.end_line(out)?;
                self.visits += 1;
                self.is_line_open = true;
                let indent = 2 * (path.len() - 1);
                let cell = path[path.len() - 1];
                write!(
                    out,
                    "{:>6}  {frontier:>7}  {:indent$}{text} {FAINT}{cell}{FAINT:#}",
                    self.visits, ""
                )?;
                if let Some(word) = sought {
                    write!(out, " for {word}")?;
                }
                Ok(())
            }
            Event::Word { text, score, .. } => {
                let style = AnsiColor::Green.on_default().bold();
                write!(out, "  {style}✓ {text}, {}{style:#}", points(score))
            }
            Event::Priority { path, text, priority }
            | Event::Cost { path, text, cost: priority } => {
                self.ranked.0 = path.len();
                self.ranked.1.push(format!("{text} {priority}"));
                Ok(())
            }
            Event::Prune { path, text } => self.refuse(out, path, text, "no word starts so"),
            Event::TooLong { path, text } => {
                self.refuse(out, path, text, "over the maximum length")
            }
            _ => Ok(()),
        }
    }

    fn write_end(&mut self, out: &mut dyn Write, end: End, best: Option<Best>) -> io::Result<()> {
        self.end_line(out)?;
        let paths = counted(end.paths_visited, "path", "paths");
        let words = counted(end.word_count as u64, "word", "words");
        write!(out, "\n{HEADING}{paths} visited, {words} found.{HEADING:#}")?;
        if let Some(Best { word: Some(word), score, optimal }) = best {
            let verdict = match optimal {
                Some(true) => ", which is the grid's highest score",
                Some(false) => ", but the grid has a higher score",
                None => "",
            };
            write!(out, "\nThe best is {word}, for {}{verdict}.", points(score))?;
        }
        if !end.complete {
            let advice = self.advice_if_stopped;
            write!(out, " It stopped after step {}{advice}.", grouped(end.paths_visited))?;
        }
        writeln!(out)
    }
}
