use std::time::Duration;

use ruzzle::{
    Algorithm, Cancel, Detail, Effort, ErrorKind, Grid, Language, Order, Position, Query,
};

use crate::support::{
    RUSSIAN, assert_fails_with, compile, compile_in, grid, kernels, scores, solve, solvers,
};

fn effort(algorithm: Algorithm, words: &str, text: &str, max_length: Option<usize>) -> Effort {
    let mut query = Query::default();
    (query.measure_effort, query.max_length) = (true, max_length);
    let dictionary = compile(words);
    let solution = algorithm.solver(&dictionary).unwrap().solve(&grid(text), &query).unwrap();
    solution.effort().unwrap().clone()
}

#[test]
fn unpruned_searches_visit_every_path() {
    let by_depth = [9, 40, 160, 496, 1208, 2240, 2984, 2384, 784];
    for algorithm in [Algorithm::Bfs, Algorithm::Dfs] {
        let effort = effort(algorithm, "re", "abc def ghi", None);
        assert_eq!((effort.paths_visited(), effort.paths_by_depth()), (10_305, &by_depth[..]));
    }
    let again: Vec<u64> =
        by_depth.iter().zip((1..=9).rev()).map(|(paths, rounds)| paths * rounds).collect();
    assert_eq!(effort(Algorithm::Iddfs, "re", "abc def ghi", None).paths_by_depth(), again);
}

#[test]
fn a_queue_holds_far_more_than_a_stack() {
    let peak = |algorithm| effort(algorithm, "re", "abc def ghi", None).peak_frontier();
    assert!(peak(Algorithm::Bfs) > 10 * peak(Algorithm::Dfs));
}

#[test]
fn pruned_searches_visit_only_prefixes() {
    for algorithm in [Algorithm::BfsTrie, Algorithm::DfsTrie, Algorithm::Fast] {
        // A B Q-U, then AB BA QU-A, then ABA.
        assert_eq!(
            effort(algorithm, "aba bar qua eq", "a b/[qu] x", None).paths_by_depth(),
            [3, 3]
        );
        assert_eq!(
            effort(algorithm, "aba bar qua", "a b/[qu] x", Some(2)).paths_by_depth(),
            [3, 2]
        );
    }
}

#[test]
fn the_example_in_the_sweeps_description_holds() {
    let effort = effort(Algorithm::Fast, "era re", "er/ae", None);
    assert_eq!((effort.paths_by_depth(), effort.peak_frontier()), (&[3, 4, 2][..], 3));
}

#[test]
fn every_kernel_sweeps_a_plain_grid() {
    let (dictionary, mut query) = (compile("aa"), Query::default());
    query.measure_effort = true;
    for (name, mut solver) in kernels(&dictionary) {
        // A depth-first search would hold two paths at most. The sweep starts on all cells at once.
        let solution = solver.solve(&grid(&"a".repeat(16)), &query).unwrap();
        assert_eq!(solution.effort().unwrap().peak_frontier(), 16, "{name}");
    }
}

#[test]
fn a_hopeless_unpruned_search_is_refused_with_a_length_that_works() {
    let (dictionary, five_by_five) = (compile("abc"), grid("abcde fghil mnopq rstuv zabcd"));
    for algorithm in [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Iddfs] {
        let (mut solver, mut query) = (algorithm.solver(&dictionary).unwrap(), Query::default());
        let refusal = solver.solve(&five_by_five, &query);
        assert_eq!(refusal.as_ref().unwrap_err().kind(), ErrorKind::TooLarge);
        assert_fails_with(refusal, &["billion paths", "maximum length of 10"]);
        query.max_length = Some(4);
        assert_eq!(solver.solve(&five_by_five, &query).unwrap().word_count(), 1);
    }
}

#[test]
fn every_solver_stops_at_the_timeout() {
    let words: Vec<String> = (2..=16).map(|length| "a".repeat(length)).collect();
    let (dictionary, mut query) = (compile(&words.join(" ")), Query::default());
    query.timeout = Some(Duration::from_millis(1));
    for (name, mut solver) in solvers(&dictionary) {
        let error = solver.solve(&grid(&"a".repeat(16)), &query).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Timeout, "{name}");
    }
}

#[test]
fn every_solver_stops_when_it_is_cancelled() {
    let words: Vec<String> = (2..=16).map(|length| "a".repeat(length)).collect();
    let (dictionary, endless) = (compile(&words.join(" ")), grid(&"a".repeat(16)));
    for (name, mut solver) in solvers(&dictionary) {
        let (mut query, cancel) = (Query::default(), Cancel::new());
        query.cancel = Some(cancel.clone());
        let stopper = std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(2));
            cancel.cancel();
        });
        let mut kind = |grid: &Grid| solver.solve(grid, &query).unwrap_err().kind();
        assert_eq!(kind(&endless), ErrorKind::Cancelled, "{name}");
        assert_eq!(kind(&grid("aa/")), ErrorKind::Cancelled, "{name}, before it starts");
        stopper.join().unwrap();
    }
}

#[test]
fn grids_that_outgrow_the_kernels_buffers_are_still_solved() {
    let dictionary = compile("aa aaa aaaa aaaaa aaaaaa");
    let grids = [16, 16, 16, 25, 25].map(|cells| grid(&"a".repeat(cells)));
    for (name, mut solver) in kernels(&dictionary) {
        for solution in solver.solve_many(&grids, &Query::default()) {
            assert_eq!(solution.unwrap().total_score(), 35, "{name}");
        }
    }
}

#[test]
fn long_words_are_found_whole() {
    let longest = "pneumonoultramicroscopicsilicovolcanoconiosis";
    for length in [20, 21, 22, 31, 32, 45] {
        let (word, mut cells) = (&longest[..length], longest.as_bytes().to_vec());
        cells.chunks_mut(9).skip(1).step_by(2).for_each(<[u8]>::reverse);
        let text =
            cells.chunks(9).map(|row| str::from_utf8(row).unwrap()).collect::<Vec<_>>().join("/");
        let (dictionary, mut query) = (compile(word), Query::default());
        let solution = solve(&dictionary, &text, &query).unwrap();
        assert_eq!(solution.words().map(|word| word.path().len()).collect::<Vec<_>>(), [length]);
        let large = format!("{text}{}", "/.........".repeat(4));
        assert_eq!(solve(&dictionary, &large, &query).unwrap(), solution);
        query.detail = Detail::Totals;
        assert_eq!(
            solve(&dictionary, &text, &query).unwrap().total_score(),
            solution.total_score()
        );
    }
}

#[test]
fn a_path_on_a_large_grid_cannot_come_back_to_a_cell_that_it_left_far_behind() {
    let dictionary = compile("abcdefa abcdefg abcdefb fedcbaf");
    let holes = "/..........".repeat(6);
    for text in [
        format!("abcd....../gfe.......{holes}"),
        format!("ag......../bf......../ce......../d.........{holes}"),
    ] {
        let solution = solve(&dictionary, &text, &Query::default()).unwrap();
        assert_eq!(Vec::from_iter(solution.words().map(|word| word.text())), ["ABCDEFG"]);
    }
}

#[test]
fn more_choices_bonuses_or_points_than_the_sweep_holds_are_still_exact() {
    let dictionary = compile("ab ba abc cab abab zzzzzzzzz");
    let choices = "[a/b][a/c][a/d]/[b/c][b/d][b/e]/[c/d][c/e][c/a]";
    let (bonuses, points) = ("z3w".repeat(9), "[zzz]3l".repeat(9));
    for (text, best) in [(choices, 20), (&bonuses, 72 * 19_683 + 25), (&points, 216 + 25)] {
        let solution = solve(&dictionary, text, &Query::default()).unwrap();
        assert_eq!(solution.words().next().unwrap().score(), best, "{text}");
    }
}

#[test]
#[cfg(feature = "builtin")]
fn nine_blanks_spell_every_word_that_fits() {
    let (dictionary, mut query) = (ruzzle::Dictionary::builtin("it").unwrap(), Query::default());
    query.top = Some(1);
    let solution =
        Algorithm::Fast.solver(&dictionary).unwrap().solve(&grid("??? ??? ???"), &query).unwrap();
    let fitting = dictionary.words("").filter(|word| (2..=9).contains(&word.len()));
    assert_eq!(solution.word_count(), fitting.count());
    let first_of_nine = dictionary.words("").find(|word| word.len() == 9).unwrap();
    assert_eq!(scores(&solution), [(first_of_nine.as_str(), 25)]);
}

#[test]
fn the_russian_alphabet_works_on_every_algorithm() {
    let dictionary = compile_in(&Language::read(RUSSIAN).unwrap(), "яд ёж мёд дом юла ядро");
    let grid = Grid::parse("ядо/жём", dictionary.language(), &Query::default().rules).unwrap();
    for (name, mut solver) in solvers(&dictionary) {
        let solution = solver.solve(&grid, &Query::default()).unwrap();
        assert_eq!(scores(&solution), [("ЁЖ", 8), ("МЁД", 7), ("ДОМ", 5), ("ЯД", 5)], "{name}");
    }
}

#[test]
fn words_sort_by_their_own_alphabet() {
    let dictionary = compile_in(&Language::builtin("es").unwrap(), "oso ñu nos su");
    let mut solution = solve(&dictionary, "ñuo/nso/.o.", &Query::default()).unwrap();
    let mut sorted = |order| {
        solution.sort(order);
        solution.words().map(|word| word.text()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(sorted(Order::Word), "NOS ÑU OSO SU");
    assert_eq!(sorted(Order::Length), "NOS OSO ÑU SU");
    assert_eq!(sorted(Order::Path), "ÑU OSO NOS SU");
}

#[test]
fn a_grid_in_another_alphabet_or_a_cell_outside_it_is_an_error() {
    let (dictionary, mut query) = (compile("re"), Query::default());
    let spanish = Grid::parse("re/ñu", &Language::builtin("es").unwrap(), &query.rules).unwrap();
    for (_, mut solver) in solvers(&dictionary) {
        query.through = None;
        assert_fails_with(solver.solve(&spanish, &query), &["another alphabet"]);
        query.through = Some(Position::new(2, 0));
        assert_fails_with(solver.solve(&grid("re/nu"), &query), &["(2,0)", "2x2"]);
    }
}

#[test]
fn a_run_of_stars_in_a_pattern_is_one_star() {
    let pattern = |text: &str| ruzzle::Pattern::new(text, &crate::support::italian()).unwrap();
    assert!(pattern(&format!("{}a", "*".repeat(500_000))) == pattern("*a"));
}
