//! The page that follows a round: any of its words on the grid.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use ruzzle::Position;
use ruzzle::game::{Guess, Match, Miss, Review};
use ruzzle::report::parts::number::{grouped, share, totals};

use super::board::Marks;
use super::canvas::{Message, Page};
use super::cards::round_title;
use super::input::Input;
use super::round::guess_line;
use super::session::Session;
use super::theme::{FAINT, STRONG};
use super::words;

/// The summary and the names of the lists take these.
const PANEL_HEAD_ROWS: usize = 4;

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

/// Shows the last round of `game`, with `message` until the first key. Tells whether to go on.
pub fn run(
    session: &mut Session,
    game: &Match,
    review: &Review,
    mut message: Message,
) -> Result<bool> {
    let lists = lists(review);
    let mut list = 0;
    let mut chosen = 0_usize;
    loop {
        draw(session, game, review, &lists, (list, chosen), &message)?;
        let mut step = 0;
        match session.next(None)?.into_command() {
            Input::Key(KeyCode::Enter) => return Ok(true),
            Input::Key(KeyCode::Char('q') | KeyCode::Esc) => return Ok(false),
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
            _ => continue,
        }
        chosen = chosen.saturating_add_signed(step).min(lists[list].1.len().saturating_sub(1));
        message = Message::None;
    }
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
    let next = if played < record.rounds.into() { "next round" } else { "result" };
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
            ("PgUp PgDn", "ten words"),
            ("←→", "list"),
            ("Enter", next),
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
        let mut lines = vec![
            Line::from(format!("{} of {}", record.words, totals(record.word_count, None))),
            Line::from(format!(
                "{} of {} points",
                share(record.score, record.total_score),
                grouped(record.total_score)
            )),
            Line::default(),
            tabs,
        ];
        let rows = height - PANEL_HEAD_ROWS;
        let first = chosen.saturating_sub(rows / 2).min(items.len().saturating_sub(rows));
        lines.extend(items.iter().enumerate().skip(first).take(rows).map(|(number, item)| {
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
