//! The scoring formula, for a vector of paths.
//!
//! Its tables are samples of [`Terms`](crate::Terms). That is linear in the points on the tiles,
//! and a word bonus acts as that many times the points, so two samples for each length fix it.

use bytemuck::Zeroable;

use super::lanes::{Eight, Lanes};
use super::ledger::{HIGHEST_SCORE, LONGEST, merit};
use crate::rules::{Rules, Sums};
use crate::search::query::Query;
use crate::tile::Bonus;

/// The most double words on a path, and the most triple words.
const MOST_OF_A_BONUS: u32 = 7;
static DOUBLES: Eight = powers(Bonus::DoubleWord);
static TRIPLES: Eight = powers(Bonus::TripleWord);

const fn powers(bonus: Bonus) -> Eight {
    let mut powers = [0; _];
    let mut count = 0;
    while count <= MOST_OF_A_BONUS {
        powers[count as usize] = bonus.word_factor().pow(count) as u32;
        count += 1;
    }
    powers
}

/// What some tiles bring to a score: their points, and how many double and triple words they have.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally<T> {
    pub points: T,
    pub doubles: T,
    pub triples: T,
}

impl Tally<u32> {
    /// Whether the formula can score every path that has at most this much.
    #[inline]
    pub fn fits(self, rules: &Rules) -> bool {
        let word_bonus = || DOUBLES[self.doubles as usize] * TRIPLES[self.triples as usize];
        self.doubles.max(self.triples) <= MOST_OF_A_BONUS
            && rules.ceiling(self.points.into(), word_bonus().into()) <= HIGHEST_SCORE.into()
    }
}

#[derive(Default, Zeroable)]
pub(super) struct Formula {
    /// For each length, the merit with no points on the tiles.
    fixed: [u32; LONGEST + 1],
    /// What each point on the tiles adds to that.
    per_point: [u32; LONGEST + 1],
}

impl Formula {
    /// Words that are too short get a merit of 0.
    pub fn new(query: &Query) -> Self {
        let mut formula = Self::default();
        for length in *query.lengths().start()..=LONGEST {
            let sample = |points| {
                let terms = query.rules.terms(length, Sums { points, ..Sums::NONE });
                merit(terms.evaluate() as u32, length)
            };
            formula.fixed[length] = sample(0);
            formula.per_point[length] = sample(1).wrapping_sub(sample(0));
        }
        formula
    }

    /// The merits of words of these lengths. Rules that ignore the tiles need no tally.
    #[inline(always)]
    pub fn merits<L: Lanes>(
        &self,
        lanes: L,
        length: L::Vector,
        tally: Option<Tally<L::Vector>>,
    ) -> L::Vector {
        let fixed = lanes.look_up(&self.fixed, length);
        let Some(Tally { points, doubles, triples }) = tally else { return fixed };
        let word_bonus = lanes.multiply(
            lanes.look_up_eight(&DOUBLES, doubles),
            lanes.look_up_eight(&TRIPLES, triples),
        );
        let points = lanes.multiply(points, lanes.look_up(&self.per_point, length));
        lanes.add(fixed, lanes.multiply(points, word_bonus))
    }
}
