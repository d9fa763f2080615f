//! Gets one grid from the arguments, a file, a pipe or the editor.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
#[cfg(feature = "fullscreen")]
use ruzzle::{Algorithm, Language, Rules, game::Editor};
use ruzzle::{Dictionary, Doubt, Encoding, Grid, GridParser, Query};

use crate::options::GridOptions;
#[cfg(feature = "fullscreen")]
use crate::{
    environment,
    screens::{
        Message,
        editor::EditorPage,
        session::{Session, Stream},
    },
};
use crate::{load, notes, terminal};

#[derive(Args)]
#[command(next_help_heading = None)]
pub struct GridInput {
    /// The grid, as one run or as rows. A tile is a letter, [QU], [U/M] (either), [DE-] (a prefix),
    /// [-ER] (a suffix), ? (a blank) or . (a hole), and its bonus follows it: z3l or Z:TL
    #[arg(value_name = "GRID")]
    typed: Vec<String>,

    /// Read the grid from a file; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "typed", help_heading = "Grid")]
    file: Option<PathBuf>,

    #[command(flatten)]
    options: GridOptions,
}

impl GridInput {
    pub fn needs_stdin(&self) -> bool {
        self.file.as_ref().map_or(self.typed.is_empty() || self.typed == ["-"], |path| path == "-")
    }

    /// Reads the grid. With none given it takes `default`, or else standard input.
    pub fn read(
        &self,
        dictionary: &Dictionary,
        query: &Query,
        encoding: Option<Encoding>,
        default: Option<&str>,
    ) -> Result<Grid> {
        let parser = self.options.parser(dictionary.language(), &query.rules);
        let with_doubts = |grid| {
            let doubts = Vec::from_iter(parser.doubt_shape(&grid));
            (grid, doubts)
        };
        let (mut grid, doubts) = match (&self.file, &self.typed[..], default) {
            (Some(path), ..) if path != "-" => {
                let file =
                    File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
                read_saved(&parser, file, encoding).with_context(|| path.display().to_string())?
            }
            (None, [], Some(default)) => with_doubts(parser.parse(default).map_err(|_| {
                anyhow!(
                    "--size gives only a shape, and the default grid `{default}` has another; \
                     type a grid of that size too"
                )
            })?),
            (None, typed @ [_, ..], _) if typed != ["-"] => {
                with_doubts(parse_typed(&parser, &typed.join(" "))?)
            }
            _ => match self.ask(dictionary, query) {
                Some(grid) => (grid?, Vec::new()),
                None => {
                    if io::stdin().is_terminal() {
                        terminal::note("type the grid, and Ctrl-D to end");
                    }
                    read_saved(&parser, io::stdin(), encoding).context("standard input")?
                }
            },
        };
        doubts.iter().map(notes::about_a_doubt).for_each(terminal::note);
        self.add_bonuses(&mut grid)?;
        notes::about_a_search(&grid, query).for_each(terminal::note);
        Ok(grid)
    }

    pub fn add_bonuses(&self, grid: &mut Grid) -> Result<()> {
        self.options.add_bonuses(grid)
    }

    #[cfg(feature = "fullscreen")]
    pub fn editor(&self, language: &Language, rules: &Rules) -> Editor {
        Editor::new(self.options.size, language, rules)
    }

    /// Asks for the grid, if there is a terminal to ask on. The results may be going to a file.
    #[cfg(feature = "fullscreen")]
    fn ask(&self, dictionary: &Dictionary, query: &Query) -> Option<Result<Grid>> {
        let stream =
            [Stream::Output, Stream::Error].into_iter().find(|stream| stream.is_usable())?;
        let edit = || {
            let editor = &mut self.editor(dictionary.language(), &query.rules);
            let solver = &mut *environment::solver(Algorithm::Fast, dictionary)?;
            let page = EditorPage { editor, solver, query, clock: None, message: Message::None };
            page.run(&mut Session::start(stream)?)?.context("no grid was entered")
        };
        Some(edit())
    }

    #[cfg(not(feature = "fullscreen"))]
    fn ask(&self, _: &Dictionary, _: &Query) -> Option<Result<Grid>> {
        None
    }
}

fn parse_typed(parser: &GridParser, text: &str) -> Result<Grid> {
    // A name such as `board.txt` would pass for a 3x3 grid with a hole.
    if text.contains('.') && Path::new(text).is_file() {
        bail!("`{text}` is a file; to read the grid in it, use --file {text}");
    }
    Ok(parser.parse(text)?)
}

fn read_saved(
    parser: &GridParser,
    file: impl Read + 'static,
    encoding: Option<Encoding>,
) -> Result<(Grid, Vec<Doubt>)> {
    Ok(parser.read_with_doubts(load::decoded(file, encoding)?)?)
}
