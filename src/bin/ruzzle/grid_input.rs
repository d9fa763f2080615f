//! Gets one grid from the arguments, a file, a pipe or a prompt.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use ruzzle::{Doubt, Encoding, Grid, GridParser, Language, Query};

use crate::options::GridOptions;
use crate::{load, notes, terminal};

#[derive(Args)]
#[command(next_help_heading = None)]
pub struct GridInput {
    /// The grid, as one run or as rows. A tile is a letter, [QU], ? (a blank) or . (a hole), and
    /// its bonus follows it: z3l or Z:TL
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
        language: &Language,
        query: &Query,
        encoding: Option<Encoding>,
        default: Option<&str>,
    ) -> Result<Grid> {
        let parser = self.options.parser(language, &query.rules);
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
            _ if io::stdin().is_terminal() => with_doubts(self.prompt(&parser)?),
            _ => read_saved(&parser, io::stdin(), encoding).context("standard input")?,
        };
        doubts.iter().map(notes::about_a_doubt).for_each(terminal::note);
        self.options.add_bonuses(&mut grid)?;
        notes::about_a_search(&grid, query).for_each(terminal::note);
        Ok(grid)
    }

    fn prompt(&self, parser: &GridParser) -> Result<Grid> {
        let mut stderr = io::stderr();
        writeln!(stderr, "Type the grid on one line, or a row on each. An empty line ends it.")?;
        let mut text = String::new();
        loop {
            write!(stderr, "> ")?;
            let before = text.len();
            let is_at_end = io::stdin().read_line(&mut text)? == 0;
            let is_finished = is_at_end || text[before..].trim().is_empty();
            match parser.parse(&text) {
                Ok(grid) if is_finished || self.looks_whole(&grid, before == 0) => return Ok(grid),
                Err(error) if is_at_end => return Err(error.into()),
                Err(error) if is_finished => {
                    terminal::error(error.kind(), error);
                    text.clear();
                }
                _ => {}
            }
        }
    }

    /// Whether to solve without waiting for an empty line. A 2x2 may be the first row of a 4x4.
    fn looks_whole(&self, grid: &Grid, is_one_line: bool) -> bool {
        let size = grid.size();
        self.options.size.is_some()
            || (size.rows() > 2 && (is_one_line || size.rows() == size.cols()))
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
