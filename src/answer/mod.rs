//! The JSON answers, the same for every front end. `docs/json.md` describes their keys.
//!
//! Each type is [`Serialize`](serde::Serialize), and starts with `"schema": 1`. With the feature
//! `schema`, it is also `schemars::JsonSchema`.
//!
//! ```
//! # #[cfg(feature = "builtin")] {
//! use ruzzle::answer::{self, View};
//! use ruzzle::{Algorithm, Dictionary, Grid, Query};
//!
//! let (dictionary, query, mut view) = (Dictionary::builtin("it")?, Query::default(), View::default());
//! let grid = Grid::parse("cas ero mit", dictionary.language(), &query.rules)?;
//! let mut solution = Algorithm::Fast.solver(&dictionary)?.solve(&grid, &query)?;
//! view.top = Some(1);
//! view.arrange(&mut solution);
//!
//! let answer = answer::Solve::new(&grid, &query.rules, &dictionary, &solution, &view);
//! assert_eq!(serde_json::to_value(answer).unwrap()["words"][0]["word"], "CERTOSA");
//! # }
//! # Ok::<(), ruzzle::Error>(())
//! ```

mod batch;
mod compare;
mod dict;
mod explain;
mod generate;
mod message;
mod parts;
mod quick_words;
#[cfg(feature = "screenshot")]
mod read;
mod request;
mod review;
mod solve;
mod trace;
mod view;

pub use batch::Batch;
pub use compare::{Compare, Experiment};
pub use dict::{
    DictCompile, DictCorrections, DictInfo, DictList, DictLookup, DictRemove, DictWords, LeftOut,
};
pub use explain::Explain;
pub use generate::{Generate, Optimize};
pub use message::Message;
#[cfg(feature = "screenshot")]
pub use read::Read;
pub use request::Request;
pub use review::Review;
pub use solve::Solve;
pub use trace::Trace;
pub use view::View;
