//! `ruzzle live`

use std::time::Duration;

use anyhow::{Result, ensure};
use ruzzle::Algorithm;

use crate::grid_input::GridInput;
use crate::options::{CommonOption, DictionaryOptions, SearchOptions};
use crate::screens::Message;
use crate::screens::editor::EditorPage;
use crate::screens::follow::{Exit, Helper};
use crate::screens::session::{Session, Stream};
use crate::status::{Failure, Status};
use crate::{environment, values};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ruzzle live\n  ruzzle live z3lte2we2l inri i3wa2wmu ac3laz --common"
)]
pub struct Args {
    #[command(flatten)]
    grid: GridInput,

    /// The countdown's length; your first key starts it
    #[arg(long, default_value = "120", value_parser = values::round_time, allow_negative_numbers = true, help_heading = None)]
    seconds: Duration,

    #[command(flatten)]
    dictionary: DictionaryOptions,

    #[command(flatten)]
    search: SearchOptions,

    #[command(flatten)]
    common: CommonOption,
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(
        Stream::Output.is_usable(),
        "`live` needs a terminal for its input and its output; in a pipe or a script, use `ruzzle solve`"
    );
    let dictionary = args.dictionary.load()?;
    let mut query = args.search.query(&args.dictionary.text)?;
    query.common = args.common.get(dictionary.language())?;
    let mut editor = args.grid.editor(dictionary.language(), &query.rules);
    let mut given = match args.grid.needs_stdin() {
        true => None,
        false => Some(args.grid.read(&dictionary, &query, args.dictionary.text.encoding, None)?),
    };
    // Bonus flags belong to the first grid alone.
    let (mut awaits_flags, mut message) = (given.is_none(), Message::None);
    let mut helper =
        Helper::new(environment::solver(Algorithm::Fast, &dictionary)?, query, args.seconds);

    let mut session = Session::start(Stream::Output)?;
    loop {
        if given.is_none() {
            let Helper { solver, query, stopwatch, time, .. } = &mut helper;
            let page = EditorPage {
                editor: &mut editor,
                solver: &mut **solver,
                query,
                clock: Some((stopwatch, *time)),
                message,
            };
            given = page.run(&mut session)?;
        }
        let Some(mut grid) = given.take() else { return Ok(Status::Success) };
        let flags = if std::mem::take(&mut awaits_flags) {
            args.grid.add_bonuses(&mut grid)
        } else {
            Ok(())
        };
        editor.load(grid.clone());
        let exit = match flags {
            Ok(()) => helper.follow(&mut session, &grid)?,
            Err(error) => Exit::Edit(Message::Bad(Failure::of(&error).message)),
        };
        message = match exit {
            Exit::Quit => return Ok(Status::Success),
            Exit::Edit(why) => why,
            Exit::NewGrid => {
                editor.clear();
                helper.start_afresh();
                Message::None
            }
        };
    }
}
