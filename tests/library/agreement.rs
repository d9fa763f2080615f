//! Every solver against the naive one, on random grids, dictionaries and bonuses.

use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ruzzle::Correction::{Accept, Reject};
use ruzzle::{
    Algorithm, Corrections, Detail, Dictionary, Grid, Pattern, Position, Query, Solution,
};

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::naive::{Found, Path, Puzzle};
use crate::support::{Named, compile, italian, kernels, rules, seeded, solvers};

pub const RULES: &[&str] = &[
    "ruzzle",
    "ruzzle",
    "boggle",
    "big-boggle",
    "word-hunt",
    "word-blitz",
    "wordament",
    "wordament",
    "squaredle",
    "paroliere",
    "odd",
];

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
    let bonus = prop_oneof![16 => Just(""), 4 => select(&[":DL", ":TL", ":DW", ":TW"][..]), 1 => select(&["=0", "=5:DL", "=12", "=1:TW", "=12", "=6", "=300"][..])];
    let cell = (tile, bonus).boxed();
    (rows, cols)
        .prop_flat_map(move |(rows, cols)| vec(vec(cell.clone(), cols), rows))
        .prop_map(|rows| Puzzle { rows })
}

fn of_few_letters(letters: usize, rows: usize) -> impl Strategy<Value = Puzzle> {
    let bonus = prop_oneof![9 => Just(""), 1 => select(&[":DL", ":TW"][..])];
    vec(vec((select(&["A", "E", "R"][..letters]), bonus), 3), rows).prop_map(|rows| Puzzle { rows })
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

/// Rules and filters for grids that have at least these rows and columns.
pub fn query(rows: usize, cols: usize) -> impl Strategy<Value = Query> {
    let sometimes = |range| proptest::option::weighted(0.25, range);
    let through = proptest::option::weighted(0.25, (0..rows as u16, 0..cols as u16));
    let rules = (select(RULES), proptest::bool::weighted(0.7)).prop_map(|(name, has_diagonals)| {
        if has_diagonals { rules(name) } else { rules(name).without_diagonals() }
    });
    (rules, sometimes(1..5_usize), sometimes(2..8), sometimes(0..9), through).prop_map(
        |(rules, min_length, max_length, top, through)| {
            let mut query = Query::new(rules);
            (query.min_length, query.max_length, query.top) = (min_length, max_length, top);
            query.through = through.map(|(row, col)| Position::new(row, col));
            query
        },
    )
}

/// So many grids of one size, and a query for them. Most are small, and only those have many blanks.
fn group(count: usize) -> impl Strategy<Value = (Vec<Puzzle>, Query)> {
    let shape = prop_oneof![
        8 => (Just(4), Just(4), 0..12_u32),
        8 => (1..=6_usize, 1..=6_usize, 0..4_u32),
        2 => (5..=11_usize, 5..=11_usize, 0..2_u32),
        1 => (1..=2_usize, 33..=70_usize, 0..4_u32),
        2 => (2..=3_usize, 3..=3_usize, 200..600_u32),
    ];
    shape.prop_flat_map(move |(rows, cols, blanks)| {
        (vec(puzzle(rows..=rows, cols..=cols, blanks), count), query(rows, cols))
    })
}

fn check(mut solvers: Vec<Named>, puzzles: &[Puzzle], words: &[String], query: &Query) {
    check_details(
        &mut solvers,
        puzzles,
        words,
        query,
        &[Detail::Totals, Detail::Words, Detail::AllPaths],
    );
}

/// Every kernel and `dfs-trie`, on the details that the kernels do not leave to a plain walk.
fn check_kernels(puzzles: &[Puzzle], words: &[String], query: &Query) {
    let dictionary = compile(&words.join(" "));
    let mut solvers = kernels(&dictionary);
    solvers.push(("dfs-trie", Algorithm::DfsTrie.solver(&dictionary).unwrap()));
    check_details(&mut solvers, puzzles, words, query, &[Detail::Totals, Detail::Words]);
}

fn check_details(
    solvers: &mut [Named],
    puzzles: &[Puzzle],
    words: &[String],
    query: &Query,
    details: &[Detail],
) {
    let keeps = |word: &str, path: &Path| {
        (query.min_length.unwrap_or(query.rules.min_length())..=query.max_length.unwrap_or(64))
            .contains(&word.len())
            && (query.rules.has_diagonals() || !has_a_diagonal(path))
            && query.through.is_none_or(|at| path.contains(&(at.row(), at.col())))
    };
    let expected: Vec<Vec<Found>> =
        puzzles.iter().map(|puzzle| puzzle.solve(words, query.rules.name(), keeps)).collect();
    let language = italian();
    let grids: Vec<Grid> = puzzles
        .iter()
        .map(|puzzle| Grid::parse(&puzzle.text(), &language, &query.rules).unwrap())
        .collect();
    for (name, solver) in solvers {
        for &detail in details {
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
                expected.truncate(query.top.unwrap_or(usize::MAX));
                assert_eq!(found(&solution), expected, "{name}");
            }
        }
    }
}

pub fn has_a_diagonal(path: &Path) -> bool {
    path.windows(2).any(|step| step[0].0 != step[1].0 && step[0].1 != step[1].1)
}

fn fits(pattern: &[u8], word: &[u8]) -> bool {
    match (pattern, word) {
        ([b'*', rest @ ..], _) => (0..=word.len()).any(|run| fits(rest, &word[run..])),
        ([wanted, rest @ ..], [letter, more @ ..]) => {
            [b'?', *letter].contains(wanted) && fits(rest, more)
        }
        _ => pattern.is_empty() && word.is_empty(),
    }
}

/// Words to accept, with `true`, or to reject.
fn changes() -> impl Strategy<Value = Vec<(String, bool)>> {
    vec(("[AER]{1,3}|[AERQUZ]{2,4}", any::<bool>()), 1..20)
}

/// The dictionary of `words` with the changes laid over it. They are made to `words` too.
fn corrected(words: &mut Vec<String>, changes: Vec<(String, bool)>) -> Dictionary {
    let dictionary = compile(&words.join(" "));
    let mut corrections = Corrections::new(&italian());
    for (word, accepts) in changes {
        corrections.set(&word, Some(if accepts { Accept } else { Reject })).unwrap();
        words.retain(|other| *other != word);
        words.extend(accepts.then_some(word));
    }
    dictionary.with_corrections(corrections).unwrap()
}

/// Each has billions of paths. The first path of a word is known from the tie rule alone.
#[test]
fn boards_of_one_letter_have_the_exact_answer() {
    let a = |count| "A".repeat(count);
    let pairs = ('A'..='Z')
        .flat_map(|first| ('A'..='Z').map(move |second| format!("{}{first}{second}", a(8))));
    let cases: [(usize, String, &[usize]); 3] = [
        (6, a(15), &[0, 1, 2, 3, 4, 5, 10, 9, 8, 7, 6, 12, 13, 14, 15]),
        (12, Vec::from_iter(pairs).join(" "), &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
        (5, a(14) + "B", &[0, 1, 2, 3, 4, 8, 7, 6, 5, 10, 11, 12, 13, 9]),
    ];
    for (side, list, cells) in cases {
        let dictionary = compile(&list);
        let path = Vec::from_iter(
            cells.iter().map(|cell| Position::new((cell / side) as u16, (cell % side) as u16)),
        );
        for name in ["boggle", "ruzzle"] {
            let query = Query::new(rules(name));
            let grid = Grid::parse(&a(side * side), &italian(), &query.rules).unwrap();
            let first_word = list.split(' ').next().unwrap();
            assert_eq!(
                ruzzle::game::explain(first_word, &grid, &dictionary, &query).unwrap().path,
                path
            );
            for (_, mut solver) in kernels(&dictionary) {
                let solution = solver.solve(&grid, &query).unwrap();
                let paths = Vec::from_iter(solution.words().map(|word| word.path()));
                assert_eq!(
                    paths,
                    Vec::from_iter((!first_word.ends_with('B')).then_some(&path[..]))
                );
            }
        }
    }
}

#[test]
fn the_rules_of_the_query_decide_the_steps_however_the_grid_was_read() {
    let dictionary = compile("re ra");
    let eight = rules("ruzzle");
    let four = eight.without_diagonals();
    for (name, mut solver) in solvers(&dictionary) {
        for (read_by, solved_by, words) in [(&eight, &four, 1), (&four, &eight, 2)] {
            let grid = Grid::parse("re/za", &italian(), read_by).unwrap();
            let solution = solver.solve(&grid, &Query::new(solved_by.clone())).unwrap();
            assert_eq!(solution.word_count(), words, "{name}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn all_algorithms_agree_with_the_naive_solver(
        puzzle in puzzle(1..=3, 1..=3, 5),
        words in words(),
        query in query(1, 1),
    ) {
        check(solvers(&compile(&words.join(" "))), &[puzzle], &words, &query);
    }

    #[test]
    fn all_algorithms_agree_with_the_naive_solver_without_diagonals(
        puzzle in prop_oneof![puzzle(1..=4, 1..=4, 5), puzzle(5..=10, 5..=10, 1)],
        words in words(),
        name in select(RULES),
    ) {
        let mut query = Query::new(rules(name).without_diagonals());
        // The searches with no trie visit every path, and a large grid has too many long ones.
        query.max_length = (puzzle.rows.len() > 4).then_some(5);
        check(solvers(&compile(&words.join(" "))), &[puzzle], &words, &query);
    }

    #[test]
    fn corrections_give_the_words_of_the_corrected_list(
        puzzles in vec(puzzle(2..=3, 2..=3, 2), 1..4),
        mut words in words(),
        changes in changes(),
        query in query(2, 2),
    ) {
        let corrected = corrected(&mut words, changes);
        check(solvers(&corrected), &puzzles, &words, &query);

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
        let fitting = Vec::from_iter(words.iter().filter(|word| fits(pattern.as_bytes(), word.as_bytes())).cloned());
        let mut query = Query::default();
        query.matching = Some(Pattern::new(&pattern.to_lowercase(), &italian()).unwrap());
        check(solvers(&compile(&words.join(" "))), &[puzzle], &fitting, &query);
    }

    /// The solvers are kept from one query to the next, as are their verdicts on words.
    #[test]
    #[cfg(feature = "builtin")]
    fn each_kernel_agrees_with_the_naive_solver_as_the_sieve_changes(
        (puzzles, mut query) in (1..10_usize).prop_flat_map(group),
        mut words in words(),
        changes in proptest::option::of(changes()),
        sieves in vec((any::<bool>(), proptest::option::of("[AER?*]{0,2}[*][AE]?")), 3),
    ) {
        words.extend(["ERA", "RE", "AREA", "QUA", "ERRE"].map(String::from));
        let dictionary = corrected(&mut words, changes.unwrap_or_default());
        let lexicon = dictionary.lexicon();
        let mut solvers = kernels(&dictionary);
        for (common, pattern) in sieves {
            let mut kept = words.clone();
            kept.retain(|word| !common || lexicon.usage(word).commonness == Some(ruzzle::Commonness::Common));
            kept.retain(|word| pattern.as_ref().is_none_or(|pattern| fits(pattern.as_bytes(), word.as_bytes())));
            query.common = common;
            query.matching = pattern.map(|pattern| Pattern::new(&pattern, &italian()).unwrap());
            check_details(&mut solvers, &puzzles, &kept, &query, &[Detail::Totals, Detail::Words]);
        }
    }

    #[test]
    fn each_kernel_agrees_with_the_naive_solver_on_mixed_sizes(
        puzzles in vec(puzzle(1..=9, 1..=8, 0), 1..3),
        words in words(),
        name in select(RULES),
    ) {
        check(kernels(&compile(&words.join(" "))), &puzzles, &words, &Query::new(rules(name)));
    }

    #[test]
    fn each_kernel_agrees_with_the_naive_solver_on_grids_of_few_letters(
        puzzles in (1..=3_usize, 2..=4_usize).prop_flat_map(|(letters, rows)| vec(of_few_letters(letters, rows), 1..4)),
        words in vec("A{1,3}[AER]{0,3}", 1..20),
        query in query(2, 3),
    ) {
        check_kernels(&puzzles, &words, &query);
    }

    #[test]
    fn each_kernel_agrees_with_the_naive_solver_on_groups_of_grids(
        (puzzles, query) in (1..10_usize).prop_flat_map(group),
        words in words(),
    ) {
        check_kernels(&puzzles, &words, &query);
    }
}

// The runner for WebAssembly would not ignore it.
#[cfg(not(target_arch = "wasm32"))]
proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    #[ignore = "takes minutes"]
    fn each_kernel_agrees_with_the_naive_solver_on_100_000_grids((puzzles, query) in group(10), words in words()) {
        check_kernels(&puzzles, &words, &query);
    }
}
