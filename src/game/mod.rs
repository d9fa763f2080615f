//! What a player does: entering a grid and following its words, asking about a word, playing a
//! match, and going over it afterwards.
//!
//! Nothing here holds a clock. Whatever depends on the time takes it as an argument.

mod action;
mod clue;
mod deal;
mod editor;
mod explain;
mod hints;
mod history;
mod matches;
mod opponent;
mod queue;
mod review;
mod round;
mod setup;
mod standing;
mod swipe;
mod written;

#[doc(hidden)]
pub use action::Action;
pub use clue::Clue;
pub use editor::Editor;
#[doc(hidden)]
pub use editor::Snapshot;
pub use explain::{Explanation, Reason, Verdict, explain};
pub use hints::Hints;
pub use history::{History, OpponentRecord, Record};
pub use matches::Match;
pub use opponent::{Level, Opponent};
pub use queue::{Queue, QueuedWord};
#[doc(hidden)]
pub use review::Miss;
pub use review::{CheapMiss, Guess, Player, Review};
pub use round::Round;
pub use setup::Setup;
pub use standing::{Outcome, Standing};
pub use swipe::Swipe;
pub use written::read_words;
