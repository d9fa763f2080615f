//! Gets one grid from the arguments, a file, a pipe or the editor.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
#[cfg(feature = "fullscreen")]
use ruzzle::{Algorithm, game::Editor};
use ruzzle::{Dictionary, Encoding, Grid, GridParser, Language, Query, Rules};

use crate::grid_file::{self, Loaded};
use crate::options::GridOptions;
#[cfg(feature = "fullscreen")]
use crate::{
    environment,
    screens::{
        Message, Next,
        editor::EditorPage,
        session::{Session, Stream},
    },
};
use crate::{notes, terminal};

#[derive(Args)]
#[command(next_help_heading = None)]
pub struct GridInput {
    /// The grid, as one run or as rows. A tile is a letter, [QU], [U/M] (either), [DE-] (a prefix),
    /// [-ER] (a suffix), ? (a blank) or . (a hole), and its bonus follows it: z3l or Z:TL
    #[arg(value_name = "GRID")]
    typed: Vec<String>,

    /// Read the grid from a text file or a screenshot; - is standard input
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
        Ok(self.load(dictionary, query, encoding, default)?.grid)
    }

    /// Like [`read`](Self::read), but also returns the doubts that it has told of.
    pub fn load(
        &self,
        dictionary: &Dictionary,
        query: &Query,
        encoding: Option<Encoding>,
        default: Option<&str>,
    ) -> Result<Loaded> {
        let parser = self.parser(dictionary.language(), &query.rules);
        let with_doubts = |grid| Loaded { doubts: Vec::from_iter(parser.doubt_shape(&grid)), grid };
        let mut loaded = match (&self.file, &self.typed[..], default) {
            (Some(path), ..) if path != "-" => grid_file::read_path(&parser, path, encoding)?,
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
                Some(grid) => Loaded { grid: grid?, doubts: Vec::new() },
                None => {
                    if io::stdin().is_terminal() {
                        terminal::note("type the grid, and Ctrl-D to end");
                    }
                    grid_file::read(&parser, io::stdin(), encoding).context("standard input")?
                }
            },
        };
        notes::tell_doubts(&loaded.doubts);
        self.add_bonuses(&mut loaded.grid)?;
        notes::about_a_search(&loaded.grid, query).for_each(terminal::note);
        Ok(loaded)
    }

    pub fn parser(&self, language: &Language, rules: &Rules) -> GridParser {
        self.options.parser(language, rules)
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
            let parser = &self.parser(dictionary.language(), &query.rules);
            let page =
                EditorPage { editor, parser, solver, query, clock: None, message: Message::None };
            match page.run(&mut Session::start(stream)?)? {
                Next::Follow(grid) => Ok(grid),
                _ => bail!("no grid was entered"),
            }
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
    let is_picture = grid_file::is_named_as_a_picture(Path::new(text));
    if is_picture || text.contains('.') && Path::new(text).is_file() {
        let what = match (Path::new(text).is_file(), is_picture) {
            (true, true) => "is a picture",
            (true, false) => "is a file",
            (false, _) => "looks like a picture's name, though there is no such file",
        };
        bail!("`{text}` {what}; to read the grid in it, use --file {}", shlex::try_quote(text)?);
    }
    Ok(parser.parse(text)?)
}
