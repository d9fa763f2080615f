//! The grid in a picture.

use ruzzle::{GridParser, Language, Picture, Reading, Rules, answer};
use wasm_bindgen::prelude::*;

use crate::js::{Result, to_js};
use crate::views::{Inspection, UnsureCell, cell};

/// A close-up's side in pixels. It is twice the size that the close-up is shown at.
const CLOSE_UP_SIDE: u8 = 104;

/// What `ruzzle read --json` prints for a PNG, JPEG or WebP file. By default it is in Italian,
/// under Ruzzle's rules.
#[wasm_bindgen(unchecked_return_type = "T.Read")]
pub fn read(file: &[u8], language: Option<String>, rules: Option<String>) -> Result<JsValue> {
    let language = language.as_deref().unwrap_or("it");
    let rules = rules.as_deref().unwrap_or("ruzzle");
    let (_, reading) = read_file(file, language, rules)?;
    Ok(to_js(&answer::Read::new(&reading)))
}

/// Reads a picture's grid, with what the app needs to ask about each unsure cell.
#[wasm_bindgen(unchecked_return_type = "T.Inspection")]
pub fn inspect(file: &[u8], language: &str, rules: &str) -> Result<JsValue> {
    let (picture, reading) = read_file(file, language, rules)?;
    let mut unsure = Vec::new();
    for at in reading.unsure() {
        unsure.push(UnsureCell {
            at: cell(at),
            likely_tiles: reading.likely_tiles(at),
            rgba: reading.close_up(&picture, at, CLOSE_UP_SIDE).unwrap_or_default(),
        });
    }
    Ok(to_js(&Inspection {
        shows_dice: reading.shows_dice(),
        read: answer::Read::new(&reading),
        unsure,
    }))
}

fn read_file(file: &[u8], language: &str, rules: &str) -> Result<(Picture, Reading)> {
    let parser = GridParser::new(&Language::builtin(language)?, &Rules::builtin(rules)?);
    let picture = Picture::decode(file)?;
    let reading = parser.turn_boards(true).read_picture(&picture)?;
    Ok((picture, reading))
}
