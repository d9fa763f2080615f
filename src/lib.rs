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
//! - `builtin`: the dictionaries and lexicons of seven languages. The Italian ones are
//!   GPL-3.0-only, and so is a program that embeds them. Without it the crate is MIT.
//! - `cli`: the `ruzzle` program and its dependencies.
//! - `fetch`: the program's download of the 661,563-word Italian list.
//! - `large-list`: checking and compiling that list, however it was got. `fetch` turns it on.
//! - `fullscreen`: the program's `live` and `play`, and its editor of grids.
//! - `local`: how the program and the Python module find the user's files. `cli` turns it on.
//! - `report`: the tables, plots and pages of comparisons and traces. `cli` turns it on.
//! - `schema`: `schemars::JsonSchema` for the [answers](answer). `cli` turns it on.
//! - `screenshot`: reading the grid in a picture. `cli` turns it on.

// Runs the example in the guide as a test.
#[cfg(all(doctest, feature = "builtin"))]
#[doc = include_str!("../docs/library.md")]
struct Guide;

pub mod answer;
mod atomic_write;
mod columns;
pub mod compare;
mod dictionary;
mod engine;
mod error;
pub mod game;
pub mod generate;
#[cfg(feature = "local")]
mod host;
#[doc(hidden)]
pub mod internal;
mod limits;
mod line_ends;
mod lock;
mod memory;
mod model;
mod names;
#[cfg(feature = "screenshot")]
mod picture;
mod radix_sort;
mod random;
#[cfg(feature = "report")]
pub mod report;
mod search;
mod stopwatch;
mod text;

pub use dictionary::{Correction, Corrections, Dictionary, ListOptions, ListReport, WordList};
pub use engine::Engine;
pub use engine::options::Options;
pub use error::{Cause, Error, ErrorKind, Place, Result};
pub use model::effort::Effort;
pub use model::grid::{Cell, Grid, GridParser, Position, Size};
pub use model::language::Language;
pub use model::lexicon::{Commonness, Lexicon, Usage};
pub use model::rules::{Rules, Terms};
pub use model::solution::{Order, Solution, Word};
pub use model::tile::Bonus;
#[cfg(feature = "screenshot")]
pub use picture::{Picture, Reading};
pub use search::trace;
pub use search::{Algorithm, Cancel, Detail, Goal, Path, Pattern, Problem, Query, Search, Solver};
pub use text::Encoding;
