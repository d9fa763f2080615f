//! What a puzzle says to the person who solves it: in Italian for Italian, and otherwise in English.

use std::collections::BTreeMap;

use crate::generate::puzzle::{Kind, Puzzle, Puzzles};
use crate::report::output::safe;

pub(super) struct Wording {
    pub kind: Kind,
    is_italian: bool,
    title: String,
}

impl Wording {
    pub fn new(puzzles: &Puzzles, title: Option<&str>) -> Self {
        let is_italian = puzzles.language.code() == "it";
        let usual = if is_italian { "Trova le parole" } else { "Find the words" };
        Self { kind: puzzles.kind, is_italian, title: safe(title.unwrap_or(usual)) }
    }

    fn either<'a>(&self, italian: &'a str, english: &'a str) -> &'a str {
        if self.is_italian { italian } else { english }
    }

    pub fn language_code(&self) -> &'static str {
        self.either("it", "en")
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn number(&self, number: usize) -> String {
        format!("{} {number}", self.either("n.", "No."))
    }

    pub fn key(&self) -> &'static str {
        self.either("Soluzione", "Key")
    }

    pub fn rules(&self, puzzle: &Puzzle) -> String {
        let task = match self.kind {
            Kind::Theme => self.either("Trova queste parole", "Find these words"),
            Kind::Cover => self.either("Trova le parole del tema", "Find the words of the theme"),
            Kind::Daily => self.either("Trova le parole di uso comune", "Find the everyday words"),
        };
        let steps = if puzzle.grid.has_diagonals() {
            self.either(
                "unendo lettere vicine, anche in diagonale",
                "by joining letters that touch, diagonals included",
            )
        } else {
            self.either(
                "unendo lettere vicine, ma non in diagonale",
                "by joining letters that touch, but not diagonally",
            )
        };
        let cells = match self.kind {
            Kind::Cover => self.either(
                ": ogni casella è in una sola parola.",
                ": each cell is in exactly one word.",
            ),
            _ => self.either(
                ", senza usare due volte una casella nella stessa parola.",
                ", and use no cell twice in a word.",
            ),
        };
        let mut rules = format!("{task} {steps}{cells}");
        if puzzle.words.iter().any(|word| word.is_spanning) {
            rules +=
                self.either(" Una tocca due lati opposti.", " One touches two opposite sides.");
        }
        rules
    }

    /// For each length, a label such as `5 letters (3)`, and the number of words to find.
    pub fn lengths(&self, puzzle: &Puzzle) -> Vec<(String, usize)> {
        let mut counts = BTreeMap::new();
        for word in &puzzle.words {
            *counts.entry(word.word.chars().count()).or_default() += 1;
        }
        let label = |(length, count): (usize, usize)| {
            let letters = if length == 1 {
                self.either("lettera", "letter")
            } else {
                self.either("lettere", "letters")
            };
            (format!("{length} {letters} ({count})"), count)
        };
        counts.into_iter().map(label).collect()
    }
}
