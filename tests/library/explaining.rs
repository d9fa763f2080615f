use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ruzzle::game::{Reason, Verdict, explain};
use ruzzle::{Grid, Order, Query};

use crate::agreement::{RULES, puzzle};
use crate::support::{compile, grid, italian, rules, seeded, solve};

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_word_is_explained_as_the_solvers_find_it(
        puzzle in puzzle(1..=4, 1..=4, 10),
        words in vec("(A|E|R|ER|QU|[QUZ]){1,5}", 1..12),
        name in select(RULES),
    ) {
        let (dictionary, query) = (compile(&words.join(" ")), Query::new(rules(name)));
        let grid = Grid::parse(&puzzle.text(), &italian(), &query.rules).unwrap();
        let mut any_length = query.clone();
        any_length.min_length = Some(1);
        for word in &words {
            let starts: Vec<&str> = (1..=word.len()).map(|length| &word[..length]).collect();
            let mut found = solve(&compile(&starts.join(" ")), &puzzle.text(), &any_length).unwrap();
            found.sort(Order::Length);
            let longest = found.words().next();

            let explained = explain(word, &grid, &dictionary, &query).unwrap();
            prop_assert_eq!(&explained.reached, longest.map_or("", |start| start.text()));
            prop_assert_eq!(&explained.path, longest.map_or(&[][..], |start| start.path()));
            let expected = match longest {
                _ if word.len() < query.rules.min_length() => Err(Reason::TooShort),
                Some(whole) if whole.text() == word => Ok(whole.score()),
                _ => Err(Reason::NotOnGrid),
            };
            prop_assert_eq!(score(explained.verdict), expected);
        }
    }
}

fn score(verdict: Verdict) -> Result<u64, Reason> {
    match verdict {
        Verdict::Valid { score, .. } => Ok(score),
        Verdict::Invalid(reason) => Err(reason),
    }
}

/// With no timeout, trying every path would take hours.
#[test]
fn a_grid_of_blanks_needs_no_long_search() {
    let (dictionary, blanks) = (compile("precipitevolmente"), grid(&"?".repeat(25)));
    let verdict =
        |word: &str| score(explain(word, &blanks, &dictionary, &Query::default()).unwrap().verdict);
    assert_eq!(verdict("precipitevolmente"), Ok(65));
    assert_eq!(verdict(&"z".repeat(30)), Err(Reason::NotInDictionary));
}
