//! The page that plays a search.

use std::io::{self, Write};

use crate::search::trace::Trace;
use crate::search::trace::tree::{Tree, Waiting};
use crate::search::{Algorithm, Goal};

use serde::Serialize;

use super::document::{self, Parts, Tile, tiles};

const PARTS: Parts = Parts {
    style: include_str!("trace.css"),
    body: include_str!("trace.html"),
    scripts: &[include_str!("tree.js"), include_str!("search.js"), include_str!("player.js")],
};

#[derive(Serialize)]
struct Data<'a> {
    grid: String,
    rows: usize,
    cols: usize,
    cells: Vec<Tile>,
    setting: &'a str,
    every_path: f64,
    searches: Vec<Search<'a>>,
}

/// `search.js` and `tree.js` describe these.
#[derive(Serialize)]
struct Search<'a> {
    algorithm: &'a str,
    frontier: Option<&'static str>,
    has_trie: bool,
    has_costs: bool,
    seeks_best: bool,
    complete: bool,
    nodes: Vec<Node<'a>>,
    steps: Vec<(usize, usize, Option<usize>)>,
    waits: Vec<Wait>,
}

type Wait = (usize, usize, Option<usize>, Option<u64>, bool);

#[derive(Serialize)]
struct Node<'a> {
    parent: Option<usize>,
    at: [usize; 2],
    text: &'a str,
    met: usize,
    pruned: bool,
    words: Vec<&'a str>,
    /// The highest of its words' scores.
    score: Option<u64>,
    next: String,
}

pub fn write(
    out: &mut dyn Write,
    traces: &[Trace],
    trees: &[Tree],
    setting: &str,
) -> io::Result<()> {
    let grid = traces[0].grid();
    let data = Data {
        grid: grid.to_string(),
        rows: grid.size().rows(),
        cols: grid.size().cols(),
        cells: tiles(grid, false),
        setting,
        every_path: traces[0].estimate_every_path(),
        searches: traces.iter().zip(trees).map(|(trace, tree)| search(trace, tree)).collect(),
    };
    document::write(out, &PARTS, &data)
}

fn search<'a>(trace: &'a Trace, tree: &'a Tree) -> Search<'a> {
    let dictionary = trace.dictionary();
    let frontier = match trace.search().algorithm() {
        Some(Algorithm::Bfs | Algorithm::BfsTrie) => Some("queue"),
        Some(Algorithm::PerWord) => None,
        Some(Algorithm::AStar | Algorithm::Greedy) => Some("heap"),
        None if tree.knows_frontier => Some("frontier"),
        None => Some("size"),
        _ => Some("stack"),
    };
    let has_trie = trace.search().has_trie();
    let nodes = tree.nodes.iter().map(|node| Node {
        parent: node.parent,
        at: [node.cell.row(), node.cell.col()],
        text: &node.text,
        met: node.met_at,
        pruned: node.is_pruned,
        words: node.words.iter().map(|(word, _)| word.as_str()).collect(),
        score: node.words.iter().map(|&(_, score)| score).max(),
        next: if has_trie && node.visits > 0 {
            String::from_iter(dictionary.next_letters(&node.text))
        } else {
            String::new()
        },
    });
    Search {
        algorithm: trace.search().name(),
        seeks_best: trace.query().goal == Goal::Best,
        frontier,
        has_trie,
        has_costs: tree.has_costs,
        complete: tree.end.complete,
        nodes: nodes.collect(),
        steps: tree.steps.iter().map(|step| (step.node, step.frontier, step.limit)).collect(),
        waits: tree
            .waits
            .iter()
            .filter(|wait| is_in_the_frontier(wait, trace, tree))
            .map(|wait| (wait.node, wait.from, wait.until, wait.priority, wait.is_dropped))
            .collect(),
    }
}

/// A search of the user's may make a path and never keep it. Only a later visit shows that it did.
fn is_in_the_frontier(wait: &Waiting, trace: &Trace, tree: &Tree) -> bool {
    if trace.search().algorithm().is_some() {
        return true;
    }
    let is_dropped_at_once = wait.is_dropped && wait.until == Some(wait.from + 1);
    tree.knows_frontier && !is_dropped_at_once && wait.from < tree.steps.len()
}
