//! `ruzzle live`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ruzzle::game::{Editor, Opponent};
use ruzzle::internal::{Command, Doubt};
use ruzzle::{Grid, Order};

use super::play::play_session::{self, PlaySession};
use crate::console::environment;
use crate::console::status::{self, Status};
use crate::input::watch::Watcher;
use crate::options::{self, FlagsOf, ForCommand, GridArgs, values};
use crate::screens::editor;
use crate::screens::follow::FollowPage;
use crate::screens::session::Session;
use crate::screens::{Message, Next, Stream};

#[derive(clap::Args)]
#[command(
    mut_arg("sort", |sort| sort.help("The order of the words [default: pace]").help_heading(None)),
    after_help = "Examples:\n  ruzzle live\n  ruzzle live --watch ~/Pictures/Screenshots\n  ruzzle live z3lte2we2l inri i3wa2wmu ac3laz --common"
)]
pub struct Args {
    #[command(flatten)]
    grid: GridArgs,

    /// The countdown's length; your first key starts it
    #[arg(long, default_value = "120", value_parser = values::round_time, allow_negative_numbers = true, help_heading = None)]
    seconds: Duration,

    /// Load each new screenshot that arrives in this folder
    #[arg(long, value_name = "FOLDER", help_heading = None)]
    watch: Option<PathBuf>,

    #[command(flatten)]
    flags: FlagsOf<Self>,
}

impl ForCommand for Args {
    const COMMAND: Command = Command::Live;
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(
        Stream::Output.is_usable(),
        "`live` needs a terminal for its input and its output; in a pipe or a script, use `ruzzle solve`"
    );
    let context = args.flags.resolve_always_corrected()?;
    let watcher =
        args.watch.as_ref().map(|folder| Watcher::new(folder, context.parser())).transpose()?;
    let first = match &args.watch {
        _ if !args.grid.needs_stdin() => {
            let mut loaded = args.grid.load(&context)?;
            // The other doubts have had their note.
            loaded.doubts.retain(|doubt| matches!(doubt, Doubt::Unsure(_)));
            Next::Load(loaded)
        }
        Some(folder) => {
            Next::Edit(Message::Plain(format!("Waiting for a screenshot in {}", folder.display())))
        }
        None => Next::Edit(Message::Plain("You can also drop a screenshot on this window.".into())),
    };
    let follow_page = FollowPage::new(
        environment::solver(&context.dictionary)?,
        context.query.clone(),
        context.options.sort.unwrap_or(Order::Pace),
        args.seconds,
    );

    let mut session = Session::start(Stream::Output)?;
    if let Some(watcher) = watcher {
        session.watch(watcher).context("--watch")?;
    }
    let outcome = show_pages(first, follow_page, args, &context, &mut session);
    status::first_error([outcome, session.end()])?;
    Ok(Status::Success)
}

/// Goes from page to page, until the user quits.
fn show_pages(
    mut next: Next,
    mut follow_page: FollowPage,
    args: &Args,
    context: &options::Context,
    session: &mut Session,
) -> Result<()> {
    let parser = context.parser();
    let mut editor = Editor::new(context.options.size, context.language(), &context.query.rules);
    // Bonus flags belong to the first grid alone.
    let mut awaits_flags = args.grid.needs_stdin();
    loop {
        next = match next {
            Next::Quit => return Ok(()),
            Next::NewGrid => {
                editor.clear();
                follow_page.set_round_aside();
                Next::Edit(Message::Plain(
                    "Enter goes back to the last grid, until you type.".into(),
                ))
            }
            Next::Load(loaded) => {
                follow_page.choose_round(&loaded.grid);
                if loaded.doubts.is_empty() {
                    Next::Follow(loaded.grid)
                } else {
                    Next::Edit(editor::load(&mut editor, loaded))
                }
            }
            Next::Edit(message) => {
                follow_page.editor_page(&mut editor, &parser, message).run(session)?
            }
            Next::Play(grid) => match practise(&grid, args, context, &follow_page, session)? {
                Ok(()) => Next::Follow(grid),
                Err(error) => Next::Edit(error.into()),
            },
            Next::Follow(mut grid) => {
                let flags = if std::mem::take(&mut awaits_flags) {
                    context.options.add_bonuses(&mut grid)
                } else {
                    Ok(())
                };
                editor.load(grid.clone());
                match flags {
                    Ok(()) => follow_page.run(session, &grid, &parser)?,
                    Err(error) => Next::Edit(anyhow::Error::from(error).into()),
                }
            }
        };
    }
}

/// Plays one round on the grid, alone. The inner error is one to show, after which `live` goes on.
fn practise(
    grid: &Grid,
    args: &Args,
    context: &options::Context,
    follow_page: &FollowPage,
    session: &mut Session,
) -> Result<Result<()>> {
    let mut context = context.clone();
    context.dictionary = follow_page.dictionary().clone();
    context.query.common = follow_page.is_common_only();
    let mut setup = play_session::setup(args.seconds);
    setup.grids.push(grid.clone());
    setup.opponent = Opponent::Off;
    let mut play_session = match PlaySession::new(setup, &context, Vec::new()) {
        Ok(play_session) => play_session,
        Err(error) => return Ok(Err(error)),
    };
    play_session.play(session)?;
    Ok(Ok(()))
}
