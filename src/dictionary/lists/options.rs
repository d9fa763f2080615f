//! How to read a list, and what came of it.

use std::num::NonZero;

use crate::text::Encoding;

/// How to read a word list.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListOptions {
    /// Skip the first line, even if it does not look like a header.
    pub header: bool,
    /// Skip no line, even one that looks like a header or a total.
    pub no_header: bool,
    /// Leave out words that start with a capital, for lists that mix in proper names.
    pub drop_capitalized: bool,
    /// Where the words are. By default the list's first lines tell.
    pub column: Option<Column>,
    /// The text's encoding. By default it is guessed.
    pub encoding: Option<Encoding>,
}

/// The part of each line that has the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// The column with this number, from 1. One separator serves the whole list: a tab, comma or
    /// semicolon that most lines have, and otherwise spaces.
    Number(NonZero<usize>),
    /// Every piece of every line.
    All,
}

/// What became of the entries in a word list.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListReport {
    /// The entries taken as words, repeats included.
    pub accepted: u64,
    /// The first few of those, as they are written. A header that was not seen as one shows here.
    pub first_words: Vec<String>,
    /// The entries that cannot be played: not all letters, or over 64 of them.
    pub skipped: u64,
    /// The first few of those.
    pub skipped_examples: Vec<String>,
    /// How many of those have a space in them, as a word with its definition does.
    pub skipped_for_spaces: u64,
    /// How many of the rest have a letter of another alphabet, as text in the wrong encoding does.
    pub skipped_for_letters: u64,
    /// The entries left out for their capital.
    pub capitalized: u64,
    /// The line that was taken for a header.
    pub header: Option<String>,
    /// The last line, if it was skipped as a spreadsheet's total of the others.
    pub total_row: Option<String>,
    /// The first text that was dropped because it is in another column. Numbers do not count.
    pub other_text: Option<String>,
    /// The encoding, if it was guessed and the guess may be wrong.
    pub guessed_encoding: Option<Encoding>,
}
