//! A* and greedy search, which look for one best word.

use std::ops::ControlFlow;

use proptest::prelude::*;
use ruzzle::trace::{Event, Trace};
use ruzzle::{Algorithm, Goal, Grid, Query, Rules};

use crate::agreement::{has_a_diagonal, puzzle, query, words};
use crate::support::{assert_fails_with, compile, grid, italian, seeded};

fn for_the_best(mut query: Query) -> Query {
    (query.goal, query.top, query.measure_effort) = (Goal::Best, None, true);
    query
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn astar_finds_the_naive_solvers_highest_score_and_greedy_a_real_word(
        puzzle in prop_oneof![8 => puzzle(1..=4, 1..=4, 8), 1 => puzzle(9..=9, 8..=9, 0)],
        words in words(),
        query in query(1, 1),
    ) {
        let (query, dictionary) = (for_the_best(query), compile(&words.join(" ")));
        let lengths = query.min_length.unwrap_or(query.rules.min_length())..=query.max_length.unwrap_or(64);
        let all = puzzle.solve(&words, query.rules.name(), |word, path| {
            lengths.contains(&word.len())
                && (query.rules.has_diagonals() || !has_a_diagonal(path))
                && query.through.is_none_or(|at| path.contains(&(at.row(), at.col())))
        });
        let grid = Grid::parse(&puzzle.text(), &italian(), &query.rules).unwrap();
        for &algorithm in Algorithm::INFORMED {
            let solution = algorithm.solver(&dictionary).unwrap().solve(&grid, &query).unwrap();
            let Some(best) = solution.words().next() else {
                assert!(all.is_empty(), "{algorithm}");
                continue;
            };
            let path = Vec::from_iter(best.path().iter().map(|at| (at.row(), at.col())));
            let (_, paths) = all.iter().find(|(word, _)| word == best.text()).unwrap();
            assert!(paths.contains(&(best.score(), path)), "{algorithm}");
            if algorithm == Algorithm::AStar {
                assert_eq!(best.score(), all[0].1[0].0);
            }
        }
    }

    #[test]
    fn no_word_scores_over_the_bound_of_a_path_that_leads_to_it(
        puzzle in puzzle(1..=3, 1..=3, 8),
        words in words(),
    ) {
        // Under these rules a longer word may score less.
        let uneven = "name = 'odd'\nmin_length = 2\nletter_values = true\n[points]\n3 = 40\n4 = 1\n[multipliers]\n2 = 5\n3 = 1\n5 = 3";
        let (dictionary, grid) = (compile(&words.join(" ")), grid(&puzzle.text()));
        for rules in [Rules::default(), Rules::read(uneven.as_bytes()).unwrap()] {
            let query = for_the_best(Query::new(rules));
            let all = Algorithm::Fast.solver(&dictionary).unwrap().solve(&grid, &query).unwrap();
            Trace::of(&Algorithm::AStar.into(), &dictionary, &grid, &query).unwrap().run(|event| {
                if let Event::Priority { path, text, priority } = event {
                    for word in all.words().filter(|word| word.path().starts_with(path) && word.text().starts_with(text)) {
                        assert!(word.score() <= priority, "{text} {word:?}");
                    }
                }
                ControlFlow::Continue(())
            }).unwrap();
        }
    }
}

#[cfg(feature = "builtin")]
#[test]
fn on_most_italian_grids_astar_visits_fewer_paths_than_dfs_trie() {
    let (dictionary, query) =
        (ruzzle::Dictionary::builtin("it").unwrap(), for_the_best(Query::default()));
    let grids =
        ruzzle::compare::Experiment::grids(&dictionary, &query, Default::default(), 20, 1).unwrap();
    let [astar, all] = [Algorithm::AStar, Algorithm::DfsTrie].map(|algorithm| {
        let solutions = algorithm.solver(&dictionary).unwrap().solve_many(&grids, &query);
        Vec::from_iter(
            solutions.into_iter().map(|it| it.unwrap().effort().unwrap().paths_visited()),
        )
    });
    assert!(
        astar.iter().zip(&all).filter(|(astar, all)| astar < all).count() > 15,
        "{astar:?} {all:?}"
    );
}

#[test]
fn neither_is_taken_for_a_list_of_every_word() {
    let (dictionary, grid, query) = (compile("re"), grid("re/"), Query::default());
    for &algorithm in Algorithm::INFORMED {
        assert_fails_with(
            algorithm.solver(&dictionary).unwrap().solve(&grid, &query),
            &["compare", "best"],
        );
        assert_fails_with(Trace::of(&algorithm.into(), &dictionary, &grid, &query), &["best"]);
    }
}
