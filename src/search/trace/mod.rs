//! One textbook search, step by step.
//!
//! The events come from the very code that a [`Solver`](crate::Solver) runs.
//!
//! ```
//! use std::ops::ControlFlow;
//! use ruzzle::trace::{Event, Trace};
//! use ruzzle::{Algorithm, Grid, Language, Query, WordList};
//!
//! let italian = Language::builtin("it")?;
//! let query = Query::default();
//! let mut list = WordList::new(&italian);
//! list.add_words(["re", "era"])?;
//! let dictionary = list.compile()?;
//! let grid = Grid::parse("era/", &italian, &query.rules)?;
//!
//! let mut visited = Vec::new();
//! Trace::of(&Algorithm::DfsTrie.into(), &dictionary, &grid, &query)?.run(|event| {
//!     if let Event::Visit { text, .. } = event {
//!         visited.push(text.to_owned());
//!     }
//!     ControlFlow::Continue(())
//! })?;
//! assert_eq!(visited, ["E", "ER", "ERA", "R", "RE"]);
//! # Ok::<(), ruzzle::Error>(())
//! ```

mod run;
pub(crate) mod tree;

pub use super::textbook::{End, Event};
pub use run::Trace;
