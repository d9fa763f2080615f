//! `play --history`: a chart of the matches played, and the latest of them.

use std::io::{self, Write};

use crate::game::history::{History, Record};
use crate::game::standing::{Outcome, Standing};
use crate::report::drawing::FAINT;
use crate::report::number::{counted, grouped, share};
use crate::report::output::{Screen, safe};
use crate::report::table::{self, HEADING, Left, Right};
use anstyle::AnsiColor;

use super::shell;

const CHART_ROWS: u64 = 8;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const AXIS_WIDTH: usize = 7;
const MATCHES_LISTED: usize = 5;

/// `you 412, opponent 388`
pub fn score_line(standing: Standing) -> String {
    let opponent = standing.opponent_score.map(|score| format!(", opponent {}", grouped(score)));
    format!("you {}{}", grouped(standing.score), opponent.unwrap_or_default())
}

/// `now` is in seconds since 1970.
pub fn write(out: &mut dyn Write, history: &History, screen: Screen, now: u64) -> io::Result<()> {
    let matches = history.matches();
    let room = screen.width.saturating_sub(AXIS_WIDTH + 1).max(1);
    let mut charted = matches.clone();
    charted.retain(|rounds| Standing::of(rounds).shows_progress());
    if !charted.is_empty() {
        write_chart(out, &charted[charted.len().saturating_sub(room)..], room)?;
    }

    let first_listed = matches.len().saturating_sub(MATCHES_LISTED);
    let rows = matches.iter().enumerate().skip(first_listed).map(|(index, rounds)| {
        let standing = Standing::of(rounds);
        let first = &rounds[0];
        vec![
            (index + 1).to_string(),
            ago(now.saturating_sub(first.started)),
            standing.outcome().to_string(),
            grouped(standing.score),
            standing.opponent_score.map(grouped).unwrap_or_default(),
            grouped(standing.words as u64),
            share(standing.score, standing.total_score),
            if first.own_grid { String::new() } else { first.seed.to_string() },
        ]
    });
    let columns = [
        ("No.", Right),
        ("When", Left),
        ("Result", Left),
        ("You", Right),
        ("Opponent", Right),
        ("Words", Right),
        ("Of all points", Right),
        ("Seed", Right),
    ];
    table::write(out, columns, rows)?;

    let count = |wanted| matches.iter().filter(|rounds| result(rounds) == wanted).count();
    let played = counted(matches.len() as u64, "match", "matches");
    let won = count(Outcome::Won);
    let lost = count(Outcome::Lost);
    let level = history.level();
    writeln!(
        out,
        "\n{HEADING}{played}: {won} won, {lost} lost.{HEADING:#} The opponent is now at level {level} of 10.\n\
         {FAINT}Add --match N for a match's grids, and --remove too to take it out.{FAINT:#}"
    )
}

/// One match, with a command for each of its grids.
pub fn write_match(out: &mut dyn Write, rounds: &[Record], now: u64) -> io::Result<()> {
    let standing = Standing::of(rounds);
    let when = ago(now.saturating_sub(rounds[0].started));
    writeln!(out, "{HEADING}{when}, {}: {}{HEADING:#}", standing.outcome(), score_line(standing))?;
    for record in rounds {
        let scores = score_line(Standing::of(std::slice::from_ref(record)));
        writeln!(
            out,
            "\nRound {}: {} of {} words, {scores}",
            record.round, record.words, record.word_count
        )?;
        writeln!(out, "  {}", command_for(record))?;
    }
    writeln!(out, "\n{FAINT}Run a command to play its grid again, or send it to a friend.{FAINT:#}")
}

/// The command that plays a round's grid on the same terms.
pub fn command_for(record: &Record) -> String {
    let mut command = format!(
        "ruzzle play {} --lang {} --rules {} --seconds {}",
        shell::quoted(&record.grid),
        shell::quoted(&record.language),
        shell::quoted(&record.rules),
        record.seconds
    );
    if record.common {
        command += " --common";
    }
    if let Some(length) = record.min_length {
        command += &format!(" --min-length {length}");
    }
    safe(&command)
}

/// Points depend on the grids and the rules. The share of them that was taken shows the progress.
fn write_chart(out: &mut dyn Write, matches: &[Vec<Record>], room: usize) -> io::Result<()> {
    let percent =
        |standing: Standing| 100.0 * standing.score as f64 / standing.total_score.max(1) as f64;
    let shares =
        Vec::from_iter(matches.iter().map(|rounds| percent(Standing::of(rounds)).min(100.0)));
    let top = (shares.iter().copied().fold(1.0, f64::max) / 2.0).ceil() * 2.0;
    let pitch = (room / matches.len().max(1)).clamp(1, 3);
    let bar_width = (pitch - 1).max(1);
    let colour = AnsiColor::Cyan.on_default();

    writeln!(
        out,
        "{HEADING}Your points, as a share of all those on the grids{HEADING:#}, in whole timed matches"
    )?;
    for row in (0..CHART_ROWS).rev() {
        let bar = |share: &f64| {
            let eighths = (share / top * (8 * CHART_ROWS) as f64).ceil() as u64;
            let block = EIGHTHS[eighths.saturating_sub(8 * row).min(8) as usize];
            format!("{:pitch$}", block.to_string().repeat(bar_width))
        };
        let label = if (row + 1).is_multiple_of(CHART_ROWS / 2) {
            format!("{}% ┤", top * (row + 1) as f64 / CHART_ROWS as f64)
        } else {
            "│".into()
        };
        let bars: String = shares.iter().map(bar).collect();
        writeln!(out, "{FAINT}{label:>AXIS_WIDTH$}{FAINT:#}{colour}{}{colour:#}", bars.trim_end())?;
    }
    writeln!(out, "{FAINT}{:>AXIS_WIDTH$}{}{FAINT:#}", "0% └", "─".repeat(pitch * matches.len()))?;
    let mark = |rounds: &Vec<Record>| {
        format!("{:pitch$}", if result(rounds) == Outcome::Won { "w" } else { "" })
    };
    let wins: String = matches.iter().map(mark).collect();
    writeln!(out, "{FAINT}{:<AXIS_WIDTH$}{FAINT:#}{}\n", "  wins", wins.trim_end())
}

fn result(rounds: &[Record]) -> Outcome {
    Standing::of(rounds).outcome()
}

/// A time that needs no time zone.
fn ago(seconds: u64) -> String {
    let units = [(86_400, "day", "days"), (3_600, "hour", "hours"), (60, "minute", "minutes")];
    let unit = units.into_iter().find(|&(length, ..)| seconds >= length);
    let Some((length, one, many)) = unit else { return "just now".into() };
    format!("{} ago", counted(seconds / length, one, many))
}
