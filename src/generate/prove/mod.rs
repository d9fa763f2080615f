//! Proves which grids reach a score, by branch and bound over all the grids of a size.
//!
//! The method is Dan Vanderkam's, from hybrid-boggle. No grid is ruled out unless a *bound*, a
//! number that is never below its score, is below the score wanted.
//!
//! ```text
//! put the letters in buckets, such as vowels and consonants        # alphabet
//! for each class, which gives every cell a bucket:                 # class
//!     list its terms: each word, on each set of cells              # patterns, terms
//!     sort them into a tree, whose nodes have bounds               # tree
//!     fix one cell after another while the bound is high enough    # branch
//!     score the grids that are left with the sweep                 # worker
//! ```
//!
//! A class is one *piece* of the work. Pieces do not depend on each other, so [`run`] shares them
//! among threads and machines, and a [`journal`] keeps those that are done.
//!
//! # Why the bound holds
//!
//! A term is a word with the tile that it needs on each of its cells. A grid has a word only if it
//! fits one of the word's terms. With no bonuses, a word scores the same on any path. So the points
//! of the terms that a grid fits add up to its score, or to more if a word lies on two sets of cells.
//!
//! # An example
//!
//! A grid of one row has two cells. The first is A or I, and the second is N or T. Each of the words
//! A, AN, AT, IT and TI has one point. A term has a tile for each cell, or `·` if it needs none.
//!
//! ```text
//! terms      first cell    second cell
//! A·         A: 2          ·: 1   N: 1   T: 1        1 + max(1, 1) = 2
//! AN
//! AT
//! IT         I: 2          T: 2                      0 + max(2) = 2
//! IT (TI)
//! ```
//!
//! A node's bound is that of its `·` child, which fits any grid, plus the highest of its other
//! children, since a cell has only one tile. The root's is 2, so no grid here reaches 3. To reach 2,
//! the search tries A and then I, and rules out I N without scoring it.

mod alphabet;
mod branch;
mod class;
mod estimate;
mod journal;
mod outcome;
mod patterns;
mod prover;
mod run;
mod terms;
#[cfg(test)]
mod tests;
mod tree;
mod worker;

pub use estimate::Estimate;
pub use journal::{Journal, merge};
pub use outcome::{Found, Proof, Question};
pub(crate) use prover::Prover;
pub use run::{Means, Progress, Share};

/// The cells of the largest grid. A set of cells fits in 16 bits, and a term in 128.
const MOST_CELLS: usize = 16;
