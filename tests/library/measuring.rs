//! Memory, branching factors and experiments.

use std::num::NonZero;
use std::time::Duration;

use ruzzle::compare::Experiment;
use ruzzle::internal::compare::Summary;
use ruzzle::{Algorithm, Cancel, ErrorKind, Query};

use crate::support::{assert_fails_with, compile, grid};

#[test]
fn breadth_first_needs_far_more_memory_than_depth_first() {
    let mut query = Query::default();
    (query.measure_effort, query.max_length) = (true, Some(8));
    let [bfs, dfs] = [Algorithm::Bfs, Algorithm::Dfs].map(|algorithm| {
        let solution =
            algorithm.solver(&compile("re")).unwrap().solve(&grid("abcdefghilmnopqr"), &query);
        solution.unwrap().effort().unwrap().peak_bytes()
    });
    assert!(bfs > 100 * dfs && dfs > 0, "{bfs} {dfs}");
}

#[test]
fn the_branching_factor_is_that_of_an_even_tree_of_the_same_size() {
    let mut query = Query::default();
    (query.measure_effort, query.max_length) = (true, Some(2));
    // One row of two has 2 + 2 paths, and a 2x2 has 4 + 12. So b + b² is 4, and then 16.
    for (text, paths) in [("ab/", 4.0), ("ab/cd", 16.0)] {
        let solution =
            Algorithm::Dfs.solver(&compile("re")).unwrap().solve(&grid(text), &query).unwrap();
        let b = solution.effort().unwrap().branching_factor();
        assert!((b + b * b - paths).abs() < 1e-9, "{b}");
    }
}

#[test]
fn a_sample_has_just_so_many_of_the_words_and_a_seed_fixes_which() {
    let dictionary = compile("aa ab ac ad ae af ag ah ai al am an");
    let sample = |count, seed| {
        Experiment::sample(&dictionary, count, seed).map(|sample| Vec::from_iter(sample.words("")))
    };
    let five = sample(5, 1).unwrap();
    assert!(five.len() == 5 && five.iter().all(|word| dictionary.contains(word)));
    assert!(sample(5, 1).unwrap() == five && sample(5, 2).unwrap() != five);
    assert_fails_with(sample(13, 1), &["only 12"]);
}

#[test]
fn a_hopeless_search_is_not_tried_again_and_a_cancelled_case_keeps_what_finished() {
    let (mut query, cancel, dictionary) = (Query::default(), Cancel::new(), compile("re"));
    (query.timeout, query.cancel) = (Some(Duration::ZERO), Some(cancel.clone()));
    let searches = [Algorithm::Dfs.into(), Algorithm::DfsTrie.into()];
    let mut experiment = Experiment::new(&query, NonZero::new(1));
    for text in ["cas/ero/mit", "re/ma"] {
        experiment.add(&[grid(text)], &searches, &dictionary).unwrap();
    }
    // Any search that was run now would fail, so `dfs` can only have been skipped.
    cancel.cancel();
    let cancelled = experiment.add(&[grid("case/rome/tipo")], &searches, &dictionary);
    assert_eq!(cancelled.unwrap_err().kind(), ErrorKind::Cancelled);
    let skips = Summary::of(experiment.cases()).into_iter().map(|summary| summary.skipped);
    assert_eq!(
        Vec::from_iter(skips),
        [Some(ErrorKind::Timeout), None, None, None, Some(ErrorKind::Timeout)]
    );
    assert!(experiment.agrees());
}
