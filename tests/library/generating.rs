#![cfg(feature = "builtin")]

use std::collections::BTreeSet;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::time::Duration;

use ruzzle::generate::{Dice, Generator, Objective, Recipe};
use ruzzle::internal::generate::{Plan, optimize};
use ruzzle::{Algorithm, Detail, Dictionary, Grid, Query, Solution};

use crate::support::{assert_fails_with, compile, kernels, rules, solve};

fn generate(
    query: &Query,
    count: u64,
    change: impl FnOnce(&mut Recipe),
) -> ruzzle::Result<Vec<(Grid, Solution)>> {
    let (dictionary, mut recipe) = (Dictionary::builtin("it")?, Recipe::default());
    change(&mut recipe);
    let (generator, mut solver) =
        (Generator::new(&dictionary, query, &recipe)?, Algorithm::Fast.solver(&dictionary)?);
    let mut all_paths = query.clone();
    all_paths.detail = Detail::AllPaths;
    let solved = |index| {
        let grid = generator.grid(&mut *solver, 1, index)?;
        Ok((grid.clone(), solver.solve(&grid, &all_paths)?))
    };
    (0..count).map(solved).collect()
}

#[test]
fn a_seed_gives_the_same_grids_in_every_release() {
    let first =
        |change: fn(&mut Recipe)| generate(&Query::default(), 1, change).unwrap()[0].0.to_string();
    insta::assert_snapshot!(
        [
            first(|_| {}),
            first(|recipe| recipe.round = Some(3)),
            first(|recipe| recipe.dice = Dice::builtin("paroliere").ok()),
            first(|recipe| recipe.contains = vec!["giulia".into()]),
        ]
        .join("\n")
    );
}

#[test]
fn grids_that_are_judged_together_are_those_that_a_textbook_search_judges_alone() {
    let changes: [fn(&mut Recipe, &mut Query); 7] = [
        |recipe, _| recipe.round = Some(3),
        |recipe, _| recipe.size = "5x7".parse().ok(),
        |recipe, _| recipe.min_common_words = Some(40),
        |recipe, _| recipe.contains = vec!["giulia".into()],
        |recipe, _| (recipe.dice, recipe.min_words) = (Dice::builtin("paroliere").ok(), Some(90)),
        |_, query| query.min_length = Some(5),
        |_, query| query.common = true,
    ];
    let dictionary = Dictionary::builtin("it").unwrap();
    for change in changes {
        let mut recipe = Recipe::default();
        let mut query = Query::default();
        change(&mut recipe, &mut query);
        let generator = Generator::new(&dictionary, &query, &recipe).unwrap();
        let mut textbook = Algorithm::DfsTrie.solver(&dictionary).unwrap();
        let alone = Vec::from_iter((5..40).map(|index| generator.grid(&mut *textbook, 1, index)));
        for (name, mut solver) in kernels(&dictionary) {
            assert_eq!(Vec::from_iter(generator.grids(&mut *solver, 1, 5..40)), alone, "{name}");
        }
    }
}

#[test]
fn default_grids_use_every_cell() {
    for (size, count) in [("4x4", 200), ("2x3", 20), ("20x20", 1)] {
        for (grid, solution) in
            generate(&Query::default(), count, |recipe| recipe.size = size.parse().ok()).unwrap()
        {
            let used: BTreeSet<_> =
                solution.words().flat_map(|word| word.paths()).flat_map(|(_, path)| path).collect();
            assert_eq!(used.len(), grid.cells().len(), "{grid}");
        }
    }
}

#[test]
fn word_counts_are_met_even_where_chance_would_not_meet_them() {
    for (fewest, most) in [(300, 310), (1000, 5000), (0, 0), (40, 40)] {
        let change =
            |recipe: &mut Recipe| (recipe.min_words, recipe.max_words) = (Some(fewest), Some(most));
        for (_, solution) in generate(&Query::default(), 3, change).unwrap() {
            assert!((fewest..=most).contains(&solution.word_count()));
        }
    }
}

#[test]
fn rounds_have_their_bonuses() {
    for (round, expected) in [(1, "DL TL"), (2, "DL DW TL"), (3, "DL DW DW TL TL TW")] {
        let grids = generate(&Query::default(), 1, |recipe| recipe.round = Some(round)).unwrap();
        let mut bonuses: Vec<&str> =
            grids[0].0.cells().filter_map(|cell| Some(cell.bonus()?.code())).collect();
        bonuses.sort_unstable();
        assert_eq!(bonuses.join(" "), expected);
    }
}

#[test]
fn each_die_is_rolled_once() {
    let dice = Dice::read(&b"# four dice\nAB CD\nEF [QU]Z"[..]).ok();
    let change = |recipe: &mut Recipe| (recipe.dice, recipe.contains) = (dice, vec!["qua".into()]);
    for (grid, _) in generate(&Query::default(), 30, change).unwrap() {
        let mut faces: Vec<String> = grid.cells().map(|cell| cell.text()).collect();
        faces.sort();
        assert!(
            faces[0] == "A"
                && "CD".contains(&faces[1])
                && "EF".contains(&faces[2])
                && faces[3] == "QU",
            "{grid}"
        );
    }
}

#[test]
fn hidden_words_have_a_path() {
    for (name, dice, words) in [
        ("ruzzle", None, "caratteristicome"),
        ("boggle", None, "quarantaquattrenne"),
        ("ruzzle", None, "francesca francesco giulia"),
        ("boggle", Dice::builtin("boggle").ok(), "question"),
    ] {
        let query = Query::new(rules(name));
        let change = |recipe: &mut Recipe| {
            (recipe.dice, recipe.contains) = (dice, words.split(' ').map(String::from).collect())
        };
        for (grid, _) in generate(&query, 5, change).unwrap() {
            let found = solve(&compile(words), &grid.to_string(), &query).unwrap();
            assert_eq!(found.word_count(), words.split(' ').count(), "{grid}");
        }
    }
}

#[test]
fn a_recipe_that_cannot_be_met_says_which_part() {
    let mut query = Query::default();
    query.timeout = Some(Duration::ZERO);
    let fails = |change: fn(&mut Recipe), parts: &[&str]| {
        assert_fails_with(generate(&query, 1, change), parts)
    };
    fails(|recipe| recipe.contains = vec!["a".repeat(17)], &["needs 17 cells"]);
    fails(
        |recipe| recipe.contains = vec!["abcdefghi".into(), "lmnopqrs".into()],
        &["lmnopqrs", "17 cells"],
    );
    fails(
        |recipe| {
            (recipe.size, recipe.contains) =
                ("1x3".parse().ok(), ["ab", "bc", "ca"].map(String::from).into())
        },
        &["contains"],
    );
    fails(|recipe| recipe.min_words = Some(9000), &["at least 9000 words", "nearest"]);
    fails(|recipe| (recipe.min_words, recipe.max_words) = (Some(9), Some(8)), &["9", "8"]);
    fails(
        |recipe| (recipe.size, recipe.dice) = ("5x5".parse().ok(), Dice::builtin("boggle").ok()),
        &["25 dice"],
    );
    fails(|recipe| recipe.dice = Dice::read(&b"AB CD EF GHI"[..]).ok(), &["die 4"]);
    fails(|recipe| (recipe.size, recipe.round) = ("2x2".parse().ok(), Some(3)), &["6 bonuses"]);
}

#[test]
fn optimizing_finds_the_best_small_grid_in_one_orientation() {
    let (dictionary, mut plan) = (compile("ae ea aei zz za"), Plan::default());
    (plan.size, plan.iterations) = ("1x3".parse().unwrap(), NonZero::new(2_000));
    for (objective, expected) in [(Objective::Score, "A Z Z/"), (Objective::Words, "E A Z/")] {
        for seed in 0..4 {
            (plan.objective, plan.seed) = (objective, seed);
            let best =
                optimize(&dictionary, &Query::default(), &plan, |_| ControlFlow::Continue(()))
                    .unwrap();
            assert_eq!(best.grid.to_string(), expected);
        }
    }
}

fn leaders(dictionary: &Dictionary, plan: &Plan) -> Vec<(String, u64)> {
    let best =
        optimize(dictionary, &Query::default(), plan, |_| ControlFlow::Continue(())).unwrap();
    let others = best.runners_up.iter().map(|other| (other.grid.to_string(), other.total_score));
    [(best.grid.to_string(), best.total_score)].into_iter().chain(others).collect()
}

#[test]
fn the_top_grids_differ_by_more_than_a_mirror_and_come_best_first() {
    let mut plan = Plan::default();
    (plan.size, plan.iterations) = ("1x2".parse().unwrap(), NonZero::new(2_000));
    plan.top = NonZero::new(3).unwrap();
    let expected =
        [("Z Z/", 16), ("A Z/", 9), ("A E/", 4)].map(|(grid, score)| (grid.into(), score));
    assert_eq!(leaders(&compile("ae ea zz za"), &plan), expected);
}

#[test]
fn with_dice_each_cell_has_a_die_of_its_own_and_spare_dice_are_tried() {
    let mut plan = Plan::default();
    (plan.size, plan.iterations) = ("1x2".parse().unwrap(), NonZero::new(1_000));
    // Only one die has a Z, and it is one of many.
    plan.dice = Some(Dice::read(format!("zb ab {}", "cd ".repeat(20)).as_bytes()).unwrap());
    assert_eq!(leaders(&compile("zz za bb"), &plan), [("B B/".into(), 10)]);
    assert_eq!(leaders(&compile("zz za"), &plan), [("A Z/".into(), 9)]);

    plan.size = "5x5".parse().unwrap();
    let too_few = optimize(&compile("za"), &Query::default(), &plan, |_| ControlFlow::Continue(()));
    assert_fails_with(too_few, &["25 dice", "22"]);
}

#[test]
fn a_search_ends_by_itself_at_its_time_and_even_with_none_has_a_grid() {
    for time in [Duration::ZERO, Duration::from_millis(20)] {
        let mut plan = Plan::default();
        plan.time = Some(time);
        assert_eq!(leaders(&compile("ae ea"), &plan).len(), 1);
    }
}

#[test]
fn iterations_fix_the_result_on_any_number_of_threads() {
    let (dictionary, mut plan) = (Dictionary::builtin("it").unwrap(), Plan::default());
    (plan.size, plan.iterations) = ("3x3".parse().unwrap(), NonZero::new(12_345));
    let results = [1, 3].map(|threads| {
        plan.threads = NonZero::new(threads).unwrap();
        let best =
            optimize(&dictionary, &Query::default(), &plan, |_| ControlFlow::Continue(())).unwrap();
        let solution = solve(&dictionary, &best.grid.to_string(), &Query::default()).unwrap();
        assert_eq!(
            (best.word_count, best.total_score),
            (solution.word_count(), solution.total_score())
        );
        (best.grid, best.grids_tried)
    });
    assert_eq!(results[0], results[1]);
    assert_eq!(results[0].1, 12_345);
}

#[test]
fn a_recipe_that_no_grid_could_meet_is_refused_before_any_search() {
    let dictionary = Dictionary::builtin("it").unwrap();
    let generator = |size: &str, min_length, min_words, contains: &[&str]| {
        let (mut query, mut recipe) = (Query::default(), Recipe::default());
        (query.min_length, recipe.size, recipe.min_words) =
            (min_length, size.parse().ok(), min_words);
        recipe.contains = contains.iter().map(ToString::to_string).collect();
        Generator::new(&dictionary, &query, &recipe)
    };
    assert_fails_with(generator("1x1", None, None, &[]), &["room for 1"]);
    assert_fails_with(generator("4x4", Some(17), None, &["casa"]), &["room for 16"]);
    assert_fails_with(generator("9x9", Some(50), None, &[]), &["the dictionary has 0"]);
    assert_fails_with(generator("2x2", None, Some(65), &[]), &["64 paths"]);
    assert!(generator("1x1", None, None, &["a"]).is_ok());
    assert!(generator("2x2", Some(17), None, &["casa"]).is_ok());
    assert!(generator("1x2", None, None, &[]).is_ok());
}
