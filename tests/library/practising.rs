//! A match on a given grid, with no clock, with clues, and given up.

use std::time::Duration;

use ruzzle::game::{History, Match, Outcome, Round, Setup, Standing};
use ruzzle::{Algorithm, Query};

use crate::support::{assert_fails_with, compile, grid};

const NOW: Duration = Duration::from_secs(30);

fn on_a_grid(words: &str, change: impl FnOnce(&mut Setup)) -> ruzzle::Result<(Match, Round)> {
    let mut setup = Setup::default();
    setup.grids = vec![grid("cas ero mit")];
    change(&mut setup);
    let game =
        Match::new(&setup, &mut *Algorithm::Fast.solver(&compile(words))?, &Query::default())?;
    let round = game.next_round().unwrap();
    Ok((game, round))
}

#[test]
fn with_no_clock_the_words_left_are_counted_until_there_are_none() {
    let (mut game, mut round) = on_a_grid("re caro cero", |setup| setup.has_clock = false).unwrap();
    let next_year = Duration::from_secs(365 * 86_400);
    assert_eq!(Vec::from_iter(round.words_left()), [(2, 1), (4, 2)]);
    for word in ["caro", "caro", "xx", "re"] {
        round.guess(word, next_year).unwrap();
    }
    assert_eq!(
        (Vec::from_iter(round.words_left()), round.is_over(next_year)),
        (vec![(4, 1)], false)
    );
    round.guess("cero", next_year);
    assert!(round.is_over(next_year));
    game.finish_round(round);
    assert!(game.next_round().is_none());
    assert_eq!(Standing::of(game.records()).result(), Outcome::Alone);
    assert_fails_with(on_a_grid("zzz", |_| {}), &["nothing to find"]);
}

#[test]
fn the_next_clue_has_its_price_first_and_goes_on_to_another_word() {
    let (_, mut round) = on_a_grid("certo caro", |_| {}).unwrap();
    let mut clues = Vec::new();
    while let Some(price) = round.next_clue_cost() {
        let clue = round.buy_next_clue(NOW).unwrap();
        assert_eq!(clue.cost, price);
        clues.push(clue.text.clone());
    }
    assert_eq!(clues, ["CE___", "CER__", "CERT_", "CA__", "CAR_"]);
    assert_eq!((round.score(), round.debt()), (0, round.clue_cost()));
    round.guess("caro", NOW);
    assert_eq!(round.debt(), round.clue_cost() - 6);
}

#[test]
fn a_match_that_is_given_up_says_so_in_the_history() {
    let two_rounds = |setup: &mut Setup| setup.grids.push(grid("re/ma"));
    let (mut game, mut round) = on_a_grid("re caro cero", two_rounds).unwrap();
    round.guess("caro", Duration::ZERO);
    round.give_up(Duration::ZERO);
    assert!(round.guess("cero", NOW).is_none());
    game.finish_round(round);
    assert!(game.next_round().is_none());
    let history = History::read(game.records()[0].to_line().as_bytes()).unwrap();
    let standing = Standing::of(&history.records);
    assert_eq!(
        (standing.result(), standing.score, standing.opponent_score),
        (Outcome::GivenUp, 6, Some(0))
    );
    assert_eq!(history.level(), History::default().level());
}
