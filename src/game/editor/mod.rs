//! A grid that is being typed, a key at a time.

mod loading;
mod size;

pub use loading::Snapshot;

use crate::error::{Cause, Error, Result};
use crate::model::grid::{Grid, GridParser, Position, Size, take_bonus, with_value};
use crate::model::language::Language;
use crate::model::rules::Rules;
use crate::model::tile::{Bonus, Tile};
use crate::text;

/// A grid and a cursor. It fills row by row, and each key's error says what to do instead.
///
/// ```
/// use ruzzle::game::Editor;
/// use ruzzle::{Bonus, Language, Rules, Size};
///
/// let mut editor = Editor::new(Some(Size::new(2, 2)?), &Language::builtin("it")?, &Rules::default());
/// for key in "[qu]ex".chars() {
///     editor.type_character(key)?;
/// }
/// editor.backspace();
/// editor.toggle_bonus(Bonus::TripleWord)?;
/// for key in "r?".chars() {
///     editor.type_character(key)?;
/// }
/// assert_eq!(editor.finish()?.to_string(), "[QU] E:TW/R ?");
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Editor {
    parser: GridParser,
    /// An empty cell is a hole here, so that the grid can be solved at any stage.
    grid: Grid,
    is_filled: Vec<bool>,
    /// The cell that the next tile goes on. After the last, it is one past the end.
    cursor: usize,
    arrival: Arrival,
    /// What has been typed of a tile in brackets.
    open_tile: Option<String>,
    /// The digits that have been typed after a `=`.
    open_value: Option<String>,
    has_fixed_size: bool,
    /// Whether a tile too many makes the grid larger.
    can_grow: bool,
    /// The sizes that typing has outgrown, for Backspace to go back to.
    outgrown: Vec<Size>,
    /// The cells that may have been misread in a picture, and have not been changed since.
    unsure: Vec<usize>,
    /// The cell of a Q that has just been typed as the tile QU, so that its U may be typed too.
    typed_qu: Option<usize>,
    /// The cells whose bonuses came with a grid that was loaded, and have not been changed since.
    loaded_bonuses: Vec<usize>,
    /// How many of that grid's sure tiles have been typed over with other letters.
    typed_over: usize,
}

/// How the cursor came to its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrival {
    Typed,
    Moved,
    /// It went on to the first empty cell, once the tile on this one was mended.
    After(usize),
}

impl Editor {
    /// An empty grid. With no size it starts as 4x4, and grows if more tiles are typed.
    pub fn new(size: Option<Size>, language: &Language, rules: &Rules) -> Self {
        let grid = Grid::empty(size.unwrap_or_default(), language, rules);
        let mut parser = GridParser::new(language, rules);
        if let Some(size) = size {
            parser = parser.size(size);
        }
        Self {
            parser,
            is_filled: vec![false; grid.size().cells()],
            grid,
            cursor: 0,
            arrival: Arrival::Typed,
            open_tile: None,
            open_value: None,
            has_fixed_size: size.is_some(),
            can_grow: size.is_none(),
            outgrown: Vec::new(),
            unsure: Vec::new(),
            typed_qu: None,
            loaded_bonuses: Vec::new(),
            typed_over: 0,
        }
    }

    /// The grid so far, with a hole for each empty cell.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Whether a cell has had nothing typed on it, not even a hole.
    pub fn is_empty_at(&self, position: Position) -> bool {
        self.grid.size().cell(position).is_ok_and(|cell| !self.is_filled[cell])
    }

    /// How many cells are still empty.
    pub fn empty_cells(&self) -> usize {
        self.is_filled.iter().filter(|&&is_filled| !is_filled).count()
    }

    /// The cell that the next tile goes on, unless the last cell has just been typed.
    pub fn cursor(&self) -> Option<Position> {
        if self.cursor >= self.is_filled.len() {
            return None;
        }
        Some(self.grid.size().position(self.cursor))
    }

    /// The text of a tile whose `[` has been typed, and not yet its `]`.
    pub fn open_tile(&self) -> Option<&str> {
        self.open_tile.as_deref()
    }

    /// Whether a digit would now be part of a tile's value, as in `=12`.
    pub fn is_typing_a_value(&self) -> bool {
        self.open_value.is_some()
    }

    /// Takes a letter, `?`, `.`, part of a tile in brackets, or part of a value such as `=12`. What
    /// separates rows is ignored, and so is a U straight after a Q that the rules read as QU.
    ///
    /// The cursor goes on to the next cell or, if that is filled, to the first that is empty.
    pub fn type_character(&mut self, character: char) -> Result<()> {
        if let Some(mut digits) = self.open_value.take()
            && character.is_ascii_digit()
        {
            digits.push(character);
            return self.type_value(digits);
        }
        let follows_qu =
            self.typed_qu.take().is_some_and(|cell| self.is_filled.get(cell) == Some(&true));
        if follows_qu && self.arrival != Arrival::Moved && character.eq_ignore_ascii_case(&'u') {
            return Ok(());
        }
        let text = match (&mut self.open_tile, character) {
            (None, '=') => return self.type_value(String::new()),
            (None, ' ' | '/' | ',' | ';' | '|') => return Ok(()),
            (None, '[') => {
                self.open_tile = Some("[".into());
                return Ok(());
            }
            (None, _) => character.to_string(),
            (Some(_), ']') => self.open_tile.take().unwrap_or_default() + "]",
            (Some(open), _) => {
                open.push(character);
                return Ok(());
            }
        };
        // The key is tried on a copy, so that one that is no tile does not make the grid grow.
        let mut next = self.clone();
        if next.cursor == next.is_filled.len() {
            next.grow()?;
        }
        let cell = next.cursor;
        let old_tile = next.grid.tiles()[cell];
        next.grid.set_tile(next.grid.size().position(cell), &text)?;
        let tile = next.grid.tiles()[cell];
        if text.eq_ignore_ascii_case("q") && tile.len() == 2 {
            next.typed_qu = Some(cell);
        }
        if next.is_filled[cell] && tile != old_tile && !next.unsure.contains(&cell) {
            next.count_tile_typed_over();
        }
        next.is_filled[cell] = true;
        next.settle(cell);
        next.cursor = cell + 1;
        next.arrival = Arrival::Typed;
        next.go_on_after(cell);
        *self = next;
        Ok(())
    }

    /// Mending a few tiles keeps their bonuses. Past a quarter of the tiles it is another board,
    /// and the old board's bonuses go.
    fn count_tile_typed_over(&mut self) {
        self.typed_over += 1;
        if 4 * self.typed_over > self.is_filled.len() {
            for cell in self.loaded_bonuses.drain(..) {
                self.grid.tiles_mut()[cell].bonus = None;
            }
        }
    }

    fn type_value(&mut self, digits: String) -> Result<()> {
        let no_tile = || Error::input(Cause::NoTileChosen, "type a tile first, and then its value");
        let cell = self.grid.size().cell(self.chosen_tile().ok_or_else(no_tile)?)?;
        if !digits.is_empty() {
            self.grid.tiles_mut()[cell] = with_value(self.grid.tiles()[cell], &digits)?;
        }
        self.open_value = Some(digits);
        self.go_on_after(cell);
        Ok(())
    }

    /// Unless the cursor is on an empty cell, puts it on the first that there is.
    fn go_on_after(&mut self, mended: usize) {
        let is_on_an_empty_cell = self.is_filled.get(self.cursor) == Some(&false);
        if !is_on_an_empty_cell && let Some(first) = self.first_empty_cell() {
            self.cursor = first;
            self.arrival = Arrival::After(mended);
        }
    }

    fn first_empty_cell(&self) -> Option<usize> {
        self.is_filled.iter().position(|&is_filled| !is_filled)
    }

    /// Types a run of tiles, each with its bonus if it has one, as in `z3lte2w`. The text may stop
    /// anywhere, even within a bonus, since someone may still be typing it.
    pub fn type_text(&mut self, text: &str) -> Result<()> {
        let text = text::composed(text);
        let mut rest = &*text;
        while let Some(character) = rest.chars().next() {
            let is_part_of_a_value = self.is_typing_a_value() && character.is_ascii_digit();
            if !is_part_of_a_value {
                if matches!(rest.as_bytes(), [b'2' | b'3' | b':'] | [b':', _]) {
                    break;
                }
                if let Some(bonus) = take_bonus(&mut rest)? {
                    self.change_bonus(|_| Some(bonus))?;
                    continue;
                }
            }
            self.type_character(character)?;
            rest = &rest[character.len_utf8()..];
        }
        Ok(())
    }

    /// The tile that a bonus would go on: the one just typed, or the one moved to.
    pub fn chosen_tile(&self) -> Option<Position> {
        let cell = match self.arrival {
            Arrival::Typed => self.cursor.checked_sub(1),
            Arrival::Moved => Some(self.cursor),
            Arrival::After(mended) => Some(mended),
        };
        let cell = cell.filter(|&cell| self.is_filled[cell] && self.open_tile.is_none());
        cell.map(|cell| self.grid.size().position(cell))
    }

    /// Puts a bonus on the [chosen tile](Self::chosen_tile). The same again takes it off.
    ///
    /// Typing then goes on at the first empty cell, if there is one.
    pub fn toggle_bonus(&mut self, bonus: Bonus) -> Result<()> {
        self.change_bonus(|old| if old == Some(bonus) { None } else { Some(bonus) })
    }

    fn change_bonus(&mut self, change: impl Fn(Option<Bonus>) -> Option<Bonus>) -> Result<()> {
        let no_tile = || Error::input(Cause::NoTileChosen, "type a tile first, and then its bonus");
        self.open_value = None;
        let position = self.chosen_tile().ok_or_else(no_tile)?;
        let cell = self.grid.size().cell(position)?;
        self.grid.set_bonus(position, change(self.grid.tiles()[cell].bonus))?;
        self.loaded_bonuses.retain(|&other| other != cell);
        self.settle(cell);
        self.go_on_after(cell);
        Ok(())
    }

    /// Puts a tile such as `E:DW` on a cell, in place of its letters and its bonus, and goes there.
    pub fn replace(&mut self, position: Position, tile: &str) -> Result<()> {
        let cell = self.grid.size().cell(position)?;
        let mut grid = self.grid.clone();
        grid.set_bonus(position, None)?;
        grid.set_tile(position, tile)?;
        self.grid = grid;
        self.is_filled[cell] = true;
        self.settle(cell);
        self.move_to(position);
        Ok(())
    }

    /// Takes out the [chosen tile](Self::chosen_tile). The tiles after it move back by one cell, with
    /// their bonuses, and typing goes on at the first empty cell.
    pub fn remove_tile(&mut self) -> Result<()> {
        let no_tile = || Error::input(Cause::NoTileChosen, "first go to the tile to take out");
        self.open_value = None;
        let position = self.chosen_tile().ok_or_else(no_tile)?;
        let cell = self.grid.size().cell(position)?;
        self.erase(cell);
        self.grid.tiles_mut()[cell..].rotate_left(1);
        self.is_filled[cell..].rotate_left(1);
        self.loaded_bonuses.clear();
        for unsure in &mut self.unsure {
            if *unsure > cell {
                *unsure -= 1;
            }
        }
        self.shrink();
        self.cursor = self.first_empty_cell().unwrap_or(self.is_filled.len());
        self.arrival = Arrival::Typed;
        Ok(())
    }

    /// Makes room for a letter that was skipped, before the [chosen tile](Self::chosen_tile). That
    /// tile and those after it move on by one cell, as far as the next empty one.
    pub fn insert_cell(&mut self) -> Result<()> {
        let no_tile = || Error::input(Cause::NoTileChosen, "first go to the tile after the gap");
        self.open_value = None;
        let cell = self.grid.size().cell(self.chosen_tile().ok_or_else(no_tile)?)?;
        let empty = (cell..self.is_filled.len()).find(|&other| !self.is_filled[other]);
        let empty = empty.ok_or_else(|| {
            Error::input(Cause::NoRoom, "no later cell is empty; take out a tile first")
        })?;
        self.grid.tiles_mut()[cell..=empty].rotate_right(1);
        self.is_filled[cell..=empty].rotate_right(1);
        self.loaded_bonuses.clear();
        for unsure in self.unsure.iter_mut().filter(|unsure| (cell..empty).contains(unsure)) {
            *unsure += 1;
        }
        self.cursor = cell;
        self.arrival = Arrival::Moved;
        Ok(())
    }

    /// Empties the [chosen tile](Self::chosen_tile)'s cell, or else the one before the cursor.
    pub fn backspace(&mut self) {
        self.open_value = None;
        if let Some(open) = &mut self.open_tile {
            open.pop();
            if open.is_empty() {
                self.open_tile = None;
            }
            return;
        }
        self.cursor = match self.arrival {
            Arrival::Moved if self.is_filled[self.cursor] => self.cursor,
            Arrival::After(mended) => mended,
            _ => self.cursor.saturating_sub(1),
        };
        self.erase(self.cursor);
        self.arrival = Arrival::Typed;
        self.shrink();
    }

    /// Puts the cursor on a cell. One outside the grid is ignored.
    pub fn move_to(&mut self, position: Position) {
        if let Ok(cell) = self.grid.size().cell(position) {
            self.cursor = cell;
            self.arrival = Arrival::Moved;
            self.open_tile = None;
            self.open_value = None;
        }
    }

    /// The cell that [`move_by`](Self::move_by) starts from: the cursor's, or one that was just mended.
    pub fn focus(&self) -> Option<Position> {
        match self.arrival {
            Arrival::After(mended) => Some(self.grid.size().position(mended)),
            _ => self.cursor(),
        }
    }

    /// Moves the cursor up or down, or left or right through the ends of the rows.
    pub fn move_by(&mut self, down: i16, right: i16) {
        let size = self.grid.size();
        let from = match self.arrival {
            Arrival::After(mended) => mended,
            _ => self.cursor,
        };
        let cell = from.saturating_add_signed(right.into()).min(size.cells() - 1);
        self.move_to(size.step(size.position(cell), down, 0));
    }

    /// The cells that were loaded as unsure, and have not been changed since.
    pub fn unsure(&self) -> Vec<Position> {
        self.unsure.iter().map(|&cell| self.grid.size().position(cell)).collect()
    }

    /// Puts the cursor on the next unsure cell, and after the last on the first.
    pub fn move_to_unsure(&mut self) {
        let from = self.cursor + usize::from(self.arrival == Arrival::Moved);
        if let Some(&cell) = self.unsure.iter().find(|&&cell| cell >= from).or(self.unsure.first())
        {
            self.move_to(self.grid.size().position(cell));
        }
    }

    fn erase(&mut self, cell: usize) {
        self.grid.tiles_mut()[cell] = Tile::HOLE;
        self.is_filled[cell] = false;
        self.settle(cell);
    }

    fn settle(&mut self, cell: usize) {
        self.unsure.retain(|&unsure| unsure != cell);
    }

    /// Empties every cell, and keeps the size.
    pub fn clear(&mut self) {
        self.grid.tiles_mut().fill(Tile::HOLE);
        self.is_filled.fill(false);
        self.unsure.clear();
        self.loaded_bonuses.clear();
        self.cursor = 0;
        self.arrival = Arrival::Typed;
        self.open_tile = None;
        self.open_value = None;
        self.outgrown = Vec::new();
    }

    /// The grid, if every cell is filled. If not, the cursor goes to the first that is empty.
    pub fn finish(&mut self) -> Result<Grid> {
        if self.open_tile.is_some() {
            return Err(Error::input(Cause::UnclosedTile, "end the tile with `]`"));
        }
        let Some(first) = self.first_empty_cell() else {
            return Ok(self.grid.clone());
        };
        self.cursor = first;
        self.arrival = Arrival::Typed;
        let cells = match self.empty_cells() {
            1 => "1 cell is".into(),
            count => format!("{count} cells are"),
        };
        Err(Error::input(
            Cause::UnfilledCells { count: self.empty_cells() },
            format!("{cells} still empty; type a letter, or `.` for a hole"),
        ))
    }
}
