//! Every solver against the naive one, on random grids, dictionaries and bonuses.

use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ruzzle::Correction::{Accept, Reject};
use ruzzle::{Corrections, Detail, Grid, Pattern, Position, Query, Solution};

use crate::naive::{Found, Path, Puzzle};
use crate::support::{Named, compile, italian, kernels, rules, seeded, solvers};

pub const RULES: &[&str] = &["ruzzle", "ruzzle", "boggle", "big-boggle", "word-hunt"];

/// Few letters, so that words are many and have many paths.
pub fn puzzle(
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
    blanks: u32,
) -> impl Strategy<Value = Puzzle> {
    let tile = prop_oneof![
        120 => select(&["A", "A", "E", "E", "R", "U", "Q", "Z"][..]),
        12 => select(&["QU", "ER", "ARE", "."][..]),
        8 => select(&["A/E", "Z/U/R", "ER-", "A-", "-ER", "-E"][..]),
        blanks => Just("?"),
    ];
    let bonus = prop_oneof![4 => Just(""), 1 => select(&[":DL", ":TL", ":DW", ":TW"][..])];
    let cell = (tile, bonus).boxed();
    (rows, cols)
        .prop_flat_map(move |(rows, cols)| vec(vec(cell.clone(), cols), rows))
        .prop_map(|rows| Puzzle { rows })
}

pub fn words() -> impl Strategy<Value = Vec<String>> {
    vec("(A|E|R|ER|QU|[QUZ]){1,5}", 1..80)
}

fn found(solution: &Solution) -> Vec<Found> {
    let path = |path: &[Position]| path.iter().map(|at| (at.row(), at.col())).collect();
    solution
        .words()
        .map(|word| {
            (word.text().into(), word.paths().map(|(score, cells)| (score, path(cells))).collect())
        })
        .collect()
}

fn check(solvers: Vec<Named>, puzzles: &[Puzzle], words: &[String], query: &Query) {
    let keeps = |word: &str, path: &Path| {
        (query.min_length.unwrap_or(query.rules.min_length())..=query.max_length.unwrap_or(64))
            .contains(&word.len())
            && query.through.is_none_or(|at| path.contains(&(at.row(), at.col())))
    };
    let expected: Vec<Vec<Found>> =
        puzzles.iter().map(|puzzle| puzzle.solve(words, query.rules.name(), keeps)).collect();
    let language = italian();
    let grids: Vec<Grid> = puzzles
        .iter()
        .map(|puzzle| Grid::parse(&puzzle.text(), &language, &query.rules).unwrap())
        .collect();
    for (name, mut solver) in solvers {
        for detail in [Detail::Totals, Detail::Words, Detail::AllPaths] {
            let mut query = query.clone();
            query.detail = detail;
            let solutions = solver.solve_many(&grids, &query);
            assert_eq!(solutions.len(), grids.len());
            for (solution, expected) in solutions.into_iter().zip(&expected) {
                let (solution, mut expected) = (solution.unwrap(), expected.clone());
                let total: u64 = expected.iter().map(|(_, paths)| paths[0].0).sum();
                assert_eq!(
                    (solution.word_count(), solution.total_score()),
                    (expected.len(), total),
                    "{name}"
                );
                match detail {
                    Detail::Totals => expected.clear(),
                    Detail::Words => expected.iter_mut().for_each(|(_, paths)| paths.truncate(1)),
                    _ => {}
                }
                assert_eq!(found(&solution), expected, "{name}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn all_algorithms_agree_with_the_naive_solver(
        puzzle in puzzle(1..=3, 1..=3, 5),
        words in words(),
        name in select(RULES),
        min_length in proptest::option::weighted(0.2, 1..5_usize),
        max_length in proptest::option::weighted(0.2, 2..7_usize),
        goes_through_the_corner in proptest::bool::weighted(0.2),
    ) {
        let mut query = Query::new(rules(name));
        (query.min_length, query.max_length) = (min_length, max_length);
        query.through = goes_through_the_corner.then(Position::default);
        check(solvers(&compile(&words.join(" "))), &[puzzle], &words, &query);
    }

    #[test]
    fn corrections_give_the_words_of_the_corrected_list(
        puzzles in vec(puzzle(2..=3, 2..=3, 2), 1..4),
        mut words in words(),
        changes in vec(("[AER]{1,3}|[AERQUZ]{2,4}", any::<bool>()), 1..20),
    ) {
        let (dictionary, mut corrections) = (compile(&words.join(" ")), Corrections::new(&italian()));
        for (word, accepts) in changes {
            corrections.set(&word, Some(if accepts { Accept } else { Reject })).unwrap();
            words.retain(|other| *other != word);
            words.extend(accepts.then_some(word));
        }
        let corrected = dictionary.with_corrections(corrections).unwrap();
        check(solvers(&corrected), &puzzles, &words, &Query::default());

        words.sort();
        words.dedup();
        assert_eq!((Vec::from_iter(corrected.words("")), corrected.word_count()), (words.clone(), words.len()));
        let mut after_a = Vec::from_iter(words.iter().filter_map(|word| word.strip_prefix('A')?.chars().next()));
        after_a.dedup();
        assert_eq!(corrected.next_letters("a"), after_a);
    }

    #[test]
    fn a_pattern_gives_the_words_that_fit_it(
        puzzle in puzzle(3..=3, 3..=3, 2),
        words in words(),
        pattern in "[AER?*]{1,5}",
    ) {
        fn fits(pattern: &[u8], word: &[u8]) -> bool {
            match (pattern, word) {
                ([b'*', rest @ ..], _) => (0..=word.len()).any(|run| fits(rest, &word[run..])),
                ([wanted, rest @ ..], [letter, more @ ..]) => [b'?', *letter].contains(wanted) && fits(rest, more),
                _ => pattern.is_empty() && word.is_empty(),
            }
        }
        let fitting = Vec::from_iter(words.iter().filter(|word| fits(pattern.as_bytes(), word.as_bytes())).cloned());
        let mut query = Query::default();
        query.matching = Some(Pattern::new(&pattern.to_lowercase(), &italian()).unwrap());
        check(solvers(&compile(&words.join(" "))), &[puzzle], &fitting, &query);
    }

    #[test]
    fn each_kernel_agrees_with_the_naive_solver_on_groups_of_4x4_grids(
        puzzles in vec(puzzle(4..=4, 4..=4, 1), 1..12),
        words in words(),
        name in select(RULES),
    ) {
        check(kernels(&compile(&words.join(" "))), &puzzles, &words, &Query::new(rules(name)));
    }

    #[test]
    fn each_kernel_agrees_with_the_naive_solver_on_mixed_sizes(
        puzzles in vec(puzzle(1..=9, 1..=8, 0), 1..3),
        words in words(),
        name in select(RULES),
    ) {
        check(kernels(&compile(&words.join(" "))), &puzzles, &words, &Query::new(rules(name)));
    }
}
