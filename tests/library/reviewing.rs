//! The review of a round.

use proptest::collection::vec;
use proptest::prelude::*;
use ruzzle::game::Reason::{NotInDictionary, NotOnGrid, Repeated, Shared, TooShort};
use ruzzle::game::Review;
use ruzzle::internal::game::{HintCounts, read_words};
use ruzzle::{Algorithm, Position, Query};

use crate::agreement::{puzzle, words};
use crate::support::{compile, grid, italian, scores, seeded};

fn review(text: &str, words: &str) -> Review {
    let mut solver = Algorithm::Fast.solver(&compile(words)).unwrap();
    Review::new(&grid(text), &mut *solver, &Query::default()).unwrap()
}

#[test]
fn each_word_gets_the_first_reason_that_holds() {
    let mut review = review("cas/ero", "casa caso cero era re");
    review.set_cancel_shared(true);
    review.add_player("anna", ["Casò", "r", "rea", "casa", "casa", "caso", "era", "era"]);
    review.add_player("ugo", ["era", "re"]);
    let faults = Vec::from_iter(review.players()[0].guesses().iter().map(|guess| guess.fault));
    let reasons = [TooShort, NotInDictionary, NotOnGrid, NotOnGrid, Repeated, Shared, Repeated];
    assert_eq!((faults[0], &faults[1..]), (None, &reasons.map(Some)[..]));
    assert_eq!(Vec::from_iter(review.players().iter().map(|player| player.score())), [6, 3]);
    assert_eq!(Vec::from_iter(review.missed().map(|word| word.text())), ["CERO"]);
}

#[test]
fn a_cheap_miss_is_one_tile_longer_however_many_letters_that_is() {
    let mut review = review("[qu]ad/sre/oto", "ad quad ada are sare arte quadre arto");
    review.add_player("anna", ["ad", "are"]);
    let cheap = review.cheap_misses(&review.players()[0]);
    let mut cheap = Vec::from_iter(cheap.iter().map(|miss| (miss.word.text(), miss.from.unwrap())));
    cheap.sort();
    assert_eq!(cheap, [("ARTE", "ARE"), ("QUAD", "AD"), ("SARE", "ARE")]);
}

#[test]
#[cfg(feature = "builtin")]
fn everyday_words_come_first_and_no_slur_is_offered() {
    let review = review("gro/eni/.at", "negro oro grena nero tana");
    let texts =
        |words: Vec<ruzzle::Word>| Vec::from_iter(words.iter().map(|word| word.text().to_owned()));
    assert_eq!(texts(review.missed().collect()), ["GRENA", "NEGRO", "NERO"]);
    assert_eq!(texts(review.worth_learning()), ["NERO", "GRENA"]);
}

#[test]
fn words_are_read_however_they_are_separated() {
    let text = b"casa, citt\xe0;re\r\n[\"era\"]\tora. # mai\n";
    assert_eq!(read_words(&text[..], &italian()).unwrap(), ["casa", "città", "re", "era", "ora"]);
}

#[test]
fn hints_count_by_length_and_by_start() {
    let hints = HintCounts::of(review("cas/ero", "caso cero era re").solution().words());
    assert_eq!(Vec::from_iter(hints.by_length), [(2, 1), (3, 1), (4, 2)]);
    let starts =
        [(0, 0, 2), (1, 0, 1), (1, 1, 1)].map(|(row, col, count)| (Position::new(row, col), count));
    assert_eq!(Vec::from_iter(hints.by_start), starts);
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn valid_and_missed_words_are_exactly_the_solution(
        puzzle in puzzle(2..=4, 2..=4, 2),
        words in words(),
        guesses in vec("[aer]{1,3}|[aerquz]{2,4}", 0..60),
    ) {
        let (text, words) = (puzzle.text(), words.join(" "));
        let mut review = review(&text, &words);
        review.add_player("anna", &guesses);
        let valid = review.players()[0].valid().map(|guess| (&guess.word[..], guess.score));
        let mut both = Vec::from_iter(valid.chain(review.missed().map(|word| (word.text(), word.score()))));
        let solution = Algorithm::DfsTrie.solver(&compile(&words)).unwrap().solve(&grid(&text), &Query::default()).unwrap();
        let mut expected = scores(&solution);
        both.sort();
        expected.sort();
        assert_eq!(both, expected);
        let is_guessed = |word: &str| guesses.contains(&word.to_lowercase());
        assert!(!review.missed().any(|word| is_guessed(word.text())));
    }
}
