//! The page that follows a round: any of its words on the grid.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use ruzzle::game::{Guess, Match, Review};
use ruzzle::internal::game::Miss;
use ruzzle::internal::report::number::{grouped, share, totals};
use ruzzle::{Commonness, Lexicon, Position, Solver};

use super::board::Marks;
use super::canvas::{Message, Page};
use super::cards::round_title;
use super::input::Input;
use super::round::guess_line;
use super::session::Session;
use super::theme::{FAINT, STRONG};
use super::{correcting, words};
use ruzzle::internal::host::pending::PendingWrites;

/// The summary and the names of the lists take these.
const PANEL_HEAD_ROWS: usize = 4;
/// Keys that follow a letter this closely are taken for the rest of a word.
const PAUSE_IN_A_WORD: Duration = Duration::from_millis(1200);
const TOO_LATE: &str = "The round is over, so that does not count.";

/// A word in one of the lists.
struct Item<'a> {
    word: &'a str,
    path: &'a [Position],
    source: Source<'a>,
}

enum Source<'a> {
    /// With its score, and the player's word that is one tile shorter.
    Missed(u64, Option<&'a str>),
    Guessed(&'a Guess),
}

fn lists(review: &Review) -> Vec<(&'static str, Vec<Item<'_>>)> {
    let player = &review.players()[0];
    let mut missed = Vec::new();
    for Miss { word, from } in review.misses(player) {
        missed.push(Item {
            word: word.text(),
            path: word.path(),
            source: Source::Missed(word.score(), from),
        });
    }
    let mut lists = vec![("Missed", missed)];
    for (name, player) in ["Yours", "Opponent's"].into_iter().zip(review.players()) {
        let mut items = Vec::new();
        for guess in player.guesses() {
            items.push(Item {
                word: &guess.word,
                path: &guess.path,
                source: Source::Guessed(guess),
            });
        }
        lists.push((name, items));
    }
    lists
}

/// Shows the last round of `game`, with `message` until the first key. Tells whether to go on. A word
/// that is accepted here holds in `solver`.
pub fn run(
    session: &mut Session,
    game: &Match,
    review: &Review,
    solver: &mut Box<dyn Solver>,
    mut message: Message,
) -> Result<bool> {
    let lists = lists(review);
    let mut list = 0;
    let mut chosen = 0_usize;
    let mut is_quitting = false;
    let mut typed_at: Option<Instant> = None;
    loop {
        draw(session, game, review, &lists, (list, chosen), &message)?;
        let input = session.next(None)?.into_command();
        if !matches!(input, Input::Key(_) | Input::Burst(_) | Input::Scroll(_)) {
            continue;
        }
        let was_quitting = std::mem::take(&mut is_quitting);
        let is_typing = typed_at.take().is_some_and(|at| at.elapsed() < PAUSE_IN_A_WORD);
        let item = lists[list].1.get(chosen);
        let mut step = 0;
        message = Message::None;
        match input {
            Input::Key(KeyCode::Char('q') | KeyCode::Esc) if was_quitting => return Ok(false),
            // The end of a word that was typed too late.
            Input::Key(KeyCode::Char(_) | KeyCode::Enter) if is_typing => {
                typed_at = Some(Instant::now());
                message = Message::Plain(TOO_LATE.into());
            }
            Input::Key(KeyCode::Enter) => return Ok(true),
            Input::Key(KeyCode::Char('q') | KeyCode::Esc) => {
                is_quitting = true;
                message = Message::Plain("Press it again to quit.".into());
            }
            Input::Key(KeyCode::Char('?')) => message = meaning(item, review),
            Input::Key(KeyCode::Char('+')) => {
                message = accept(item, review, solver, &mut session.writes)?
            }
            Input::Key(KeyCode::Char(_)) | Input::Burst(_) => {
                typed_at = Some(Instant::now());
                message = Message::Plain(TOO_LATE.into());
            }
            Input::Key(KeyCode::Right | KeyCode::Tab) => {
                list = (list + 1) % lists.len();
                chosen = 0;
            }
            Input::Key(KeyCode::Left) => {
                list = (list + lists.len() - 1) % lists.len();
                chosen = 0;
            }
            Input::Key(KeyCode::Down) => step = 1,
            Input::Key(KeyCode::Up) => step = -1,
            Input::Key(KeyCode::PageDown) => step = 10,
            Input::Key(KeyCode::PageUp) => step = -10,
            Input::Scroll(lines) => step = lines,
            _ => {}
        }
        chosen = chosen.saturating_add_signed(step).min(lists[list].1.len().saturating_sub(1));
    }
}

fn meaning(item: Option<&Item>, review: &Review) -> Message {
    let address = item.and_then(|item| review.dictionary().lexicon().meaning_address(item.word));
    Message::Plain(address.unwrap_or_else(|| "There is no page to look this up on.".into()))
}

fn accept(
    item: Option<&Item>,
    review: &Review,
    solver: &mut Box<dyn Solver>,
    writes: &mut PendingWrites,
) -> Result<Message> {
    match item {
        Some(item) if item.can_be_accepted(review) => correcting::accept(item.word, solver, writes),
        _ => Ok(Message::Plain(
            "Under Yours, + accepts a word on the grid that the dictionary lacked.".into(),
        )),
    }
}

impl Item<'_> {
    fn can_be_accepted(&self, review: &Review) -> bool {
        matches!(self.source, Source::Guessed(guess) if review.lacks_only_the_word(guess))
    }

    /// The missed words come in two groups, each from its best down.
    fn group(&self, lexicon: &Lexicon) -> Option<&'static str> {
        match (&self.source, lexicon.usage(self.word).commonness?) {
            (Source::Guessed(_), _) => None,
            (_, Commonness::Common) => Some("Common words"),
            _ => Some("Less common (* is rare)"),
        }
    }
}

/// The rows of a list, each a heading or the number of an item.
fn rows_of(items: &[Item], lexicon: &Lexicon) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut last_group = None;
    for (number, item) in items.iter().enumerate() {
        let group = item.group(lexicon);
        if group != last_group
            && let Some(heading) = group
        {
            rows.push(Row::Heading(heading));
        }
        last_group = group;
        rows.push(Row::Item(number));
    }
    rows
}

#[derive(PartialEq)]
enum Row {
    Heading(&'static str),
    Item(usize),
}

fn draw(
    session: &mut Session,
    game: &Match,
    review: &Review,
    lists: &[(&str, Vec<Item>)],
    (list, chosen): (usize, usize),
    message: &Message,
) -> Result<bool> {
    let items = &lists[list].1;
    let theme = session.theme;
    let played = game.records().len();
    let record = &game.records()[played - 1];
    let lexicon = review.dictionary().lexicon();
    let item = items.get(chosen);
    let about = match (message, item.filter(|item| !item.path.is_empty())) {
        (Message::None, None) if item.is_some_and(|item| item.can_be_accepted(review)) => {
            Message::Plain("It is on the grid. + accepts it from now on.".into())
        }
        (Message::None, Some(Item { word, source: Source::Missed(_, Some(from)), .. })) => {
            Message::Plain(format!(
                "{}. It is one tile more than your {from}.",
                words::about(word, &lexicon)
            ))
        }
        (Message::None, Some(item)) => Message::Plain(words::about(item.word, &lexicon)),
        _ => message.clone(),
    };
    let opponent =
        record.opponent.map(|opponent| format!("   Opponent {}", grouped(opponent.score)));
    let next =
        if played < record.rounds.into() && !record.given_up { "next round" } else { "result" };
    let page = Page {
        title: format!("{}: review", round_title(game, played - 1)),
        status: Line::styled(
            format!("You {}{}", grouped(record.score), opponent.unwrap_or_default()),
            STRONG,
        ),
        size: review.grid().size(),
        message: &about,
        keys: &[
            ("↑↓", "word"),
            ("PgUp PgDn", "ten"),
            ("←→", "list"),
            ("Enter", next),
            ("?", "meaning"),
            ("+", "accept"),
            ("q", "quit"),
        ],
    };
    session.draw(page, |canvas| {
        let path = item.map_or(&[][..], |item| item.path);
        canvas.banner(item.map_or("", |item| item.word), theme.accent());
        canvas.board(review.grid(), &Marks { path, fades: !path.is_empty(), ..Marks::default() });

        let (width, height) = canvas.panel_size();
        let mut tabs = Line::default();
        for (number, (name, _)) in lists.iter().enumerate() {
            let style = if number == list { theme.accent().underlined() } else { FAINT };
            tabs.push_span(Span::styled(*name, style));
            tabs.push_span("  ");
        }
        let mut hints = Line::default();
        if record.hints > 0 {
            let earned = review.players()[0].score();
            let floor = if earned < record.hints { ", so 0" } else { "" };
            hints = Line::from(format!(
                "Words {}, less hints {}{floor}",
                grouped(earned),
                grouped(record.hints)
            ));
        }
        let mut lines = vec![
            Line::from(format!("{} of {}", record.words, totals(record.word_count, None))),
            Line::from(format!(
                "{} of {} points",
                share(record.score, record.total_score),
                grouped(record.total_score)
            )),
            hints,
            tabs,
        ];
        let room = height - PANEL_HEAD_ROWS;
        let rows = rows_of(items, &lexicon);
        let middle = rows.iter().position(|row| *row == Row::Item(chosen)).unwrap_or(0);
        let first = middle.saturating_sub(room / 2).min(rows.len().saturating_sub(room));
        lines.extend(rows.iter().skip(first).take(room).map(|row| {
            let number = match *row {
                Row::Heading(heading) => return Line::styled(heading, FAINT.underlined()),
                Row::Item(number) => number,
            };
            let item = &items[number];
            let line = match item.source {
                Source::Guessed(guess) => guess_line(guess, review.dictionary(), &lexicon, width),
                Source::Missed(score, from) => {
                    let remark = if from.is_some() { " +1 tile" } else { "" };
                    let remark = Span::styled(remark, theme.good());
                    words::row(
                        vec![words::label(item.word, &lexicon), remark],
                        grouped(score),
                        width,
                    )
                }
            };
            if number == chosen { words::selected(line, theme) } else { line }
        }));
        if items.is_empty() {
            lines.push(Line::styled("None", FAINT));
        }
        canvas.panel(lines);
    })
}
