//! What a player asks: about one word, for a hint, and after a round.

mod explain;
mod hints;
mod review;

pub use explain::{Explanation, Reason, Verdict, explain};
pub use hints::Hints;
pub use review::{CheapMiss, Guess, Player, Review, read_words};
