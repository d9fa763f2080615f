//! What must hold for any bytes at all. The fuzzers and the seeded tests both call these.

use std::num::NonZero;
use std::sync::LazyLock;
use std::time::Duration;

use ruzzle::answer::Request;
use ruzzle::generate::{Dice, Generator, Recipe};
use ruzzle::internal::{Column, Kernel};
use ruzzle::{
    Algorithm, Correction, Corrections, Detail, Dictionary, Engine, Error, ErrorKind, Grid,
    GridParser, Language, ListOptions, Options, Query, Rules, WordList,
};

/// One dictionary with a narrow alphabet, and one with a wide one.
pub const DICTIONARIES: [&[u8]; 2] = [
    include_bytes!("../fixtures/format-1/italian.dict"),
    include_bytes!("../fixtures/format-1/russian.dict"),
];

static ITALIAN: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::from_bytes(DICTIONARIES[0].to_vec()).unwrap());
static RULES: LazyLock<[Rules; 2]> =
    LazyLock::new(|| ["ruzzle", "boggle"].map(|name| Rules::builtin(name).unwrap()));

fn brief(rules: &Rules) -> Query {
    let mut query = Query::new(rules.clone());
    query.timeout = Some(Duration::from_millis(5));
    query
}

fn assert_solvers_agree(dictionary: &Dictionary, grid: &Grid, rules: &Rules) {
    let solve_with_both = |query: &Query| {
        [Algorithm::Fast, Algorithm::DfsTrie]
            .map(|algorithm| algorithm.solver(dictionary).unwrap().solve(grid, query))
    };
    // Only these depend on the machine or on the algorithm. Any other failure must be the same.
    let was_cut_short =
        |error: &Error| matches!(error.kind(), ErrorKind::Timeout | ErrorKind::TooLarge);
    let mut outcomes = solve_with_both(&brief(rules));
    if outcomes.iter().any(|outcome| outcome.as_ref().is_err_and(was_cut_short)) {
        // Short words are few on any grid, so this search needs no timeout.
        let mut short_words = Query::new(rules.clone());
        short_words.max_length = Some(3);
        outcomes = solve_with_both(&short_words);
    }
    assert_eq!(outcomes[0], outcomes[1]);
    assert!(outcomes[0].as_ref().err().is_none_or(|error| error.kind() == ErrorKind::Overflow));
}

/// Answers a request as `batch` does, and returns its grid.
fn answer_request(text: &str, rules: &Rules, parser: &GridParser) -> ruzzle::Result<Grid> {
    let mut defaults = Options::default();
    defaults.rules = Some(rules.clone());
    defaults.timeout = brief(rules).timeout;
    let request = Request::parse(text)?;
    if let Ok(options) = request.options(&defaults)
        && let Ok(answer) = request.answer(&mut Engine::new(ITALIAN.clone()), &options)
    {
        serde_json::to_string(&answer).unwrap();
    }
    request.grid(parser)
}

pub fn grid(bytes: &[u8]) {
    for rules in &*RULES {
        let parser = GridParser::new(ITALIAN.language(), rules);
        let (typed, saved) = (parser.parse(&String::from_utf8_lossy(bytes)), parser.read(bytes));
        let requested = answer_request(&String::from_utf8_lossy(bytes), rules, &parser);
        for grid in typed.into_iter().chain(saved.map(|(grid, _)| grid)).chain(requested) {
            assert_eq!(parser.parse(&grid.to_string()).unwrap(), grid);
            assert_solvers_agree(&ITALIAN, &grid, rules);
        }
    }
}

pub fn word_list(bytes: &[u8]) {
    let (mut list, mut options) = (WordList::new(ITALIAN.language()), ListOptions::default());
    options.column =
        [None, None, NonZero::new(2).map(Column::Number), Some(Column::All)][bytes.len() % 4];
    if list.read(bytes, &options).is_ok() && list.word_count() > 0 {
        let dictionary =
            Dictionary::from_bytes(list.compile().unwrap().as_bytes().to_vec()).unwrap();
        assert_eq!(
            dictionary.words("").filter(|word| dictionary.contains(word)).count(),
            list.word_count()
        );
        assert_solvers_agree(
            &dictionary,
            &Grid::parse("ae?/ior", dictionary.language(), &RULES[0]).unwrap(),
            &RULES[0],
        );
    }
}

pub fn rules(bytes: &[u8]) {
    if let Ok(rules) = Rules::read(bytes) {
        assert_solvers_agree(
            &ITALIAN,
            &Grid::parse("c3was/e2lro/qa.", ITALIAN.language(), &rules).unwrap(),
            &rules,
        );
    }
}

pub fn language(bytes: &[u8]) {
    let Ok(language) = Language::read(bytes) else { return };
    let letters: Vec<String> = String::from_utf8_lossy(bytes)
        .chars()
        .filter_map(|c| language.fold(&c.to_string()))
        .collect();
    let words: Vec<String> = letters.windows(2).map(<[String]>::concat).collect();
    let mut list = WordList::new(&language);
    list.read(words.join("\n").as_bytes(), &ListOptions::default()).unwrap();
    let Ok(dictionary) = list.compile() else { return };
    assert_eq!(dictionary.language(), &language);
    for rules in &*RULES {
        if let Ok(grid) =
            Grid::parse(&(letters[..letters.len().min(12)].concat() + "/"), &language, rules)
        {
            assert_solvers_agree(&dictionary, &grid, rules);
        }
    }
}

pub fn corrections(bytes: &[u8]) {
    let Ok(mut corrections) = Corrections::read(bytes, ITALIAN.language()) else { return };
    corrections.set("re", Some(Correction::Reject)).unwrap();
    let read_back = Corrections::read(corrections.to_string().as_bytes(), ITALIAN.language());
    assert!(read_back.unwrap().words().eq(corrections.words()));
    let corrected = ITALIAN.clone().with_corrections(corrections).unwrap();
    let grid = Grid::parse("cas e?o", ITALIAN.language(), &RULES[0]).unwrap();
    assert_solvers_agree(&corrected, &grid, &RULES[0]);
}

pub fn dice(bytes: &[u8]) {
    let mut recipe = Recipe::default();
    recipe.dice = Dice::read(bytes).ok();
    recipe.contains = vec!["ab".into()];
    let Ok(generator) = Generator::new(&ITALIAN, &brief(&RULES[1]), &recipe) else { return };
    if let Ok(grid) = generator.grid(&mut *Algorithm::Fast.solver(&ITALIAN).unwrap(), 0, 0) {
        assert_eq!(Grid::parse(&grid.to_string(), ITALIAN.language(), &RULES[1]).unwrap(), grid);
    }
}

/// Gives `bytes` the right checksum and, if they then load, uses them in every way. The answers
/// may be anything, but there must be no panic, hang or stray read. Returns whether they loaded.
pub fn forged_dictionary(bytes: &[u8]) -> bool {
    let mut bytes = bytes.to_vec();
    if bytes.len() >= 16 {
        let checksum = crc32fast::hash(&bytes[16..]);
        bytes[12..16].copy_from_slice(&checksum.to_le_bytes());
    }
    let Ok(dictionary) = Dictionary::from_bytes(bytes) else { return false };
    for word in dictionary.words("").take(100) {
        std::hint::black_box((dictionary.contains(&word), dictionary.next_letters(&word)));
    }
    let mut list = WordList::new(dictionary.language());
    if dictionary.word_count() < 1000 && list.add_dictionary(&dictionary).is_ok() {
        let _ = list.compile();
    }

    let texts = [
        "ca/?e",
        "я?",
        "?",
        "c3wasa/e[qu].o/rema/[ar]tea",
        "casac/eroqu/marea/trare/serat",
        &"casero".repeat(6),
    ];
    let parse = |text: &&str| Grid::parse(text, dictionary.language(), &RULES[0]).ok();
    let grids: Vec<Grid> =
        texts.iter().filter_map(parse).flat_map(|grid| [grid.clone(), grid]).collect();
    let mut query = brief(&RULES[0]);
    for algorithm in [Algorithm::Bfs, Algorithm::DfsTrie, Algorithm::PerWord] {
        if let (Ok(mut solver), Some(grid)) = (algorithm.solver(&dictionary), grids.first()) {
            let _ = solver.solve(grid, &query);
        }
    }
    for kernel in Kernel::supported() {
        let mut solver = kernel.solver(&dictionary).unwrap();
        for (detail, measure_effort) in
            [(Detail::Totals, true), (Detail::Totals, false), (Detail::Words, false)]
        {
            (query.detail, query.measure_effort) = (detail, measure_effort);
            std::hint::black_box(format!("{:?}", solver.solve_many(&grids, &query)));
        }
    }
    if let Ok(generator) = Generator::new(&dictionary, &query, &Recipe::default()) {
        let _ = generator.grid(&mut *Algorithm::Fast.solver(&dictionary).unwrap(), 0, 0);
    }
    true
}

/// Takes the width from the first byte, and a pixel from each other one: three bits of red, three
/// of green and two of blue. Tells whether there was a board.
#[cfg(feature = "screenshot")]
pub fn pixels(bytes: &[u8]) -> bool {
    let Some((&width @ 1.., pixels)) = bytes.split_first() else { return false };
    let height = pixels.len() / usize::from(width);
    let pixels = pixels[..height * usize::from(width)].iter();
    let rgba =
        pixels.flat_map(|pixel| [(pixel >> 5) * 36, (pixel >> 2 & 7) * 36, (pixel & 3) * 85, 255]);
    let parser = GridParser::new(ITALIAN.language(), &RULES[0]).turn_boards(true);
    let picture = ruzzle::Picture::from_rgba(width.into(), height as u32, rgba.collect());
    let Ok(reading) = picture.and_then(|picture| parser.read_picture(&picture)) else {
        return false;
    };
    let grid = reading.grid();
    assert_eq!(parser.parse(&grid.to_string()).as_ref(), Ok(grid));
    for cell in grid.cells() {
        assert!((0.0..=1.0).contains(&reading.confidence(cell.position()).unwrap()));
    }
    true
}
