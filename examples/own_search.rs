//! A beam search of our own races `dfs-trie` for the best word, and writes a page that plays both.
//!
//!     cargo run --release --example own_search

use std::cmp::Reverse;
use std::fs::File;
use std::io;
use std::time::Duration;

use ruzzle::compare::Comparison;
use ruzzle::report::{Format, Report, TraceFormat};
use ruzzle::trace::Trace;
use ruzzle::{Algorithm, Dictionary, Goal, Grid, Problem, Query, Search};

/// How many paths of each depth are kept. Try others.
const WIDTH: usize = 12;

/// Breadth-first search, but each level keeps only the paths that score the most so far.
fn beam(problem: &mut Problem) -> ruzzle::Result<()> {
    let mut level = Vec::new();
    for cell in problem.cells() {
        problem.start(cell, |path| level.push(problem.ranked(path, problem.score(&path))));
    }
    while !level.is_empty() {
        level.sort_by_key(|&(score, _)| Reverse(score));
        level.truncate(WIDTH);
        let mut next = Vec::new();
        for (place, (_, path)) in level.iter().enumerate() {
            let waiting = level.len() - place - 1 + next.len();
            problem.visit(path, waiting)?;
            problem
                .extend(path, |longer| next.push(problem.ranked(longer, problem.score(&longer))));
        }
        level = next;
    }
    Ok(())
}

fn main() -> ruzzle::Result<()> {
    let dictionary = Dictionary::builtin("it")?;
    let mut query = Query::default();
    // With `Goal::All`, the cross-check names a word that the beam missed.
    query.goal = Goal::Best;
    query.timeout = Some(Duration::from_secs(10));
    let grid = Grid::parse("z3lte2we2l inri i3wa2wmu ac3laz", dictionary.language(), &query.rules)?;
    let searches = [Search::with_trie("beam", beam)?, Algorithm::DfsTrie.into()];
    let report = Report::new(&dictionary, &query.rules);

    let mut comparison = Comparison::new(&grid, &query, None);
    let mut traces = Vec::new();
    for search in &searches {
        comparison.add(search, &dictionary)?;
        traces.push(Trace::of(search, &dictionary, &grid, &query)?.stopping_after(10_000));
    }
    report.comparison(&mut io::stdout(), &comparison, Format::Text)?;
    report.trace(&mut File::create("trace.html")?, &traces, TraceFormat::Html)?;
    println!("Open trace.html to watch both.");
    Ok(())
}
