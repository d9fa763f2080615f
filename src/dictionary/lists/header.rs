//! Tells a list's header, and the total at its end, from the rows that have words.

use super::columns::numbers_in;

/// What a column of words is called, in the built-in languages.
const WORD_HEADINGS: &[&str] = &[
    "word", "words", "wordlist", "headword", "term", "terms", "parola", "parole", "vocabolo",
    "vocaboli", "termine", "termini", "wort", "wörter", "palabra", "palabras", "mot", "mots",
    "woord", "woorden", "palavra", "palavras",
];

/// What the columns beside the words are often called.
const OTHER_HEADINGS: &[&str] = &[
    "count",
    "frequency",
    "conteggio",
    "frequenza",
    "definition",
    "meaning",
    "description",
    "translation",
    "clue",
    "hint",
    "example",
    "notes",
    "category",
    "type",
    "pos",
    "lemma",
    "lang",
    "language",
    "definizione",
    "significato",
    "descrizione",
    "traduzione",
    "indizio",
    "esempio",
    "note",
    "categoria",
    "tipo",
    "lingua",
    "bedeutung",
    "definición",
    "significado",
    "définition",
    "betekenis",
    "definição",
];

const TOTAL_LABELS: &[&str] =
    &["total", "totals", "sum", "totale", "totali", "somma", "summe", "gesamt", "totaal"];

/// With this many words in alphabetical order, a list was sorted, and did not fall so by chance.
const SORTED_WORDS: usize = 20;

/// A spreadsheet rounds the numbers that it shows, so their sum may be off by this share.
const ROUNDING_ERROR: f64 = 0.005;

fn is_among(names: &[&str], text: &str) -> bool {
    names.contains(&text.trim().to_lowercase().as_str())
}

pub(super) fn names_the_words(heading: &str) -> bool {
    is_among(WORD_HEADINGS, heading)
}

/// Whether `first_row` is a header by its names. Each of those is also a word, so one that stands
/// alone must differ from the `entries` under it, in its letter case or by breaking their order.
pub(super) fn has_headings(first_row: &[String], entries: &[String]) -> bool {
    let Some(heading) = first_row.iter().find(|cell| names_the_words(cell)) else { return false };
    let heading = heading.trim();
    if first_row.iter().any(|cell| is_among(OTHER_HEADINGS, cell)) {
        return true;
    }
    let same_case = entries.iter().filter(|entry| letter_case(entry) == letter_case(heading));
    let differs_in_case = 2 * same_case.count() < entries.len();
    let breaks_the_order = entries.len() >= SORTED_WORDS
        && entries.is_sorted_by_key(|entry| entry.to_lowercase())
        && heading.to_lowercase() > entries[0].to_lowercase();
    differs_in_case || breaks_the_order
}

/// Tells `casa`, `Casa` and `CASA` apart.
fn letter_case(text: &str) -> (bool, bool) {
    (text.starts_with(char::is_uppercase), text.contains(char::is_lowercase))
}

/// The sum of each column of numbers. The columns count from the right, since a total has no rank
/// before it.
#[derive(Default)]
pub(super) struct ColumnSums(Vec<f64>);

impl ColumnSums {
    pub fn add(&mut self, row: &[String]) {
        for (column, number) in numbers_in(row).rev().enumerate() {
            match self.0.get_mut(column) {
                Some(sum) => *sum += number,
                None => self.0.push(number),
            }
        }
    }

    /// Whether some number of `row` is the sum of a column so far.
    pub fn are_in(&self, row: &[String]) -> bool {
        let is_a_sum = |number: f64| {
            self.0.iter().any(|sum| (number - sum).abs() <= ROUNDING_ERROR * sum.abs())
        };
        numbers_in(row).any(is_a_sum)
    }
}

pub(super) fn is_a_total_label(entry: &str) -> bool {
    is_among(TOTAL_LABELS, entry)
}
