//! `ruzzle live`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ruzzle::game::{Editor, Opponent};
use ruzzle::internal::report::number::counted;
use ruzzle::internal::{Command, Scan};
use ruzzle::{Grid, Order};

use super::play::play_session::{self, PlaySession};
use crate::console::environment;
use crate::console::status::{self, Status};
use crate::input::watch::Watcher;
use crate::options::{self, FlagsOf, ForCommand, GridArgs, values};
use crate::screens::follow::FollowPage;
use crate::screens::session::Session;
use crate::screens::setting::{Setting, Switch};
use crate::screens::{Message, Next, Stream, editor, question};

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
    let first_context = args.flags.resolve_for_screens()?;
    let mut context = first_context.clone();
    let watcher = args.watch.as_deref().map(Watcher::new).transpose()?;
    let first = match &args.watch {
        _ if !args.grid.needs_stdin() => {
            let mut loaded = args.grid.load(&mut context)?;
            // Whoever types a grid after the command has seen its shape.
            if !args.grid.is_a_file() {
                loaded.doubts.clear();
            }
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
    let outcome = Pages::new(follow_page, args, first_context, context).show(first, &mut session);
    status::first_error([outcome, session.end()])?;
    Ok(Status::Success)
}

/// The pages of `live`, and what they share.
struct Pages<'a> {
    args: &'a Args,
    /// As the flags chose it. Its dictionary comes back with its language.
    first_context: options::Context,
    context: options::Context,
    editor: Editor,
    follow_page: FollowPage,
    /// Bonus flags belong to the first grid alone.
    awaits_bonus_flags: bool,
    /// Whether the last page was that of the words, and not the editor.
    is_following: bool,
    /// The editor's grid as it came from a file or a picture, before the user mended it.
    as_loaded: Option<Grid>,
}

impl<'a> Pages<'a> {
    fn new(
        follow_page: FollowPage,
        args: &'a Args,
        first_context: options::Context,
        context: options::Context,
    ) -> Self {
        Self {
            args,
            editor: Editor::new(context.options.size, context.language(), &context.query.rules),
            first_context,
            context,
            follow_page,
            awaits_bonus_flags: args.grid.needs_stdin(),
            is_following: false,
            as_loaded: None,
        }
    }

    /// Goes from page to page, until the user quits.
    fn show(mut self, mut next: Next, session: &mut Session) -> Result<()> {
        while !matches!(next, Next::Quit) {
            session.setting = Some(Setting::of(&self.context));
            next = match self.show_one(next, session) {
                Ok(next) => next,
                Err(error) => {
                    let Switch { language, rules, save_error } = error.downcast()?;
                    let context = self.first_context.switched(Some(&language), Some(&rules));
                    match context.and_then(|context| self.switch_to(context)) {
                        Ok(()) => self.go_back(save_error.map(Message::from).unwrap_or_default()),
                        Err(error) => Next::Edit(error.into()),
                    }
                }
            };
        }
        Ok(())
    }

    fn show_one(&mut self, page: Next, session: &mut Session) -> Result<Next> {
        let parser = self.context.parser();
        Ok(match page {
            Next::Quit => Next::Quit,
            Next::NewGrid => {
                self.editor.clear();
                self.as_loaded = None;
                self.follow_page.set_round_aside();
                let advice = "Enter goes back to the last grid, until you type.";
                Next::Edit(Message::Plain(advice.into()))
            }
            Next::Picture(scan) => self.take_picture(&scan, session)?,
            Next::Load(loaded) => {
                self.as_loaded = Some(loaded.grid.clone());
                self.follow_page.choose_round(&loaded.grid);
                if loaded.doubts.is_empty() {
                    Next::Follow(loaded.grid)
                } else {
                    Next::Edit(editor::load(&mut self.editor, loaded))
                }
            }
            Next::Edit(message) => {
                self.is_following = false;
                self.follow_page.editor_page(&mut self.editor, &parser, message).run(session)?
            }
            Next::Play(grid) => self.practise(grid, session)?,
            Next::Follow(grid) => match self.prepare(&grid) {
                Ok(grid) => {
                    self.is_following = true;
                    self.follow_page.run(session, &grid, &parser)?
                }
                Err(error) => Next::Edit(error.into()),
            },
        })
    }

    /// The grid in the language and under the rules of now, with the bonuses of the flags.
    fn prepare(&mut self, grid: &Grid) -> ruzzle::Result<Grid> {
        let mut grid = self.context.parser().adopt(grid)?;
        let mut outcome = Ok(());
        if std::mem::take(&mut self.awaits_bonus_flags) {
            outcome = self.context.options.add_bonuses(&mut grid);
        }
        self.editor.load(grid.clone());
        outcome.map(|()| grid)
    }

    /// The page that was last shown, with a message.
    fn go_back(&mut self, message: Message) -> Next {
        if !self.is_following {
            return Next::Edit(message);
        }
        self.follow_page.say(message);
        Next::Follow(self.editor.grid().clone())
    }

    fn take_picture(&mut self, scan: &Scan, session: &mut Session) -> Result<Next> {
        if let Some(message) = self.take_same_board(scan) {
            return Ok(self.go_back(Message::Plain(message)));
        }
        let mut context = self.first_context.clone();
        context.preferences.usual = self.context.wishes();
        let (loaded, notes) = match question::load_picture(scan, &mut context, session)? {
            Ok(loaded) => loaded,
            Err(error) => return Ok(self.go_back(error.into())),
        };
        self.editor.clear();
        self.switch_to(context)?;
        self.follow_page.say(notes.into_iter().next().map(Message::Plain).unwrap_or_default());
        Ok(Next::Load(loaded))
    }

    /// A second picture of the board mends the cells that the user has not. Returns what to say of it.
    fn take_same_board(&mut self, scan: &Scan) -> Option<String> {
        let parser = self.context.parser();
        let reading = scan.read(&parser).ok()?;
        if self.editor.empty_cells() > 0 || !self.editor.grid().is_same_board(reading.grid()) {
            return None;
        }
        self.as_loaded = self.as_loaded.take().and_then(|grid| parser.adopt(&grid).ok());
        let changed = self.as_loaded.as_mut().map_or(0, |earlier| {
            self.editor.take_reading(earlier, reading.grid(), &reading.unsure())
        });
        let outcome = match changed {
            0 => "no tile has changed".into(),
            _ => format!("it has mended {}", counted(changed as u64, "tile", "tiles")),
        };
        Some(format!("That screenshot is of this board again, and {outcome}."))
    }

    fn switch_to(&mut self, context: options::Context) -> Result<()> {
        let context = context.always_corrected()?;
        self.follow_page.switch_to(environment::solver(&context.dictionary)?, &context.query);
        self.context = context;
        Ok(self.editor.switch_to(self.context.language(), &self.context.query.rules)?)
    }

    /// Plays one round on the grid, alone.
    fn practise(&self, grid: Grid, session: &mut Session) -> Result<Next> {
        let mut context = self.context.clone();
        context.dictionary = self.follow_page.dictionary().clone();
        context.query.common = self.follow_page.is_common_only();
        let mut setup = play_session::setup(self.args.seconds);
        setup.grids.push(grid.clone());
        setup.opponent = Opponent::Off;
        match PlaySession::new(setup, &context, Vec::new()) {
            Ok(mut play_session) => play_session.play(session)?,
            Err(error) => return Ok(Next::Edit(error.into())),
        }
        Ok(Next::Follow(grid))
    }
}
