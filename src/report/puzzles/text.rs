//! Puzzles as plain text.

use std::io::{self, Write};

use super::wording::Wording;
use crate::generate::puzzle::{Kind, Puzzle, Puzzles};
use crate::report::drawing::{self, arrow, write_lines};
use crate::report::output::safe;
use crate::report::table::HEADING;

pub fn write(out: &mut dyn Write, puzzles: &Puzzles, title: Option<&str>) -> io::Result<()> {
    let wording = Wording::new(puzzles, title);
    for (puzzle, number) in puzzles.puzzles.iter().zip(1..) {
        writeln!(out, "{HEADING}{} {}{HEADING:#}", wording.title(), wording.number(number))?;
        writeln!(out, "{}\n", wording.rules(puzzle))?;
        write_lines(out, &drawing::numbered(&puzzle.grid))?;
        writeln!(out, "\n{}\n", clues(puzzle, &wording).join(", "))?;
    }
    for (puzzle, number) in puzzles.puzzles.iter().zip(1..) {
        let gap = if number > 1 { "\n" } else { "" };
        writeln!(out, "{gap}{HEADING}{} {}{HEADING:#}", wording.key(), wording.number(number))?;
        for word in &puzzle.words {
            write!(out, "{} {}", safe(&word.spelling), word.path[0])?;
            for step in word.path.windows(2) {
                write!(out, " {}", arrow(step[0], step[1]))?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}

fn clues(puzzle: &Puzzle, wording: &Wording) -> Vec<String> {
    match wording.kind {
        Kind::Theme => puzzle.words.iter().map(|word| safe(&word.spelling)).collect(),
        _ => wording.lengths(puzzle).into_iter().map(|(label, _)| label).collect(),
    }
}
