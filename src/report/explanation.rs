//! `explain`'s report for people: the verdict, the path, and the working.

use std::io::{self, Write};

use crate::dictionary::Dictionary;
use crate::game::{Explanation, Reason, Verdict};
use crate::model::grid::{Cell, Grid};
use crate::model::lexicon::Commonness;
use crate::model::rules::{Multiplier, Terms};
use crate::report::drawing::{self, Scale, write_lines};
use crate::report::number::{counted, grouped, points};
use crate::report::output::safe;
use crate::report::table::{self, HEADING, Left, Right};
use crate::search::Query;

use super::phrases::{coordinates, form_of};

pub fn write(
    out: &mut dyn Write,
    explanation: &Explanation,
    grid: &Grid,
    dictionary: &Dictionary,
    query: &Query,
) -> io::Result<()> {
    let rules = &query.rules;
    let Explanation { word, verdict, reached, path, .. } = explanation;
    let headline = match verdict {
        Verdict::Valid { score, .. } => format!("scores {}", points(*score)),
        Verdict::Invalid(Reason::TooShort) => match query.min_length {
            Some(least) => format!("is too short: --min-length asks for {}", letters(least)),
            None => format!(
                "is too short: the {} rules need {}",
                rules.name(),
                letters(rules.min_length())
            ),
        },
        Verdict::Invalid(Reason::NotInDictionary) if dictionary.contains(word) => {
            "is not a common word".to_owned()
        }
        Verdict::Invalid(Reason::NotInDictionary) => {
            format!("is not in the dictionary {}", dictionary.name())
        }
        Verdict::Invalid(_) => "is not on the grid".to_owned(),
    };
    writeln!(out, "{HEADING}{}{HEADING:#}", safe(&format!("{word} {headline}.")))?;
    for line in about_the_word(word, dictionary).iter() {
        writeln!(out, "{line}")?;
    }
    writeln!(out)?;
    if path.is_empty() {
        let why = match dictionary.language().fold(word) {
            Some(_) => "No tile starts it.",
            None => "A word has only letters of the alphabet.",
        };
        write_lines(out, &drawing::numbered(grid))?;
        return writeln!(out, "\n{why}");
    }
    write_lines(out, &drawing::with_path(grid, path, Scale::Large))?;
    writeln!(out)?;

    let at = coordinates(path);
    let length = letters(word.chars().count());
    match (word[reached.len()..].chars().next(), *verdict) {
        (Some(next), _) => writeln!(
            out,
            "It gets as far as {reached}, at {at}. No free neighbour goes on with {next}."
        ),
        (None, Verdict::Invalid(_)) => writeln!(out, "Its letters do join up, at {at}."),
        (None, Verdict::Valid { score, .. }) if !rules.uses_letter_values() => {
            let rules = safe(rules.name());
            let score = points(score);
            writeln!(out, "Path: {at}\nUnder the {rules} rules, a word of {length} scores {score}.")
        }
        (None, Verdict::Valid { score, terms }) => {
            let cells: Vec<Cell> =
                path.iter().filter_map(|&position| grid.cell(position)).collect();
            write_steps(out, &cells)?;
            let rounding = if terms.is_rounded() { ", rounded down" } else { "" };
            writeln!(out, "\n{} = {}{rounding}", working(terms, &cells, &length), grouped(score))
        }
    }
}

/// `MACINEREI, a form of MACINARE, is an uncommon word.`
fn about_the_word(word: &str, dictionary: &Dictionary) -> Option<String> {
    if let Some(correction) = dictionary.corrections().and_then(|corrections| corrections.get(word))
    {
        return Some(format!("You {correction}ed it; `ruzzle dict forget {word}` undoes that."));
    }
    if !dictionary.contains(word) {
        return None;
    }
    let usage = dictionary.lexicon().usage(word);
    let kind = match usage.commonness? {
        _ if usage.is_offensive => "a word that can offend",
        Commonness::Common => "a common word",
        Commonness::Uncommon => "an uncommon word",
        Commonness::Rare => "a rare word",
    };
    let form = form_of(&usage).map(|form| format!(", {form},")).unwrap_or_default();
    Some(format!("{}{form} is {kind}.", usage.spelling))
}

fn letters(count: usize) -> String {
    counted(count as u64, "letter", "letters")
}

fn write_steps(out: &mut dyn Write, cells: &[Cell]) -> io::Result<()> {
    let rows = cells.iter().zip(1..).map(|(cell, step)| {
        let points = match cell.bonus().map(|bonus| bonus.letter_factor()) {
            Some(factor @ 2..) => format!("{} × {factor} = {}", cell.value(), cell.points()),
            _ => cell.points().to_string(),
        };
        vec![
            format!("{step}"),
            cell.position().to_string(),
            drawing::with_bonus(drawing::letters(cell), cell),
            points,
        ]
    });
    table::write(out, [("Step", Right), ("Cell", Left), ("Tile", Left), ("Points", Right)], rows)
}

/// `30 (tiles) × 2 (DW) + 5 (5 letters)`. Terms that change nothing are left out.
fn working(terms: Terms, cells: &[Cell], length: &str) -> String {
    let mut text = format!("{} (tiles)", grouped(terms.tiles));
    for bonus in cells.iter().filter_map(Cell::bonus).filter(|bonus| bonus.word_factor() > 1) {
        text += &format!(" × {} ({bonus})", bonus.word_factor());
    }
    let multiplier = terms.length_multiplier;
    if multiplier != Multiplier::ONE {
        text += &format!(" × {multiplier} ({length})");
    }
    if terms.length_points > 0 {
        text += &format!(" + {} ({length})", grouped(terms.length_points));
    }
    text
}
