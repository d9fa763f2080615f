//! What a player does: entering a grid and following its words, asking about a word, playing a
//! match, and going over it afterwards.
//!
//! Nothing here holds a clock. Whatever depends on the time takes it as an argument.

pub(crate) mod action;
pub(crate) mod cheap_misses;
mod deal;
pub(crate) mod editor;
mod explain;
pub(crate) mod hint;
pub(crate) mod hint_counts;
pub(crate) mod history;
mod matches;
mod opponent;
pub(crate) mod queue;
mod review;
mod round;
mod setup;
pub(crate) mod standing;
pub(crate) mod swipe;
pub(crate) mod written;

pub use editor::Editor;
pub use explain::{Explanation, Reason, Verdict, explain};
pub use matches::Match;
pub use opponent::{Level, Opponent};
pub use queue::Queue;
pub use review::{Guess, Player, Review};
pub use round::Round;
pub use setup::Setup;
