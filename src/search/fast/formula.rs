//! The scoring formula, for a vector of paths.
//!
//! Its tables are samples of [`Terms`](crate::Terms). That is linear in the points on the tiles,
//! and a word bonus acts as that many times the points, so two samples for each length fix it.
//! Only a multiplier's fraction is not linear, since it is rounded down, and it is added apart.

use bytemuck::Zeroable;

use super::best_paths::{HIGHEST_SCORE, LENGTH_BITS, LONGEST, packed_score};
use super::lanes::{Eight, Lanes};
use crate::model::rules::{Rules, Sums};
use crate::model::tile::Bonus;
use crate::search::query::Query;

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
pub(super) struct TileSums<T> {
    pub points: T,
    pub doubles: T,
    pub triples: T,
}

impl TileSums<u32> {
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
    /// For each length, the packed score with no points on the tiles.
    fixed: [u32; LONGEST + 1],
    /// What each point on the tiles adds to that.
    per_point: [u32; LONGEST + 1],
    /// What the multiplier has after its point.
    thousandths: [u32; LONGEST + 1],
    has_fractions: bool,
}

impl Formula {
    /// Words that are too short get a packed score of 0.
    pub fn new(query: &Query) -> Self {
        let mut formula = Self::default();
        for length in *query.lengths().start()..=LONGEST {
            let sample = |points| {
                let terms = query.rules.terms(length, Sums { points, ..Sums::NONE });
                packed_score(terms.evaluate() as u32, length)
            };
            formula.fixed[length] = sample(0);
            formula.per_point[length] = sample(1).wrapping_sub(sample(0));
            formula.thousandths[length] = query.rules.length_multiplier(length).thousandths;
            formula.has_fractions |= formula.thousandths[length] > 0;
        }
        formula
    }

    /// The packed scores of words of these lengths. Rules that ignore the tiles need no tally.
    #[inline(always)]
    pub fn packed_scores<L: Lanes>(
        &self,
        lanes: L,
        length: L::Vector,
        longest: usize,
        tally: Option<TileSums<L::Vector>>,
    ) -> L::Vector {
        let fixed = by_length(lanes, &self.fixed, length, longest);
        let Some(TileSums { points, doubles, triples }) = tally else { return fixed };
        let word_bonus = lanes.multiply(
            lanes.look_up_eight(&DOUBLES, doubles),
            lanes.look_up_eight(&TRIPLES, triples),
        );
        let points = lanes.multiply(points, word_bonus);
        let per_point = by_length(lanes, &self.per_point, length, longest);
        let packed_scores = lanes.add(fixed, lanes.multiply(points, per_point));
        if !self.has_fractions {
            return packed_scores;
        }
        let thousandths = by_length(lanes, &self.thousandths, length, longest);
        let fraction = divide_by_1000(lanes, lanes.multiply(points, thousandths));
        lanes.add(packed_scores, lanes.shift_left(fraction, LENGTH_BITS))
    }
}

/// Half of a table takes half the time, and few grids have a word that needs the rest.
#[inline(always)]
fn by_length<L: Lanes>(
    lanes: L,
    table: &[u32; LONGEST + 1],
    length: L::Vector,
    longest: usize,
) -> L::Vector {
    let half = &table[..table.len() / 2];
    if longest < half.len() { lanes.look_up(half, length) } else { lanes.look_up(table, length) }
}

/// Rounds down, for up to 999 times [`HIGHEST_SCORE`]. Vectors cannot divide, so it shifts for the 8
/// in 1000, and for the 125 multiplies by about 2²³ / 125. To stay within 32 bits, the high bits
/// first give a guess that is a little low, and then what is left over gives the rest.
#[inline(always)]
fn divide_by_1000<L: Lanes>(lanes: L, number: L::Vector) -> L::Vector {
    const RECIPROCAL: u32 = (1 << 23) / 125;
    let eighth = lanes.shift_right(number, 3);
    let guess = lanes.multiply(lanes.shift_right(eighth, 13), lanes.splat(RECIPROCAL));
    let guess = lanes.shift_right(guess, 23 - 13);
    let left_over = lanes.sub(eighth, lanes.multiply(guess, lanes.splat(125)));
    let rest = lanes.shift_right(lanes.multiply(left_over, lanes.splat(RECIPROCAL + 1)), 23);
    lanes.add(guess, rest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::fast::lanes::Portable;

    #[test]
    fn the_division_is_exact_on_both_sides_of_every_multiple() {
        let most = HIGHEST_SCORE * 999;
        for multiple in (1000..=most).step_by(1000) {
            assert_eq!(divide_by_1000(Portable, multiple - 1), multiple / 1000 - 1);
            assert_eq!(divide_by_1000(Portable, multiple), multiple / 1000);
        }
    }
}
