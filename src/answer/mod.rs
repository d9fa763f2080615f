//! The JSON answers, the same for every front end. `docs/json.md` describes their keys.
//!
//! Each type is [`Serialize`](serde::Serialize), and starts with `"schema": 1`. With the feature
//! `schema`, it is also `schemars::JsonSchema`.
//!
//! An [`Engine`](crate::Engine) gives the common ones in one call each.

mod any;
mod batch;
mod compare;
mod dict;
mod explain;
mod generate;
mod history;
mod message;
mod parts;
pub(crate) mod players;
mod prove;
mod puzzle;
mod quick_words;
#[cfg(feature = "screenshot")]
mod read;
pub(crate) mod request;
#[cfg(feature = "schema")]
mod request_schema;
mod review;
mod solve;
mod trace;

pub use any::Answer;
pub use batch::Batch;
pub use batch::Reply;
pub use compare::{Compare, Experiment};
pub use dict::{
    DictCompile, DictCorrections, DictInfo, DictList, DictLookup, DictRemove, DictWords, LeftOut,
};
pub use explain::Explain;
pub use generate::{Generate, Optimize};
pub use history::History;
pub use message::Message;
pub use prove::Prove;
pub use puzzle::Puzzle;
#[cfg(feature = "screenshot")]
pub use read::Read;
pub use request::Request;
pub use review::Review;
pub use solve::Solve;
pub use trace::Trace;

pub use crate::engine::{Generated, Solved, TextColumn, Totals, View, WordColumns};
