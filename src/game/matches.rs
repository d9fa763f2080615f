//! A match: several rounds against the clock, and perhaps against the computer.

use super::deal;
use super::history::{OpponentRecord, Record};
use super::opponent::{self, Opponent};
use super::review::Review;
use super::round::Round;
use super::setup::Setup;
use crate::error::{Cause, Error, Result};

use crate::random::Random;
use crate::search::{Query, Solver};

/// The grids take the streams of the seed from 0 up, and the opponent those from here.
const OPPONENT_STREAMS: u64 = 1 << 32;

/// The rounds of one match, and the records of those that have been played.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use std::time::Duration;
/// use ruzzle::game::{Match, Setup, Standing};
/// use ruzzle::{Algorithm, Dictionary, Query};
///
/// let mut solver = Algorithm::Fast.solver(&Dictionary::builtin("it")?)?;
/// let mut game = Match::new(&Setup::default(), &mut *solver, &Query::default())?;
/// while let Some(mut round) = game.next_round() {
///     round.guess("re", Duration::from_secs(5));
///     game.finish_round(round);
/// }
/// let standing = Standing::of(game.records());
/// assert!(standing.opponent_score > Some(standing.score));
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    setup: Setup,
    /// Each round's grid and words, with no players yet.
    rounds: Vec<Review>,
    records: Vec<Record>,
}

impl Match {
    /// Makes and solves every grid, so that nothing can fail once play has begun.
    pub fn new(setup: &Setup, solver: &mut dyn Solver, query: &Query) -> Result<Self> {
        if setup.rounds == 0 || setup.round_time.is_zero() {
            return Err(Error::input(
                Cause::InvalidValue,
                "a match needs at least one round, and some time for it",
            ));
        }

        let grids = deal::grids(setup, solver.dictionary().language(), query)?;
        let rounds =
            grids.iter().map(|grid| Review::new(grid, solver, query)).collect::<Result<_>>()?;
        Ok(Self { setup: setup.clone(), rounds, records: Vec::new() })
    }

    /// Its setup, with the opponent at the level that it has now.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The records of the rounds that are finished.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The first round that is not finished, from its start.
    pub fn next_round(&self) -> Option<Round> {
        let review = self.rounds.get(self.records.len())?;
        let moves = self.setup.opponent.level().map(|level| {
            let mut random =
                Random::new(self.setup.seed, OPPONENT_STREAMS + self.records.len() as u64);
            let lexicon = review.dictionary().lexicon();
            opponent::plan(review.solution(), &lexicon, level, self.setup.round_time, &mut random)
        });
        Some(Round::new(review.clone(), self.setup.round_time, moves))
    }

    /// Adds the round to the [records](Self::records), and lets the opponent learn from it.
    pub fn finish_round(&mut self, round: Round) -> Review {
        let Setup { rounds, round_time, seed, opponent, started, .. } = self.setup;
        let opponent_record =
            opponent.level().zip(round.opponent_totals(round_time)).map(|(level, (_, score))| {
                OpponentRecord { level, learns: matches!(opponent, Opponent::Learning(_)), score }
            });
        let score = round.score();
        let words = round.player().valid().count();
        let review = round.into_review();
        let record = Record {
            started,
            seed,
            round: (self.records.len() as u8).saturating_add(1),
            rounds,
            seconds: round_time.as_secs_f64(),
            language: review.dictionary().language().code().into(),
            rules: review.query().rules.name().into(),
            grid: review.grid().text(),
            word_count: review.solution().word_count(),
            total_score: review.solution().total_score(),
            words,
            score,
            opponent: opponent_record,
        };
        self.setup.opponent = match record.next_level() {
            Some(level) => Opponent::Learning(level),
            None => opponent,
        };
        self.records.push(record);
        review
    }
}
