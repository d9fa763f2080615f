//! One self-contained page. Its script builds it from JSON, and sets only text, never markup.

use std::io::{self, Write};

use ruzzle::answer;
use serde::Serialize;

use super::solved::Solved;

#[derive(Serialize)]
struct PageJson<'a> {
    #[serde(flatten)]
    solved: answer::Solve<'a>,
    cells: Vec<CellJson>,
}

#[derive(Serialize)]
struct CellJson {
    text: String,
    value: Option<u64>,
    bonus: Option<&'static str>,
}

pub fn write(out: &mut dyn Write, solved: &Solved) -> io::Result<()> {
    let has_values = solved.view.scores && solved.rules.uses_letter_values();
    let cells = solved.grid.cells().map(|cell| CellJson {
        text: cell.text(),
        value: has_values.then(|| cell.value()),
        bonus: cell.bonus().map(|bonus| bonus.code()),
    });
    let page = PageJson { solved: solved.answer(), cells: cells.collect() };

    write!(
        out,
        "{}<style>\n{}</style>\n{}",
        include_str!("head.html"),
        include_str!("page.css"),
        include_str!("body.html")
    )?;
    write!(out, r#"<script id="data" type="application/json">"#)?;
    let mut data = io::BufWriter::new(InScript(out));
    serde_json::to_writer(&mut data, &page)?;
    data.flush()?;
    drop(data);
    writeln!(out, "</script>\n<script>\n{}</script>\n</html>", include_str!("page.js"))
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
