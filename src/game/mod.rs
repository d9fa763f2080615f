//! What a player asks about a word.

mod explain;

pub use explain::{Explanation, Reason, Verdict, explain};
