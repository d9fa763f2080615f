//! Gets one grid from the arguments, a file, a pipe or the editor.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, bail};
use clap::Args;
use ruzzle::internal::host::{Access, notes};
use ruzzle::{Algorithm, Grid, GridParser, Position};

use super::context::Context;
use super::flags::Flags;
use crate::console::terminal;
use crate::input::grid_file::{self, Contents, Loaded};
use crate::input::{doubts, picture, prompt};
use ruzzle::internal::report::shell::{self, END_OF_INPUT};

#[derive(Args)]
#[command(next_help_heading = None)]
pub struct GridArgs {
    /// A picture, or the grid as one run or as rows. A tile is a letter, [QU], [U/M] (either), [DE-] (a prefix),
    /// [-ER] (a suffix), ? (a blank) or . (a hole), and its bonus follows it: z3l or Z:TL
    #[arg(value_name = "GRID")]
    typed: Vec<String>,
    /// Read the grid from a text file or a picture; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "typed", help_heading = "Grid")]
    file: Option<PathBuf>,
}

impl GridArgs {
    pub fn needs_stdin(&self) -> bool {
        match &self.file {
            Some(path) => path == "-",
            None => self.typed.is_empty() || self.typed == ["-"],
        }
    }

    /// Whether the grid needs no wait for input and, as far as the arguments show, no long search.
    fn is_quick_to_solve(&self) -> bool {
        /// Up to this many blanks, a search takes milliseconds.
        const MOST_BLANKS: usize = 2;
        match self.path() {
            _ if self.needs_stdin() => false,
            Some(path) => path.is_file(),
            None => self.typed.concat().matches(['?', '*']).count() <= MOST_BLANKS,
        }
    }

    /// The file with the grid. A picture needs no `--file`.
    fn path(&self) -> Option<&Path> {
        let is_a_picture =
            |path: &&Path| grid_file::is_named_as_a_picture(path) || grid_file::is_a_picture(path);
        match &self.typed[..] {
            [name] => Some(Path::new(name)).filter(is_a_picture),
            _ => self.file.as_deref(),
        }
    }

    #[cfg(feature = "fullscreen")]
    pub fn is_a_file(&self) -> bool {
        self.path().is_some()
    }

    pub fn is_given(&self) -> bool {
        self.file.is_some() || !self.typed.is_empty()
    }

    /// Whether the arguments are the grid itself, and not where to read it.
    pub fn is_typed_out(&self) -> bool {
        !self.needs_stdin() && self.path().is_none()
    }

    /// The arguments that were taken for the grid.
    pub fn typed(&self) -> &[String] {
        &self.typed
    }

    /// Reads the grid. With none given, it asks for one or reads standard input. A picture may change
    /// the context's language and rules.
    pub fn read(&self, context: &mut Context) -> Result<Grid> {
        Ok(self.load(context)?.grid)
    }

    /// Like [`read`](Self::read), but with none given it takes `default`.
    pub fn read_or(&self, default: &str, context: &mut Context) -> Result<Grid> {
        if self.is_given() {
            return self.read(context);
        }
        let grid = context.parser().parse(default).map_err(|_| {
            anyhow!(
                "--size gives only a shape, and the default grid `{default}` has another; \
             type a grid of that size too"
            )
        })?;
        Ok(finish(Loaded { grid, doubts: Vec::new() }, context)?.grid)
    }

    /// Like [`read`](Self::read), but also returns the doubts that it has told of.
    pub fn load(&self, context: &mut Context) -> Result<Loaded> {
        let parser = context.parser();
        let contents = if self.needs_stdin() {
            read_from_user(context)?
        } else if let Some(path) = self.path() {
            grid_file::read_path(&parser, path, context.encoding)?
        } else {
            check_has_no_cell(&self.typed)?;
            let grid = parse_typed(&parser, &self.typed.join(" "))?;
            Contents::Text(Loaded { doubts: Vec::from_iter(parser.doubt_shape(&grid)), grid })
        };
        let loaded = match contents {
            Contents::Text(loaded) => loaded,
            Contents::Picture(scan) => {
                let mut ask = |question: &_| prompt::ask(question, self.needs_stdin());
                let (loaded, notes) = picture::load(&scan, context, &mut ask)?;
                notes.into_iter().for_each(terminal::note);
                loaded
            }
        };
        finish(loaded, context)
    }
}

impl Flags {
    /// For a command that gives one answer about `grid` and ends. It starts sooner if it can.
    pub fn resolve_for(&self, grid: &GridArgs) -> Result<Context> {
        let is_default_search = self.options.algorithm.unwrap_or_default() == Algorithm::Fast;
        let ends_at_once = is_default_search && grid.is_quick_to_solve();
        self.resolve_with(if ends_at_once { Access::Map } else { Access::Read })
    }
}

fn finish(mut loaded: Loaded, context: &Context) -> Result<Loaded> {
    doubts::tell(&loaded.doubts);
    context.options.add_bonuses(&mut loaded.grid)?;
    for note in notes::about_a_search(&loaded.grid, &context.query.rules, context.query.through) {
        terminal::note(note);
    }
    Ok(loaded)
}

fn read_from_user(context: &mut Context) -> Result<Contents> {
    #[cfg(feature = "fullscreen")]
    if let Some(grid) = ask_in_editor(context)? {
        return Ok(Contents::Text(Loaded { grid, doubts: Vec::new() }));
    }
    if io::stdin().is_terminal() {
        terminal::note(format_args!("type the grid, and {END_OF_INPUT} to end"));
    }
    grid_file::read(&context.parser(), Box::new(io::stdin()), context.encoding)
        .context("standard input")
}

/// Returns `None` if there is no terminal to ask on. The results may be going to a file.
#[cfg(feature = "fullscreen")]
fn ask_in_editor(context: &mut Context) -> Result<Option<Grid>> {
    use ruzzle::game::Editor;

    use crate::screens::editor::{self, EditorPage};
    use crate::screens::session::Session;
    use crate::screens::{Message, Next, Stream, question};

    let Some(stream) =
        [Stream::Output, Stream::Error].into_iter().find(|stream| stream.is_usable())
    else {
        return Ok(None);
    };
    let mut session = Session::start(stream)?;
    let mut editor = Editor::new(context.options.size, context.language(), &context.query.rules);
    let mut message = Message::None;
    loop {
        let mut engine = context.engine()?;
        let page = EditorPage {
            editor: &mut editor,
            parser: &context.parser(),
            solver: engine.solver(Algorithm::Fast)?,
            query: &context.query,
            clock: None,
            way_back: None,
            message,
        };
        let scan = match page.run(&mut session)? {
            Next::Follow(grid) => return Ok(Some(grid)),
            Next::Picture(scan) => scan,
            _ => bail!("no grid was entered"),
        };
        message = match question::load_picture(&scan, context, &mut session)? {
            Ok((loaded, _)) => {
                editor =
                    Editor::new(context.options.size, context.language(), &context.query.rules);
                editor::load(&mut editor, loaded)
            }
            Err(error) => error.into(),
        };
    }
}

/// In `--dl 0,0 1,1`, the second cell is left over for the grid.
fn check_has_no_cell(typed: &[String]) -> Result<()> {
    if let Some(cell) = typed.iter().find(|piece| piece.parse::<Position>().is_ok()) {
        bail!(
            "`{cell}` is a cell, not a row; repeat the flag for each cell, as in --dl 0,0 --dl {cell}"
        );
    }
    Ok(())
}

fn parse_typed(parser: &GridParser, text: &str) -> Result<Grid> {
    // A name such as `board.txt` would pass for a 3x3 grid with a hole.
    let path = Path::new(text);
    if text.contains('.') && path.is_file() || grid_file::is_named_as_a_picture(path) {
        bail!(
            "`{text}` is a file's name; to read the grid in it, use --file {}",
            shell::quoted(text)
        );
    }
    Ok(parser.parse(text)?)
}
