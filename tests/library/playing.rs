//! A match and its rounds.

use std::time::Duration;

use ruzzle::game::{Match, Opponent, Reason, Round, Setup};
use ruzzle::generate::Dice;
use ruzzle::internal::game::Swipe;
use ruzzle::{Algorithm, Dictionary, Language, Position, Query, Size};

use crate::support::{compile, compile_in, rules};

const SOON: Duration = Duration::from_secs(1);

fn start(setup: &Setup, dictionary: &Dictionary, query: &Query) -> Match {
    Match::new(setup, &mut *Algorithm::Fast.solver(dictionary).unwrap(), query).unwrap()
}

fn grids(mut game: Match) -> Vec<String> {
    while let Some(round) = game.next_round() {
        game.finish_round(round);
    }
    game.records().iter().map(|record| record.grid.clone()).collect()
}

/// A 2x2 grid of nothing but A, with a double and a triple letter somewhere on it.
fn round_of_as() -> Round {
    let mut setup = Setup::default();
    (setup.dice, setup.opponent) = (Some(Dice::read(&b"aa aa aa aa"[..]).unwrap()), Opponent::Off);
    setup.rounds = 1;
    start(&setup, &compile("aa aaa aaaa"), &Query::default()).next_round().unwrap()
}

#[test]
fn a_seed_gives_the_same_grids_with_any_dictionary() {
    let mut setup = Setup::default();
    let german = Language::builtin("de").unwrap();
    setup.seed = 7;
    let deal = |dictionary: Dictionary| grids(start(&setup, &dictionary, &Query::default()));
    let (italian, german_grids) = (deal(compile("re casa")), deal(compile_in(&german, "haus")));
    assert_eq!(
        (&italian, &german_grids),
        (&deal(compile("zzz")), &deal(compile_in(&german, "ei")))
    );
    assert_eq!(Vec::from_iter(italian.iter().map(|grid| grid.matches(':').count())), [2, 3, 6]);
    let latin = crate::support::latin();
    assert_eq!(deal(compile_in(&latin, "rosa")), deal(compile_in(&latin, "lupus")));
    #[cfg(feature = "builtin")]
    insta::assert_snapshot!([italian, german_grids].concat().join("\n"));
}

#[test]
fn rules_without_letter_values_get_no_bonuses() {
    let mut setup = Setup::default();
    (setup.size, setup.rounds) = (Size::new(5, 5).ok(), 4);
    let grids = grids(start(&setup, &compile("re"), &Query::new(rules("boggle"))));
    assert!(
        grids.len() == 4
            && grids.iter().all(|grid| !grid.contains(':') && grid.matches('/').count() == 4)
    );
}

#[test]
fn a_swipe_scores_its_own_path_and_a_typed_word_its_best() {
    let (mut swiped, mut typed, mut swipe) = (round_of_as(), round_of_as(), Swipe::default());
    let grid = swiped.grid().clone();
    let (plain, with_bonus): (Vec<_>, Vec<_>) =
        grid.cells().partition(|cell| cell.bonus().is_none());
    for cell in [plain[0], plain[1], with_bonus[0], plain[1]] {
        swipe.touch(&grid, cell.position());
    }
    swipe.touch(&grid, Position::new(5, 5));
    assert_eq!(
        (swiped.swipe(&swipe, SOON).unwrap().score, typed.guess("aa", SOON).unwrap().score),
        (2, 5)
    );
    assert_eq!(swiped.guess("aa", SOON).unwrap().fault, Some(Reason::Repeated));
    assert_eq!(
        (swiped.follow("aaa").0.len(), swiped.follow("aaa").1, swiped.follow("ab").1),
        (3, true, false)
    );
}

#[test]
fn a_swipe_takes_only_the_letters_and_steps_that_its_tiles_allow() {
    let mut setup = Setup::default();
    let dice = Dice::read(&b"[de-][de-] [u/m][u/m] [-er][-er] aa"[..]).unwrap();
    (setup.dice, setup.opponent, setup.rounds) = (Some(dice), Opponent::Off, 1);
    let mut round =
        start(&setup, &compile("aa dea dem ma deer"), &Query::default()).next_round().unwrap();
    let grid = round.grid().clone();
    let mut swipe = |tiles: &[&str]| {
        let mut swipe = Swipe::default();
        for &tile in tiles {
            swipe.touch(&grid, grid.cells().find(|cell| cell.text() == tile).unwrap().position());
        }
        let guess = round.swipe(&swipe, SOON).unwrap();
        (guess.word.clone(), guess.fault)
    };
    assert_eq!(swipe(&["DE-", "U/M"]), ("DEM".into(), None));
    assert_eq!(swipe(&["DE-", "-ER", "A"]), ("DEER".into(), None));
    assert_eq!(swipe(&["U/M", "DE-", "A"]), ("MA".into(), None));
}

#[test]
fn a_round_ends_with_the_time_or_the_last_word() {
    let mut round = round_of_as();
    assert!(round.guess("aa", Duration::from_secs(120)).is_none() && round.score() == 0);
    for word in ["aa", "aaa", "aaaa"] {
        assert!(!round.is_over(SOON));
        round.guess(word, SOON);
    }
    assert!(round.is_over(SOON));
}

#[test]
fn a_hint_costs_points_and_never_gives_the_whole_word() {
    let mut round = round_of_as();
    let hints = [(); 2].map(|()| round.buy_hint(SOON).map(|hint| (hint.text.clone(), hint.cost)));
    assert_eq!(hints, [Some(("AA__".into(), 2)), Some(("AAA_".into(), 2))]);
    // A stored match may have this action, which stays with one word.
    assert!(!round.play(&ruzzle::internal::game::Action::Hint, SOON));
    assert_eq!(round.guess("aaaa", SOON).unwrap().score, 7);
    assert_eq!((round.score(), round.hint()), (3, None));
}

#[test]
fn a_dealer_can_be_passed_in() {
    let first_grid = |dealer| {
        let mut setup = Setup::default();
        setup.size = Some(Size::new(2, 2).unwrap());
        setup.rounds = 1;
        setup.dealer = dealer;
        let mut solver = Algorithm::Fast.solver(&compile("casa")).unwrap();
        let game = Match::new(&setup, &mut *solver, &Query::default()).unwrap();
        game.next_round().unwrap().grid().cells().map(|cell| cell.text()).collect::<String>()
    };
    assert!(first_grid(Some(compile("xy yx"))).chars().all(|letter| "XY".contains(letter)));
    assert!(!first_grid(None).contains('X'));
}

#[test]
fn a_guess_loses_its_punctuation_unless_it_has_nothing_else() {
    let mut round = round_of_as();
    assert_eq!(round.guess("“aaa”", Duration::ZERO).unwrap().fault, None);
    assert_eq!(round.guess("??", Duration::ZERO).unwrap().word, "??");
}
