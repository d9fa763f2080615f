//! `ruzzle play --history`

use anyhow::{Result, bail};
use ruzzle::answer;
use ruzzle::internal::game::{History, Record};
use ruzzle::internal::report::number::counted;
use ruzzle::internal::report::output::Screen;

use crate::console::terminal;
use ruzzle::internal::{host, report};

/// `number` chooses one match, from 1.
pub(super) fn run(number: Option<usize>, removes: bool, is_json: bool) -> Result<()> {
    let history = host::history::read(terminal::note)?;
    let chosen = number.map(|number| find(&history, number)).transpose()?;
    if removes && let Some(rounds) = &chosen {
        host::history::remove(&rounds[0])?;
        terminal::note("removed this match; the later ones move up by one");
    }
    if is_json {
        return terminal::print_json(&answer::History::new(&history, number));
    }
    let screen = terminal::screen().unwrap_or(Screen::DEFAULT);
    let now = host::history::now();
    terminal::print_text(|out| match &chosen {
        Some(rounds) => report::history::write_match(out, rounds, now),
        None if history.records.is_empty() => {
            writeln!(out, "No rounds are on record yet. `ruzzle play` starts a match.")
        }
        None => report::history::write(out, &history, screen, now),
    })
}

fn find(history: &History, number: usize) -> Result<Vec<Record>> {
    let mut matches = history.matches();
    if !(1..=matches.len()).contains(&number) {
        bail!(
            "there is no match {number}: the history has {}, and `ruzzle play --history` gives their numbers",
            counted(matches.len() as u64, "match", "matches")
        );
    }
    Ok(matches.swap_remove(number - 1))
}
