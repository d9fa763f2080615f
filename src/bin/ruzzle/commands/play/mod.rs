//! `ruzzle play`

mod history;
pub(super) mod play_session;

use std::time::Duration;

use anyhow::{Result, ensure};
use ruzzle::game::{Level, Opponent, Setup};
use ruzzle::internal::host::notes;
use ruzzle::internal::{Command, host};

use crate::console::status::{self, Status};
use crate::console::terminal;
use crate::input::doubts;
use crate::options::{Context, FlagsOf, ForCommand, FormatOptions, GridArgs, TextOrJson, values};
use crate::screens::Stream;
use crate::screens::session::Session;
use crate::screens::setting::{Setting, Switch};
use play_session::PlaySession;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ruzzle play\n  ruzzle play cas ero mit --seconds 0 --common\n  ruzzle play --history\n  \
                        ruzzle play --lang en --rules boggle --dice boggle --rounds 1 --seconds 180"
)]
pub struct Args {
    #[command(flatten)]
    grid: GridArgs,

    /// Fix the opponent's level, from 1 to 10, or turn it `off` [default: it follows your results]
    #[arg(long, value_name = "LEVEL", value_parser = opponent, allow_negative_numbers = true, help_heading = None)]
    level: Option<Opponent>,

    /// The length of a round; 0 for no clock, to find every word
    #[arg(long, default_value = "120", value_parser = round_time, allow_negative_numbers = true, help_heading = None)]
    seconds: Duration,

    /// How many rounds [default: 3, or 1 on your own grid or with no clock]
    #[arg(long, value_name = "N", value_parser = values::within(1..=99), allow_negative_numbers = true, help_heading = None)]
    rounds: Option<u32>,

    /// Show your progress, and play nothing
    #[arg(long, conflicts_with_all = ["typed", "file"], help_heading = None)]
    history: bool,

    /// With --history, show this match and its grids
    #[arg(long = "match", value_name = "N", requires = "history", value_parser = values::whole::<usize>, allow_negative_numbers = true, help_heading = "History")]
    number: Option<usize>,

    /// With --match, take it out of the history
    #[arg(long, requires = "number", help_heading = "History")]
    remove: bool,

    #[command(flatten)]
    flags: FlagsOf<Self>,

    #[command(flatten)]
    format: FormatOptions<TextOrJson>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Play;
}

fn opponent(text: &str) -> Result<Opponent, &'static str> {
    let level = || Level::try_from(text.parse::<f64>().ok()?).ok();
    match text {
        "off" | "0" => Ok(Opponent::Off),
        _ => level().map(Opponent::Fixed).ok_or("expected a level from 1 to 10, or `off`"),
    }
}

fn round_time(text: &str) -> Result<Duration, &'static str> {
    match values::seconds(text) {
        Ok(Duration::ZERO) => Ok(Duration::ZERO),
        _ => values::round_time(text)
            .map_err(|_| "expected up to 86400 seconds, such as 120, or 0 for no clock"),
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let is_json = matches!(args.format.get(), TextOrJson::Json);
    if args.history {
        history::run(args.number, args.remove, is_json)?;
        return Ok(Status::Success);
    }
    ensure!(!is_json, "only the history can be printed as JSON; add --history");
    check_choices_agree(args)?;
    ensure!(
        Stream::Output.is_usable(),
        "`play` needs a terminal for its input and its output; in a pipe or a script, make a grid \
         with `ruzzle generate`, and score your words with `ruzzle review`"
    );
    let mut context = args.flags.resolve_for_screens()?;
    let mut setup = setup(args, &context)?;
    let mut warnings = Vec::new();
    if args.grid.is_given() {
        let loaded = args.grid.load(&mut context)?;
        warnings.extend(loaded.doubts.iter().map(doubts::note_about));
        setup.grids.push(loaded.grid);
    }
    warnings.extend(notes::about_rules(&context.query.rules, context.language()));
    let mut play_session = PlaySession::new(setup.clone(), &context, warnings)?;
    let mut session = Session::start(Stream::Output)?;
    let outcome = play(&mut play_session, &setup, &context, &mut session);
    status::first_error([outcome, session.end(), play_session.say_goodbye()])?;
    Ok(Status::Success)
}

/// Plays until the user quits. Another language or other rules start a match like the `first`.
fn play(
    play_session: &mut PlaySession,
    first: &Setup,
    first_context: &Context,
    session: &mut Session,
) -> Result<()> {
    let warning = Some("A change starts a new match.");
    session.setting = Some(Setting { warning, ..Setting::of(first_context) });
    while let Err(error) = play_session.play(session) {
        let Switch { language, rules, save_error } = error.downcast()?;
        play_session.save_unfinished()?;
        let context = first_context.switched(Some(&language), Some(&rules))?.always_corrected()?;
        let mut setup = first.clone();
        setup.started = host::history::now();
        setup.seed = context.options.seed.unwrap_or_else(Setup::short_seed);
        let mut warnings = notes::about_rules(&rules, &language);
        warnings.extend(save_error.map(|error| error.to_string()));
        match PlaySession::new(setup, &context, warnings) {
            Ok(new_session) => {
                *play_session = new_session;
                session.setting = Some(Setting { warning, ..Setting::of(&context) });
            }
            Err(error) => play_session.warn(&error),
        }
    }
    Ok(())
}

fn check_choices_agree(args: &Args) -> Result<()> {
    let options = &args.flags.options;
    let has_one_round = args.rounds.is_none_or(|rounds| rounds == 1);
    if args.grid.is_given() {
        ensure!(
            !args.grid.needs_stdin(),
            "`play` takes its keys from standard input; type the grid after `play`, or give --file a file"
        );
        ensure!(has_one_round, "a grid of your own is one round; leave out --rounds, or the grid");
        ensure!(args.flags.dice.is_none(), "--dice rolls new grids; leave it out, or the grid");
    } else {
        let has_bonuses = [&options.dl, &options.tl, &options.dw, &options.tw]
            .iter()
            .any(|cells| cells.is_some());
        ensure!(!has_bonuses, "a bonus needs a grid to go on; type one after `play`");
    }
    if args.seconds.is_zero() {
        ensure!(
            has_one_round,
            "a game with no clock is one round; leave out --rounds, or raise --seconds"
        );
        let has_opponent = args.level.and_then(Opponent::level).is_some();
        ensure!(
            !has_opponent,
            "a game with no clock has no opponent; leave out --level, or raise --seconds"
        );
    }
    Ok(())
}

fn setup(args: &Args, context: &Context) -> Result<Setup> {
    let mut setup = play_session::setup(args.seconds);
    setup.dice.clone_from(&context.options.dice);
    setup.size = context.options.size;
    if setup.has_clock {
        setup.rounds = args.rounds.unwrap_or(3) as u8;
    }
    setup.seed = context.options.seed.unwrap_or(setup.seed);
    setup.opponent = match args.level {
        Some(opponent) => opponent,
        None => Opponent::Learning(host::history::read(terminal::note)?.level()),
    };
    Ok(setup)
}
