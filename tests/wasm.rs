//! The library in WebAssembly, under Node. `.ci/other-systems` runs these.
#![cfg(target_arch = "wasm32")]

#[path = "library/agreement.rs"]
mod agreement;
#[allow(dead_code, reason = "other tests use the rest")]
#[path = "library/naive.rs"]
mod naive;
#[allow(dead_code, reason = "other tests use the rest")]
#[path = "library/support.rs"]
mod support;

use std::num::NonZero;
use std::ops::ControlFlow;
use std::time::Duration;

use ruzzle::answer::{self, View};
use ruzzle::compare::Comparison;
use ruzzle::generate::{Generator, Recipe};
use ruzzle::internal::generate::{Plan, optimize};
use ruzzle::{Algorithm, Dictionary, ErrorKind, Grid, GridParser, Picture, Query, WordList};
use wasm_bindgen_test::wasm_bindgen_test;

const TEXTBOOK_AND_DEFAULT: [Algorithm; 2] = [Algorithm::BfsTrie, Algorithm::Fast];

/// The query has a timeout, so that each search reads the clock.
fn italian(grid: &str, milliseconds: u64) -> (Dictionary, Grid, Query) {
    let (dictionary, mut query) = (Dictionary::builtin("it").unwrap(), Query::default());
    query.timeout = Some(Duration::from_millis(milliseconds));
    let grid = Grid::parse(grid, dictionary.language(), &query.rules).unwrap();
    (dictionary, grid, query)
}

#[wasm_bindgen_test]
fn a_grid_is_solved_as_on_other_systems() {
    let (dictionary, grid, query) = italian("abcd efgh ilmn opqr", 60_000);
    for algorithm in TEXTBOOK_AND_DEFAULT {
        let solution = algorithm.solver(&dictionary).unwrap().solve(&grid, &query).unwrap();
        let view = View::default();
        let answer = answer::Solve::new(&grid, &query.rules, &dictionary, &solution, &view);
        let json = serde_json::to_string(&answer).unwrap();
        let expected = r#""word_count":58,"total_score":506,"words":[{"word":"GLEBA","score":23,"#;
        assert!(json.contains(expected), "{algorithm}: {json}");
    }
}

#[wasm_bindgen_test]
fn a_build_with_simd_uses_it() {
    let expected = if cfg!(target_feature = "simd128") { "simd128" } else { "portable" };
    assert_eq!(ruzzle::internal::Kernel::best().name(), expected);
}

#[wasm_bindgen_test]
fn a_search_stops_at_its_timeout() {
    let (dictionary, grid, query) = italian("???? ???? ???? ????", 20);
    for algorithm in TEXTBOOK_AND_DEFAULT {
        let error = algorithm.solver(&dictionary).unwrap().solve(&grid, &query).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Timeout, "{algorithm}");
    }
}

#[wasm_bindgen_test]
fn a_seed_gives_the_same_grid_as_on_other_systems() {
    let (dictionary, expected, query) = italian("SDAE2L IA3LST2W RI3WU3LA E2WTTE", 60_000);
    let mut recipe = Recipe::default();
    (recipe.round, recipe.min_words) = (Some(3), Some(300));
    let generator = Generator::new(&dictionary, &query, &recipe).unwrap();
    let mut solver = Algorithm::Fast.solver(&dictionary).unwrap();
    assert_eq!(generator.grid(&mut *solver, 1, 0).unwrap(), expected);
}

#[wasm_bindgen_test]
fn compiling_comparing_and_optimizing_need_no_system() {
    let (italian, grid, query) = italian("re/ma", 60_000);
    let mut list = WordList::new(italian.language());
    list.add_words(["mare", "era"]).unwrap();
    let dictionary = list.compile().unwrap();

    let mut comparison = Comparison::new(&grid, &query, NonZero::new(2));
    for &algorithm in Algorithm::ALL {
        comparison.add(&algorithm.into(), &dictionary).unwrap();
    }
    assert!(comparison.agrees());

    let mut plan = Plan::default();
    plan.size = grid.size();
    plan.iterations = NonZero::new(500);
    let best = optimize(&dictionary, &query, &plan, |_| ControlFlow::Continue(())).unwrap();
    assert_eq!(best.word_count, 2);
}

#[wasm_bindgen_test]
fn a_screenshot_is_read_as_on_other_systems() {
    let (dictionary, expected, query) = italian("z3lte2we2l inri i3wa2wmu ac3laz", 60_000);
    let picture = Picture::decode(&include_bytes!("../docs/board.png")[..]).unwrap();
    let reading = GridParser::new(dictionary.language(), &query.rules).read_picture(&picture);
    assert_eq!(reading.unwrap().grid(), &expected);
}
