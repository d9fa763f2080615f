//! A whole trace in memory, as the tree of its paths.

use std::ops::ControlFlow;

use hashbrown::HashMap;

use super::run::Trace;
use crate::error::{Error, ErrorKind, Limit, Result};
use crate::grid::Position;
use crate::search::textbook::{End, Event};

/// Far more than a picture can show, and well within the limit on memory.
const MOST_EVENTS: usize = 500_000;

/// The paths that a search met, and the order in which it met them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tree {
    /// Each path once, however often it was met. A node comes after its parent.
    pub nodes: Vec<Node>,
    /// One for each visit.
    pub steps: Vec<Step>,
    /// Each time that a path was in the queue or the stack, in the order that they joined it.
    pub waits: Vec<Waiting>,
    /// How the search ended.
    pub end: End,
}

/// A path of a [`Tree`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// The node of the path that is one cell shorter, unless this is a start.
    pub parent: Option<usize>,
    /// Its last cell.
    pub cell: Position,
    /// What it spells.
    pub text: String,
    /// How many visits had been made when it was first met, its own included.
    pub met_at: usize,
    /// How often it was visited.
    pub visits: usize,
    /// Whether it was refused, because no word starts so.
    pub is_pruned: bool,
    /// The words that it is, with their scores. With a blank and no trie there may be several.
    pub words: Vec<(String, u64)>,
}

/// One visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The path's node.
    pub node: usize,
    /// How many other paths were waiting.
    pub frontier: usize,
    /// The limit of the round, in iterative deepening.
    pub limit: Option<usize>,
}

/// A path's time in the queue or the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Waiting {
    /// The path's node.
    pub node: usize,
    /// How many visits had been made when it joined.
    pub from: usize,
    /// The number, from 1, of the visit that took it out, if the trace got so far.
    pub until: Option<usize>,
}

#[derive(Default)]
struct Builder {
    nodes: Vec<Node>,
    steps: Vec<Step>,
    waits: Vec<Waiting>,
    /// By parent, cell and text. A blank gives one cell several texts.
    known: HashMap<(Option<usize>, Position, String), usize>,
    /// Where each waiting path is in `waits`.
    waiting: HashMap<(Vec<Position>, String), usize>,
    /// The node last visited at each depth.
    latest: Vec<usize>,
    limit: Option<usize>,
}

impl Tree {
    /// Runs a trace. It fails past half a million events, so [limit](Trace::stopping_after) a long one.
    pub fn of(trace: &Trace) -> Result<Self> {
        let mut builder = Builder::default();
        let mut events = 0;
        let end = trace.run(|event| {
            builder.hear(event);
            events += 1;
            if events > MOST_EVENTS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if events > MOST_EVENTS {
            let steps = builder.steps.len();
            return Err(Error::new(
                ErrorKind::TooLarge,
                Limit::Steps.of(steps as u64),
                format!("the search is too long to draw; ask for fewer than {steps} steps"),
            ));
        }
        Ok(Self { nodes: builder.nodes, steps: builder.steps, waits: builder.waits, end })
    }
}

impl Builder {
    fn hear(&mut self, event: Event) {
        match event {
            Event::Deepen { limit } => self.limit = Some(limit),
            Event::Wait { path, text } => {
                let node = self.child(path, text, self.steps.len());
                self.waiting.insert((path.into(), text.into()), self.waits.len());
                self.waits.push(Waiting { node, from: self.steps.len(), until: None });
            }
            Event::Visit { path, text, frontier, .. } => {
                let number = self.steps.len() + 1;
                let node = match self.waiting.remove(&(path.to_vec(), text.to_owned())) {
                    Some(wait) => {
                        self.waits[wait].until = Some(number);
                        self.waits[wait].node
                    }
                    None => self.child(path, text, number),
                };
                self.nodes[node].visits += 1;
                self.latest.resize(path.len(), node);
                self.latest[path.len() - 1] = node;
                self.steps.push(Step { node, frontier, limit: self.limit });
            }
            Event::Word { path, text, score } => {
                self.nodes[self.latest[path.len() - 1]].words.push((text.into(), score))
            }
            Event::Prune { path, text } => {
                let node = self.child(path, text, self.steps.len());
                self.nodes[node].is_pruned = true;
            }
            Event::TooLong { .. } => {}
        }
    }

    /// The node of a path that goes on from the last one visited at the depth before.
    fn child(&mut self, path: &[Position], text: &str, met_at: usize) -> usize {
        let parent = path.len().checked_sub(2).map(|depth| self.latest[depth]);
        let cell = path[path.len() - 1];
        *self.known.entry((parent, cell, text.into())).or_insert_with(|| {
            self.nodes.push(Node {
                parent,
                cell,
                text: text.into(),
                met_at,
                visits: 0,
                is_pruned: false,
                words: Vec::new(),
            });
            self.nodes.len() - 1
        })
    }
}
