//! A match: several rounds against the clock, and perhaps against the computer.

use super::deal;
use super::history::{OpponentRecord, Record};
use super::opponent::{self, Opponent};
use super::review::Review;
use super::round::Round;
use super::setup::Setup;
use crate::error::{Cause, Error, Limit, Result};

use crate::random::Random;
use crate::search::{Query, Solver};

/// The grids take the streams of the seed from 0 up, and the opponent those from here.
const OPPONENT_STREAMS: u64 = 1 << 32;

/// The rounds of one match, and the records of those that have been played.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use std::time::Duration;
/// use ruzzle::game::{Match, Setup};
/// use ruzzle::{Algorithm, Dictionary, Query};
///
/// let mut solver = Algorithm::Fast.solver(&Dictionary::builtin("it")?)?;
/// let mut game = Match::new(&Setup::default(), &mut *solver, &Query::default())?;
/// while let Some(mut round) = game.next_round() {
///     round.guess("re", Duration::from_secs(5));
///     game.finish_round(round);
/// }
/// assert_eq!(game.records().len(), 3);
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
        let mut setup = setup.clone();
        if !setup.grids.is_empty() {
            let too_many =
                || Error::input(Limit::Grids.of(u8::MAX.into()), "a match has at most 255 grids");
            setup.rounds = setup.grids.len().try_into().map_err(|_| too_many())?;
        }
        if !setup.has_clock {
            setup.opponent = Opponent::Off;
        }
        if setup.rounds == 0 || (setup.has_clock && setup.round_time.is_zero()) {
            return Err(Error::input(
                Cause::InvalidValue,
                "a match needs at least one round, and some time for it",
            ));
        }

        let grids = if setup.grids.is_empty() {
            deal::grids(&setup, solver, query)?
        } else {
            setup.grids.clone()
        };
        let mut rounds = Vec::new();
        for grid in &grids {
            rounds.push(Review::new(grid, solver, query)?);
        }
        if !setup.grids.is_empty() && rounds.iter().all(|round| round.solution().word_count() == 0)
        {
            return Err(Error::input(
                Cause::NoWordsToFind,
                "the grid has no word that counts, so there is nothing to find; choose another, or let more words count",
            ));
        }
        Ok(Self { setup, rounds, records: Vec::new() })
    }

    /// The match's setup, with the opponent at the level that it has now.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The records of the rounds that are finished.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The first round that is not finished, from its start. There is none after one that was given up.
    pub fn next_round(&self) -> Option<Round> {
        if self.records.last().is_some_and(|record| record.given_up) {
            return None;
        }
        let review = self.rounds.get(self.records.len())?;
        let moves = self.setup.opponent.level().map(|level| {
            let mut random =
                Random::new(self.setup.seed, OPPONENT_STREAMS + self.records.len() as u64);
            let lexicon = review.dictionary().lexicon();
            opponent::plan(review.solution(), &lexicon, level, self.setup.round_time, &mut random)
        });
        let time = if self.setup.has_clock { Some(self.setup.round_time) } else { None };
        Some(Round::new(review.clone(), time, moves))
    }

    /// Gives up between two rounds. Returns the last round's record, which now says so and must be
    /// stored again. Before the first round there is nothing to record.
    pub fn give_up(&mut self) -> Option<&Record> {
        let last = self.records.last_mut()?;
        last.given_up = true;
        last.friend_score = self.setup.friend_score;
        Some(last)
    }

    /// Adds the round to the [records](Self::records), and lets the opponent learn from it.
    pub fn finish_round(&mut self, round: Round) -> Review {
        let Setup { rounds, round_time, seed, opponent, started, has_clock, .. } = self.setup;
        let number = (self.records.len() as u8).saturating_add(1);
        let hints = round.hint_cost();
        let given_up = round.is_given_up();
        let opponent_record =
            opponent.level().zip(round.opponent_totals(round_time)).map(|(level, (_, score))| {
                OpponentRecord { level, learns: matches!(opponent, Opponent::Learning(_)), score }
            });
        let score = round.score();
        let mut words = round.player().valid().count();
        let left: usize = round.words_left().values().sum();
        let review = round.into_review();
        let mut word_count = review.solution().word_count();
        if !has_clock {
            // The counts agree with the words that were asked for, which leave out offensive ones.
            let lexicon = review.dictionary().lexicon();
            let all = review.solution().words();
            word_count = all.filter(|word| !lexicon.usage(word.text()).is_offensive).count();
            words = word_count - left;
        }
        let record = Record {
            started,
            seed,
            round: number,
            rounds,
            seconds: if has_clock { round_time.as_secs_f64() } else { 0.0 },
            language: review.dictionary().language().code().into(),
            rules: review.query().rules.name().into(),
            grid: review.grid().text(),
            word_count,
            total_score: review.solution().total_score(),
            words,
            score,
            opponent: opponent_record,
            hints,
            given_up,
            common: review.query().common,
            min_length: review.query().min_length,
            own_grid: !self.setup.grids.is_empty(),
            friend_score: self.setup.friend_score.filter(|_| number == rounds || given_up),
        };
        self.setup.opponent = match record.next_level() {
            Some(level) => Opponent::Learning(level),
            None => opponent,
        };
        self.records.push(record);
        review
    }
}
