//! The opponent, against scripted players.
#![cfg(feature = "builtin")]

use std::ops::RangeInclusive;
use std::time::Duration;

use ruzzle::game::{Level, Match, Opponent, Setup};
use ruzzle::internal::game::Standing;
use ruzzle::{Algorithm, Commonness, Dictionary, Lexicon, Query};

use crate::support::italian;

/// The words that a player finds in a round, at the fewest and at the most, and their most letters.
type Skill = (RangeInclusive<u64>, usize);
const WEAK: Skill = (4..=10, 4);
const MIDDLING: Skill = (14..=26, 6);
const STRONG: Skill = (35..=55, 9);

/// A number that looks random, and is the same on every run.
fn scatter(seed: u64, text: &str) -> u64 {
    text.bytes().fold(seed, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
    })
}

/// The share of matches 20 to 200 that a player wins, in percent.
fn wins((counts, longest): Skill, mut opponent: Opponent) -> usize {
    let mut solver = Algorithm::Fast.solver(&Dictionary::builtin("it").unwrap()).unwrap();
    let (query, lexicon, mut won) = (Query::default(), Lexicon::of(&italian()), 0);
    for number in 1..=200 {
        let mut setup = Setup::default();
        (setup.seed, setup.opponent) = (number, opponent);
        let mut game = Match::new(&setup, &mut *solver, &query).unwrap();
        while let Some(mut round) = game.next_round() {
            let (solution, luck) = (
                solver.solve(round.grid(), &query).unwrap(),
                scatter(number, &round.grid().to_string()),
            );
            let mut known =
                Vec::from_iter(solution.words().filter(|word| word.length() <= longest));
            known.sort_by_cached_key(|word| {
                (lexicon.usage(word.text()).commonness, scatter(luck, word.text()))
            });
            let count = counts.start() + luck % (counts.end() - counts.start() + 1);
            for word in known.iter().take(count as usize) {
                round.guess(word.text(), Duration::ZERO);
            }
            game.finish_round(round);
        }
        won += usize::from(number >= 20 && Standing::of(game.records()).lead().unwrap().is_gt());
        opponent = game.setup().opponent;
    }
    100 * won / 181
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "too slow under emulation")]
fn it_learns_to_keep_matches_close_for_any_player() {
    let shares =
        [WEAK, MIDDLING, STRONG].map(|skill| wins(skill, Opponent::Learning(Level::default())));
    println!("{shares:?}");
    assert!(shares.iter().all(|share| (35..=65).contains(share)), "{shares:?}");
}

/// A higher level only ever finds more, so the strong player wins too often at any level up to this
/// one, and the weak player too seldom at any from this one up.
#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "too slow under emulation")]
fn no_fixed_level_does_that() {
    let level = Opponent::Fixed(Level::try_from(6.0).unwrap());
    let shares = [WEAK, STRONG].map(|skill| wins(skill, level));
    println!("{shares:?}");
    assert!(shares[0] < 35 && shares[1] > 65, "{shares:?}");
}

#[test]
fn it_plays_at_a_human_pace_with_short_common_words_first_and_no_slur() {
    let mut solver = Algorithm::Fast.solver(&Dictionary::builtin("it").unwrap()).unwrap();
    let lexicon = Lexicon::of(&italian());
    let mut words_at = |level: f64, seconds: u64| {
        let mut setup = Setup::default();
        (setup.round_time, setup.seed) = (Duration::from_secs(seconds), 3);
        setup.opponent = Opponent::Fixed(Level::try_from(level).unwrap());
        let mut game = Match::new(&setup, &mut *solver, &Query::default()).unwrap();
        let review = game.finish_round(game.next_round().unwrap());
        let offensive = review
            .solution()
            .words()
            .filter(|word| lexicon.usage(word.text()).is_offensive)
            .count();
        let played =
            Vec::from_iter(review.players()[1].valid().map(|guess| lexicon.usage(&guess.word)));
        (played, offensive, review.solution().word_count())
    };
    let counts = [1.0, 4.0, 7.0, 10.0].map(|level| words_at(level, 120).0.len());
    assert!(counts.is_sorted() && counts[0] >= 2 && counts[3] <= 110, "{counts:?}");

    let (all, offensive, word_count) = words_at(5.0, 10_000);
    assert!(
        offensive > 0
            && all.len() == word_count - offensive
            && !all.iter().any(|usage| usage.is_offensive)
    );
    assert!(
        all[..10]
            .iter()
            .all(|usage| usage.commonness == Some(Commonness::Common) && usage.spelling.len() <= 5)
    );
}
