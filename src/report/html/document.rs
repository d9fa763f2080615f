//! What every page has: the head, the board, and its data.

use std::io::{self, Write};

use crate::model::grid::Grid;
use serde::Serialize;

use crate::report::output::write_json;

const SHARED_SCRIPTS: [&str; 3] =
    [include_str!("board/elements.js"), include_str!("board/board.js"), include_str!("numbers.js")];

/// A page's own files.
pub(super) struct Parts {
    pub style: &'static str,
    pub body: &'static str,
    /// JavaScript modules, each after those that it imports.
    pub scripts: &'static [&'static str],
}

/// A tile, as `board.js` takes it.
#[derive(Serialize)]
pub(super) struct Tile {
    text: String,
    value: Option<u64>,
    bonus: Option<&'static str>,
}

pub(super) fn tiles(grid: &Grid, has_values: bool) -> Vec<Tile> {
    let tiles = grid.cells().map(|cell| Tile {
        text: cell.text(),
        value: has_values.then(|| cell.value()),
        bonus: cell.bonus().map(|bonus| bonus.code()),
    });
    tiles.collect()
}

pub(super) fn write(out: &mut dyn Write, parts: &Parts, data: &impl Serialize) -> io::Result<()> {
    let head = include_str!("head.html");
    let shared_style = include_str!("board/board.css");
    write!(out, "{head}<style>\n{shared_style}\n{}</style>\n{}", parts.style, parts.body)?;
    write!(out, r#"<script id="data" type="application/json">"#)?;
    write_json(&mut InScript(out), data)?;
    writeln!(out, "</script>\n<script type=\"module\">")?;
    // The modules become one, so they need not import each other.
    for script in SHARED_SCRIPTS.iter().chain(parts.scripts) {
        for line in script.lines() {
            if !line.starts_with("import ") {
                writeln!(out, "{line}")?;
            }
        }
    }
    writeln!(out, "</script>\n</html>")
}

/// Escapes `<` in JSON, so that no string can end the script element or open a comment in it.
struct InScript<'a>(&'a mut dyn Write);

impl Write for InScript<'_> {
    fn write(&mut self, json: &[u8]) -> io::Result<usize> {
        for (number, part) in json.split(|&byte| byte == b'<').enumerate() {
            if number > 0 {
                self.0.write_all(br"\u003c")?;
            }
            self.0.write_all(part)?;
        }
        Ok(json.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
