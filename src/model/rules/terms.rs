//! The one place that knows how a word scores.

use serde::Serialize;

use super::multiplier::Multiplier;
use super::values::Values;
use crate::error::{Error, Result};
use crate::model::tile::Tile;

/// The parts of a score, which is `tiles × word_bonus × length_multiplier + length_points`,
/// rounded down.
///
/// Under rules that ignore letter values, `tiles` is 0 and
/// `word_bonus` is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Terms {
    /// The sum of the tiles' values, each with its letter bonus.
    pub tiles: u64,
    /// The product of the word bonuses on the path.
    pub word_bonus: u128,
    /// The multiplier for a word of this length. It may be a fraction.
    #[cfg_attr(feature = "schema", schemars(with = "f64"))]
    pub length_multiplier: Multiplier,
    /// The points for a word of this length.
    pub length_points: u64,
}

impl Terms {
    /// Whether the score lost a fraction in being rounded down.
    pub fn is_rounded(&self) -> bool {
        let thousandths = self.length_multiplier.thousandths.into();
        !self.with_bonuses().saturating_mul(thousandths).is_multiple_of(1000)
    }

    #[inline]
    fn with_bonuses(&self) -> u128 {
        u128::from(self.tiles).saturating_mul(self.word_bonus)
    }

    /// The score. It fails if that does not fit in 64 bits.
    #[inline]
    pub fn score(&self) -> Result<u64> {
        self.evaluate().try_into().map_err(|_| Error::overflow())
    }

    /// The formula. It saturates in 128 bits, so a score that is too large for 64 stays so.
    #[inline]
    pub(crate) fn evaluate(&self) -> u128 {
        self.length_multiplier.times(self.with_bonuses()).saturating_add(self.length_points.into())
    }
}

/// What some tiles bring to a score.
#[derive(Clone, Copy)]
pub(crate) struct Sums {
    pub points: u64,
    pub word_bonus: u128,
}

impl Sums {
    pub const NONE: Self = Self { points: 0, word_bonus: 1 };

    #[inline]
    pub fn of(tile: &Tile, values: Values) -> Self {
        Self { points: values.points(tile), word_bonus: tile.word_factor().into() }
    }

    #[inline]
    pub fn of_all<'a>(tiles: impl Iterator<Item = &'a Tile>, values: Values) -> Self {
        tiles.fold(Self::NONE, |sums, tile| sums.and(Self::of(tile, values)))
    }

    /// The sums of both sets of tiles together.
    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self {
            points: self.points + other.points,
            word_bonus: self.word_bonus.saturating_mul(other.word_bonus),
        }
    }

    /// Sums that score at least as much as either.
    pub fn most(self, other: Self) -> Self {
        Self {
            points: self.points.max(other.points),
            word_bonus: self.word_bonus.max(other.word_bonus),
        }
    }
}
