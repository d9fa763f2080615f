//! From a picture to a grid, with a confidence for each cell.

use super::guess::{SURE, UNSURE};
use super::locate::board::BoardCell;
use super::raster::frame::{Frame, Site};
use super::raster::patch::patch;
use super::raster::pixels::Picture;
use super::scan::Scan;
use crate::error::{Cause, Error, Result};
use crate::model::grid::{Doubt, Grid, GridParser, Position, Size};
use crate::model::language::Language;
use crate::model::rules::Rules;
use crate::model::tile::{Bonus, Kind};

const MOST_LIKELY_LETTERS: usize = 4;
/// How many cells wide a close-up is. A badge sticks out of its tile.
const CLOSE_UP: f32 = 1.15;

/// The grid in a picture, and how far each cell can be trusted.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    grid: Grid,
    cells: Vec<ReadCell>,
    frame: Frame,
    shape_doubt: Option<Doubt>,
    shows_dice: bool,
    game: Option<Rules>,
    languages: Vec<Language>,
    /// The file's pixels along the side of one of the picture's.
    scale: f32,
}

#[derive(Clone, Debug, PartialEq)]
struct ReadCell {
    site: Site,
    confidence: f32,
    number: Option<u16>,
    likely_tiles: Vec<String>,
}

impl GridParser {
    /// Whether [`read_picture`](Self::read_picture) turns a board upright that is sideways or upside
    /// down. By default it finds no grid there. Dice may lie any way up in either case.
    #[must_use]
    pub fn turn_boards(mut self, turns: bool) -> Self {
        self.turns_boards = turns;
        self
    }

    /// Finds the board in a screenshot or a photo, and reads its letters, holes and bonuses.
    ///
    /// ```
    /// use ruzzle::{GridParser, Language, Picture, Rules};
    ///
    /// let picture = Picture::decode(std::fs::File::open("docs/board.png")?)?;
    /// let parser = GridParser::new(&Language::builtin("it")?, &Rules::default());
    /// let reading = parser.read_picture(&picture)?;
    /// assert_eq!(reading.grid().to_string(), "Z:TL T E:DW E:DL/I N R I/I:TW A:DW M U/A C:TL A Z");
    /// assert!(reading.unsure().is_empty());
    /// # Ok::<(), ruzzle::Error>(())
    /// ```
    pub fn read_picture(&self, picture: &Picture) -> Result<Reading> {
        Scan::new(picture, self.turns_boards)?.read(self)
    }
}

impl Scan {
    /// The grid, in the parser's language and under its rules.
    pub fn read(&self, parser: &GridParser) -> Result<Reading> {
        let board = &self.board;
        let size = Size::new(board.cells.len() / board.cols, board.cols)?;
        let mut grid = parser.empty_grid(size)?;
        let language = grid.language().clone();
        let game = self.game(None);
        let languages = game.as_ref().map(|game| self.languages(game)).unwrap_or_default();
        // In another game or language than the picture's own, the numbers say nothing of the letters.
        let is_as_shown = game.as_ref() == Some(&parser.rules) && languages.contains(&language);
        let misfits = if is_as_shown { self.misfits(&parser.rules, &language) } else { Vec::new() };
        let shows_own_values = parser.rules.game_values().is_some_and(|game| game.shows_own_values);

        let mut cells = Vec::new();
        let mut refused = 0;
        for (index, (cell, bonus)) in board.cells.iter().zip(&self.bonuses.cells).enumerate() {
            let position = size.position(index);
            let number = self.number(index);
            let mut confidence = cell.text.confidence.min(bonus.confidence);
            if let Some(text) = &cell.text.value {
                if set_letters(&mut grid, position, text).is_err() {
                    grid.set_tile(position, "?")?;
                    confidence = 0.0;
                    refused += 1;
                }
                grid.set_bonus(position, bonus.value)?;
            }
            let lacks_its_value = shows_own_values && !give_own_value(&mut grid, index, number);
            if lacks_its_value || misfits.contains(&index) {
                confidence = confidence.min(UNSURE);
            }
            let likely_tiles = likely_tiles(&grid, position, cell, bonus.confidence < SURE);
            cells.push(ReadCell { site: cell.site, confidence, number, likely_tiles });
        }
        if 2 * refused > size.cells() {
            return Err(Error::input(
                Cause::OtherAlphabet { language: language.code().into() },
                format!(
                    "only Latin letters can be read in a picture, and the language `{}` lacks most \
                     of those in this one; choose another language, or type the grid",
                    language.code()
                ),
            ));
        }
        Ok(Reading {
            shape_doubt: parser.doubt_shape(&grid),
            grid,
            cells,
            frame: board.frame,
            shows_dice: board.has_dice,
            game,
            languages,
            scale: self.scale,
        })
    }
}

/// Gives a tile the number that it shows, where the rules would not. Tells whether its value is known.
fn give_own_value(grid: &mut Grid, cell: usize, number: Option<u16>) -> bool {
    let usual = grid.cells().nth(cell).map(|cell| cell.value());
    let tile = &mut grid.tiles_mut()[cell];
    let has_no_usual_value = tile.kind == Kind::Plain && tile.len() > 1;
    match number {
        Some(number) if has_no_usual_value || usual != Some(number.into()) => {
            tile.set_own_value(number);
            true
        }
        _ => !has_no_usual_value,
    }
}

fn set_letters(grid: &mut Grid, position: Position, text: &str) -> Result<()> {
    if text.chars().count() == 1 {
        grid.set_tile(position, text)
    } else {
        grid.set_tile(position, &format!("[{text}]"))
    }
}

/// A cell as canonical text has it.
fn tile_at(grid: &Grid, position: Position) -> Option<String> {
    let cell = grid.cell(position)?;
    match cell.bonus() {
        Some(bonus) => Some(format!("{}:{bonus}", cell.text())),
        None => Some(cell.text()),
    }
}

fn likely_tiles(
    grid: &Grid,
    position: Position,
    cell: &BoardCell,
    doubts_bonus: bool,
) -> Vec<String> {
    let mut tiles = Vec::new();
    let mut offer = |grid: &Grid| {
        if let Some(tile) = tile_at(grid, position)
            && !tiles.contains(&tile)
        {
            tiles.push(tile);
        }
    };
    offer(grid);
    if cell.text.confidence < SURE {
        let mut other = grid.clone();
        for rival in cell.rivals.iter().take(MOST_LIKELY_LETTERS) {
            if set_letters(&mut other, position, &rival.value).is_ok() {
                offer(&other);
            }
        }
    }
    if doubts_bonus {
        let mut other = grid.clone();
        for bonus in Bonus::ALL.map(Some).into_iter().chain([None]) {
            if other.set_bonus(position, bonus).is_ok() {
                offer(&other);
            }
        }
    }
    tiles
}

impl Reading {
    /// The likeliest grid. A letter that the language lacks is a blank, and is unsure.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The built-in rules of the game that the picture shows, if it tells.
    pub fn game(&self) -> Option<&Rules> {
        self.game.as_ref()
    }

    /// The built-in languages that fit that game and the tiles' numbers. With none, it does not tell.
    pub fn languages(&self) -> &[Language] {
        &self.languages
    }

    /// The number that is printed on a tile, if there is one and it is sure.
    pub fn number(&self, position: Position) -> Option<u16> {
        self.cell(position)?.number
    }

    /// The middle of a cell, in pixels from the left and from the top of the picture as a viewer shows it.
    pub fn centre(&self, position: Position) -> Option<[f32; 2]> {
        Some(self.frame.centre(self.cell(position)?.site).map(|along| along * self.scale))
    }

    /// Whether the picture is of a tray of dice, and not of a screen.
    pub fn shows_dice(&self) -> bool {
        self.shows_dice
    }

    /// How likely a cell's tile and bonus are to be right, from 0 to 1. Outside the grid it is `None`.
    pub fn confidence(&self, position: Position) -> Option<f32> {
        Some(self.cell(position)?.confidence)
    }

    /// What a cell may hold, as canonical text such as `N` or `E:DW`. The first is the grid's own, and
    /// a sure cell has no other.
    pub fn likely_tiles(&self, position: Position) -> &[String] {
        self.cell(position).map_or(&[], |cell| &cell.likely_tiles)
    }

    /// A cell's piece of the `picture` that was read, set straight. It is a square of `side` pixels, as RGBA.
    pub fn close_up(&self, picture: &Picture, position: Position, side: u8) -> Option<Vec<u8>> {
        let near = self.frame.near(self.cell(position)?.site, [0.0; 2]);
        let pixels = patch(picture, &near, [CLOSE_UP / f32::from(side); 2], [side.into(); 2]);
        let mut rgba = Vec::new();
        for pixel in pixels.values {
            rgba.extend(pixel.rgb().map(|part| part.round() as u8));
            rgba.push(u8::MAX);
        }
        Some(rgba)
    }

    fn cell(&self, position: Position) -> Option<&ReadCell> {
        self.cells.get(self.grid.size().cell(position).ok()?)
    }

    /// The cells that are worth a second look, row by row.
    pub fn unsure(&self) -> Vec<Position> {
        let cells = (0..self.cells.len()).filter(|&cell| self.cells[cell].confidence < SURE);
        cells.map(|cell| self.grid.size().position(cell)).collect()
    }

    /// What to tell the user: the unsure cells, and a shape that is not square.
    pub fn doubts(&self) -> Vec<Doubt> {
        let tile = |at| Some((at, tile_at(&self.grid, at)?));
        let unsure = Vec::from_iter(self.unsure().into_iter().filter_map(tile));
        let mut doubts = Vec::from_iter(self.shape_doubt.clone());
        if !unsure.is_empty() {
            doubts.push(Doubt::Unsure(unsure));
        }
        doubts
    }
}
