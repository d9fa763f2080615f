//! Grids and words as the app's pages take them. `module/types.ts` names their keys.

use ruzzle::{Grid, Lexicon, Position, Rules};
use serde_json::{Value, json};

pub fn cell(at: Position) -> Value {
    json!([at.row(), at.col()])
}

pub fn path(path: &[Position]) -> Value {
    path.iter().copied().map(cell).collect()
}

pub fn tiles(grid: &Grid, rules: &Rules) -> Value {
    let cells = Value::from_iter(grid.cells().map(|cell| {
        let value = (rules.uses_letter_values() && !cell.is_hole()).then(|| cell.value());
        json!({"text": cell.text(), "value": value, "bonus": cell.bonus().map(|bonus| bonus.code())})
    }));
    json!({"rows": grid.size().rows(), "cols": grid.size().cols(), "cells": cells})
}

/// As in `solve --details`.
pub fn word(text: &str, score: u64, cells: &[Position], lexicon: &Lexicon) -> Value {
    let mut word = json!(lexicon.usage(text));
    (word["word"], word["score"], word["path"]) = (text.into(), score.into(), path(cells));
    word
}
