//! The calls that prove the best grids.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;

use super::Engine;
use super::options::Options;
use crate::error::Result;
use crate::generate::prove::{self, Means, Progress, Proof, Prover, Question};

/// The search that chooses the score to reach tries this many grids for each cell.
const SEARCH_GRIDS_PER_CELL: u64 = 20_000;

/// Lists every grid that reaches `at_least`. With none, the score is the journal's, or else the
/// best that a short search finds.
///
/// `observe` is called many times a second, and can stop the proof.
pub fn prove(
    engine: &Engine,
    options: &Options,
    at_least: Option<u64>,
    means: Means,
    mut observe: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Proof> {
    let size = options.size.unwrap_or_default();
    Prover::check_size(size)?;
    let begun = means.journal.as_ref().and_then(|journal| journal.question.as_ref());
    let at_least = match at_least.or(begun.map(|question| question.at_least)) {
        Some(at_least) => at_least,
        None => best_of_a_short_search(engine, options, means.threads)?,
    };
    let objective = options.objective.unwrap_or_default();
    let prover =
        Prover::new(&engine.dictionary, &engine.query(options)?, size, objective, at_least)?;
    prover.run(engine.kernel, means, &mut observe)
}

fn best_of_a_short_search(
    engine: &Engine,
    options: &Options,
    threads: NonZero<usize>,
) -> Result<u64> {
    let mut options = options.clone();
    options.seed = Some(1);
    options.iterations =
        Some(SEARCH_GRIDS_PER_CELL * options.size.unwrap_or_default().cells() as u64);
    let best = engine.optimize(threads, &options, |_| ControlFlow::Continue(()))?;
    let (reached, _) =
        options.objective.unwrap_or_default().fitness(best.word_count, best.total_score);
    // Every grid reaches 0.
    Ok(reached.max(1))
}

/// The proof in the journals of some shards. They tell their own question, which must agree with
/// as much of it as is given here. `engine` is for a dictionary or rules that are given.
pub fn merge(
    paths: &[PathBuf],
    engine: Option<&Engine>,
    options: &Options,
    at_least: Option<u64>,
) -> Result<Proof> {
    let proof = prove::merge(paths)?;
    let size = options.size.map_or_else(|| proof.question.size.parse(), Ok)?;
    let objective = options.objective.unwrap_or(proof.question.objective);
    let at_least = at_least.unwrap_or(proof.question.at_least);
    let wanted: Question = match engine {
        Some(engine) => {
            Prover::new(&engine.dictionary, &engine.query(options)?, size, objective, at_least)?
                .question
        }
        None => proof.question.with(size, objective, at_least),
    };
    proof.question.check_is(&wanted)?;
    Ok(proof)
}
