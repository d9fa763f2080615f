//! A solved grid's words, in each format but JSON and HTML.

pub mod csv;
mod pictures;
pub mod text;
pub(super) mod word_lines;
pub mod words;
