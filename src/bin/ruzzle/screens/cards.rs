//! The pages of a match that hide the grid: before a round, in a pause, and at the end.
//!
//! Each tells whether the player wants to go on.

use std::cmp::Ordering;
use std::time::Duration;

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::text::Line;
use ruzzle::Size;
use ruzzle::game::{Match, Opponent, Round};
use ruzzle::internal::game::Standing;
use ruzzle::internal::report::number::{counted, grouped, share};

use ruzzle::internal::report::output::safe;

use super::canvas::{Message, Page};
use super::input::Input;
use super::session::Session;
use super::stopwatch::minutes;
use super::theme::{FAINT, STRONG};
use ruzzle::internal::report::history::score_line;

/// The most rounds that the last card has a line for.
const ROUNDS_LISTED: usize = 5;

pub(super) fn round_title(game: &Match, index: usize) -> String {
    if !game.setup().has_clock {
        return "No clock".into();
    }
    format!("Round {} of {}", index + 1, game.setup().rounds)
}

struct Card<'a> {
    title: String,
    heading: &'a str,
    lines: Vec<Line<'a>>,
    /// What Enter does.
    onward: &'a str,
    /// Esc pauses, so on that card it also goes on.
    is_pause: bool,
}

impl Card<'_> {
    /// The window must have room for a grid of this `size`, so that no round starts unseen.
    fn show(self, session: &mut Session, size: Size) -> Result<bool> {
        loop {
            let keys = [("Enter", self.onward), ("q", "quit")];
            let page = Page {
                title: self.title.clone(),
                status: Line::default(),
                size,
                message: &Message::None,
                keys: &keys,
            };
            session.draw(page, |canvas| canvas.card(self.heading, self.lines.clone()))?;
            match session.next(None)?.into_command() {
                Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => return Ok(true),
                Input::Key(KeyCode::Esc) if self.is_pause => return Ok(true),
                Input::Key(KeyCode::Char('q')) => return Ok(false),
                _ => {}
            }
        }
    }
}

fn opponent_line(opponent: Opponent) -> String {
    match opponent {
        Opponent::Off => "No opponent".into(),
        Opponent::Fixed(level) => format!("The opponent is fixed at level {level}"),
        Opponent::Learning(level) => {
            format!("The opponent is at level {level} of 10, and follows your results")
        }
    }
}

/// `facts` name the dictionary, the rules and the words that count.
pub fn ready(
    session: &mut Session,
    game: &Match,
    round: &Round,
    facts: &[String],
    warnings: &[String],
) -> Result<bool> {
    let setup = game.setup();
    let left = counted(round.words_left().values().sum::<usize>() as u64, "word", "words");
    let found = round.player().valid().count();
    let aim = match found {
        _ if setup.has_clock => {
            format!("Find all the words that you can in {}.", minutes(setup.round_time))
        }
        0 => format!("Find {left}. You can leave, and go on another day."),
        _ => format!("You have found {found} so far, with {left} to go."),
    };
    let mut lines =
        vec![Line::from(aim), Line::default(), Line::styled(opponent_line(setup.opponent), FAINT)];
    lines.extend(facts.iter().map(|fact| Line::styled(fact.clone(), FAINT)));
    // A note is too long for one line of a card, and each has its parts after a semicolon.
    for part in warnings.iter().flat_map(|warning| warning.split("; ")) {
        lines.push(Line::from(safe(part)));
    }
    if !game.records().is_empty() {
        lines.extend([
            Line::default(),
            Line::styled(format!("So far: {}", score_line(Standing::of(game.records()))), STRONG),
        ]);
    }
    let title = round_title(game, game.records().len());
    Card { title, heading: "READY?", lines, onward: "start", is_pause: false }
        .show(session, round.grid().size())
}

pub(super) fn paused(
    session: &mut Session,
    title: &str,
    round: &Round,
    now: Duration,
) -> Result<bool> {
    let lines = vec![
        Line::from(format!(
            "{} left. The grid is hidden until you go on.",
            minutes(round.time_left(now))
        )),
        Line::styled("If you quit, this round is not recorded.", FAINT),
    ];
    Card { title: title.into(), heading: "PAUSED", lines, onward: "go on", is_pause: true }
        .show(session, round.grid().size())
}

/// What a player wants, who has stepped out of a game with no clock.
pub(super) enum Leaving {
    GoOn,
    ForNow,
    GiveUp,
}

/// `saved` is how the last try to save the game ended.
pub(super) fn leaving(
    session: &mut Session,
    title: &str,
    round: &Round,
    saved: Result<()>,
) -> Result<Leaving> {
    let state = match saved {
        Ok(()) => "Each word that you find is saved at once.",
        Err(_) => "Your latest words are not saved. Leaving tries once more.",
    };
    let mut message = saved.err().map(Message::from).unwrap_or_default();
    loop {
        let keys = [
            ("Enter", "go on"),
            ("q", "leave it for another day"),
            ("g", "give up, and see the words"),
        ];
        let page = Page {
            title: title.into(),
            status: Line::default(),
            size: round.grid().size(),
            message: &message,
            keys: &keys,
        };
        session.draw(page, |canvas| canvas.card("PAUSED", vec![Line::from(state)]))?;
        let is_asking = matches!(message, Message::Plain(_));
        match session.next(None)?.into_command() {
            Input::Key(KeyCode::Char('y')) if is_asking => return Ok(Leaving::GiveUp),
            Input::Key(KeyCode::Char('g')) => {
                message =
                    Message::Plain("That ends the game for good. Press y if you mean it.".into())
            }
            Input::Key(KeyCode::Enter | KeyCode::Char(' ') | KeyCode::Esc) => {
                return Ok(Leaving::GoOn);
            }
            Input::Key(KeyCode::Char('q')) => return Ok(Leaving::ForNow),
            Input::Key(_) => message = Message::None,
            _ => {}
        }
    }
}

pub fn result(session: &mut Session, game: &Match) -> Result<bool> {
    let total = Standing::of(game.records());
    let row = |name: &str, standing: Standing| {
        let words = counted(standing.words as u64, "word", "words");
        let opponent = standing.opponent_score.map(|score| format!("{:>10}", grouped(score)));
        let score = grouped(standing.score);
        let share = share(standing.score, standing.total_score);
        format!("{name:<8}{words:>10}{share:>7}{score:>8}{}", opponent.unwrap_or_default())
    };
    let opponent = if total.opponent_score.is_some() { "  Opponent" } else { "" };
    let mut lines =
        vec![Line::styled(format!("{:>18}{:>7}{:>8}{opponent}", "Found", "Share", "You"), FAINT)];
    if game.records().len() <= ROUNDS_LISTED {
        for record in game.records().chunks(1) {
            lines.push(row(&format!("Round {}", record[0].round), Standing::of(record)).into());
        }
    }
    lines.extend([
        Line::styled(row("Match", total), STRONG),
        Line::default(),
        Line::styled(opponent_line(game.setup().opponent), FAINT),
        Line::styled("Share is of all the points on the grid", FAINT),
    ]);
    if game.setup().grids.is_empty() {
        lines.push(Line::styled(
            format!("--seed {} gives a friend the same grids", game.setup().seed),
            FAINT,
        ));
    }
    let heading = match total.lead() {
        Some(Ordering::Greater) => "YOU WIN",
        Some(Ordering::Less) => "YOU LOSE",
        Some(Ordering::Equal) => "A DRAW",
        None => "FINISHED",
    };
    Card { title: "The result".into(), heading, lines, onward: "another match", is_pause: false }
        .show(session, Size::default())
}
