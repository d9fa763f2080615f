//! The grid in a picture.

use ruzzle::internal::{Answers, Preferences, Scan, Wishes};
use ruzzle::{GridParser, Language, Picture, Rules, answer};
use wasm_bindgen::prelude::*;

use crate::js::{Result, from_js, to_js};
use crate::views::{Inspection, UnsureCell, cell};

/// A close-up's side in pixels. It is twice the size that the close-up is shown at.
const CLOSE_UP_SIDE: u8 = 104;

/// What `ruzzle read --json` prints for a PNG, JPEG or WebP file. By default the language and the
/// rules are those that it shows.
#[wasm_bindgen(unchecked_return_type = "T.Read")]
pub fn read(file: &[u8], language: Option<String>, rules: Option<String>) -> Result<JsValue> {
    let flags = wishes(language.as_deref(), rules.as_deref())?;
    let scan = Scan::new(&Picture::decode(file)?, true)?;
    let settled = scan.settle_for_reading(&Preferences { flags, ..Preferences::default() })?;
    Ok(to_js(&answer::Read::new(&scan.read(&settled.parser())?)))
}

/// A picture whose board has been found. It serves the app.
#[wasm_bindgen]
pub struct ScannedPicture {
    picture: Picture,
    scan: Scan,
}

#[wasm_bindgen]
impl ScannedPicture {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<Self> {
        let picture = Picture::decode(file)?;
        Ok(Self { scan: Scan::new(&picture, true)?, picture })
    }

    /// The grid as canonical text, whatever the picture shows of its language and rules.
    pub fn grid(&self, language: &str, rules: &str) -> Result<String> {
        let parser = GridParser::new(&Language::builtin(language)?, &Rules::builtin(rules)?);
        Ok(self.scan.read(&parser)?.grid().to_string())
    }

    /// Reads the grid, with what the app needs to ask about each unsure cell. `language` and `rules`
    /// are those of a typed grid. It throws if neither the picture nor the `answers` tell its own.
    #[wasm_bindgen(unchecked_return_type = "T.Inspection")]
    pub fn inspect(
        &self,
        language: &str,
        rules: &str,
        #[wasm_bindgen(unchecked_param_type = "T.PictureAnswers")] answers: &JsValue,
    ) -> Result<JsValue> {
        let answers: Answers = serde_json::from_value(from_js(answers)?).unwrap_or_default();
        let usual = wishes(Some(language), Some(rules))?;
        let settled =
            self.scan.settle(&Preferences { usual, answers, ..Preferences::default() })?;
        let reading = self.scan.read(&settled.parser())?;
        let mut unsure = Vec::new();
        for at in reading.unsure() {
            unsure.push(UnsureCell {
                at: cell(at),
                likely_tiles: reading.likely_tiles(at),
                rgba: reading.close_up(&self.picture, at, CLOSE_UP_SIDE).unwrap_or_default(),
            });
        }
        Ok(to_js(&Inspection {
            language: settled.language.code(),
            rules: settled.rules.name(),
            shows_dice: reading.shows_dice(),
            read: answer::Read::new(&reading),
            unsure,
        }))
    }
}

fn wishes(language: Option<&str>, rules: Option<&str>) -> Result<Wishes> {
    let language = language.map(Language::builtin).transpose()?;
    Ok(Wishes { language, rules: rules.map(Rules::builtin).transpose()? })
}
