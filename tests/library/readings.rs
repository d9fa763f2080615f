//! Reads pictures for the other tests, and counts the mistakes.

use std::path::PathBuf;

use image::{DynamicImage, RgbImage};
use ruzzle::{Grid, GridParser, Language, Picture, Reading, Rules};
use serde_json::Value;

use crate::drawn::canvas::Canvas;

pub const ROUND_3: [&str; 4] = ["Z:TL T E:DW E:DL", "I N R I", "I:TW A:DW M U", "A C:TL A Z"];

pub fn parser(language: &str) -> GridParser {
    GridParser::new(&Language::builtin(language).unwrap(), &Rules::default())
}

pub fn picture(image: &RgbImage) -> Picture {
    let rgba = DynamicImage::from(image.clone()).into_rgba8();
    Picture::from_rgba(image.width(), image.height(), rgba.into_raw()).unwrap()
}

pub fn read(canvas: &Canvas, language: &str) -> Reading {
    parser(language).read_picture(&picture(&canvas.0)).unwrap()
}

pub fn real_pictures() -> PathBuf {
    let folder = std::env::var_os("RUZZLE_SCREENSHOTS");
    folder.expect("set RUZZLE_SCREENSHOTS to their folder").into()
}

/// Each label in a folder of real pictures, with its file's bytes.
pub fn labelled(folder: &str) -> Vec<(Value, Vec<u8>)> {
    let folder = real_pictures().join(folder);
    let mut all = Vec::new();
    for line in std::fs::read_to_string(folder.join("labels.jsonl")).unwrap().lines() {
        let label: Value = serde_json::from_str(line).unwrap();
        let file = std::fs::read(folder.join(label["file"].as_str().unwrap())).unwrap();
        all.push((label, file));
    }
    assert!(!all.is_empty());
    all
}

/// A board that was missed, or had the wrong size, counts as wrong in every cell.
#[derive(Debug, Default)]
pub struct Tally {
    pub cells: usize,
    pub bonuses: usize,
    pub missed_boards: usize,
    pub wrong_letters: usize,
    /// Of the cells that have a bonus.
    pub wrong_bonuses: usize,
    pub wrong: usize,
    pub wrong_and_marked: usize,
    pub right_but_marked: usize,
}

impl Tally {
    pub fn of(picture: &Picture, expected: &Grid, parser: &GridParser) -> Self {
        let mut tally = Self::default();
        tally.add(picture, expected, parser);
        tally
    }

    pub fn add(&mut self, picture: &Picture, expected: &Grid, parser: &GridParser) {
        let reading = parser.clone().size(expected.size()).read_picture(picture).ok();
        let unsure = reading.as_ref().map(Reading::unsure).unwrap_or_default();
        self.missed_boards += usize::from(reading.is_none());
        for cell in expected.cells() {
            let seen = reading.as_ref().and_then(|reading| reading.grid().cell(cell.position()));
            let has_its_letters = seen.is_some_and(|seen| seen.text() == cell.text());
            let has_its_bonus = seen.is_some_and(|seen| seen.bonus() == cell.bonus());
            let is_right = has_its_letters && has_its_bonus;
            let is_marked = unsure.contains(&cell.position());
            self.cells += 1;
            self.bonuses += usize::from(cell.bonus().is_some());
            self.wrong_letters += usize::from(!has_its_letters);
            self.wrong_bonuses += usize::from(cell.bonus().is_some() && !has_its_bonus);
            self.wrong += usize::from(!is_right);
            self.wrong_and_marked += usize::from(!is_right && is_marked);
            self.right_but_marked += usize::from(is_right && is_marked);
        }
    }

    pub fn wrong_in_silence(&self) -> usize {
        self.wrong - self.wrong_and_marked
    }
}
