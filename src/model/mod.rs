//! The things that a search is about: languages, tiles, rules, grids and the words that are found.

pub mod builtin;
pub mod effort;
pub mod grid;
pub mod language;
pub mod lexicon;
mod pace;
pub mod rules;
pub mod solution;
pub mod tile;
mod toml_file;
