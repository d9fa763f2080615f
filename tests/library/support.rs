use proptest::test_runner::{Config, RngSeed};
use ruzzle::internal::Kernel;
use ruzzle::{
    Algorithm, Dictionary, Grid, Language, ListOptions, Query, Rules, Solution, Solver, WordList,
};

pub const RUSSIAN: &[u8] = include_bytes!("../fixtures/format-1/russian.toml");
/// A language for which nothing is built in.
pub const LATIN: &str = "code = 'la'\nname = 'Latin'\nalphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'\n\
    [values]\nAEIOU = 1\nBCDFGHJKLMNPQRSTVWXYZ = 3\n";

pub fn latin() -> Language {
    Language::read(LATIN.as_bytes()).unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2012), failure_persistence: None, ..Config::default() }
}

pub fn italian() -> Language {
    Language::builtin("it").unwrap()
}

/// `odd` has letter values of its own, and fractions that are not halves.
pub fn rules(name: &str) -> Rules {
    if name == "odd" {
        let odd = "name = 'odd'\nmin_length = 1\nletter_values = true\n[multipliers]\n1 = 0.333\neach_further_letter = 0.401\n[values.it]\nAZ = 7\nE = 0";
        return Rules::read(odd.as_bytes()).unwrap();
    }
    Rules::builtin(name).unwrap()
}

pub fn compile_in(language: &Language, words: &str) -> Dictionary {
    let mut list = WordList::new(language);
    list.read(words.replace(' ', "\n").as_bytes(), &ListOptions::default()).unwrap();
    list.compile().unwrap()
}

/// An Italian dictionary of words separated by spaces.
pub fn compile(words: &str) -> Dictionary {
    compile_in(&italian(), words)
}

pub fn grid(text: &str) -> Grid {
    Grid::parse(text, &italian(), &Rules::default()).unwrap()
}

pub type Named<'a> = (&'static str, Box<dyn Solver + 'a>);

pub fn kernels(dictionary: &Dictionary) -> Vec<Named<'_>> {
    Kernel::supported().map(|kernel| (kernel.name(), kernel.solver(dictionary).unwrap())).collect()
}

/// Every algorithm, and the default one on every kernel.
pub fn solvers(dictionary: &Dictionary) -> Vec<Named<'_>> {
    let algorithms = Algorithm::ALL
        .iter()
        .map(|algorithm| (algorithm.name(), algorithm.solver(dictionary).unwrap()));
    algorithms.chain(kernels(dictionary)).collect()
}

/// The outcome that every kernel and `dfs-trie` agree on.
pub fn solve(dictionary: &Dictionary, text: &str, query: &Query) -> ruzzle::Result<Solution> {
    let grid = Grid::parse(text, dictionary.language(), &query.rules).unwrap();
    let expected = Algorithm::DfsTrie.solver(dictionary).unwrap().solve(&grid, query);
    for (name, mut solver) in kernels(dictionary) {
        assert_eq!(solver.solve(&grid, query), expected, "{name}");
    }
    expected
}

pub fn scores(solution: &Solution) -> Vec<(&str, u64)> {
    solution.words().map(|word| (word.text(), word.score())).collect()
}

#[track_caller]
pub fn assert_fails_with<T: std::fmt::Debug>(outcome: ruzzle::Result<T>, parts: &[&str]) {
    let message = outcome.unwrap_err().to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{parts:?} are not all in: {message}");
}
