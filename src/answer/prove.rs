//! The answer of `prove`.

use serde::Serialize;

use super::parts::Version;
use crate::generate::prove::{Found, Proof};

/// The grids that reach a score.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Prove<'a> {
    schema: Version,
    /// Whether every grid of the size is ruled out or listed.
    complete: bool,
    at_least: u64,
    /// Each grid once, best first.
    grids: Vec<&'a Found>,
    /// The CPU time of the pieces that are done, with those in journals.
    cpu_seconds: f64,
    /// With `--sample`, the CPU time of the whole proof: low, middle and high.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    estimated_cpu_seconds: Option<[f64; 3]>,
    pieces: usize,
    pieces_done: usize,
}

impl<'a> Prove<'a> {
    /// The proof need not be complete.
    pub fn new(proof: &'a Proof) -> Self {
        Self {
            schema: Version,
            complete: proof.is_complete(),
            at_least: proof.question.at_least,
            grids: proof.grids(),
            cpu_seconds: proof.cpu_seconds(),
            estimated_cpu_seconds: proof.estimate.map(|it| [it.low, it.middle, it.high]),
            pieces: proof.question.pieces,
            pieces_done: proof.pieces_done(),
        }
    }
}
