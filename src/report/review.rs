//! `review`'s report for people: each player's words, what they missed, and the scores.

use std::cmp::Reverse;
use std::io::{self, Write};

use crate::answer::View;
use crate::game::{Player, Review};
use crate::model::lexicon::Commonness;
use crate::model::rules::Rules;
use crate::model::solution::Word;
use crate::report::drawing::{FAINT, Line, write_lines};
use crate::report::number::{grouped, share, totals};
use crate::report::output::{Screen, safe};
use crate::report::setting::setting;
use crate::report::table::{self, HEADING, Left, Right};
use anstyle::Style;

use super::phrases::why_not;
use super::solved::text::header;
use super::solved::word_lines::WordStyle;

/// Where the words of a player's lines start, after their label.
const INDENT: usize = 17;

/// The misses of each kind that are shown, if there is room and the user has not said.
const USUAL_TOP: usize = 5;
const MOST_DENSE_LINES: usize = 8;

pub struct Layout<'a> {
    review: &'a Review,
    rules: &'a Rules,
    style: WordStyle,
    /// The most words in each list of misses.
    top: usize,
    /// The most lines for one run of words, if the screen is too low for all. Misses then have no
    /// paths.
    dense_lines: Option<usize>,
    draws_grid: bool,
}

impl<'a> Layout<'a> {
    /// With no `top`, it shows as much as the screen has room for.
    pub fn new(
        review: &'a Review,
        rules: &'a Rules,
        screen: Option<Screen>,
        top: Option<usize>,
    ) -> Self {
        let style = WordStyle::new(review.dictionary(), screen, &View::default());
        let mut layout = Self {
            review,
            rules,
            style,
            top: top.unwrap_or(USUAL_TOP),
            dense_lines: None,
            draws_grid: true,
        };
        if let Some(screen) = screen
            && top.is_none()
        {
            while !screen.has_room_for(|out| layout.write(out)) && layout.shrink() {}
        }
        layout
    }

    /// Gives up the least useful lines. Returns false if there are none left to give.
    fn shrink(&mut self) -> bool {
        match self.dense_lines {
            None if self.top > 2 => self.top -= 1,
            None => {
                self.top = USUAL_TOP;
                self.dense_lines = Some(MOST_DENSE_LINES);
            }
            Some(lines) if lines > 1 => self.dense_lines = Some(lines - 1),
            Some(_) if self.draws_grid => {
                self.draws_grid = false;
                self.dense_lines = Some(MOST_DENSE_LINES);
            }
            Some(_) => return false,
        }
        true
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let review = self.review;
        if self.draws_grid {
            write_lines(out, &header(review.grid(), review.dictionary(), self.rules, &self.style))?;
        } else {
            writeln!(out, "{}", setting(review.dictionary(), self.rules))?;
        }
        for player in review.players() {
            self.write_player(out, player)?;
        }
        self.write_missed(out)?;
        self.write_scores(out)
    }

    fn write_player(&self, out: &mut dyn Write, player: &Player) -> io::Result<()> {
        writeln!(out, "{HEADING}{}{HEADING:#}", safe(player.name()))?;
        let valid = player.valid().map(|guess| self.item(&guess.word, &grouped(guess.score)));
        self.write_items(out, "Counted", valid.collect(), usize::MAX)?;

        let mut wrong = Vec::new();
        for guess in player.guesses() {
            if let Some(fault) = guess.fault {
                let why = why_not(&guess.word, fault, self.review.dictionary());
                wrong.push(Line::styled(&format!("{} ({why})", safe(&guess.word)), Style::new()));
            }
        }
        self.write_items(out, "Not counted", wrong, usize::MAX)?;

        let lexicon = self.review.dictionary().lexicon();
        let mut cheap = Vec::new();
        for miss in self.review.cheap_misses(player).into_iter().take(self.top) {
            let from = lexicon.usage(miss.from.unwrap_or_default()).spelling;
            cheap.push(
                self.item(
                    miss.word.text(),
                    &format!("{} (from {from})", grouped(miss.word.score())),
                ),
            );
        }
        self.write_items(out, "One tile more", cheap, 1)?;

        if player.guesses().is_empty() {
            writeln!(out, "  No words")?;
        }
        if self.dense_lines.is_none() {
            writeln!(out)?;
        }
        Ok(())
    }

    fn item(&self, word: &str, after: &str) -> Line {
        let mut item = self.style.label(word);
        item.put(item.width + 1, after, Style::new());
        item
    }

    /// Writes a label, and after it the items with commas between. A dense layout cuts them short,
    /// after `most_dense_lines` at the latest.
    fn write_items(
        &self,
        out: &mut dyn Write,
        label: &str,
        items: Vec<Line>,
        most_dense_lines: usize,
    ) -> io::Result<()> {
        let width = self.style.screen.unwrap_or(Screen::DEFAULT).width;
        let mut lines_left =
            self.dense_lines.map_or(usize::MAX, |lines| lines.min(most_dense_lines));
        let mut line = Line::styled(&format!("  {label}"), Style::new());
        for (index, item) in items.iter().enumerate() {
            line.put_line(INDENT.max(line.width + 1), item);
            let Some(next) = items.get(index + 1) else { return writeln!(out, "{}", line.text) };
            line.put(0, ",", Style::new());
            let may_be_cut_after_next = lines_left == 1 && index + 2 < items.len();
            let kept_free = if may_be_cut_after_next { " +999 more".len() } else { 0 };
            if line.width + next.width + ", ".len() + kept_free <= width {
                continue;
            }
            if lines_left == 1 {
                return writeln!(
                    out,
                    "{} {FAINT}+{} more{FAINT:#}",
                    line.text,
                    items.len() - index - 1
                );
            }
            writeln!(out, "{}", std::mem::take(&mut line).text)?;
            lines_left -= 1;
        }
        Ok(())
    }

    fn write_missed(&self, out: &mut dyn Write) -> io::Result<()> {
        let lexicon = self.review.dictionary().lexicon();
        let is_common =
            |word: &Word| lexicon.usage(word.text()).commonness == Some(Commonness::Common);
        let missed = self.review.worth_learning();
        if self.dense_lines.is_some() {
            return self.write_missed_densely(out, &missed);
        }

        let (common, others) = missed.split_at(missed.partition_point(is_common));
        let others_title = if common.is_empty() { "Words missed" } else { "Other words missed" };
        let shown = common.iter().take(self.top).chain(others.iter().take(self.top));
        let columns = self.style.columns(shown.copied());
        for (title, words) in [("Everyday words missed", common), (others_title, others)] {
            if words.is_empty() {
                continue;
            }
            write!(out, "{HEADING}{title}{HEADING:#}")?;
            if words.len() > self.top {
                write!(out, " (--all shows {} more)", grouped((words.len() - self.top) as u64))?;
            }
            writeln!(out)?;
            for &word in words.iter().take(self.top) {
                write_lines(out, &Vec::from_iter(columns.lines(word)))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn write_missed_densely(&self, out: &mut dyn Write, missed: &[Word]) -> io::Result<()> {
        writeln!(out, "{HEADING}Words missed{HEADING:#} (--all shows every word, and the paths)")?;
        let items = missed.iter().map(|word| self.item(word.text(), &grouped(word.score())));
        self.write_items(out, "Everyday first", items.collect(), 2)
    }

    /// It comes last, where it stays on the screen.
    fn write_scores(&self, out: &mut dyn Write) -> io::Result<()> {
        let solution = self.review.solution();
        let mut players = Vec::from_iter(self.review.players());
        players.sort_by_key(|player| Reverse(player.score()));
        let rows = players.iter().map(|player| {
            let words = player.valid().count() as u64;
            let score = player.score();
            vec![
                safe(player.name()),
                grouped(words),
                grouped(score),
                share(score, solution.total_score()),
            ]
        });
        table::write(
            out,
            [("Player", Left), ("Words", Right), ("Points", Right), ("Share", Right)],
            rows,
        )?;
        writeln!(
            out,
            "The grid has {}.",
            totals(solution.word_count(), Some(solution.total_score()))
        )
    }
}
