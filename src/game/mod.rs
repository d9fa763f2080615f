//! What a player does: entering a grid and following its words, asking about a word, playing a
//! match, and going over it afterwards.
//!
//! Nothing here holds a clock. Whatever depends on the time takes it as an argument.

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
mod swipe;
mod written;

pub use editor::Editor;
#[doc(hidden)]
pub use editor::Snapshot;
pub use explain::{Explanation, Reason, Verdict, explain};
pub use hints::Hints;
pub use history::{History, OpponentRecord, Outcome, Record, Standing};
pub use matches::Match;
pub use opponent::{Level, Opponent};
pub use queue::{Queue, QueuedWord};
#[doc(hidden)]
pub use review::Miss;
pub use review::{CheapMiss, Guess, Player, Review};
pub use round::{Clue, Round};
pub use setup::Setup;
pub use swipe::Swipe;
pub use written::read_words;
