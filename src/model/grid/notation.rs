//! How one tile is written: `A`, `[QU]`, `[U/M]`, `[DE-]`, `[-ER]`, `?` or `.`, then perhaps a
//! value such as `=12`, and then its bonus.

use std::borrow::Cow;
use std::sync::Arc;

use super::shape::too_many_cells;
use crate::error::{Cause, Error, Limit, Result};
use crate::limits;
use crate::model::language::{Language, Letter, Letters};
use crate::model::rules::{GameValues, Rules, Values};
use crate::model::tile::{Bonus, Kind, Tile};
use crate::text::excerpt;

/// How to read the letters `qu` outside brackets.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Qu {
    TwoTiles,
    OneTile,
}

/// Reads and writes the tiles of one language, under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notation {
    language: Language,
    /// The `[QU]` tile, if the alphabet has both letters.
    qu: Option<Tile>,
    /// The letter Q, if the rules read a bare Q as `[QU]`. A plain Q then needs brackets.
    bracketed: Option<Letter>,
    game_values: Option<Arc<GameValues>>,
    /// Whether the rules let a path step diagonally.
    pub has_diagonals: bool,
}

impl Notation {
    pub fn new(language: &Language, rules: &Rules) -> Self {
        let qu = language
            .letters("QU")
            .filter(|qu| qu.len() == 2)
            .and_then(|qu| Tile::new(&qu, Kind::Plain));
        let bracketed = match qu {
            Some(qu) if rules.q_is_qu() => Some(qu.letters()[0]),
            _ => None,
        };
        Self {
            language: language.clone(),
            qu,
            bracketed,
            game_values: rules.game_values().cloned(),
            has_diagonals: rules.has_diagonals(),
        }
    }

    /// Becomes a copy of `other`. Threads that each cloned the language for every grid would
    /// fight over its reference count.
    #[inline]
    pub(super) fn copy_from(&mut self, other: &Self) {
        if !self.language.is(&other.language)
            || self.bracketed != other.bracketed
            || self.game_values != other.game_values
            || self.has_diagonals != other.has_diagonals
        {
            *self = other.clone();
        }
    }

    #[inline]
    pub fn language(&self) -> &Language {
        &self.language
    }

    /// What the tiles are worth under the rules that they were read by.
    pub fn values(&self) -> Values<'_> {
        Values::new(&self.language, self.game_values.as_deref())
    }

    pub(super) fn q_is_qu(&self) -> bool {
        self.bracketed.is_some()
    }

    /// The tile that a letter stands for outside brackets.
    #[inline]
    pub fn bare(&self, letter: Letter) -> Tile {
        match self.qu {
            Some(qu) if self.bracketed == Some(letter) => qu,
            _ => Tile::single(letter),
        }
    }

    /// Appends a tile's canonical text to `out`.
    #[inline]
    pub(super) fn write(&self, tile: &Tile, out: &mut Vec<u8>) {
        match self.bare_letter(tile).and_then(|letter| self.language.ascii_character(letter)) {
            Some(byte) => out.push(byte),
            None => self.write_rare_letters(tile, out),
        }
        if let Some(value) = tile.own_value() {
            write_value(value, out);
        }
        if let Some(bonus) = tile.bonus {
            out.push(b':');
            out.extend_from_slice(bonus.code().as_bytes());
        }
    }

    /// The tile's letter, if that alone reads back as the tile.
    #[inline]
    fn bare_letter(&self, tile: &Tile) -> Option<Letter> {
        tile.only_letter().filter(|&letter| self.bracketed != Some(letter))
    }

    #[inline(never)]
    fn write_rare_letters(&self, tile: &Tile, out: &mut Vec<u8>) {
        let is_bare = tile.is_hole() || tile.is_blank() || self.bare_letter(tile).is_some();
        let (open, close) = if is_bare { ("", "") } else { ("[", "]") };
        out.extend([open, &tile.text(&self.language), close].concat().bytes());
    }

    /// Reads a piece a tile at a time.
    pub fn read_run(&self, piece: &str, qu: Qu, tiles: &mut Vec<Tile>) -> Result<()> {
        let mut rest = piece;
        while !rest.is_empty() {
            push(tiles, self.take_tile(&mut rest, qu)?)?;
        }
        Ok(())
    }

    /// Reads a piece that must be one tile. There `Qu` needs no brackets, and a bonus no colon.
    pub(super) fn read_single(&self, piece: &str) -> Result<Tile> {
        let mut rest = piece;
        let tile = self.take_tile(&mut rest, Qu::OneTile)?;
        if rest.is_empty() {
            return Ok(tile);
        }
        if let (None, Some(bonus)) = (tile.bonus, Bonus::from_code(rest)) {
            if tile.own_value().is_some() {
                return Err(bonus_needs_a_colon(piece));
            }
            return with_bonus(tile, bonus);
        }
        if tile.own_value().is_some() && matches!(rest, "l" | "L" | "w" | "W") {
            return Err(bonus_needs_a_colon(piece));
        }
        // A stray character is the likelier cause, so it is reported first.
        self.read_run(rest, Qu::OneTile, &mut Vec::new())?;
        let shown = excerpt(piece);
        let letters: String = shown.chars().take_while(|c| c.is_alphabetic()).collect();
        let example =
            if letters.chars().count() > 1 { letters.to_uppercase() } else { "QU".into() };
        Err(Error::input(
            not_a_tile(piece),
            format!(
                "`{shown}` is more than one tile; put a space between tiles, \
             or write a tile of several letters in brackets: [{example}]"
            ),
        ))
    }

    fn take_tile(&self, rest: &mut &str, qu: Qu) -> Result<Tile> {
        let mut tile = self.take_letters(rest, qu)?;
        if let Some(after) = rest.strip_prefix('=') {
            let (digits, after) =
                after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
            tile = with_value(tile, digits)?;
            *rest = after;
        }
        match take_bonus(rest)? {
            Some(bonus) => with_bonus(tile, bonus),
            None => Ok(tile),
        }
    }

    fn take_letters(&self, rest: &mut &str, qu: Qu) -> Result<Tile> {
        let mut characters = rest.chars();
        let first =
            characters.next().ok_or_else(|| Error::input(not_a_tile(""), "a tile is missing"))?;
        *rest = characters.as_str();
        let tile = match first {
            '?' | '*' => return Ok(Tile::BLANK),
            '.' | '_' => return Ok(Tile::HOLE),
            '[' => return self.take_bracketed(rest),
            _ => match self.language.ascii_letter(first) {
                Some(letter) => Tile::single(letter),
                None => self.tile_of(first.encode_utf8(&mut [0; 4]), Kind::Plain)?,
            },
        };
        let &[letter] = tile.letters() else { return Ok(tile) };
        if let Some(joined) =
            self.qu.filter(|joined| qu == Qu::OneTile && letter == joined.letters()[0])
            && let Some(after) = rest.strip_prefix(['u', 'U'])
        {
            *rest = after;
            return Ok(joined);
        }
        Ok(self.bare(letter))
    }

    fn take_bracketed(&self, rest: &mut &str) -> Result<Tile> {
        match rest.split_once(']') {
            Some((inside, after)) if !inside.is_empty() => {
                *rest = after;
                match (inside.strip_prefix('-'), inside.strip_suffix('-')) {
                    _ if inside.contains('/') => self.either_of(inside),
                    (None, None) => self.tile_of(inside, Kind::Plain),
                    (None, Some(letters)) => self.tile_of(letters, Kind::Prefix),
                    (Some(letters), None) => self.tile_of(letters, Kind::Suffix),
                    (Some(_), Some(_)) => Err(Error::input(
                        not_a_tile(inside),
                        format!(
                            "[{}] is not a tile; write [DE-] for letters that start a word, \
                         or [-ER] for letters that end one",
                            excerpt(inside)
                        ),
                    )),
                }
            }
            _ => Err(Error::input(
                not_a_tile(rest),
                format!(
                    "`[{}` is not a tile; brackets hold letters and no spaces, as in [QU]",
                    excerpt(rest)
                ),
            )),
        }
    }

    /// Reads `U/M`.
    fn either_of(&self, text: &str) -> Result<Tile> {
        let mut seen = Letters::new();
        for choice in text.split('/') {
            match self.language.letters(choice).as_deref() {
                Some(&[letter]) if !seen.contains(&letter) => seen.push(letter),
                _ => {
                    return Err(Error::input(
                        not_a_tile(text),
                        format!(
                            "[{}] is not a tile; an either/or tile has single, different letters, \
                             as in [U/M], and a tile of several letters has no `/`, as in [QU]",
                            excerpt(text)
                        ),
                    ));
                }
            }
        }
        Tile::new(&seen, Kind::Either).ok_or_else(|| too_many_letters(text))
    }

    fn tile_of(&self, text: &str, kind: Kind) -> Result<Tile> {
        let mut letters = Letters::new();
        if let Some(stray) = text.chars().find(|&c| !self.language.push_letters(c, &mut letters)) {
            return Err(self.not_a_letter(stray));
        }
        if letters.is_empty() {
            return Err(Error::input(
                not_a_tile(text),
                format!("`{text}` folds to no letter, so it cannot be a tile"),
            ));
        }
        Tile::new(&letters, kind).ok_or_else(|| too_many_letters(text))
    }

    fn not_a_letter(&self, stray: char) -> Error {
        let code = if stray.is_ascii_graphic() {
            String::new()
        } else {
            format!(" (U+{:04X})", stray as u32)
        };
        let advice = match stray {
            '0' => "write `.` for a hole, and O for the letter",
            '1'..='9' | ':' => "a digit or colon only starts a tile's bonus, as in A2L or A:TW",
            '=' => "a value comes after its tile and before any bonus, as in A=5:DL",
            '-' => "write `.` for a hole, and put a tile with a hyphen in brackets, as in [DE-]",
            _ => "a tile is a letter, [QU], `?` for a blank or `.` for a hole",
        };
        Error::input(
            Cause::NotALetter { character: stray },
            format!("`{stray}`{code} is not a letter in {}; {advice}", self.language.name()),
        )
    }
}

#[inline]
pub(super) fn push(tiles: &mut Vec<Tile>, tile: Tile) -> Result<()> {
    if tiles.len() == limits::GRID_CELLS {
        return Err(too_many_cells());
    }
    tiles.push(tile);
    Ok(())
}

/// A cell of a table, with the brackets that `u/m`, `de-` or `-er` would have in typed text.
pub(super) fn bracketed(cell: &str) -> Cow<'_, str> {
    let end = cell.find(|c: char| c.is_ascii_digit() || ":=".contains(c)).unwrap_or(cell.len());
    let (letters, value_and_bonus) = cell.split_at(end);
    let is_either =
        letters.contains('/') && letters.split('/').all(|choice| choice.chars().count() == 1);
    // `-a` is more likely a hole and a letter than a suffix.
    let affix = letters.strip_prefix('-').or(letters.strip_suffix('-')).unwrap_or_default();
    let is_affix = affix.chars().count() > 1 && affix.chars().all(char::is_alphabetic);
    if is_either || is_affix { format!("[{letters}]{value_and_bonus}").into() } else { cell.into() }
}

fn not_a_tile(text: &str) -> Cause {
    Cause::NotATile { text: excerpt(text) }
}

fn too_many_letters(text: &str) -> Error {
    let shown = excerpt(text);
    let limit = limits::TILE_LETTERS;
    Error::input(
        Limit::TileLetters.of(limit as u64),
        format!("[{shown}] is over the limit of {limit} letters on a tile"),
    )
}

pub(crate) fn take_bonus(rest: &mut &str) -> Result<Option<Bonus>> {
    let code = match rest.as_bytes().first() {
        Some(b':') => &rest[1..],
        Some(b'2' | b'3') => rest,
        _ => return Ok(None),
    };
    let Some(bonus) = code.get(..2).and_then(Bonus::from_code) else {
        let shown: String = code.chars().take(2).collect();
        return Err(Error::input(
            Cause::NotABonus { text: shown.clone() },
            format!("`{shown}` is not a bonus; write :DL, :TL, :DW or :TW, or 2L, 3L, 2W or 3W"),
        ));
    };
    *rest = &code[2..];
    Ok(Some(bonus))
}

#[cold]
fn write_value(value: u16, out: &mut Vec<u8>) {
    out.extend(format!("={value}").bytes());
}

pub(crate) fn with_value(mut tile: Tile, digits: &str) -> Result<Tile> {
    let value = digits.parse().ok().filter(|&value| value <= limits::TILE_VALUE);
    match value {
        Some(value) if !tile.is_hole() => tile.set_own_value(value),
        _ => {
            return Err(Error::input(
                Cause::NotATileValue { text: excerpt(digits) },
                format!(
                    "`={}` is not a tile's value; write a tile and a whole number up to {}, as in [VE]=12",
                    excerpt(digits),
                    limits::TILE_VALUE
                ),
            ));
        }
    }
    Ok(tile)
}

fn bonus_needs_a_colon(piece: &str) -> Error {
    let message = format!(
        "`{}` is not a tile; after a value, a bonus needs its colon, as in A=5:DL",
        excerpt(piece)
    );
    Error::input(not_a_tile(piece), message)
}

fn with_bonus(mut tile: Tile, bonus: Bonus) -> Result<Tile> {
    if tile.is_hole() {
        return Err(Error::input(
            Cause::BonusOnHole,
            format!("a hole cannot take the bonus {bonus}; a blank is `?`"),
        ));
    }
    tile.bonus = Some(bonus);
    Ok(tile)
}
