//! Where the tiles of a random grid come from: a dictionary's letters, or dice.

use crate::dictionary::Dictionary;
use crate::grid::{Grid, Notation, Size};
use crate::language::Letter;
use crate::random::Random;
use crate::tile::Tile;

/// Tiles that are drawn as often as their letters occur in a dictionary.
#[derive(Debug)]
pub(super) struct Bag {
    tiles: Vec<Tile>,
    running_counts: Vec<u64>,
}

impl Bag {
    pub fn new(dictionary: &Dictionary, notation: &Notation) -> Self {
        let counts = dictionary.letter_counts();
        let add = |total: &mut u64, &count: &u32| {
            *total += u64::from(count);
            Some(*total)
        };
        Self {
            tiles: (0..counts.len()).map(|letter| notation.bare(letter as Letter)).collect(),
            running_counts: counts.iter().scan(0, add).collect(),
        }
    }

    pub fn draw(&self, random: &mut Random) -> Tile {
        let last = self.tiles.len() - 1;
        let drawn = random.below_u64(self.running_counts[last]);
        self.tiles[self.running_counts[..last].partition_point(|&count| count <= drawn)]
    }
}

#[derive(Debug)]
pub(super) enum Source {
    Bag(Bag),
    /// The faces of each die. There are at least as many dice as cells.
    Dice(Vec<Vec<Tile>>),
}

/// A grid in the making.
#[derive(Clone)]
pub(super) struct Draft {
    pub grid: Grid,
    /// The cells that hide no word, and so may change.
    pub free: Vec<usize>,
    /// The die on each cell, and then the dice left over.
    dice: Vec<usize>,
}

impl Source {
    /// Every tile that it can give.
    pub fn tiles(&self) -> impl Iterator<Item = &Tile> + Clone {
        match self {
            Self::Bag(bag) => std::slice::from_ref(&bag.tiles),
            Self::Dice(dice) => dice,
        }
        .iter()
        .flatten()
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
                Self::Bag(_) => Vec::new(),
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
            Self::Bag(bag) => bag.draw(random),
            Self::Dice(dice) => random.choose(&dice[draft.dice[cell]]),
        };
    }

    /// Redraws one free cell, or swaps two. The draft must have one.
    pub fn vary(&self, draft: &mut Draft, random: &mut Random) {
        let (cell, other) = (random.choose(&draft.free), random.choose(&draft.free));
        if random.below(5) < 3 || draft.grid.tiles()[cell] == draft.grid.tiles()[other] {
            return self.redraw(draft, cell, random);
        }
        draft.grid.tiles_mut().swap(cell, other);
        if let Self::Dice(_) = self {
            draft.dice.swap(cell, other);
        }
    }
}

/// Shuffles the dice onto the cells, so that each fixed tile is a face of its cell's die.
fn deal(dice: &[Vec<Tile>], fixed: &[Option<Tile>], random: &mut Random) -> Option<Vec<usize>> {
    let mut shuffled: Vec<usize> = (0..dice.len()).collect();
    random.shuffle(&mut shuffled);
    let mut matching =
        Matching { dice, fixed, shuffled: &shuffled, cell_of: vec![None; dice.len()] };
    for cell in (0..fixed.len()).filter(|&cell| fixed[cell].is_some()) {
        matching.find_die(cell, &mut vec![false; dice.len()]).then_some(())?;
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
            if shows_tile
                && !std::mem::replace(&mut tried[die], true)
                && self.cell_of[die].is_none_or(|holder| self.find_die(holder, tried))
            {
                self.cell_of[die] = Some(cell);
                return true;
            }
        }
        false
    }
}
