//! The JSON that the library writes without `serde`.

use proptest::prelude::*;
use ruzzle::answer::{Batch, View};
use ruzzle::{Dictionary, Grid, Language, Query};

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
