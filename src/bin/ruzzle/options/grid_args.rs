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
use crate::input::doubts;
use crate::input::grid_file::{self, Loaded};
use ruzzle::internal::report::shell::{self, END_OF_INPUT};

#[derive(Args)]
#[command(next_help_heading = None)]
pub struct GridArgs {
    /// The grid, as one run or as rows. A tile is a letter, [QU], [U/M] (either), [DE-] (a prefix),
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
        match &self.file {
            _ if self.needs_stdin() => false,
            Some(path) => path.is_file(),
            None => self.typed.concat().matches(['?', '*']).count() <= MOST_BLANKS,
        }
    }

    pub fn is_given(&self) -> bool {
        self.file.is_some() || !self.typed.is_empty()
    }

    /// The arguments that were taken for the grid.
    pub fn typed(&self) -> &[String] {
        &self.typed
    }

    /// Reads the grid. With none given, it asks for one or reads standard input.
    pub fn read(&self, context: &Context) -> Result<Grid> {
        Ok(self.load(context)?.grid)
    }

    /// Like [`read`](Self::read), but with none given it takes `default`.
    pub fn read_or(&self, default: &str, context: &Context) -> Result<Grid> {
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
    pub fn load(&self, context: &Context) -> Result<Loaded> {
        let parser = context.parser();
        let loaded = if self.needs_stdin() {
            read_from_user(context)?
        } else if let Some(path) = &self.file {
            grid_file::read_path(&parser, path, context.encoding)?
        } else {
            check_has_no_cell(&self.typed)?;
            let grid = parse_typed(&parser, &self.typed.join(" "))?;
            Loaded { doubts: Vec::from_iter(parser.doubt_shape(&grid)), grid }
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

fn read_from_user(context: &Context) -> Result<Loaded> {
    #[cfg(feature = "fullscreen")]
    if let Some(grid) = ask_in_editor(context)? {
        return Ok(Loaded { grid, doubts: Vec::new() });
    }
    if io::stdin().is_terminal() {
        terminal::note(format_args!("type the grid, and {END_OF_INPUT} to end"));
    }
    grid_file::read(&context.parser(), Box::new(io::stdin()), context.encoding)
        .context("standard input")
}

/// Returns `None` if there is no terminal to ask on. The results may be going to a file.
#[cfg(feature = "fullscreen")]
fn ask_in_editor(context: &Context) -> Result<Option<Grid>> {
    use ruzzle::game::Editor;

    use crate::screens::editor::EditorPage;
    use crate::screens::session::Session;
    use crate::screens::{Message, Next, Stream};

    let Some(stream) =
        [Stream::Output, Stream::Error].into_iter().find(|stream| stream.is_usable())
    else {
        return Ok(None);
    };
    let mut engine = context.engine()?;
    let page = EditorPage {
        editor: &mut Editor::new(context.options.size, context.language(), &context.query.rules),
        parser: &context.parser(),
        solver: engine.solver(Algorithm::Fast)?,
        query: &context.query,
        clock: None,
        way_back: None,
        message: Message::None,
    };
    match page.run(&mut Session::start(stream)?)? {
        Next::Follow(grid) => Ok(Some(grid)),
        _ => bail!("no grid was entered"),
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
    let is_picture = grid_file::is_named_as_a_picture(Path::new(text));
    if is_picture || text.contains('.') && Path::new(text).is_file() {
        let what = match (Path::new(text).is_file(), is_picture) {
            (true, true) => "is a picture",
            (true, false) => "is a file",
            (false, _) => "looks like a picture's name, though there is no such file",
        };
        bail!("`{text}` {what}; to read the grid in it, use --file {}", shell::quoted(text));
    }
    Ok(parser.parse(text)?)
}
