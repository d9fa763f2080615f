//! Where the tiles of a random grid come from: a dictionary's letters, or dice.

use super::dice::Dice;
use crate::dictionary::Dictionary;
use crate::error::{Cause, Error, Result};
use crate::model::grid::{Grid, Notation, Size};
use crate::model::language::Letter;
use crate::model::tile::Tile;
use crate::random::Random;

/// Tiles that are drawn as often as their letters occur in a dictionary.
#[derive(Debug)]
pub(super) struct LetterBag {
    tiles: Vec<Tile>,
    running_counts: Vec<u64>,
}

impl LetterBag {
    fn new(dictionary: &Dictionary, notation: &Notation) -> Self {
        let counts = dictionary.letter_counts();
        let mut bag = Self { tiles: Vec::new(), running_counts: Vec::new() };
        let mut total = 0;
        for (letter, count) in counts.into_iter().enumerate() {
            total += u64::from(count);
            bag.tiles.push(notation.bare(letter as Letter));
            bag.running_counts.push(total);
        }
        bag
    }

    pub fn draw(&self, random: &mut Random) -> Tile {
        let last = self.tiles.len() - 1;
        let drawn = random.below_u64(self.running_counts[last]);
        self.tiles[self.running_counts[..last].partition_point(|&count| count <= drawn)]
    }
}

#[derive(Debug)]
pub(super) enum Source {
    LetterBag(LetterBag),
    /// The faces of each die. There are at least as many dice as cells.
    Dice(Vec<Vec<Tile>>),
}

/// A grid in the making.
#[derive(Clone)]
pub(super) struct Draft {
    pub grid: Grid,
    /// The cells that may change. Those that hide a word may not.
    pub free: Vec<usize>,
    /// The die on each cell, and then the dice left over.
    dice: Vec<usize>,
}

impl Draft {
    /// Moves every tile up to one step, all the same way. Those that fall off come in at the far side.
    pub fn shift(&mut self, random: &mut Random) {
        let size = self.grid.size();
        let down = random.below(3);
        let right = random.below(3);
        shift(self.grid.tiles_mut(), size, down, right);
        if let Some(dice) = self.dice.get_mut(..size.cells()) {
            shift(dice, size, down, right);
        }
    }
}

/// `down` and `right` are 0, 1 or 2, for a step back, none or a step on.
fn shift<T>(cells: &mut [T], size: Size, down: usize, right: usize) {
    cells.rotate_right((size.rows() - 1 + down) % size.rows() * size.cols());
    for row in cells.chunks_mut(size.cols()) {
        row.rotate_right((size.cols() - 1 + right) % size.cols());
    }
}

impl Source {
    /// Also gives the size of the grids: by default 4x4, or the square that the dice fill.
    pub fn new(
        dictionary: &Dictionary,
        dice: Option<&Dice>,
        size: Option<Size>,
        notation: &Notation,
    ) -> Result<(Self, Size)> {
        let Some(dice) = dice else {
            return Ok((
                Self::LetterBag(LetterBag::new(dictionary, notation)),
                size.unwrap_or_default(),
            ));
        };
        let faces = dice.faces(notation)?;
        let size = size_for_dice(faces.len(), size)?;
        Ok((Self::Dice(faces), size))
    }

    /// Every tile that it can give.
    pub fn tiles(&self) -> impl Iterator<Item = &Tile> + Clone {
        let sets = match self {
            Self::LetterBag(bag) => std::slice::from_ref(&bag.tiles),
            Self::Dice(dice) => dice,
        };
        sets.iter().flatten()
    }

    /// Fills in the cells around `fixed`, or returns `None` if no roll of the dice shows those.
    pub fn fill(
        &self,
        fixed: &[Option<Tile>],
        size: Size,
        notation: &Notation,
        random: &mut Random,
    ) -> Option<Draft> {
        let mut draft = Draft {
            grid: Grid::new(
                size,
                fixed.iter().map(|tile| tile.unwrap_or(Tile::HOLE)).collect(),
                notation,
            ),
            free: (0..fixed.len()).filter(|&cell| fixed[cell].is_none()).collect(),
            dice: match self {
                Self::LetterBag(_) => Vec::new(),
                Self::Dice(dice) => deal(dice, fixed, random)?,
            },
        };
        for at in 0..draft.free.len() {
            let cell = draft.free[at];
            self.redraw(&mut draft, cell, random);
        }
        Some(draft)
    }

    pub fn redraw(&self, draft: &mut Draft, cell: usize, random: &mut Random) {
        draft.grid.tiles_mut()[cell] = match self {
            Self::LetterBag(bag) => bag.draw(random),
            Self::Dice(dice) => random.choose(&dice[draft.dice[cell]]),
        };
    }

    /// Redraws one free cell, or swaps two. The draft must have one.
    pub fn vary(&self, draft: &mut Draft, random: &mut Random) {
        let cell = random.choose(&draft.free);
        let other = random.choose(&draft.free);
        if random.below(5) < 3 || draft.grid.tiles()[cell] == draft.grid.tiles()[other] {
            return self.redraw(draft, cell, random);
        }
        draft.grid.tiles_mut().swap(cell, other);
        if let Self::Dice(_) = self {
            draft.dice.swap(cell, other);
        }
    }

    /// Like [`vary`](Self::vary), but a cell may also take a face of any other die, spare ones
    /// included, if the other cells can then be dealt dice that show their tiles.
    pub fn vary_freely(&self, draft: &mut Draft, random: &mut Random) {
        let Self::Dice(dice) = self else { return self.vary(draft, random) };
        let cell = random.choose(&draft.free);
        let die = random.below(dice.len());
        let mut fixed = Vec::from_iter(draft.grid.tiles().iter().copied().map(Some));
        let face = random.choose(&dice[die]);
        let is_new = fixed[cell].replace(face) != Some(face);

        let mut cell_of = vec![None; dice.len()];
        for other in (0..fixed.len()).filter(|&other| other != cell) {
            cell_of[draft.dice[other]] = Some(other);
        }
        let mut matching = Matching { dice, fixed: &fixed, shuffled: &draft.dice, cell_of };
        let tries_the_face = is_new && random.below(2) == 0;
        if !tries_the_face || !matching.find_die(cell, &mut vec![false; dice.len()]) {
            return self.vary(draft, random);
        }
        let cell_of = matching.cell_of;
        draft.dice.sort_unstable_by_key(|&die| (cell_of[die].unwrap_or(usize::MAX), die));
        draft.grid.tiles_mut()[cell] = face;
    }
}

fn size_for_dice(dice: usize, wanted: Option<Size>) -> Result<Size> {
    match wanted.or(Size::square(dice)) {
        _ if dice == 0 => Err(Error::input(
            Cause::WrongDiceCount { dice },
            "there are no dice; write each as a run of faces, such as AAEEGN",
        )),
        Some(size) if size.cells() <= dice => Ok(size),
        Some(size) => Err(Error::input(
            Cause::WrongDiceCount { dice },
            format!("a {size} grid needs {} dice, and there are {dice}", size.cells()),
        )),
        None => Err(Error::input(
            Cause::WrongDiceCount { dice },
            format!("{dice} dice do not fill a square; give the grid's size"),
        )),
    }
}

/// Shuffles the dice onto the cells, so that each fixed tile is a face of its cell's die.
fn deal(dice: &[Vec<Tile>], fixed: &[Option<Tile>], random: &mut Random) -> Option<Vec<usize>> {
    let mut shuffled: Vec<usize> = (0..dice.len()).collect();
    random.shuffle(&mut shuffled);
    let mut matching =
        Matching { dice, fixed, shuffled: &shuffled, cell_of: vec![None; dice.len()] };
    for cell in (0..fixed.len()).filter(|&cell| fixed[cell].is_some()) {
        if !matching.find_die(cell, &mut vec![false; dice.len()]) {
            return None;
        }
    }
    let mut spare: Vec<usize> =
        shuffled.iter().copied().filter(|&die| matching.cell_of[die].is_none()).collect();
    random.shuffle(&mut spare);
    let die_on = |cell| match fixed.get(cell) {
        Some(Some(_)) => matching.cell_of.iter().position(|&taken| taken == Some(cell)),
        _ => spare.pop(),
    };
    (0..dice.len()).map(die_on).collect()
}

struct Matching<'a> {
    dice: &'a [Vec<Tile>],
    fixed: &'a [Option<Tile>],
    shuffled: &'a [usize],
    cell_of: Vec<Option<usize>>,
}

impl Matching<'_> {
    /// Takes a die for `cell`, moving other cells to other dice if it must.
    fn find_die(&mut self, cell: usize, tried: &mut [bool]) -> bool {
        for &die in self.shuffled {
            let shows_tile = self.fixed[cell].is_some_and(|tile| self.dice[die].contains(&tile));
            if !shows_tile || tried[die] {
                continue;
            }
            tried[die] = true;
            if self.cell_of[die].is_none_or(|holder| self.find_die(holder, tried)) {
                self.cell_of[die] = Some(cell);
                return true;
            }
        }
        false
    }
}
