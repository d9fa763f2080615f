//! Reads a rules file. `docs/grids.md` describes it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::look::Look;
use super::multiplier::Multiplier;
use super::values::{GameValues, LetterValues};
use super::{ByLength, Definition};
use crate::error::Result;
use crate::limits::WORD_LETTERS;
use crate::model::toml_file::TomlFile;
use crate::text;

const LARGEST_EXPONENT: f64 = 8.0;

type Table<T> = BTreeMap<Spanned<String>, T>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Spanned<String>,
    note: Option<String>,
    min_length: Spanned<usize>,
    letter_values: Spanned<bool>,
    bonuses: Option<bool>,
    diagonals: Option<bool>,
    #[serde(default)]
    q_is_qu: bool,
    #[serde(default)]
    cancel_shared: bool,
    language: Option<Spanned<String>>,
    picture: Option<Look>,
    length_exponent: Option<Spanned<f64>>,
    #[serde(default)]
    points: Table<u64>,
    #[serde(default)]
    multipliers: Table<Multiplier>,
    #[serde(default)]
    values: BTreeMap<String, Table<u32>>,
    tiles: Option<Tiles>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tiles {
    either: Option<u32>,
    affix: Option<u32>,
    #[serde(default)]
    show_own_values: bool,
}

pub(super) fn read(text: &str) -> Result<Definition> {
    let toml = TomlFile(text);
    let file: File = toml.parse()?;
    let min_length = *file.min_length.get_ref();
    let letter_values = *file.letter_values.get_ref();
    if !(1..=WORD_LETTERS).contains(&min_length) {
        let reason = format!("a length is from 1 to {WORD_LETTERS}");
        return Err(toml.reject(&file.min_length, reason));
    }
    let game_values = file.game_values(toml)?;
    let has_points = !file.points.is_empty() || file.length_exponent.is_some();
    if !letter_values && (!has_points || !file.multipliers.is_empty() || game_values.is_some()) {
        let reason = "rules without letter values need [points], and take no [multipliers], [values] or [tiles]";
        return Err(toml.reject(&file.letter_values, reason));
    }
    let points = file.points(toml)?;
    let multipliers = by_length(&file.multipliers, Multiplier::ONE, Multiplier::checked_add, toml)?;
    Ok(Definition {
        name: toml.name(&file.name)?,
        note: file.note,
        min_length,
        letter_values,
        has_bonuses: letter_values && file.bonuses.unwrap_or(true),
        q_is_qu: file.q_is_qu,
        has_diagonals: file.diagonals.unwrap_or(true),
        cancels_shared: file.cancel_shared,
        language: file.language.as_ref().map(|code| toml.name(code)).transpose()?,
        look: file.picture,
        points,
        multipliers,
        game_values: game_values.map(Arc::new),
        most_points: points.into_iter().fold(0, u64::max),
        largest_multiplier: multipliers.into_iter().map(Multiplier::rounded_up).fold(0, u64::max),
    })
}

impl File {
    fn points(&self, toml: TomlFile) -> Result<ByLength<u64>> {
        let Some(exponent) = &self.length_exponent else {
            return by_length(&self.points, 0, u64::checked_add, toml);
        };
        let power = *exponent.get_ref();
        if !(0.0..=LARGEST_EXPONENT).contains(&power) || !self.points.is_empty() {
            let reason =
                format!("this is from 0 to {LARGEST_EXPONENT}, and takes the place of [points]");
            return Err(toml.reject(exponent, reason));
        }
        Ok(std::array::from_fn(|length| (length as f64).powf(power).round() as u64))
    }

    fn game_values(&self, toml: TomlFile) -> Result<Option<GameValues>> {
        if self.values.is_empty() && self.tiles.is_none() {
            return Ok(None);
        }
        let mut game = GameValues::default();
        if let Some(tiles) = &self.tiles {
            game.either = tiles.either;
            game.affix = tiles.affix;
            game.shows_own_values = tiles.show_own_values;
        }
        for (code, groups) in &self.values {
            game.letters.push((code.clone(), letter_values(groups, toml)?));
        }
        Ok(Some(game))
    }
}

fn letter_values(groups: &Table<u32>, toml: TomlFile) -> Result<LetterValues> {
    let mut values = LetterValues::default();
    for (group, &value) in groups {
        for letter in text::composed(group.get_ref()).chars() {
            if !letter.is_alphabetic() || letter.is_lowercase() {
                return Err(toml.reject(group, format!("`{letter}` is not a capital letter")));
            }
            if values.insert(letter, value).is_some() {
                return Err(toml.reject(group, format!("`{letter}` has two values")));
            }
        }
    }
    Ok(values)
}

/// Fills in a table that lists only the lengths at which its value changes.
fn by_length<T: Copy>(
    table: &Table<T>,
    before_first: T,
    add: fn(T, T) -> Option<T>,
    toml: TomlFile,
) -> Result<ByLength<T>> {
    const STEP_KEY: &str = "each_further_letter";
    let mut listed = BTreeMap::new();
    for (key, &value) in table.iter().filter(|(key, _)| key.get_ref() != STEP_KEY) {
        let length =
            key.get_ref().parse().ok().filter(|length| (1..=WORD_LETTERS).contains(length));
        let Some(length) = length else {
            let reason = format!("expected a length from 1 to {WORD_LETTERS}, or `{STEP_KEY}`");
            return Err(toml.reject(key, reason));
        };
        if listed.insert(length, value).is_some() {
            return Err(toml.reject(key, "this length is listed twice"));
        }
    }
    let mut values = [before_first; WORD_LETTERS + 1];
    for (&length, &value) in &listed {
        values[length..].fill(value);
    }
    if let Some((key, &step)) = table.get_key_value(STEP_KEY) {
        let longest = listed.keys().next_back().copied().unwrap_or(0);
        for length in longest + 1..=WORD_LETTERS {
            values[length] = add(values[length - 1], step).ok_or_else(|| {
                toml.reject(key, format!("at {length} letters this is over the limit of 64 bits"))
            })?;
        }
    }
    Ok(values)
}
