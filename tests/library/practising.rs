//! A match on a given grid, with no clock, with hints, and given up.

use std::time::Duration;

use ruzzle::game::{Match, Round, Setup};
use ruzzle::internal::game::{History, Outcome, Standing};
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
    assert_eq!(Standing::of(game.records()).outcome(), Outcome::Alone);
    assert_fails_with(on_a_grid("zzz", |_| {}), &["nothing to find"]);
}

#[test]
fn the_next_hint_has_its_price_first_and_goes_on_to_another_word() {
    let (_, mut round) = on_a_grid("certo caro", |_| {}).unwrap();
    let mut hints = Vec::new();
    while let Some(price) = round.next_hint_cost() {
        let hint = round.buy_hint(NOW).unwrap();
        assert_eq!(hint.cost, price);
        hints.push(hint.text.clone());
    }
    assert_eq!(hints, ["CE___", "CER__", "CERT_", "CA__", "CAR_"]);
    assert_eq!((round.score(), round.debt()), (0, round.hint_cost()));
    round.guess("caro", NOW);
    assert_eq!(round.debt(), round.hint_cost() - 6);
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
        (standing.outcome(), standing.score, standing.opponent_score),
        (Outcome::GivenUp, 6, Some(0))
    );
    assert_eq!(history.level(), History::default().level());
}

#[test]
fn giving_up_between_rounds_records_no_further_round() {
    let two_rounds = |setup: &mut Setup| setup.grids.push(grid("re/ma"));
    let (mut game, mut round) = on_a_grid("re caro cero", two_rounds).unwrap();
    round.guess("caro", NOW);
    game.finish_round(round);
    let mut lines = game.records()[0].to_line();
    let level = History::read(lines.as_bytes()).unwrap().level();
    lines += &game.give_up().unwrap().to_line();
    assert!(game.next_round().is_none());
    let history = History::read(lines.as_bytes()).unwrap();
    let [rounds] = &history.matches()[..] else { panic!("not one match") };
    assert_eq!((rounds.len(), Standing::of(rounds).outcome()), (1, Outcome::GivenUp));
    assert_eq!(history.level(), level);
}

#[test]
fn the_history_is_in_the_order_that_the_matches_started() {
    let lines = [200, 100].map(|started| {
        let (mut game, round) = on_a_grid("re", |setup| setup.started = started).unwrap();
        game.finish_round(round);
        game.records()[0].to_line()
    });
    let matches = History::read(lines.concat().as_bytes()).unwrap().matches();
    assert_eq!([matches[0][0].started, matches[1][0].started], [100, 200]);
}

#[cfg(feature = "builtin")]
#[test]
fn only_a_deal_with_no_word_is_made_again() {
    let mut solver = Algorithm::Fast.solver(&ruzzle::Dictionary::builtin("it").unwrap()).unwrap();
    let mut deal = |min_length, redeals| {
        let mut setup = Setup::default();
        setup.size = ruzzle::Size::new(3, 3).ok();
        setup.seed = 7;
        setup.redeals = redeals;
        let mut query = Query::default();
        query.common = true;
        query.min_length = Some(min_length);
        let mut game = Match::new(&setup, &mut *solver, &query).unwrap();
        while let Some(round) = game.next_round() {
            game.finish_round(round);
        }
        game.records().to_vec()
    };
    assert!(deal(7, false).iter().all(|record| record.word_count == 0));
    assert!(deal(7, true).iter().all(|record| record.word_count > 0));
    assert_eq!(deal(3, true), deal(3, false));

    let mut setup = Setup::default();
    setup.size = ruzzle::Size::new(2, 2).ok();
    let mut query = Query::default();
    query.min_length = Some(5);
    assert_fails_with(Match::new(&setup, &mut *solver, &query), &["let more words count"]);
}

#[cfg(feature = "builtin")]
#[test]
fn with_no_clock_the_record_counts_the_words_that_were_asked_for() {
    let mut setup = Setup::default();
    setup.grids = vec![grid("mer/adx")];
    setup.has_clock = false;
    let mut solver = Algorithm::Fast.solver(&compile("merda re me")).unwrap();
    let mut game = Match::new(&setup, &mut *solver, &Query::default()).unwrap();
    let mut round = game.next_round().unwrap();
    assert_eq!(round.words_left().values().sum::<usize>(), 2);
    for word in ["merda", "re", "me"] {
        assert!(round.guess(word, NOW).unwrap().score > 0);
    }
    game.finish_round(round);
    assert_eq!((game.records()[0].words, game.records()[0].word_count), (2, 2));
}

#[cfg(feature = "builtin")]
#[test]
fn a_word_is_offered_for_acceptance_only_if_it_would_then_count() {
    for common in [false, true] {
        let mut query = Query::default();
        query.common = common;
        let mut solver = Algorithm::Fast.solver(&compile("caro")).unwrap();
        let mut review =
            ruzzle::game::Review::new(&grid("cas ero mit"), &mut *solver, &query).unwrap();
        review.add_player("anna", ["srime"]);
        assert_eq!(review.lacks_only_the_word(&review.players()[0].guesses()[0]), !common);
    }
}
