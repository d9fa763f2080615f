//! A whole trace in memory, as the tree of its paths.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use hashbrown::HashMap;

use super::run::Trace;
use crate::error::{Error, ErrorKind, Limit, Result};
use crate::memory::Budget;
use crate::model::grid::{Grid, Position};
use crate::search::textbook::{End, Event};

/// Far more than a picture can show, and well within the limit on memory.
const MOST_EVENTS: usize = 500_000;
/// The most that an event adds to a tree, which is a new node with its key.
const BYTES_PER_EVENT: usize = 150;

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
    /// Whether `waits` has, at each visit, as many paths as the search said were waiting. A
    /// recursive search, for one, makes paths that are in no frontier.
    pub knows_frontier: bool,
    /// Whether the priorities are costs, of which the lowest goes first.
    pub has_costs: bool,
    /// How the search ended.
    pub end: End,
}

/// A path of a [`Tree`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// The node of the path that is one cell shorter, unless this is a start.
    pub parent: Option<usize>,
    /// The path's last cell.
    pub cell: Position,
    /// What it spells.
    pub text: String,
    /// How many visits had been made when it was first met, its own included.
    pub met_at: usize,
    /// The number, from 1, of its first visit.
    pub first_visit: Option<usize>,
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
    /// The path's priority, if the search gave it one.
    pub priority: Option<u64>,
    /// Whether the search let it go with no visit, as a beam search does. `until` is then the first
    /// visit at which it was gone.
    pub is_dropped: bool,
}

#[derive(Default)]
struct Builder {
    nodes: Vec<Node>,
    steps: Vec<Step>,
    waits: Vec<Waiting>,
    /// Each path's node. A blank gives the same cells several texts.
    known: HashMap<Key, usize>,
    /// Where each node that is waiting is in `waits`.
    waiting: HashMap<usize, usize>,
    limit: Option<usize>,
    has_costs: bool,
}

/// A path's cells, and its text.
type Key = (Vec<Position>, String);

impl Tree {
    /// Runs a trace. It fails past half a million events, so [limit](Trace::stopping_after) a long one.
    pub fn of(trace: &Trace) -> Result<Self> {
        Self::overheard(trace, |_| {})
    }

    /// Builds the tree of a trace, and passes each event on to `listen`.
    pub(crate) fn overheard(trace: &Trace, mut listen: impl FnMut(Event)) -> Result<Self> {
        let mut builder = Builder::default();
        let mut events = 0;
        let mut budget = Budget::default();
        let mut has_room = Ok(());
        let end = trace.run(|event| {
            builder.hear(event, trace.grid());
            listen(event);
            events += 1;
            has_room = budget.check(events * BYTES_PER_EVENT);
            let must_stop = events > MOST_EVENTS || has_room.is_err();
            if must_stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        has_room?;
        if events > MOST_EVENTS {
            let steps = builder.steps.len();
            return Err(Error::new(
                ErrorKind::TooLarge,
                Limit::Steps.of(steps as u64),
                format!("the search is too long to draw; ask for fewer than {steps} steps"),
            ));
        }
        let knows_frontier = trace.search().algorithm().is_some() || builder.find_dropped();
        let Builder { nodes, steps, waits, has_costs, .. } = builder;
        Ok(Self { nodes, steps, waits, knows_frontier, has_costs, end })
    }
}

impl Builder {
    fn hear(&mut self, event: Event, grid: &Grid) {
        let visits = self.steps.len();
        match event {
            Event::Deepen { limit } => self.limit = Some(limit),
            Event::Wait { path, text } => {
                let node = self.node(path, text, visits, grid);
                self.waiting.insert(node, self.waits.len());
                self.waits.push(Waiting {
                    node,
                    from: visits,
                    until: None,
                    priority: None,
                    is_dropped: false,
                });
            }
            Event::Priority { path, text, priority }
            | Event::Cost { path, text, cost: priority } => {
                self.has_costs = matches!(event, Event::Cost { .. });
                let node = self.node(path, text, visits, grid);
                if let Some(&wait) = self.waiting.get(&node) {
                    self.waits[wait].priority = Some(priority);
                }
            }
            Event::Visit { path, text, frontier, .. } => {
                let node = self.node(path, text, visits + 1, grid);
                if let Some(wait) = self.waiting.remove(&node) {
                    self.waits[wait].until = Some(visits + 1);
                }
                self.nodes[node].first_visit.get_or_insert(visits + 1);
                self.nodes[node].visits += 1;
                self.steps.push(Step { node, frontier, limit: self.limit });
            }
            Event::Word { text, score, .. } => {
                if let Some(step) = self.steps.last() {
                    self.nodes[step.node].words.push((text.into(), score));
                }
            }
            Event::Prune { path, text } => {
                let node = self.node(path, text, visits, grid);
                self.nodes[node].is_pruned = true;
            }
            Event::TooLong { .. } => {}
        }
    }

    /// The node of a path, which is made if it is new.
    fn node(&mut self, path: &[Position], text: &str, met_at: usize, grid: &Grid) -> usize {
        let key = (path.to_vec(), text.to_owned());
        if let Some(&node) = self.known.get(&key) {
            return node;
        }
        let cell = path[path.len() - 1];
        let mut shorter = key.clone();
        shorter.0.pop();
        for _ in 0..grid.cell(cell).map_or(0, |cell| cell.tile().len()) {
            shorter.1.pop();
        }
        self.nodes.push(Node {
            parent: self.known.get(&shorter).copied(),
            cell,
            text: text.into(),
            met_at,
            first_visit: None,
            visits: 0,
            is_pruned: false,
            words: Vec::new(),
        });
        self.known.insert(key, self.nodes.len() - 1);
        self.nodes.len() - 1
    }

    /// A search does not say when it lets a path go, but each visit says how many still wait. Any
    /// more than that are taken to be the oldest of those that are never visited.
    ///
    /// Returns whether that leaves as many waiting as the search said, at every visit.
    fn find_dropped(&mut self) -> bool {
        let mut leaving = vec![0; self.steps.len() + 1];
        for until in self.waits.iter().filter_map(|wait| wait.until) {
            leaving[until] += 1;
        }
        let mut never_visited = VecDeque::new();
        let mut joined = 0;
        let mut waiting = 0;
        let mut sizes_agree = true;
        for (step, number) in self.steps.iter().zip(1..) {
            while self.waits.get(joined).is_some_and(|wait| wait.from < number) {
                if self.waits[joined].until.is_none() {
                    never_visited.push_back(joined);
                }
                joined += 1;
                waiting += 1;
            }
            waiting -= leaving[number];
            while waiting > step.frontier
                && let Some(dropped) = never_visited.pop_front()
            {
                self.waits[dropped].until = Some(number);
                self.waits[dropped].is_dropped = true;
                waiting -= 1;
            }
            sizes_agree &= waiting == step.frontier;
        }
        sizes_agree
    }
}
