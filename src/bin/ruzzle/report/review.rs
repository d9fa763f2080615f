//! `review`'s report for people: each player's words, what they missed, and the scores.

use std::cmp::Reverse;
use std::io::{self, Write};

use anstyle::Style;
use ruzzle::answer::View;
use ruzzle::game::{Player, Review};
use ruzzle::{Commonness, Lexicon, Rules, Word};

use super::drawing::{Line, write_lines};
use super::number::{grouped, share, totals};
use super::phrases::why_not;
use super::table::{self, HEADING, Left, Right};
use super::text::header;
use super::word_lines::WordStyle;
use crate::terminal::{Screen, safe};

/// Where the words of a player's lines start, after their label.
const INDENT: usize = 17;

pub struct Layout<'a> {
    review: &'a Review,
    style: WordStyle,
    /// The most words in each list of misses.
    top: usize,
}

impl<'a> Layout<'a> {
    pub fn new(review: &'a Review, screen: Option<Screen>, top: usize) -> Self {
        let style = WordStyle::new(review.dictionary().language(), screen, &View::default());
        Self { review, style, top }
    }

    pub fn write(&self, out: &mut dyn Write, rules: &Rules) -> io::Result<()> {
        let review = self.review;
        write_lines(out, &header(review.grid(), review.dictionary(), rules, &self.style))?;
        review.players().iter().try_for_each(|player| self.write_player(out, player))?;
        self.write_missed(out)?;
        self.write_scores(out)
    }

    fn write_player(&self, out: &mut dyn Write, player: &Player) -> io::Result<()> {
        writeln!(out, "{HEADING}{}{HEADING:#}", safe(player.name()))?;
        let scored = |word: &str, after: String| {
            let mut item = self.style.label(word);
            item.put(item.width + 1, &after, Style::new());
            item
        };
        let valid = player.valid().map(|guess| scored(&guess.word, grouped(guess.score)));
        self.write_items(out, "Counted", valid)?;
        let wrong = player.guesses().iter().filter_map(|guess| {
            let why = why_not(&guess.word, guess.fault?, self.review.dictionary());
            Some(Line::styled(&format!("{} ({why})", safe(&guess.word)), Style::new()))
        });
        self.write_items(out, "Not counted", wrong)?;
        let cheap = self.review.cheap_misses(player).into_iter().take(self.top).map(|miss| {
            let from = Lexicon::of(self.review.dictionary().language()).usage(miss.from).spelling;
            scored(miss.word.text(), format!("{} (from {from})", grouped(miss.word.score())))
        });
        self.write_items(out, "One tile more", cheap)?;
        writeln!(out, "{}", if player.guesses().is_empty() { "  No words\n" } else { "" })
    }

    /// Writes a label, and after it the items with commas between, on as many lines as they need.
    fn write_items(
        &self,
        out: &mut dyn Write,
        label: &str,
        items: impl Iterator<Item = Line>,
    ) -> io::Result<()> {
        let width = self.style.screen.unwrap_or(Screen::DEFAULT).width;
        let (mut items, mut line) =
            (items.peekable(), Line::styled(&format!("  {label}"), Style::new()));
        while let Some(item) = items.next() {
            line.put_line(INDENT.max(line.width + 1), &item);
            if items.peek().is_some() {
                line.put(0, ",", Style::new());
            }
            if items.peek().is_none_or(|next| line.width + next.width + ", ".len() > width) {
                writeln!(out, "{}", std::mem::take(&mut line).text)?;
            }
        }
        Ok(())
    }

    fn write_missed(&self, out: &mut dyn Write) -> io::Result<()> {
        let lexicon = Lexicon::of(self.review.dictionary().language());
        let is_common =
            |word: &Word| lexicon.usage(word.text()).commonness == Some(Commonness::Common);
        let missed = self.review.worth_learning();
        let (common, others) = missed.split_at(missed.partition_point(is_common));
        let lists = [
            ("Everyday words missed", common),
            (if common.is_empty() { "Words missed" } else { "Other words missed" }, others),
        ];
        let shown = |words: &'_ [Word<'a>]| Vec::from_iter(words.iter().copied().take(self.top));
        let columns = self.style.columns(shown(common).into_iter().chain(shown(others)));
        for (title, words) in lists.into_iter().filter(|(_, words)| !words.is_empty()) {
            write!(out, "{HEADING}{title}{HEADING:#}")?;
            match words.len().saturating_sub(self.top) {
                0 => writeln!(out),
                more => writeln!(out, " (--all shows {} more)", grouped(more as u64)),
            }?;
            write_lines(
                out,
                &Vec::from_iter(shown(words).into_iter().flat_map(|word| columns.lines(word))),
            )?;
            writeln!(out)?;
        }
        Ok(())
    }

    /// It comes last, where it stays on the screen.
    fn write_scores(&self, out: &mut dyn Write) -> io::Result<()> {
        let solution = self.review.solution();
        let mut players = Vec::from_iter(self.review.players());
        players.sort_by_key(|player| Reverse(player.score()));
        let rows = players.iter().map(|player| {
            let (words, score) = (player.valid().count() as u64, player.score());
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
