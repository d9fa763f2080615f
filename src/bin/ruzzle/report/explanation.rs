//! The report of `explain`.

use std::io::{self, Write};

use ruzzle::{Cell, Grid, Rules, Word};
use serde::Serialize;

use super::coordinates;
use super::drawing::{self, Scale};
use super::json::{self, PathJson};
use super::number::{counted, grouped, points};
use super::table::{Align, HEADING, Table};
use super::text::write_lines;
use crate::terminal::safe;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    TooShort,
    NotInDictionary,
    NotOnGrid,
}

pub struct Explanation<'a> {
    pub word: &'a str,
    pub is_all_letters: bool,
    pub grid: &'a Grid,
    pub rules: &'a Rules,
    pub dictionary: &'a str,
    /// The longest start of the word that is on the grid.
    pub traced: Option<Word<'a>>,
    /// Why the word does not count, if it does not.
    pub reason: Option<Reason>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ExplanationJson<'a> {
    Valid { word: &'a str, valid: bool, score: u64, path: PathJson<'a> },
    Invalid { word: &'a str, valid: bool, reason: Option<Reason> },
}

impl Explanation<'_> {
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { word, reason, .. } = *self;
        let body = match (reason, self.traced) {
            (None, Some(found)) => ExplanationJson::Valid {
                word,
                valid: true,
                score: found.score(),
                path: PathJson(found.path()),
            },
            _ => ExplanationJson::Invalid { word, valid: false, reason },
        };
        json::write(out, &body)
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let verdict = match self.reason {
            None => format!("scores {}", points(self.traced.map_or(0, |word| word.score()))),
            Some(Reason::TooShort) => {
                let letters = counted(self.rules.min_length() as u64, "letter", "letters");
                format!("is too short: the {} rules need {letters}", self.rules.name())
            }
            Some(Reason::NotInDictionary) => {
                format!("is not in the dictionary {}", self.dictionary)
            }
            Some(Reason::NotOnGrid) => "is not on the grid".to_owned(),
        };
        writeln!(out, "{HEADING}{}{HEADING:#}\n", safe(&format!("{} {verdict}.", self.word)))?;
        let Some(traced) = self.traced else {
            let why = if self.is_all_letters {
                "No tile starts it."
            } else {
                "A word has only letters of the alphabet."
            };
            write_lines(out, &drawing::numbered(self.grid))?;
            return writeln!(out, "\n{why}");
        };
        write_lines(out, &drawing::with_path(self.grid, traced.path(), Scale::Large))?;
        writeln!(out)?;
        let path = coordinates(traced.path());
        match self.word[traced.text().len()..].chars().next() {
            Some(next) => writeln!(
                out,
                "It gets as far as {}, at {path}. No free neighbour goes on with {next}.",
                traced.text()
            ),
            None if self.reason.is_some() => writeln!(out, "Its letters do join up, at {path}."),
            None => self.write_working(out, traced),
        }
    }

    fn write_working(&self, out: &mut dyn Write, word: Word) -> io::Result<()> {
        let (length, score) = (counted(word.length() as u64, "letter", "letters"), word.score());
        if !self.rules.uses_letter_values() {
            let (path, rules) = (coordinates(word.path()), safe(self.rules.name()));
            return writeln!(
                out,
                "Path: {path}\nUnder the {rules} rules, a word of {length} scores {}.",
                points(score)
            );
        }
        let cells: Vec<Cell> =
            word.path().iter().filter_map(|&position| self.grid.cell(position)).collect();
        let mut steps = Table::new([
            ("Step", Align::Right),
            ("Cell", Align::Left),
            ("Tile", Align::Left),
            ("Points", Align::Right),
        ]);
        let mut sum = 0;
        for (cell, step) in cells.iter().zip(1..) {
            let (value, factor) =
                (cell.value(), cell.bonus().map_or(1, |bonus| bonus.letter_factor()));
            let working = if factor > 1 {
                format!("{value} × {factor} = {}", cell.points())
            } else {
                value.to_string()
            };
            steps.push([
                format!("{step}"),
                cell.position().to_string(),
                drawing::with_bonus(cell.text(), cell),
                working,
            ]);
            sum += value * factor;
        }
        steps.write(out)?;

        write!(out, "\n{} (tiles)", grouped(sum))?;
        for bonus in cells.iter().filter_map(Cell::bonus).filter(|bonus| bonus.word_factor() > 1) {
            write!(out, " × {} ({bonus})", bonus.word_factor())?;
        }
        let (multiplier, extra) =
            (self.rules.length_multiplier(word.length()), self.rules.length_points(word.length()));
        if multiplier != 1 {
            write!(out, " × {} ({length})", grouped(multiplier))?;
        }
        if extra > 0 {
            write!(out, " + {} ({length})", grouped(extra))?;
        }
        writeln!(out, " = {}", grouped(score))
    }
}
