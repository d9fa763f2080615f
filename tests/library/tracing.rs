//! Traces, against the searches that they follow.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use proptest::prelude::*;
use ruzzle::compare::Comparison;
use ruzzle::internal::trace::Tree;
use ruzzle::trace::{Event, Trace};
use ruzzle::{Algorithm, Position, Query};

use crate::agreement::{puzzle, words};
use crate::support::{assert_fails_with, compile, grid, scores, seeded};

fn textbook() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.iter().copied().filter(|&algorithm| algorithm != Algorithm::Fast)
}

#[test]
fn each_event_comes_in_its_turn() {
    let (dictionary, grid, query) = (compile("re"), grid("re/"), Query::default());
    let mut events = Vec::new();
    let listen = |event: Event| {
        events.push(match event {
            Event::Deepen { limit } => format!("deepen {limit}"),
            Event::Wait { text, .. } => format!("wait {text}"),
            Event::Visit { text, .. } => format!("visit {text}"),
            Event::Word { text, score, .. } => format!("word {text} {score}"),
            Event::Prune { text, .. } => format!("prune {text}"),
            _ => format!("{event:?}"),
        });
        ControlFlow::Continue(())
    };
    Trace::of(&Algorithm::IddfsTrie.into(), &dictionary, &grid, &query)
        .unwrap()
        .run(listen)
        .unwrap();
    assert_eq!(
        events.join(", "),
        "deepen 1, wait R, visit R, prune E, deepen 2, wait R, visit R, wait RE, visit RE, word RE 3, prune E"
    );
    assert_fails_with(
        Trace::of(&Algorithm::Fast.into(), &dictionary, &grid, &query),
        &["dfs-trie"],
    );
}

#[test]
fn a_limit_cuts_a_trace_short_only_if_more_would_follow() {
    let (dictionary, query, small, large) =
        (compile("re"), Query::default(), grid("re/ma"), grid(&"a".repeat(25)));
    let trace = |grid| Trace::of(&Algorithm::Bfs.into(), &dictionary, grid, &query).unwrap();
    let end = |trace: Trace| {
        trace.run(|_| ControlFlow::Continue(())).map(|end| (end.complete, end.paths_visited))
    };
    assert_eq!(
        [63, 64].map(|steps| end(trace(&small).stopping_after(steps))),
        [Ok((false, 63)), Ok((true, 64))]
    );
    assert_eq!(end(trace(&large).stopping_after(9)), Ok((false, 9)));
    assert_fails_with(end(trace(&large)), &["billion"]);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn events_give_the_counts_of_compare_and_the_words_of_solve(
        puzzle in puzzle(1..=2, 1..=3, 5),
        words in words(),
        max_length in proptest::option::weighted(0.2, 2..5_usize),
        goes_through_the_corner in proptest::bool::weighted(0.2),
    ) {
        let (dictionary, grid, mut query) = (compile(&words.join(" ")), grid(&puzzle.text()), Query::default());
        (query.max_length, query.through) = (max_length, goes_through_the_corner.then(Position::default));
        let solution = Algorithm::Fast.solver(&dictionary).unwrap().solve(&grid, &query).unwrap();
        for algorithm in textbook() {
            let mut comparison = Comparison::new(&grid, &query, std::num::NonZero::new(1));
            comparison.add(&algorithm.into(), &dictionary).unwrap();
            let effort = &comparison.finished().next().unwrap().1.effort;

            let (mut visits, mut peak, mut best) = (0, 0, BTreeMap::<String, u64>::new());
            let trace = Trace::of(&algorithm.into(), &dictionary, &grid, &query).unwrap();
            let end = trace.run(|event| {
                match event {
                    Event::Visit { frontier, .. } => (visits, peak) = (visits + 1, peak.max(frontier + 1)),
                    Event::Word { text, score, .. } => _ = best.entry(text.into()).and_modify(|best| *best = score.max(*best)).or_insert(score),
                    _ => {}
                }
                ControlFlow::Continue(())
            }).unwrap();
            assert_eq!((visits, peak), (effort.paths_visited(), effort.peak_frontier()), "{algorithm}");
            assert_eq!((end.complete, end.paths_visited, end.word_count), (true, visits, solution.word_count()));
            let found = BTreeMap::from_iter(best.iter().map(|(word, &score)| (&word[..], score)));
            assert_eq!(found, BTreeMap::from_iter(scores(&solution)), "{algorithm}");

            // The page draws the queue or the stack from the tree's waits.
            let tree = Tree::of(&trace).unwrap();
            for (step, number) in tree.steps.iter().zip(1..).filter(|_| algorithm != Algorithm::PerWord).take(200) {
                let waiting = tree.waits.iter().filter(|wait| wait.from < number && wait.until.unwrap() > number);
                assert_eq!(waiting.count(), step.frontier, "{algorithm}");
            }
        }
    }
}
