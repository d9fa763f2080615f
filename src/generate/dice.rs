//! Sets of dice.

use std::io::Read;

use crate::error::{Cause, Error, Result};
use crate::model::grid::{Notation, Qu, Size, pieces};
use crate::model::tile::Tile;
use crate::names;
use crate::text::{self, excerpt};

const BUILTIN: [(&str, &str); 3] = [
    ("boggle", include_str!("../../data/dice/boggle.txt")),
    ("big-boggle", include_str!("../../data/dice/big-boggle.txt")),
    ("paroliere", include_str!("../../data/dice/paroliere.txt")),
];

/// Dice to roll grids with.
#[derive(Clone, Debug)]
pub struct Dice {
    text: String,
}

impl Dice {
    /// The built-in set with this name: `boggle`, `big-boggle` or `paroliere`.
    pub fn builtin(name: &str) -> Result<Self> {
        let (_, text) = BUILTIN[names::find(&BUILTIN, &[], name, "set of dice")?];
        Ok(Self { text: text.into() })
    }

    pub(crate) fn builtin_names() -> Vec<&'static str> {
        names::of(&BUILTIN)
    }

    /// Reads a file of dice, each written as a run of its faces, such as `HIMN[QU]U`.
    pub fn read(reader: impl Read) -> Result<Self> {
        Ok(Self { text: text::read(reader, text::DEFAULT_LANGUAGE)? })
    }

    /// The square grid that has a cell for each die, if there is one.
    pub fn square(&self) -> Option<Size> {
        Size::square(self.each().count())
    }

    /// Each die as it is written, with the number of its line.
    fn each(&self) -> impl Iterator<Item = (&str, usize)> {
        let lines = self.text.lines().map(text::without_comment);
        lines.zip(1..).flat_map(|(line, number)| pieces(line).map(move |die| (die, number)))
    }

    /// The faces of each die.
    pub(super) fn faces(&self, notation: &Notation) -> Result<Vec<Vec<Tile>>> {
        let mut dice = Vec::new();
        for (die, number) in self.each() {
            let context = || format!("line {number} of the dice (`{}`)", excerpt(die));
            let mut faces = Vec::new();
            notation
                .read_run(die, Qu::TwoTiles, &mut faces)
                .map_err(|error| error.at(context()).in_line(number))?;
            if faces.len() < 2 || faces.iter().any(|face| face.bonus.is_some()) {
                let reason =
                    "a die is two or more faces with no spaces or bonuses, as in HIMN[QU]U";
                return Err(Error::input(Cause::Malformed, reason).at(context()).in_line(number));
            }
            dice.push(faces);
        }
        // Without this check a title would be rolled as a die, and `Qu` as two faces.
        if let Some(odd) = dice.iter().position(|die| die.len() != dice[0].len()) {
            return Err(Error::input(
                Cause::Malformed,
                format!(
                    "die 1 has {} faces and die {} has {}; give them all the same number, \
                 write a face of two letters as [QU], and start a comment with `#`",
                    dice[0].len(),
                    odd + 1,
                    dice[odd].len()
                ),
            ));
        }
        Ok(dice)
    }
}
