//! Each promise of a puzzle, checked with the naive solver.

use std::collections::BTreeSet;
use std::num::NonZero;
use std::sync::LazyLock;

use proptest::prelude::*;
use ruzzle::internal::generate::{Puzzle, PuzzleWord};
use ruzzle::{Commonness, Dictionary, Engine, Options};

use crate::agreement::has_a_diagonal;
use crate::naive;
use crate::support::{assert_fails_with, seeded};

/// Each has 20 letters, and its first word can span a 5x4.
const THEMES: [(&str, &str); 7] = [
    ("it", "Polo Nord,città,lupo,ape"),
    ("en", "jupiter,venus,earth,owl"),
    ("de", "Schwein,Käfer,Maus,Reh"),
    ("es", "montaña,árbol,flor,luna"),
    ("fr", "fenêtre,école,mère,chat"),
    ("nl", "olifant,paard,muis,hond"),
    ("pt", "coração,livro,gato,mesa"),
];

struct Language {
    dictionary: Dictionary,
    offensive: Vec<String>,
    theme: Vec<String>,
}

static LANGUAGES: LazyLock<[Language; 7]> = LazyLock::new(|| {
    THEMES.map(|(code, theme)| {
        let file = format!("{}/dictionaries/{code}.lexicon", env!("CARGO_MANIFEST_DIR"));
        let lines =
            fst::Set::new(std::fs::read(file).unwrap()).unwrap().stream().into_strs().unwrap();
        let fields = lines.iter().map(|line| line.split_once('\t').unwrap());
        let offensive = fields.filter(|(_, rest)| rest.starts_with(char::is_uppercase));
        Language {
            dictionary: Dictionary::builtin(code).unwrap(),
            offensive: offensive.map(|(word, _)| word.to_owned()).collect(),
            theme: theme.split(',').map(String::from).collect(),
        }
    })
});

fn make(language: &Language, threads: usize, options: &Options) -> ruzzle::Result<Vec<Puzzle>> {
    let engine = Engine::new(language.dictionary.clone());
    Ok(engine.puzzle(NonZero::new(threads).unwrap(), options)?.puzzles)
}

fn options(seed: u64, size: &str, theme: &[impl ToString]) -> Options {
    let mut options = Options::default();
    options.seed = Some(seed);
    options.count = Some(4);
    options.timeout = Some(std::time::Duration::ZERO);
    options.size = Some(size.parse().unwrap());
    options.theme = (!theme.is_empty()).then(|| theme.iter().map(ToString::to_string).collect());
    options
}

/// The naive solver's paths for those of the words that are on the puzzle.
fn trace(puzzle: &Puzzle, words: &[String], options: &Options) -> Vec<(String, Vec<naive::Path>)> {
    let tiles = Vec::from_iter(puzzle.grid.cells().map(|cell| (&*cell.text().leak(), "")));
    let board =
        naive::Puzzle { rows: tiles.chunks(puzzle.grid.size().cols()).map(Vec::from).collect() };
    let found = board.solve(words, "squaredle", |_, path| {
        options.no_diagonals.is_none() || !has_a_diagonal(path)
    });
    found
        .into_iter()
        .map(|(word, paths)| (word, paths.into_iter().map(|(_, path)| path).collect()))
        .collect()
}

fn cells(word: &PuzzleWord) -> naive::Path {
    word.path.iter().map(|at| (at.row(), at.col())).collect()
}

/// Checks what every kind promises, and returns how many paths each word to find has.
fn check(language: &Language, puzzle: &Puzzle, options: &Options) -> Vec<usize> {
    for (word, _) in trace(puzzle, &language.offensive, options) {
        let backwards = String::from_iter(word.chars().rev());
        let is_inside_the_theme = options.theme.is_some()
            && puzzle
                .words
                .iter()
                .any(|own| own.word.contains(&word) || own.word.contains(&backwards));
        assert!(is_inside_the_theme, "{word} is on {}", puzzle.grid);
    }
    let count_paths = |word: &PuzzleWord| {
        let (_, paths) = trace(puzzle, std::slice::from_ref(&word.word), options).remove(0);
        assert!(paths.contains(&cells(word)), "{word:?}");
        paths.len()
    };
    puzzle.bonus_words.iter().for_each(|word| _ = count_paths(word));
    puzzle.words.iter().map(count_paths).collect()
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn a_theme_is_all_there_as_it_was_spelled(seed: u64) {
        for (language, has_diagonals) in LANGUAGES.iter().zip([true, false].into_iter().cycle()) {
            let mut options = options(seed, "5x6", &language.theme);
            options.no_diagonals = (!has_diagonals).then_some(true);
            for puzzle in make(language, 1, &options).unwrap() {
                check(language, &puzzle, &options);
                assert!(puzzle.words.iter().map(|word| &word.spelling).eq(&language.theme));
            }
        }
    }

    #[test]
    fn each_cell_of_a_daily_puzzle_is_in_a_common_word(seed: u64) {
        for language in LANGUAGES.iter() {
            let mut options = options(seed, "4x4", &[""; 0]);
            options.min_length = Some(4);
            options.min_common_words = Some(15);
            let lexicon = language.dictionary.lexicon();
            let is_common = |word: &PuzzleWord| lexicon.usage(&word.word).commonness == Some(Commonness::Common);
            for puzzle in make(language, 1, &options).unwrap() {
                check(language, &puzzle, &options);
                assert_eq!(BTreeSet::from_iter(puzzle.words.iter().flat_map(cells)).len(), 16);
                assert!(puzzle.words.len() >= 15 && puzzle.words.iter().all(is_common));
                assert!(!puzzle.bonus_words.iter().any(is_common));
            }
        }
    }

    #[test]
    fn a_cover_uses_each_cell_once_and_no_steps_cross(seed: u64, no_diagonals: bool) {
        for language in LANGUAGES.iter() {
            let mut options = options(seed, "5x4", &language.theme[1..]);
            options.cover = Some(true);
            options.spanning = Some(language.theme[0].clone());
            options.no_diagonals = no_diagonals.then_some(true);
            for puzzle in make(language, 1, &options).unwrap() {
                assert!(check(language, &puzzle, &options).iter().all(|&paths| paths == 1));
                let paths = Vec::from_iter(puzzle.words.iter().map(cells));
                assert_eq!(paths.concat().len(), 20);
                assert_eq!(BTreeSet::from_iter(paths.concat()).len(), 20);

                // Two steps cross only if they have the same middle.
                let steps = paths.iter().flat_map(|path| path.windows(2));
                let middles = Vec::from_iter(steps.map(|step| (step[0].0 + step[1].0, step[0].1 + step[1].1)));
                assert_eq!(BTreeSet::from_iter(&middles).len(), middles.len());

                let (rows, cols): (BTreeSet<_>, BTreeSet<_>) = paths.last().unwrap().iter().copied().unzip();
                assert!(rows.len() == 5 || cols.len() == 4);
            }
        }
    }
}

#[test]
fn the_puzzles_of_a_run_differ_and_do_not_depend_on_the_threads() {
    let mut options = options(1, "2x2", &["lupo"]);
    let grids = |threads, options: &Options| {
        make(&LANGUAGES[0], threads, options)
            .map(|made| Vec::from_iter(made.iter().map(|it| it.grid.to_string())))
    };
    options.count = Some(24);
    let all_there_are = grids(1, &options).unwrap();
    assert_eq!(BTreeSet::from_iter(&all_there_are).len(), 24);
    assert_eq!(grids(3, &options).unwrap(), all_there_are);
    options.count = Some(25);
    assert_fails_with(grids(1, &options), &["only 24 different"]);
}

#[test]
fn the_words_of_a_theme_take_turns() {
    let theme = ["cane", "gatto", "lupo", "zebra", "orso", "tigre"];
    for (size, is_cover) in [("4x4", false), ("3x3", true)] {
        let mut options = options(1, size, &theme);
        options.count = Some(6);
        options.per_puzzle = Some(2);
        options.cover = Some(is_cover);
        let made = make(&LANGUAGES[0], 1, &options).unwrap();
        for word in theme {
            assert_eq!(
                made.iter().flat_map(|it| &it.words).filter(|it| it.spelling == word).count(),
                2
            );
        }
    }
}

#[test]
fn an_avoided_word_is_on_no_puzzle() {
    let mut options = options(1, "6x6", &["lupo"]);
    options.avoid = Some(vec!["è".into()]);
    assert!(
        make(&LANGUAGES[0], 1, &options)
            .unwrap()
            .iter()
            .all(|it| !it.grid.to_string().contains('E'))
    );
}

#[test]
fn a_banned_word_that_is_inside_the_theme_does_not_stop_it() {
    let mut options = options(1, "4x4", &["gallina"]);
    options.avoid = Some(vec!["gal".into(), "nil".into()]);
    assert_eq!(make(&LANGUAGES[0], 1, &options).unwrap()[0].words[0].word, "GALLINA");
}

#[test]
fn counting_refuses_a_cover_at_once() {
    for (theme, why) in [
        (["lupo", "cane"], "8 letters, and a cover of 3x3 needs 9"),
        (["anna", "gatto"], "the same backwards"),
        (["cane", "canea"], "inside `canea`"),
    ] {
        let mut options = options(1, "3x3", &theme);
        options.cover = Some(true);
        assert_fails_with(make(&LANGUAGES[0], 1, &options), &[why]);
    }
}
