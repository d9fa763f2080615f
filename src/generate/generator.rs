//! Random grids that meet a recipe.

use std::ops::Range;

use super::attempt::{self, Attempt};
use super::constraints::Constraints;
use super::dice::Dice;
use super::hide;
use super::source::Source;
use crate::dictionary::Dictionary;
use crate::error::{Cause, Error, Result};
use crate::model::grid::{Grid, Notation, Size};
use crate::model::tile::{Bonus, Tile};
use crate::random::Random;
use crate::search::{Query, Solver};

/// How many cells of draft grids are solved at once. For 4x4 grids, they fill eight sweeps.
const CELLS_TOGETHER: usize = 1024;

/// What kind of grid to make. The default is a playable 4x4.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Recipe {
    /// By default 4x4, or the square that the dice fill.
    pub size: Option<Size>,
    /// Dice to roll, in place of letters drawn as often as the dictionary has them.
    pub dice: Option<Dice>,
    /// The round of Ruzzle, from 1 to 3, whose bonuses to place.
    pub round: Option<u8>,
    /// The fewest words.
    pub min_words: Option<usize>,
    /// The most words.
    pub max_words: Option<usize>,
    /// The fewest [common](crate::Commonness::Common) words.
    pub min_common_words: Option<usize>,
    /// Words that must have a path on the grid. They need not be in the dictionary.
    pub contains: Vec<String>,
}

/// Makes grids to a [`Recipe`]. Threads can share one, each with a solver of its own.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::generate::{Generator, Recipe};
/// use ruzzle::{Algorithm, Dictionary, Query};
///
/// let dictionary = Dictionary::builtin("it")?;
/// let query = Query::default();
/// let mut recipe = Recipe::default();
/// recipe.min_words = Some(200);
/// let mut solver = Algorithm::Fast.solver(&dictionary)?;
/// let grid = Generator::new(&dictionary, &query, &recipe)?.grid(&mut *solver, 7, 0)?;
/// assert!(solver.solve(&grid, &query)?.word_count() >= 200);
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Debug)]
pub struct Generator {
    constraints: Constraints,
    bonuses: &'static [Bonus],
}

impl Generator {
    /// `query` says which words count, and its timeout is the time allowed for one grid.
    ///
    /// Fails at once for a recipe that plainly cannot be met.
    pub fn new(dictionary: &Dictionary, query: &Query, recipe: &Recipe) -> Result<Self> {
        let notation = Notation::new(dictionary.language(), &query.rules);
        let (source, size) = Source::new(dictionary, recipe.dice.as_ref(), recipe.size, &notation)?;
        let most = recipe.max_words.unwrap_or(usize::MAX);
        // Dice stay as they fall, and a recipe for very few words is not one for a playable grid.
        let must_be_playable = recipe.dice.is_none() && most >= 2 * size.cells();
        let playable_floor =
            size.cells().min(size.cells().pow(2) / 8).min(dictionary.word_count() / 8).max(1);
        let fewest =
            recipe.min_words.unwrap_or(if must_be_playable && recipe.contains.is_empty() {
                playable_floor
            } else {
                0
            });
        if recipe.min_common_words.is_some() {
            dictionary.lexicon().check_has_frequencies()?;
        }
        let common_words = recipe.min_common_words.unwrap_or(0);
        let fewest = fewest.max(common_words);
        if fewest > most {
            return Err(Error::input(
                Cause::ImpossibleGrid,
                format!("no grid has at least {fewest} words, when at most {most} are allowed"),
            ));
        }
        let constraints = Constraints {
            query: query.clone(),
            hidden: hide::tiles_of(&recipe.contains, &notation, &source, size)?,
            notation,
            source,
            size,
            word_counts: fewest..=most,
            common_words,
            needs_every_cell: must_be_playable,
        };
        check_is_possible(&constraints, dictionary)?;
        Ok(Self { constraints, bonuses: bonuses_for_round(recipe.round, size)? })
    }

    /// The grid numbered `index` in the series that `seed` gives. It is the same on any machine.
    ///
    /// `solver` must be over the generator's dictionary.
    pub fn grid(&self, solver: &mut dyn Solver, seed: u64, index: u64) -> Result<Grid> {
        self.finish(Attempt::new(&self.constraints, Random::new(seed, index)), solver)
    }

    /// The [`grid`](Self::grid) of each of these numbers. It is quicker than a loop.
    pub fn grids(
        &self,
        solver: &mut dyn Solver,
        seed: u64,
        mut indexes: Range<u64>,
    ) -> impl Iterator<Item = Result<Grid>> {
        let together = CELLS_TOGETHER.div_ceil(self.constraints.size.cells());
        let mut begun = Vec::new().into_iter();
        std::iter::from_fn(move || {
            if begun.len() == 0 {
                let attempt = |index| Attempt::new(&self.constraints, Random::new(seed, index));
                let mut attempts: Vec<Attempt> =
                    indexes.by_ref().take(together).map(attempt).collect();
                if attempts.len() > 1 {
                    attempt::begin_together(&self.constraints, &mut attempts, solver);
                }
                begun = attempts.into_iter();
            }
            Some(self.finish(begun.next()?, solver))
        })
    }

    fn finish(&self, mut attempt: Attempt, solver: &mut dyn Solver) -> Result<Grid> {
        let mut grid = attempt.finish(solver)?;
        let mut cells: Vec<usize> =
            (0..grid.size().cells()).filter(|&cell| !grid.tiles()[cell].is_hole()).collect();
        attempt.random.shuffle(&mut cells);
        for (&cell, &bonus) in cells.iter().zip(self.bonuses) {
            grid.tiles_mut()[cell].bonus = Some(bonus);
        }
        Ok(grid)
    }
}

/// Refuses a goal that needs more words than any grid could have, whatever its letters.
fn check_is_possible(constraints: &Constraints, dictionary: &Dictionary) -> Result<()> {
    let size = constraints.size;
    let cells = constraints.size.cells();
    let has_free_cells = constraints.hidden.iter().map(Vec::len).sum::<usize>() < cells;
    let needed = usize::from(constraints.needs_every_cell && has_free_cells)
        .max(*constraints.word_counts.start());
    let tiles = constraints.source.tiles().chain(constraints.hidden.iter().flatten());
    let room = cells * tiles.clone().map(Tile::len).max().unwrap_or(1);
    let (shortest, longest) = constraints.query.lengths().into_inner();
    // No more than if every cell touched every other. With no choice of letters, a path spells one word.
    let paths =
        (1..=cells).fold(0_usize, |paths, cells| paths.saturating_add(1).saturating_mul(cells));

    let reason = if needed == 0 {
        return Ok(());
    } else if shortest > room {
        format!("a word needs at least {shortest} letters, and the grid has room for {room}")
    } else if needed > paths && !tiles.clone().any(Tile::has_choices) {
        format!("it has no more than {paths} paths")
    } else {
        match dictionary.count_words(shortest..=longest.min(room), needed) {
            count if count == needed => return Ok(()),
            count => {
                format!("the dictionary has {count} that are of a length that counts and fits")
            }
        }
    };
    let words = if needed == 1 { "a word".into() } else { format!("at least {needed} words") };
    Err(Error::input(
        Cause::ImpossibleGrid,
        format!("no {size} grid has {words}: {reason}; choose another size, or ask for less"),
    ))
}

fn bonuses_for_round(round: Option<u8>, size: Size) -> Result<&'static [Bonus]> {
    let Some(round) = round else { return Ok(&[]) };
    match Bonus::ROUNDS.get(usize::from(round).wrapping_sub(1)) {
        Some(bonuses) if bonuses.len() <= size.cells() => Ok(bonuses),
        Some(bonuses) => Err(Error::input(
            Cause::ImpossibleGrid,
            format!("round {round} has {} bonuses, too many for a {size} grid", bonuses.len()),
        )),
        None => Err(Error::input(
            Cause::InvalidValue,
            format!("there is no round {round}; choose 1, 2 or 3"),
        )),
    }
}
