//! The engine's answers, and the JSON that the library writes without `serde`.

use proptest::prelude::*;
use ruzzle::answer::{Batch, View};
use ruzzle::internal::Command;
use ruzzle::{Cause, Dictionary, Engine, Grid, Language, Options, Query};
use serde_json::json;

use crate::agreement::{puzzle, words};
use crate::support::{RUSSIAN, compile, compile_in, seeded, solve};

fn assert_written_as_serde_would(dictionary: &Dictionary, text: &str, view: &View) {
    let mut query = Query::default();
    view.limit(&mut query);
    let grid = Grid::parse(text, dictionary.language(), &query.rules).unwrap();
    let mut solution = solve(dictionary, text, &query).unwrap();
    view.arrange(&mut solution);
    let (record, mut written) = (Batch::solved(7, &grid, dictionary, &solution, view), Vec::new());
    let expected = serde_json::to_string(&record).unwrap();
    record.write(&mut written).unwrap();
    assert_eq!(String::from_utf8(written).unwrap(), expected);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_record_is_written_as_serde_would(
        puzzle in puzzle(1..=3, 1..=12, 2),
        words in words(),
        flags in any::<[bool; 3]>(),
        top in proptest::option::weighted(0.3, 0..4_usize),
    ) {
        let mut view = View::default();
        ([view.words, view.scores, view.details], view.top) = (flags, top);
        assert_written_as_serde_would(&compile(&words.join(" ")), &puzzle.text(), &view);
    }
}

#[test]
fn so_are_the_longest_words_and_a_list_of_several_pieces() {
    let words = Vec::from_iter((2..=64).map(|length| "я".repeat(length)));
    let dictionary = compile_in(&Language::read(RUSSIAN).unwrap(), &words.join(" "));
    let row = format!("{}{}/", ".".repeat(10_000), "я".repeat(64));
    assert_written_as_serde_would(&dictionary, &row, &View::default());
}

#[test]
fn an_engine_answers_as_its_options_say() {
    let mut engine = Engine::new(compile("casa caso cero era ora re"));
    let json = json!({"size": "2x3", "tw": [[0, 2]], "min_length": 3, "top": 2, "sort": "word"});
    let options = Options::from_json(Command::Solve, &json).unwrap();
    let grid = engine.grid("casero", &options).unwrap();
    let solution = engine.solve(&grid, &options).unwrap().solution;
    let words: Vec<_> = solution.words().map(|word| (word.text(), word.score())).collect();
    assert_eq!(words, [("CASO", 18), ("CERO", 6)]);
    assert_eq!(solution.word_count(), 4);
}

#[test]
fn a_wrong_option_is_named() {
    for (json, name) in [
        (json!({"top": -1}), "top"),
        (json!({"sort": "size"}), "sort"),
        (json!({"lang": "en"}), "lang"),
    ] {
        let error = Options::from_json(Command::Solve, &json).unwrap_err();
        assert_eq!(error.place().option, Some(name));
    }
    let foreign = Options::from_json(Command::Lookup, &json!({"top": 1})).unwrap_err();
    assert!(matches!(foreign.exact_cause(), Cause::UnknownName { name, .. } if name == "top"));
}

#[test]
fn totals_keep_the_grids_order_and_blame_the_first_bad_one_on_any_number_of_threads() {
    let dictionary = compile("caro re ore");
    let mut grids = Vec::new();
    for _ in 0..200 {
        grids.extend([json!("ca ro"), json!(["or", "ez"]), json!("zz zz")]);
    }
    for threads in [1, 3] {
        let threads = std::num::NonZero::new(threads).unwrap();
        let mut engine = Engine::new(dictionary.clone());
        let totals = engine.totals(grids.clone(), 0, threads, &Options::default()).unwrap();
        assert_eq!(totals.word_count, [1, 2, 0].repeat(200));

        let mut spoiled = grids.clone();
        spoiled[450] = json!("c9");
        spoiled[590] = json!(7);
        let error = engine.totals(spoiled, 1000, threads, &Options::default()).unwrap_err();
        assert_eq!(error.place().index, Some(1450));
    }
}
