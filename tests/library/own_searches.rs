//! Searches from another crate, right and wrong.

use std::num::NonZero;
use std::sync::Mutex;
use std::time::Duration;

use ruzzle::compare::{Comparison, Experiment};
use ruzzle::internal::compare::Summary;
use ruzzle::internal::trace::Tree;
use ruzzle::trace::Trace;
use ruzzle::{Algorithm, ErrorKind, Path, Position, Problem, Query, Result, Search};

use crate::support::{assert_fails_with, compile, grid};

const WORDS: &str = "casa caso cero era ero mito re rito sole tre";
const GRID: &str = "cas/ero/mit";

/// Depth-first, with `steps` to say which cells come after each.
fn stepping(problem: &mut Problem, steps: fn(Position, Position) -> bool) -> Result<()> {
    let mut stack = Vec::new();
    for cell in problem.cells() {
        problem.start(cell, |path| stack.push(path));
    }
    while let Some(path) = stack.pop() {
        problem.visit(&path, stack.len())?;
        let cells = problem.positions(&path);
        for next in problem.cells() {
            if !cells.contains(&next) && steps(cells[cells.len() - 1], next) {
                problem.step(&path, next, |longer| stack.push(longer));
            }
        }
    }
    Ok(())
}

fn distances(from: Position, to: Position) -> [usize; 2] {
    [from.row().abs_diff(to.row()), from.col().abs_diff(to.col())]
}

fn right(problem: &mut Problem) -> Result<()> {
    stepping(problem, |from, to| distances(from, to).iter().all(|&distance| distance <= 1))
}

fn no_diagonals(problem: &mut Problem) -> Result<()> {
    stepping(problem, |from, to| distances(from, to).iter().sum::<usize>() == 1)
}

fn hurried() -> Query {
    let mut query = Query::default();
    query.timeout = Some(Duration::from_millis(20));
    query
}

fn compared(search: Result<Search>, query: &Query) -> Comparison {
    let mut comparison = Comparison::new(&grid(GRID), query, NonZero::new(2));
    comparison.add(&search.unwrap(), &compile(WORDS)).unwrap();
    comparison
}

fn mistake(search: impl Fn(&mut Problem) -> Result<()> + Send + Sync + 'static) -> String {
    let comparison = compared(Search::with_trie("mine", search), &Query::default());
    assert!(!comparison.agrees());
    comparison.mistakes()[0].to_string()
}

#[test]
fn a_right_search_agrees_and_has_the_counts_of_ours() {
    for (search, ours) in [
        (Search::with_trie("mine", right), Algorithm::DfsTrie),
        (Search::without_trie("mine", right), Algorithm::Dfs),
    ] {
        let mut comparison = compared(search, &Query::default());
        comparison.add(&ours.into(), &compile(WORDS)).unwrap();
        let depths =
            Vec::from_iter(comparison.finished().map(|(_, it)| it.effort.paths_by_depth()));
        assert!(comparison.agrees() && depths[0] == depths[1]);
        let names = comparison.finished().map(|(search, _)| search.name());
        assert_eq!(Vec::from_iter(names), ["mine", ours.name()]);
    }
}

#[test]
fn the_cross_check_names_what_is_wrong() {
    assert_eq!(
        mistake(no_diagonals),
        "fast and mine DISAGREE: mine missed TRE for 5 on (2,2) (1,1) (1,0), and found 7 of the 8 words."
    );
    let leaping = mistake(|problem| stepping(problem, |_, _| true));
    assert!(leaping.contains("is not legal") && leaping.contains("does not touch"), "{leaping}");
    assert_eq!(mistake(|_| panic!("oops")), "mine is WRONG: it panicked: oops.");
    let outside = mistake(|problem| {
        problem.start(Position::new(9, 9), |_| ());
        Ok(())
    });
    assert!(outside.contains("(9,9) is not legal"), "{outside}");
}

#[test]
fn a_path_from_an_earlier_search_is_refused() {
    let kept = Mutex::new(Vec::<Path>::new());
    let hoarding = mistake(move |problem| {
        let mut kept = kept.lock().unwrap();
        problem.start(Position::new(0, 0), |path| kept.push(path));
        problem.visit(&kept[0], 0)
    });
    assert!(hoarding.contains("earlier search"), "{hoarding}");
}

#[test]
fn a_search_that_never_ends_is_stopped() {
    fn first(problem: &Problem) -> Path {
        let mut first = None;
        problem.start(Position::new(0, 0), |path| first = Some(path));
        first.unwrap()
    }
    let going_round: fn(&mut Problem) -> Result<()> = |problem| {
        let path = first(problem);
        loop {
            problem.visit(&path, 0)?;
        }
    };
    let stuck: fn(&mut Problem) -> Result<()> = |_| loop {
        std::thread::park();
    };
    let (dictionary, grid, query) = (compile(WORDS), grid(GRID), hurried());
    for search in [going_round, stuck] {
        let search = Search::with_trie("mine", search);
        let comparison = compared(search.clone(), &query);
        assert_eq!(comparison.outcomes()[0].1.as_ref().unwrap_err().kind(), ErrorKind::Timeout);
        let traced = Trace::of(&search.unwrap(), &dictionary, &grid, &query)
            .unwrap()
            .run(|_| std::ops::ControlFlow::Continue(()));
        assert_eq!(traced.unwrap_err().kind(), ErrorKind::Timeout);
    }
    let never_visiting = Search::without_trie("mine", |problem| {
        let path = first(problem);
        let mut is_growing = true;
        while std::mem::take(&mut is_growing) {
            problem.extend(&path, |_| is_growing = true);
        }
        Ok(())
    });
    let comparison = compared(never_visiting, &Query::default());
    assert_eq!(comparison.outcomes()[0].1.as_ref().unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn an_experiment_keeps_searches_apart_by_name() {
    let searches = [
        Search::with_trie("right", right).unwrap(),
        Search::with_trie("rook", no_diagonals).unwrap(),
    ];
    let mut experiment = Experiment::new(&Query::default(), NonZero::new(1));
    experiment.add(&[grid(GRID), grid("sol/cer/oma")], &searches, &compile(WORDS)).unwrap();
    let summaries = Summary::of(experiment.cases());
    assert_eq!(
        Vec::from_iter(summaries.iter().map(|it| (it.search.name(), it.finished))),
        [("right", 2), ("rook", 2)]
    );
    assert_eq!(experiment.disagreement().unwrap().comparison.mistakes()[0].search().name(), "rook");
    assert_fails_with(Search::with_trie("=1+1", right), &["start with a letter"]);
}

#[test]
fn a_trace_follows_a_search_that_drops_paths_and_extends_late() {
    let narrow = Search::with_trie("narrow", |problem| {
        let mut level = Vec::new();
        problem.start(Position::new(0, 0), |path| level.push(path));
        while !level.is_empty() {
            level.truncate(1);
            let path = level.remove(0);
            problem.visit(&path, 0)?;
            problem.extend(&path, |longer| level.push(problem.ranked(longer, 7).1));
        }
        Ok(())
    });
    let (narrow, dictionary, grid, query) =
        (narrow.unwrap(), compile(WORDS), grid(GRID), Query::default());
    let tree = Tree::of(&Trace::of(&narrow, &dictionary, &grid, &query).unwrap()).unwrap();
    assert!(tree.knows_frontier);
    let waits = tree
        .waits
        .iter()
        .map(|wait| (&tree.nodes[wait.node].text[..], wait.priority, wait.is_dropped));
    assert_eq!(
        Vec::from_iter(waits),
        [
            ("C", None, false),
            ("CA", Some(7), false),
            ("CE", Some(7), true),
            ("CAS", Some(7), false),
            ("CASO", Some(7), false)
        ]
    );
}

#[test]
fn the_frontier_of_a_recursive_search_is_not_known() {
    fn descend(problem: &mut ruzzle::Problem, path: ruzzle::Path) -> ruzzle::Result<()> {
        problem.visit(&path, 0)?;
        let mut longer = Vec::new();
        problem.extend(&path, |path| longer.push(path));
        longer.into_iter().try_for_each(|path| descend(problem, path))
    }
    let recursive = Search::with_trie("recursive", |problem| {
        let mut starts = Vec::new();
        problem.start(Position::new(0, 0), |path| starts.push(path));
        descend(problem, starts[0])
    });
    let trace = Trace::of(&recursive.unwrap(), &compile(WORDS), &grid(GRID), &Query::default());
    assert!(!Tree::of(&trace.unwrap()).unwrap().knows_frontier);
}

#[test]
fn a_path_of_64_cells_keeps_every_turn() {
    // The word runs down two columns in a zigzag, and the holes take the grid past 64 cells.
    let word = "abcdefgh".repeat(8);
    let rows = word.as_bytes().chunks(2).map(|pair| format!("{}./", str::from_utf8(pair).unwrap()));
    let (dictionary, grid) = (compile(&word), grid(&String::from_iter(rows)));
    let solve = |algorithm: Algorithm| {
        algorithm.solver(&dictionary).unwrap().solve(&grid, &Query::default()).unwrap()
    };
    assert_eq!(solve(Algorithm::DfsTrie).words().next().unwrap().path().len(), 64);
    assert_eq!(solve(Algorithm::DfsTrie), solve(Algorithm::Fast));
}

#[cfg(feature = "report")]
#[test]
fn every_report_names_the_search_and_its_mistake() {
    use ruzzle::report::{Format, Report, TraceFormat};

    let (dictionary, grid, query) = (compile(WORDS), grid(GRID), Query::default());
    let report = Report::new(&dictionary, &query.rules).with_command("cargo run");
    let rook = Search::with_trie("rook", no_diagonals).unwrap();
    let comparison = compared(Ok(rook.clone()), &query);
    let mut experiment = Experiment::new(&query, NonZero::new(1));
    experiment.add(std::slice::from_ref(&grid), std::slice::from_ref(&rook), &dictionary).unwrap();
    for format in
        [Format::Text, Format::Csv, Format::Markdown, Format::Latex, Format::Svg, Format::Html]
    {
        let (mut one, mut many) = (Vec::new(), Vec::new());
        report.comparison(&mut one, &comparison, format).unwrap();
        report.experiment(&mut many, &experiment, format).unwrap();
        for text in [one, many].map(|bytes| String::from_utf8(bytes).unwrap()) {
            assert!(
                text.contains("rook") && text.contains("cargo run") && !text.contains('\x1b'),
                "{text}"
            );
            let verdict = if format == Format::Svg { "rook is wrong" } else { "rook missed" };
            assert!(format == Format::Csv || text.contains(verdict), "{text}");
        }
    }
    for format in [TraceFormat::Text, TraceFormat::Jsonl, TraceFormat::Dot, TraceFormat::Html] {
        let mut page = Vec::new();
        report
            .trace(&mut page, &[Trace::of(&rook, &dictionary, &grid, &query).unwrap()], format)
            .unwrap();
        assert!(String::from_utf8(page).unwrap().contains("rook"));
    }
    assert_fails_with(report.trace(&mut Vec::new(), &[], TraceFormat::Html), &["no trace"]);
}
