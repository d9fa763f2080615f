//! Counts of a grid's words, for a player who wants to find them without help.

use std::io::{self, Write};

use crate::answer::Solved;
use crate::game::hint_counts::HintCounts;
use crate::report::drawing::{self, write_lines};
use crate::report::number::{grouped, totals};
use crate::report::table::{self, HEADING, Left, Right};

const LONGEST_BAR: usize = 40;

pub fn write(out: &mut dyn Write, solved: &Solved) -> io::Result<()> {
    let solution = &solved.solution;
    let hints = HintCounts::of(solution.words());
    writeln!(out, "{HEADING}Words that start on each cell{HEADING:#}")?;
    let cells =
        drawing::labelled(&solved.grid, |cell| match hints.by_start.get(&cell.position()) {
            _ if cell.is_hole() => cell.text(),
            count => format!("{} {}", drawing::letters(cell), count.unwrap_or(&0)),
        });
    write_lines(out, &cells)?;
    writeln!(out)?;

    if let Some(most) = hints.by_length.values().max() {
        let rows = hints.by_length.iter().map(|(length, &count)| {
            let bar = "█".repeat((count * LONGEST_BAR).div_ceil(LONGEST_BAR.max(*most)));
            vec![length.to_string(), grouped(count as u64), bar]
        });
        table::write(out, [("Letters", Right), ("Words", Right), ("", Left)], rows)?;
        writeln!(out)?;
    }
    let totals =
        totals(solution.word_count(), solved.view.scores.then_some(solution.total_score()));
    writeln!(out, "{HEADING}{totals}{HEADING:#}")
}
