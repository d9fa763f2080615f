//! The lines of `trace`.

use serde::Serialize;

use super::parts::{BestGoal, GridText, Path, Version};
use crate::compare::comparison::Best;
use crate::search::trace::{self, End, Event};

/// One line of a trace: the first, or an event.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Trace<'a> {
    schema: Version,
    #[serde(flatten)]
    line: Line<'a>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Line<'a> {
    First {
        grid: GridText<'a>,
        algorithm: &'a str,
        /// It is there only for `best`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", schemars(required))]
        goal: Option<BestGoal>,
    },
    Later(Happening<'a>),
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "lowercase")]
enum Happening<'a> {
    /// A path is visited, while `frontier` others wait.
    Visit { path: Path<'a>, text: &'a str, frontier: usize },
    /// The path just visited spells a word.
    Word { path: Path<'a>, text: &'a str, score: u64 },
    /// A step is refused, because no word starts so.
    Prune { path: Path<'a>, text: &'a str },
    /// A path waits with this priority. The highest goes first, unless the priority is a cost.
    Priority {
        path: Path<'a>,
        text: &'a str,
        priority: u64,
        /// It is there only for a cost.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(feature = "schema", schemars(default))]
        lowest_first: bool,
    },
    /// Iterative deepening starts a round.
    Deepen { limit: usize },
    /// The last line.
    End {
        complete: bool,
        paths_visited: u64,
        word_count: usize,
        #[serde(flatten)]
        best: Option<Best>,
    },
}

impl<'a> Trace<'a> {
    /// The first line.
    pub fn start(trace: &'a trace::Trace) -> Self {
        let line = Line::First {
            grid: GridText(trace.grid()),
            algorithm: trace.search().name(),
            goal: BestGoal::of(trace.query().goal),
        };
        Self { schema: Version, line }
    }

    /// The line for an event, if it is of a kind that has one.
    pub fn event(event: Event<'a>) -> Option<Self> {
        Some(Self::later(match event {
            Event::Visit { path, text, frontier, .. } => {
                Happening::Visit { path: Path(path), text, frontier }
            }
            Event::Word { path, text, score } => Happening::Word { path: Path(path), text, score },
            Event::Prune { path, text } => Happening::Prune { path: Path(path), text },
            Event::Deepen { limit } => Happening::Deepen { limit },
            Event::Priority { path, text, priority } => {
                Happening::Priority { path: Path(path), text, priority, lowest_first: false }
            }
            Event::Cost { path, text, cost } => {
                Happening::Priority { path: Path(path), text, priority: cost, lowest_first: true }
            }
            Event::Wait { .. } | Event::TooLong { .. } => return None,
        }))
    }

    /// The last line.
    pub fn end(end: End, best: Option<Best>) -> Self {
        let End { complete, paths_visited, word_count } = end;
        Self::later(Happening::End { complete, paths_visited, word_count, best })
    }

    fn later(happening: Happening<'a>) -> Self {
        Self { schema: Version, line: Line::Later(happening) }
    }
}
