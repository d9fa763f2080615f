//! `ruzzle play`

use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use ruzzle::game::{History, Level, Match, Opponent, Record, Setup, Standing};
use ruzzle::report::parts::number::counted;
use ruzzle::report::parts::output::Screen;
use ruzzle::report::parts::setting::setting;
use ruzzle::{Algorithm, OptionInfo, Query, Solver};

use crate::console::environment;
use crate::console::status::{Failure, Status};
use crate::console::terminal;
use crate::data::folder;
use crate::options::{FlagsOf, Takes, values};
use crate::report::history::{self, score_line};
use crate::screens::round::RoundPage;
use crate::screens::session::Session;
use crate::screens::{Message, Stream, cards, review};

const HISTORY_FILE: &str = "history.jsonl";

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ruzzle play\n  ruzzle play --history\n  \
                        ruzzle play --lang en --rules boggle --dice boggle --rounds 1 --seconds 180")]
pub struct Args {
    /// Show your progress, and play nothing
    #[arg(long)]
    history: bool,

    /// Fix the opponent's level, from 1 to 10, or turn it `off` [default: it follows your results]
    #[arg(long, value_name = "LEVEL", value_parser = opponent, allow_negative_numbers = true)]
    level: Option<Opponent>,

    /// The length of a round
    #[arg(long, default_value = "120", value_parser = values::round_time, allow_negative_numbers = true)]
    seconds: Duration,

    /// How many rounds
    #[arg(long, value_name = "N", default_value = "3", value_parser = values::within(1..=99), allow_negative_numbers = true)]
    rounds: u32,

    #[command(flatten)]
    flags: FlagsOf<Self>,
}

impl Takes for Args {
    fn takes(option: &OptionInfo) -> bool {
        matches!(option.name, "size" | "seed" | "dice" | "dict" | "lang" | "rules" | "timeout")
    }
}

fn opponent(text: &str) -> Result<Opponent, &'static str> {
    let level = || Level::try_from(text.parse::<f64>().ok()?).ok();
    match text {
        "off" | "0" => Ok(Opponent::Off),
        _ => level().map(Opponent::Fixed).ok_or("expected a level from 1 to 10, or `off`"),
    }
}

pub fn run(args: &Args) -> Result<Status> {
    if args.history {
        print_history()?;
        return Ok(Status::Success);
    }
    ensure!(
        Stream::Output.is_usable(),
        "`play` needs a terminal for its input and its output; in a pipe or a script, make a grid \
         with `ruzzle generate`, and score your words with `ruzzle review`"
    );
    let context = args.flags.resolve()?;
    let mut setup = Setup::default();
    setup.dice = context.options.dice;
    setup.size = context.options.size;
    setup.rounds = args.rounds as u8;
    setup.round_time = args.seconds;
    setup.seed = context.options.seed.unwrap_or(Setup::short_seed());
    setup.started = now();
    setup.opponent = match args.level {
        Some(opponent) => opponent,
        None => Opponent::Learning(read_history()?.level()),
    };

    let query = context.query;
    let mut solver = environment::solver(Algorithm::Fast, &context.dictionary)?;
    let mut sitting =
        Sitting { game: Match::new(&setup, &mut *solver, &query)?, solver, query, unsaved: None };

    let outcome = sitting.play(&mut Session::start(Stream::Output)?);
    if let records @ [first, ..] = sitting.game.records() {
        let rounds = counted(records.len() as u64, "round", "rounds");
        let scores = score_line(Standing::of(records));
        terminal::print_data(|out| {
            writeln!(
                out,
                "After {rounds}: {scores}. --seed {} gives these grids again.",
                first.seed
            )
        })?;
    }
    outcome?;
    match sitting.unsaved {
        Some(error) => Err(error),
        None => Ok(Status::Success),
    }
}

struct Sitting {
    game: Match,
    solver: Box<dyn Solver>,
    query: Query,
    /// Why a result is missing from the history. Play goes on, and this is told again at the end.
    unsaved: Option<anyhow::Error>,
}

impl Sitting {
    fn play(&mut self, session: &mut Session) -> Result<()> {
        while self.play_rounds(session)? && cards::result(session, &self.game)? {
            let mut setup = self.game.setup().clone();
            let solver = &mut *self.solver;
            setup.seed = Setup::short_seed();
            setup.started = now();
            self.game =
                session.search(&self.query, |query| Match::new(&setup, solver, query))??;
        }
        Ok(())
    }

    /// Tells whether the player stayed to the end.
    fn play_rounds(&mut self, session: &mut Session) -> Result<bool> {
        let dictionary = self.solver.dictionary();
        let rules = &self.query.rules;
        while let Some(round) = self.game.next_round() {
            if !cards::ready(session, &self.game, &round, &setting(dictionary, rules))? {
                return Ok(false);
            }
            let Some(round) = RoundPage::new(&self.game, round, dictionary, rules).run(session)?
            else {
                return Ok(false);
            };
            let played = self.game.finish_round(round);
            let mut message = Message::None;
            if let Some(record) = self.game.records().last()
                && let Err(error) = save(record)
            {
                message = Message::Bad(Failure::of(&error).message);
                self.unsaved = Some(error);
            }
            if !review::run(session, &self.game, &played, message)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

fn save(record: &Record) -> Result<()> {
    let path = folder::create().context("a result was not saved")?.join(HISTORY_FILE);
    let saved = record.append_within(&path, folder::SCREEN_PATIENCE);
    saved.with_context(|| format!("a result was not saved in {}", path.display()))
}

fn read_history() -> Result<History> {
    let path = folder::path()?.join(HISTORY_FILE);
    let history = History::open(&path).with_context(|| path.display().to_string())?;
    if let [first, ..] = history.skipped_lines[..] {
        terminal::note(format_args!(
            "{}: skipped {}, from line {first} on, as damaged or from a newer version; the rest is whole",
            path.display(),
            counted(history.skipped_lines.len() as u64, "line", "lines")
        ));
    }
    Ok(history)
}

fn print_history() -> Result<()> {
    let history = read_history()?;
    let screen = terminal::screen().unwrap_or(Screen::DEFAULT);
    terminal::print_text(|out| {
        if history.records.is_empty() {
            writeln!(out, "No rounds are on record yet. `ruzzle play` starts a match.")
        } else {
            history::write(out, &history, screen, now())
        }
    })
}
