//! Finds every word in a Ruzzle or Boggle grid, with its path and score.
//!
//! ```
//! use ruzzle::{Algorithm, Grid, Language, Query, Rules, WordList};
//!
//! // A dictionary is compiled from word lists. It can be saved, and opened again at once.
//! let italian = Language::builtin("it")?;
//! let mut list = WordList::new(&italian);
//! list.add_words(["caso", "cero", "mare", "re"])?;
//! let dictionary = list.compile()?;
//!
//! // A query holds the rules, and whatever else narrows the search.
//! let mut query = Query::new(Rules::builtin("ruzzle")?);
//! query.min_length = Some(3);
//!
//! // Two rows, with a triple word bonus on the S.
//! let grid = Grid::parse("cas:tw/ero", &italian, &query.rules)?;
//! let solution = Algorithm::Fast.solver(&dictionary)?.solve(&grid, &query)?;
//!
//! let words: Vec<_> = solution.words().map(|word| (word.text(), word.score())).collect();
//! assert_eq!(words, [("CASO", 18), ("CERO", 6)]);
//! # Ok::<(), ruzzle::Error>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | Get words | `Dictionary::builtin`, [`Dictionary::open`], [`WordList`] |
//! | Read a grid | [`Grid::parse`], or [`GridParser`] for files and other shapes |
//! | Read a screenshot or a photo | `Picture`, `GridParser::read_picture` |
//! | Build a grid cell by cell | [`Grid::empty`], [`Grid::set_tile`] |
//! | Choose how words score | [`Rules`], [`Language`] |
//! | Search | [`Algorithm`], [`Solver`], [`Query`], [`Cancel`] |
//! | Score one word or path | [`game::explain`], [`Grid::score_path`] |
//! | Review a round | [`game::Review`] |
//! | Play a match, or help in the real game | [`game::Match`], [`game::Editor`], [`game::Queue`] |
//! | Know a word's accents, commonness and lemma | [`Lexicon`] |
//! | Accept and reject words | [`Corrections`], [`Dictionary::with_corrections`] |
//! | Score many grids | [`Solver::solve_many`] with [`Detail::Totals`] |
//! | Time the algorithms | [`compare`] |
//! | Watch a search step by step | [`trace`] |
//! | Write a search of your own | [`Search`], [`Problem`], and `examples/own_search.rs` |
//! | Make grids | [`generate`] |
//! | Ask as the program does, and get its JSON | [`Engine`], [`Options`], [`answer`] |
//!
//! The library never prints, exits or reads the environment, except that a report names the
//! processor and the command.
//!
//! # Features
//!
//! All are on by default.
//!
//! - `builtin`: the Italian and English dictionaries and lexicons. The Italian ones are
//!   GPL-3.0-only, and so is a program that embeds them. Without it the crate is MIT.
//! - `cli`: the `ruzzle` program and its dependencies.
//! - `fetch`: the program's download of the 661,563-word Italian list.
//! - `large-list`: checking and compiling that list, however it was got. `fetch` turns it on.
//! - `fullscreen`: the program's `live` and `play`, and its editor of grids.
//! - `local`: how the program and the Python module find the user's files. `cli` turns it on.
//! - `report`: the tables, plots and pages of comparisons and traces. `cli` turns it on.
//! - `schema`: `schemars::JsonSchema` for the [answers](answer). `cli` turns it on.
//! - `screenshot`: reading the grid in a picture. `cli` turns it on.

pub mod answer;
mod builtin;
mod columns;
pub mod compare;
mod dictionary;
mod effort;
mod error;
pub mod game;
pub mod generate;
mod grid;
mod language;
mod lexicon;
mod limits;
mod line_ends;
#[cfg(feature = "local")]
#[doc(hidden)]
pub mod local;
mod lock;
mod names;
mod options;
mod pace;
mod random;
#[cfg(feature = "report")]
pub mod report;
mod rules;
#[cfg(feature = "screenshot")]
mod screenshot;
mod search;
mod settings;
mod solution;
#[doc(hidden)]
pub mod sorting;
mod text;
mod tile;

pub use answer::engine::Engine;
#[cfg(feature = "large-list")]
pub use dictionary::LargeItalianList;
pub use dictionary::{
    Column, Correction, Corrections, Dictionary, ListOptions, ListReport, WordList,
};
pub use effort::Effort;
pub use error::{Cause, Error, ErrorKind, Limit, Place, Result};
pub use grid::{Cell, Doubt, Grid, GridParser, Position, Size};
pub use language::Language;
pub use lexicon::{Commonness, Lexicon, Usage};
pub use options::{Command, Options};
#[doc(hidden)]
pub use options::{Form, Group, OptionInfo};
#[doc(hidden)]
pub use random::random_seed;
pub use rules::{Rules, Terms};
#[cfg(feature = "screenshot")]
pub use screenshot::{Picture, Reading};
pub use search::trace;
pub use search::{
    Algorithm, Cancel, Detail, Goal, Kernel, Path, Pattern, Problem, Query, Search, Solver,
};
pub use solution::{Order, Solution, Word};
pub use text::Encoding;
pub use tile::Bonus;
#[doc(hidden)]
pub use {line_ends::LineEnds, text::without_comment};
