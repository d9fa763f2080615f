//! A grid that is being typed into a text field, and tapped.

use ruzzle::internal::game::Snapshot;
use ruzzle::{Bonus, Grid, GridParser, Language, Position, Rules, Size, game};
use wasm_bindgen::prelude::*;

use crate::js::{Failure, Result, from_js, to_js};
use crate::views::{Draft, Tiles, cell, cells, positions};

/// A phone's keyboard tells of no keys, and may rewrite what it has typed. So `type` takes the
/// field's whole text each time. Every other change makes that text final, and the field must
/// then be emptied.
#[wasm_bindgen]
pub struct Editor {
    now: game::Editor,
    before_typing: game::Editor,
    parser: GridParser,
    rules: Rules,
}

#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(constructor)]
    pub fn new(language: &str, rules: &str) -> Result<Self> {
        let language = Language::builtin(language)?;
        let rules = Rules::builtin(rules)?;
        let mut now = game::Editor::new(None, &language, &rules);
        // A page has a menu for the size, so a letter too many is a slip.
        now.resize_to(Size::default())?;
        Ok(Self {
            before_typing: now.clone(),
            now,
            parser: GridParser::new(&language, &rules),
            rules,
        })
    }

    #[wasm_bindgen(js_name = "type")]
    pub fn type_text(&mut self, text: &str) -> Result<()> {
        self.now = self.before_typing.clone();
        Ok(self.now.type_text(text)?)
    }

    /// Replaces everything with a grid in any form that a file can have.
    pub fn paste(&mut self, text: &str) -> Result<()> {
        self.change(|editor| editor.paste(text))?;
        Ok(())
    }

    /// Goes back to what `state` once gave.
    pub fn restore(
        &mut self,
        grid: &str,
        #[wasm_bindgen(unchecked_param_type = "T.Position[]")] empty: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.Position[]")] unsure: &JsValue,
    ) -> Result<()> {
        let snapshot = Snapshot {
            grid: self.parser.parse(grid)?,
            empty: positions(from_js(empty)?),
            unsure: positions(from_js(unsure)?),
        };
        self.always(|editor| editor.restore(snapshot));
        Ok(())
    }

    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(&mut self, row: u16, col: u16) {
        self.always(|editor| editor.move_to(Position::new(row, col)));
    }

    /// Puts a tile such as `E:DW` on a cell, which is then no longer unsure.
    pub fn replace(&mut self, row: u16, col: u16, tile: &str) -> Result<()> {
        self.change(|editor| editor.replace(Position::new(row, col), tile))
    }

    pub fn backspace(&mut self) {
        self.always(game::Editor::backspace);
    }

    #[wasm_bindgen(js_name = removeTile)]
    pub fn remove_tile(&mut self) -> Result<()> {
        self.change(game::Editor::remove_tile)
    }

    #[wasm_bindgen(js_name = insertCell)]
    pub fn insert_cell(&mut self) -> Result<()> {
        self.change(game::Editor::insert_cell)
    }

    pub fn clear(&mut self) {
        self.always(game::Editor::clear);
    }

    #[wasm_bindgen(js_name = toggleBonus)]
    pub fn toggle_bonus(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Bonus")] code: &str,
    ) -> Result<()> {
        let bonus = Bonus::ALL.into_iter().find(|bonus| bonus.code() == code);
        let bonus = bonus.ok_or_else(|| Failure::input("a bonus is DL, TL, DW or TW"))?;
        self.change(|editor| editor.toggle_bonus(bonus))
    }

    /// Makes the grid a square with this many rows. Tiles that have no room are dropped.
    pub fn resize(&mut self, side: usize) -> Result<()> {
        self.change(|editor| editor.resize_to(Size::new(side, side)?))
    }

    /// The grid as canonical text, if every cell is filled.
    pub fn finish(&mut self) -> Result<String> {
        self.change(game::Editor::finish).map(|grid: Grid| grid.to_string())
    }

    #[wasm_bindgen(unchecked_return_type = "T.Draft")]
    pub fn state(&self) -> JsValue {
        let Snapshot { grid, empty, unsure } = self.now.snapshot();
        to_js(&Draft {
            grid: grid.to_string(),
            tiles: Tiles::new(&grid, &self.rules),
            empty: cells(&empty),
            unsure: cells(&unsure),
            cursor: self.now.cursor().map(cell),
            chosen: self.now.chosen_tile().map(cell),
        })
    }
}

/// Whether `other` is the board of `first`, mended or read again. A text that is no grid is not.
#[wasm_bindgen(js_name = isSameBoard)]
pub fn is_same_board(first: &str, other: &str, language: &str, rules: &str) -> Result<bool> {
    let parser = GridParser::new(&Language::builtin(language)?, &Rules::builtin(rules)?);
    match (parser.parse(first), parser.parse(other)) {
        (Ok(first), Ok(other)) => Ok(first.is_same_board(&other)),
        _ => Ok(false),
    }
}

impl Editor {
    fn always<T>(&mut self, change: impl FnOnce(&mut game::Editor) -> T) -> T {
        let outcome = change(&mut self.now);
        self.before_typing = self.now.clone();
        outcome
    }

    fn change<T>(
        &mut self,
        change: impl FnOnce(&mut game::Editor) -> ruzzle::Result<T>,
    ) -> Result<T> {
        Ok(self.always(change)?)
    }
}
