//! The one place that knows how a word scores.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::error::{Error, Result};
use crate::language::Language;
use crate::limits::WORD_LETTERS;
use crate::settings::Settings;
use crate::tile::Tile;
use crate::{names, text};

const BUILTIN: [(&str, &str); 4] = [
    ("ruzzle", include_str!("../data/rules/ruzzle.toml")),
    ("boggle", include_str!("../data/rules/boggle.toml")),
    ("big-boggle", include_str!("../data/rules/big-boggle.toml")),
    ("word-hunt", include_str!("../data/rules/word-hunt.toml")),
];

/// The parts of a score, which is `tiles × word_bonus × length_multiplier + length_points`.
///
/// Under rules that ignore letter values, `tiles` is 0 and
/// `word_bonus` is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Terms {
    /// The sum of the tiles' values, each with its letter bonus.
    pub tiles: u64,
    /// The product of the word bonuses on the path.
    pub word_bonus: u128,
    /// The multiplier for a word of this length.
    pub length_multiplier: u64,
    /// The points for a word of this length.
    pub length_points: u64,
}

impl Terms {
    /// The score. It fails if that does not fit in 64 bits.
    #[inline]
    pub fn score(&self) -> Result<u64> {
        self.evaluate().try_into().map_err(|_| Error::overflow())
    }

    /// The formula. It saturates in 128 bits, so a score that is too large for 64 stays so.
    #[inline]
    pub(crate) fn evaluate(&self) -> u128 {
        (u128::from(self.tiles) * u128::from(self.length_multiplier))
            .saturating_mul(self.word_bonus)
            .saturating_add(self.length_points.into())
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
    pub fn of(tile: &Tile, language: &Language) -> Self {
        Self { points: tile.points(language), word_bonus: tile.word_factor().into() }
    }

    #[inline]
    pub fn of_all<'a>(tiles: impl Iterator<Item = &'a Tile>, language: &Language) -> Self {
        tiles.fold(Self::NONE, |sums, tile| sums.and(Self::of(tile, language)))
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

/// Which words count and what they score.
///
/// [`Terms`] has the formula. The default is `ruzzle`. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules(Arc<Definition>);

#[derive(Debug, PartialEq, Eq)]
struct Definition {
    name: String,
    min_length: usize,
    letter_values: bool,
    q_is_qu: bool,
    points: ByLength,
    multipliers: ByLength,
    most_points: u64,
    largest_multiplier: u64,
}

type ByLength = [u64; WORD_LETTERS + 1];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Spanned<String>,
    min_length: Spanned<usize>,
    letter_values: Spanned<bool>,
    #[serde(default)]
    q_is_qu: bool,
    #[serde(default)]
    points: BTreeMap<Spanned<String>, u64>,
    #[serde(default)]
    multipliers: BTreeMap<Spanned<String>, u64>,
}

impl Rules {
    /// The built-in rules with this name: `ruzzle`, `boggle`, `big-boggle` or `word-hunt`.
    pub fn builtin(name: &str) -> Result<Self> {
        // Each of a million requests may name its rules.
        static PARSED: [OnceLock<Result<Rules>>; BUILTIN.len()] = [const { OnceLock::new() }; _];
        let index = names::find(&BUILTIN, name, "rule set")?;
        let (_, toml) = BUILTIN[index];
        PARSED[index].get_or_init(|| Self::from_toml(toml)).clone()
    }

    pub(crate) fn builtin_names() -> Vec<&'static str> {
        names::of(&BUILTIN)
    }

    /// Reads a rules file: TOML, as `docs/grids.md` describes.
    pub fn read(reader: impl Read) -> Result<Self> {
        Self::from_toml(&text::read(reader, text::DEFAULT_LANGUAGE)?)
    }

    fn from_toml(text: &str) -> Result<Self> {
        let settings = Settings(text);
        let file: File = settings.parse()?;
        let min_length = *file.min_length.get_ref();
        let letter_values = *file.letter_values.get_ref();
        if !(1..=WORD_LETTERS).contains(&min_length) {
            let reason = format!("a length is from 1 to {WORD_LETTERS}");
            return Err(settings.reject(&file.min_length, reason));
        }
        if !letter_values && (file.points.is_empty() || !file.multipliers.is_empty()) {
            let reason = "rules without letter values need [points], and take no [multipliers]";
            return Err(settings.reject(&file.letter_values, reason));
        }
        let points = by_length(&file.points, 0, settings)?;
        let multipliers = by_length(&file.multipliers, 1, settings)?;
        Ok(Self(Arc::new(Definition {
            name: settings.name(&file.name)?,
            min_length,
            letter_values,
            q_is_qu: file.q_is_qu,
            points,
            multipliers,
            most_points: points.into_iter().fold(0, u64::max),
            largest_multiplier: multipliers.into_iter().fold(0, u64::max),
        })))
    }

    /// The name, such as `ruzzle`.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The letters in the shortest word that counts.
    pub fn min_length(&self) -> usize {
        self.0.min_length
    }

    /// Whether letter values and bonuses matter, or length alone.
    pub fn uses_letter_values(&self) -> bool {
        self.0.letter_values
    }

    /// The points that a word gets for having `length` letters.
    #[inline]
    pub fn length_points(&self, length: usize) -> u64 {
        self.0.points[length.min(WORD_LETTERS)]
    }

    /// What the value of a word's letters is multiplied by when it has `length` of them.
    #[inline]
    pub fn length_multiplier(&self, length: usize) -> u64 {
        self.0.multipliers[length.min(WORD_LETTERS)]
    }

    pub(crate) fn q_is_qu(&self) -> bool {
        self.0.q_is_qu
    }

    /// The terms of a word of `length` letters, on tiles with these sums.
    #[inline]
    pub(crate) fn terms(&self, length: usize, sums: Sums) -> Terms {
        let sums = if self.0.letter_values { sums } else { Sums::NONE };
        Terms {
            tiles: sums.points,
            word_bonus: sums.word_bonus,
            length_multiplier: self.length_multiplier(length),
            length_points: self.length_points(length),
        }
    }

    /// A bound on any word's score, from the points and the word bonuses of a whole grid.
    #[inline]
    pub(crate) fn ceiling(&self, tiles: u64, word_bonus: u64) -> u128 {
        let length_multiplier = self.0.largest_multiplier;
        let length_points = self.0.most_points;
        Terms { tiles, word_bonus: word_bonus.into(), length_multiplier, length_points }.evaluate()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::builtin("ruzzle").expect("the built-in rules are valid")
    }
}

/// Fills in a table that lists only the lengths at which its value changes.
fn by_length(
    table: &BTreeMap<Spanned<String>, u64>,
    before_first: u64,
    settings: Settings,
) -> Result<ByLength> {
    const STEP_KEY: &str = "each_further_letter";
    let mut listed = BTreeMap::new();
    for (key, &value) in table.iter().filter(|(key, _)| key.get_ref() != STEP_KEY) {
        let length =
            key.get_ref().parse().ok().filter(|length| (1..=WORD_LETTERS).contains(length));
        let Some(length) = length else {
            let reason = format!("expected a length from 1 to {WORD_LETTERS}, or `{STEP_KEY}`");
            return Err(settings.reject(key, reason));
        };
        if listed.insert(length, value).is_some() {
            return Err(settings.reject(key, "this length is listed twice"));
        }
    }
    let mut values = [before_first; WORD_LETTERS + 1];
    for (&length, &value) in &listed {
        values[length..].fill(value);
    }
    if let Some((key, &step)) = table.get_key_value(STEP_KEY) {
        let longest = listed.keys().next_back().copied().unwrap_or(0);
        for length in longest + 1..=WORD_LETTERS {
            values[length] = values[length - 1].checked_add(step).ok_or_else(|| {
                settings
                    .reject(key, format!("at {length} letters this is over the limit of 64 bits"))
            })?;
        }
    }
    Ok(values)
}
