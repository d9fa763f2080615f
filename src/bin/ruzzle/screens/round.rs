//! The page where a round is played.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use ruzzle::game::{Guess, Match, Round, Swipe};
use ruzzle::report::parts::number::{counted, grouped, points};
use ruzzle::{Dictionary, Lexicon, Rules};

use super::board::Marks;
use super::canvas::{KeyHelp, Message, Page};
use super::cards::{self, round_title};
use super::input::Input;
use super::session::Session;
use super::stopwatch::{Stopwatch, countdown};
use super::theme::{FAINT, STRONG, Theme};
use super::words;
use crate::report::phrases::why_not;

const KEYS: &[KeyHelp] = &[
    ("A–Z", "type a word, or drag over the tiles"),
    ("Enter/Space", "send it"),
    ("Backspace", "erase"),
    ("Delete", "clear"),
    ("Tab", "buy a hint"),
    ("Esc", "pause"),
    ("Ctrl-C", "quit"),
];

/// A player who is typing as the time runs out must not send those keys to the next page.
const LATE_KEYS: Duration = Duration::from_millis(800);
const LONGEST_INPUT: usize = 64;

pub struct RoundPage<'a> {
    game: &'a Match,
    dictionary: &'a Dictionary,
    shows_values: bool,
    round: Round,
    stopwatch: Stopwatch,
    typed: String,
    swipe: Swipe,
    message: Message,
}

impl<'a> RoundPage<'a> {
    pub fn new(game: &'a Match, round: Round, dictionary: &'a Dictionary, rules: &Rules) -> Self {
        Self {
            game,
            dictionary,
            shows_values: rules.uses_letter_values(),
            round,
            stopwatch: Stopwatch::default(),
            typed: String::new(),
            swipe: Swipe::default(),
            message: Message::None,
        }
    }

    /// Returns the round once it is over, or `None` if the player quits.
    pub fn run(mut self, session: &mut Session) -> Result<Option<Round>> {
        let mut last_key = None;
        self.stopwatch.run();
        while !self.round.is_over(self.stopwatch.elapsed()) {
            let fits = self.draw(session)?;
            let input = if fits {
                let tick = self.stopwatch.next_tick(self.game.setup().round_time);
                session.next(Some(tick.unwrap_or_default()))?
            } else {
                // The grid cannot be seen, so the clock must not run.
                Input::Key(KeyCode::Esc)
            };
            if let Input::Key(KeyCode::Esc) | Input::Suspending = input {
                self.stopwatch.stop();
                if !cards::paused(session, self.game, &self.round, self.stopwatch.elapsed())? {
                    return Ok(None);
                }
                self.stopwatch.run();
            } else if let Input::Burst(text) = input {
                // Nothing is pasted here, and a player on a slow connection must lose no word.
                session.type_out(&text);
            } else {
                if matches!(input, Input::Key(_)) {
                    last_key = Some(Instant::now());
                }
                self.handle(input);
            }
        }
        if last_key.is_some_and(|at| at.elapsed() < LATE_KEYS) {
            let end = Instant::now() + LATE_KEYS;
            self.message = Message::Plain("The round is over.".into());
            while let Some(left) = end.checked_duration_since(Instant::now()) {
                self.draw(session)?;
                session.next(Some(left))?;
            }
        }
        Ok(Some(self.round))
    }

    fn handle(&mut self, input: Input) {
        let now = self.stopwatch.elapsed();
        match input {
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) if !self.typed.is_empty() => {
                let guess = self.round.guess(&std::mem::take(&mut self.typed), now);
                self.message = verdict(guess, self.dictionary);
            }
            Input::Key(KeyCode::Char(character)) if self.typed.len() < LONGEST_INPUT => {
                self.typed.extend(self.dictionary.language().fold(&character.to_string()));
            }
            Input::Key(KeyCode::Backspace) => _ = self.typed.pop(),
            Input::Key(KeyCode::Delete) => self.typed.clear(),
            Input::Key(KeyCode::Tab) => {
                self.message = Message::Plain(match self.round.buy_clue(now) {
                    Some(clue) => format!("Hint: {}, for {}", clue.text, points(clue.cost)),
                    None => "There is no more of a hint to give.".into(),
                });
            }
            Input::Press(at) | Input::Drag(at) => {
                self.typed.clear();
                self.swipe.touch(self.round.grid(), at);
            }
            Input::Release => {
                let swipe = std::mem::take(&mut self.swipe);
                if let Some(guess) = self.round.lift(&swipe, now) {
                    self.message = verdict(Some(guess), self.dictionary);
                }
            }
            _ => {}
        }
    }

    fn draw(&self, session: &mut Session) -> Result<bool> {
        let round = &self.round;
        let grid = self.round.grid();
        let now = self.stopwatch.elapsed();
        let theme = session.theme;
        let (text, (path, is_on_grid)) = match (self.swipe.path(), round.clue()) {
            (path @ [_, ..], _) => (self.swipe.text(grid), (path.to_vec(), true)),
            (_, Some(clue)) if self.typed.is_empty() => {
                (clue.text.clone(), (clue.path.clone(), true))
            }
            _ => (self.typed.clone(), round.follow(&self.typed)),
        };
        let page = Page {
            title: round_title(self.game, self.game.records().len()),
            status: countdown(round.time_left(now), theme).into(),
            size: grid.size(),
            message: &self.message,
            keys: KEYS,
        };
        session.draw(page, |canvas| {
            let style = if is_on_grid { theme.accent() } else { theme.bad() };
            canvas.banner(&text, style);
            canvas.board(
                grid,
                &Marks { path: &path, shows_values: self.shows_values, ..Marks::default() },
            );

            let (width, height) = canvas.panel_size();
            let mut lines = self.scores(now, width, theme);
            let prompt =
                vec![Span::styled("› ", FAINT), Span::styled(text.clone(), style), Span::raw("▏")];
            let remark = Span::styled(if is_on_grid { "" } else { "✗ no path" }, theme.bad());
            lines.extend([Line::default(), words::row(prompt, remark, width), Line::default()]);
            let lexicon = self.dictionary.lexicon();
            let latest = round.player().guesses().iter().rev().take(height);
            lines.extend(latest.map(|guess| guess_line(guess, self.dictionary, &lexicon, width)));
            canvas.panel(lines);
        })
    }

    /// The time as a bar, and under it each side's words and points.
    fn scores(&self, now: Duration, width: usize, theme: Theme) -> Vec<Line<'static>> {
        let share = self.round.time_left(now).div_duration_f64(self.game.setup().round_time);
        let left = ((share * width as f64).ceil() as usize).min(width);
        let bar = [
            Span::styled("━".repeat(left), theme.accent()),
            Span::styled("┈".repeat(width - left), FAINT),
        ];
        let side = |name: &str, (count, score): (usize, u64)| {
            let name = vec![
                format!("{name:<10}").into(),
                Span::styled(counted(count as u64, "word", "words"), FAINT),
            ];
            words::row(name, Span::styled(grouped(score), STRONG), width)
        };
        let own = side("You", (self.round.player().valid().count(), self.round.score()));
        let mut lines = vec![Line::from_iter(bar), own];
        if let Some(totals) = self.round.opponent_totals(now) {
            lines.push(side("Opponent", totals));
        }
        let cost = self.round.clue_cost();
        if cost > 0 {
            lines.push(Line::styled(format!("Hints have cost you {}", points(cost)), FAINT));
        }
        lines
    }
}

fn verdict(guess: Option<&Guess>, dictionary: &Dictionary) -> Message {
    match guess {
        Some(Guess { word, fault: Some(reason), .. }) => {
            Message::Bad(format!("{word}: {}", why_not(word, *reason, dictionary)))
        }
        Some(Guess { word, score, .. }) => Message::Good(format!("{word}: {}", points(*score))),
        None => Message::None,
    }
}

pub(super) fn guess_line(
    guess: &Guess,
    dictionary: &Dictionary,
    lexicon: &Lexicon,
    width: usize,
) -> Line<'static> {
    match guess.fault {
        None => words::row(
            words::label(&guess.word, lexicon),
            format!("+{}", grouped(guess.score)),
            width,
        ),
        Some(reason) => {
            words::row(guess.word.clone(), why_not(&guess.word, reason, dictionary), width)
                .style(FAINT)
        }
    }
}
