//! The page where a round is played.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use ruzzle::game::{Guess, Match, Round};
use ruzzle::internal::game::{Action, Swipe};
use ruzzle::internal::report::number::{counted, grouped, points};
use ruzzle::{Dictionary, Lexicon, Rules};

use super::board::Marks;
use super::canvas::{Message, Page};
use super::cards::{self, Leaving, round_title};
use super::input::Input;
use super::session::Session;
use super::stopwatch::{Stopwatch, countdown};
use super::theme::{FAINT, STRONG, Theme};
use super::words;
use ruzzle::internal::host::unfinished::Unfinished;
use ruzzle::internal::report::phrases::why_not;

/// A player who is typing as the time runs out must not send those keys to the next page. So it
/// comes only after this long with no key.
const SILENCE_AFTER_THE_BELL: Duration = Duration::from_millis(1200);
/// A second Tab this soon is a slip, or a held key.
const TIME_TO_READ_A_HINT: Duration = Duration::from_millis(400);
const LONGEST_INPUT: usize = 64;
const LABEL_WIDTH: usize = 7;
const COUNT_WIDTH: usize = 4;

pub struct RoundPage<'a> {
    title: String,
    /// The length of the round, if it has a clock.
    time: Option<Duration>,
    dictionary: &'a Dictionary,
    shows_values: bool,
    round: Round,
    stopwatch: Stopwatch,
    typed: String,
    swipe: Swipe,
    message: Message,
    /// With no clock, where each action is saved.
    unfinished: &'a mut Option<Unfinished>,
    /// When Tab was pressed, if that was the last key.
    hinted_at: Option<Instant>,
}

impl<'a> RoundPage<'a> {
    pub fn new(
        game: &Match,
        round: Round,
        dictionary: &'a Dictionary,
        rules: &Rules,
        unfinished: &'a mut Option<Unfinished>,
    ) -> Self {
        let setup = game.setup();
        Self {
            unfinished,
            hinted_at: None,
            title: round_title(game, game.records().len()),
            time: setup.has_clock.then_some(setup.round_time),
            dictionary,
            shows_values: rules.uses_letter_values(),
            round,
            stopwatch: Stopwatch::default(),
            typed: String::new(),
            swipe: Swipe::default(),
            message: Message::None,
        }
    }

    /// Plays until the round is over, and returns it. Returns `None` if the player quits.
    pub fn run(&mut self, session: &mut Session) -> Result<Option<Round>> {
        self.stopwatch.run();
        while !self.round.is_over(self.stopwatch.elapsed()) {
            let fits = self.draw(session)?;
            let input = if fits {
                let next_tick = |time| self.stopwatch.next_tick(time).unwrap_or_default();
                session.next(self.time.map(next_tick))?
            } else {
                // The grid cannot be seen, so the clock must not run.
                Input::Key(KeyCode::Esc)
            };
            if let Input::Key(KeyCode::Esc) | Input::Hiding = input {
                if !self.pause(session)? {
                    return Ok(None);
                }
            } else if let Input::Burst(text) = input {
                // Nothing is pasted here, and a player on a slow connection must lose no word.
                session.type_out(&text);
            } else {
                self.handle(input);
            }
        }
        Ok(Some(self.round.clone()))
    }

    /// Hands over the saved game, once its round is over.
    pub fn take_saved_game(&mut self) -> Option<Unfinished> {
        self.unfinished.take()
    }

    /// Tells whether the player stays.
    fn pause(&mut self, session: &mut Session) -> Result<bool> {
        self.stopwatch.stop();
        let mut stays = true;
        if self.time.is_some() {
            stays = cards::paused(session, &self.title, &self.round, self.stopwatch.elapsed())?;
        } else {
            let saved = self.unfinished.as_mut().map_or(Ok(()), Unfinished::save);
            match cards::leaving(session, &self.title, &self.round, saved.map_err(Into::into))? {
                Leaving::GoOn => {}
                Leaving::ForNow => stays = false,
                Leaving::GiveUp => self.round.give_up(self.stopwatch.elapsed()),
            }
        }
        self.stopwatch.run();
        Ok(stays)
    }

    /// Shows the ended round until the player stops typing.
    pub fn await_silence(mut self, session: &mut Session) -> Result<()> {
        self.message =
            Message::Plain("The round is over. The review comes when you stop typing.".into());
        let mut end = Instant::now() + SILENCE_AFTER_THE_BELL;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            self.draw(session)?;
            if let Input::Key(_) | Input::Burst(_) = session.next(Some(left))? {
                end = Instant::now() + SILENCE_AFTER_THE_BELL;
            }
        }
        Ok(())
    }

    fn play(&mut self, action: &Action) {
        let had_effect = self.round.play(action, self.stopwatch.elapsed());
        self.message = match (action, self.round.hint()) {
            (Action::NextHint, Some(hint)) if had_effect => {
                Message::Plain(format!("Hint: {}, for {}", hint.text, points(hint.cost)))
            }
            (Action::NextHint, _) => Message::Plain("There is no more of a hint to give.".into()),
            _ if had_effect => verdict(self.round.player().guesses().last(), self.dictionary),
            _ => return,
        };
        if had_effect
            && let Some(unfinished) = self.unfinished
            && let Err(error) = unfinished.add(action)
        {
            self.message = error.into();
        }
    }

    fn handle(&mut self, input: Input) {
        if matches!(input, Input::Key(key) if key != KeyCode::Tab) {
            self.hinted_at = None;
        }
        match input {
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) if !self.typed.is_empty() => {
                let word = std::mem::take(&mut self.typed);
                self.play(&Action::Word(word));
            }
            Input::Key(KeyCode::Char(character)) if self.typed.len() < LONGEST_INPUT => {
                self.typed.extend(self.dictionary.language().fold(&character.to_string()));
            }
            Input::Key(KeyCode::Backspace) => _ = self.typed.pop(),
            Input::Key(KeyCode::Delete) => self.typed.clear(),
            Input::Key(KeyCode::Tab) => {
                let last = self.hinted_at.replace(Instant::now());
                if last.is_none_or(|last| last.elapsed() >= TIME_TO_READ_A_HINT) {
                    self.play(&Action::NextHint);
                }
            }
            Input::Press(at) | Input::Drag(at) => {
                self.typed.clear();
                self.swipe.touch(self.round.grid(), at);
            }
            Input::Release => {
                let swipe = std::mem::take(&mut self.swipe);
                let touches = swipe.path().iter().map(|at| (at.row() as u16, at.col() as u16));
                self.play(&Action::Swipe(touches.collect()));
            }
            _ => {}
        }
    }

    fn draw(&self, session: &mut Session) -> Result<bool> {
        let round = &self.round;
        let grid = self.round.grid();
        let now = self.stopwatch.elapsed();
        let theme = session.theme;
        let (text, (path, is_on_grid)) = match (self.swipe.path(), round.hint()) {
            (path @ [_, ..], _) => (self.swipe.text(grid), (path.to_vec(), true)),
            (_, Some(hint)) if self.typed.is_empty() => {
                (hint.text.clone(), (hint.path.clone(), true))
            }
            _ => (self.typed.clone(), round.follow(&self.typed)),
        };
        let hint = match round.next_hint_cost() {
            Some(cost) => format!("buy a hint for {}", points(cost)),
            None => "no hint is left".into(),
        };
        let has_clock = self.time.is_some();
        let keys = [
            ("A–Z", "type a word, or drag over the tiles"),
            ("Enter/Space", "send it"),
            ("Backspace", "erase"),
            ("Delete", "clear"),
            ("Tab", &hint),
            ("Esc", if has_clock { "pause" } else { "leave" }),
            ("Ctrl-C", "quit"),
        ];
        let status = if has_clock {
            countdown(round.time_left(now), theme)
        } else {
            Span::styled(format!("{} left", round.words_left().values().sum::<usize>()), STRONG)
        };
        let page = Page {
            title: self.title.clone(),
            status: status.into(),
            size: grid.size(),
            message: &self.message,
            keys: &keys,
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

    /// The time as a bar, or with no clock the words left by their length.
    fn progress(&self, now: Duration, width: usize, theme: Theme) -> Vec<Line<'static>> {
        if let Some(time) = self.time {
            let share = self.round.time_left(now).div_duration_f64(time);
            let left = ((share * width as f64).ceil() as usize).min(width);
            return vec![Line::from_iter([
                Span::styled("━".repeat(left), theme.accent()),
                Span::styled("┈".repeat(width - left), FAINT),
            ])];
        }
        let counts = Vec::from_iter(self.round.words_left());
        let mut lines = Vec::new();
        for counts in counts.chunks(width.saturating_sub(LABEL_WIDTH) / COUNT_WIDTH) {
            let mut lengths = format!("{:LABEL_WIDTH$}", "Letters");
            let mut left = format!("{:LABEL_WIDTH$}", "Left");
            for (length, count) in counts {
                lengths += &format!("{length:>COUNT_WIDTH$}");
                left += &format!(" {count:>0$}", COUNT_WIDTH - 1);
            }
            lines.extend([Line::styled(lengths, FAINT), Line::styled(left, theme.accent())]);
        }
        lines
    }

    /// The round's progress, and under it each side's words and points.
    fn scores(&self, now: Duration, width: usize, theme: Theme) -> Vec<Line<'static>> {
        let side = |name: &str, (count, score): (usize, u64)| {
            let name = vec![
                format!("{name:<10}").into(),
                Span::styled(counted(count as u64, "word", "words"), FAINT),
            ];
            words::row(name, Span::styled(grouped(score), STRONG), width)
        };
        let own = side("You", (self.round.player().valid().count(), self.round.score()));
        let mut lines = self.progress(now, width, theme);
        lines.push(own);
        if let Some(totals) = self.round.opponent_totals(now) {
            lines.push(side("Opponent", totals));
        }
        let cost = self.round.hint_cost();
        if cost > 0 {
            lines.push(Line::styled(format!("Hints have cost you {}", points(cost)), FAINT));
        }
        let debt = self.round.debt();
        if debt > 0 {
            lines.push(Line::styled(format!("You owe {} of that", grouped(debt)), theme.bad()));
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
