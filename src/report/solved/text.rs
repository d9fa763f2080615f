//! A solved grid for people: the grid, the words as a list or as pictures, and the totals.

use std::io::{self, Write};

use crate::answer::Solved;
use crate::dictionary::Dictionary;
use crate::model::grid::Grid;
use crate::model::rules::Rules;
use crate::report::drawing::{self, FAINT, Line, write_lines};
use crate::report::number::{grouped, totals};
use crate::report::output::Screen;
use crate::report::setting::{dictionary_used, game_played, setting};
use crate::report::table::HEADING;

use super::pictures;
use super::word_lines::WordStyle;
use crate::report::phrases::RARE_MARK;

/// The totals, and the shell's prompt above and below.
const OTHER_LINES: usize = 3;
/// However small the screen or large the grid.
const FEWEST_LINES: usize = 5;
const GAP_AFTER_GRID: usize = 5;

pub struct Layout {
    style: WordStyle,
    draws: bool,
    header: Vec<Line>,
}

impl Layout {
    pub fn new(screen: Option<Screen>, draws: bool, solved: &Solved) -> Self {
        let style = WordStyle::new(&solved.dictionary, screen, &solved.view);
        Self {
            header: header(&solved.grid, &solved.dictionary, &solved.rules, &style),
            style,
            draws,
        }
    }

    /// How many of the first words fit on the screen, with `note_lines` to follow.
    pub fn words_that_fit(&self, solved: &Solved, note_lines: usize) -> usize {
        let Some(screen) = self.style.screen else { return usize::MAX };
        let height = |lines: &[Line]| -> usize {
            lines.iter().map(|line| line.width.div_ceil(screen.width.max(1)).max(1)).sum()
        };
        let taken = height(&self.header) + OTHER_LINES + note_lines;
        let room = screen.height.saturating_sub(taken).max(FEWEST_LINES);
        let mut used = 0;
        let mut fits = |lines: &[Line]| {
            used += height(lines);
            used <= room
        };
        let words = solved.solution.words();
        let count = if self.draws {
            // The first row is shown even if it is too tall.
            let rows = pictures::rows(&solved.grid, words, &self.style).enumerate();
            rows.take_while(|(number, row)| fits(&row.lines) || *number == 0)
                .map(|(_, row)| row.words)
                .sum()
        } else {
            let columns = self.style.columns(words.clone().take(room));
            words
                .take_while(|&word| fits(&Vec::from_iter(columns.lines(word).take(room + 1))))
                .count()
        };
        count.max(1)
    }

    pub fn write(&self, out: &mut dyn Write, solved: &Solved) -> io::Result<()> {
        write_lines(out, &self.header)?;
        let solution = &solved.solution;
        let words = solved.solution.words();
        if self.draws {
            for row in pictures::rows(&solved.grid, words, &self.style) {
                write_lines(out, &row.lines)?;
            }
        } else {
            let columns = self.style.columns(words.clone());
            for line in words.flat_map(|word| columns.lines(word)) {
                writeln!(out, "{}", line.text)?;
            }
            if self.style.screen.is_none() && solution.words().len() > 0 {
                writeln!(out)?;
            }
        }

        let totals =
            totals(solution.word_count(), solved.view.scores.then_some(solution.total_score()));
        write!(out, "{HEADING}{totals}{HEADING:#}")?;
        match solution.word_count() - solution.words().len() {
            0 => writeln!(out),
            more => writeln!(out, " (--all shows {} more)", grouped(more as u64)),
        }
    }
}

/// The grid and what it was solved with, and then an empty line. On a screen, lines are scarce, so
/// the two go side by side if they can.
pub fn header(grid: &Grid, dictionary: &Dictionary, rules: &Rules, style: &WordStyle) -> Vec<Line> {
    let mut lines = drawing::numbered(grid);
    let legend = style.marks_rare_words().then(|| format!("{RARE_MARK} marks a rare word"));
    let mut remarks = vec![
        Line::styled(&dictionary_used(dictionary), FAINT),
        Line::styled(&game_played(dictionary.language(), rules), FAINT),
    ];
    if let Some(legend) = &legend {
        remarks.push(Line::styled(legend, FAINT));
    }
    let widest = |lines: &[Line]| lines.iter().map(|line| line.width).max().unwrap_or_default();
    let column = widest(&lines) + GAP_AFTER_GRID;
    match style.screen {
        Some(screen) if column + widest(&remarks) <= screen.width => {
            lines.resize(lines.len().max(remarks.len() + 1), Line::default());
            for (line, remark) in lines[1..].iter_mut().zip(&remarks) {
                line.put_line(column, remark);
            }
        }
        Some(_) => {
            let mut parts = vec![setting(dictionary, rules)];
            parts.extend(legend);
            lines.push(Line::styled(&parts.join("; "), FAINT));
        }
        None => lines.extend([
            Line::default(),
            Line::styled(&setting(dictionary, rules), Default::default()),
        ]),
    }
    lines.push(Line::default());
    lines
}
