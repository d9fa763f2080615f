//! Finds the words that corrections add to a dictionary, which its table does not have.

use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::model::grid::Grid;
use crate::model::language::Letter;
use crate::model::solution::Solution;
use crate::search::cells::CellId;
use crate::search::clock::Clock;
use crate::search::found_words::FoundWords;
use crate::search::query::{Detail, Query};
use crate::search::textbook::search_for;

pub(super) fn add_to(finds: &mut FoundWords, dictionary: &Dictionary, grid: &Grid) -> Result<()> {
    let Some(overlay) = dictionary.overlay() else { return Ok(()) };
    let mut on_grid = 0;
    for tile in grid.tiles() {
        if tile.has_choices() {
            on_grid |= tile.first_letters();
        } else {
            for letter in tile.letters() {
                on_grid |= 1 << letter;
            }
        }
    }
    // Most words have a letter that the grid lacks.
    let may_fit = |word: &&[Letter]| word.iter().all(|letter| on_grid >> letter & 1 == 1);
    let words = Vec::from_iter(overlay.added().filter(may_fit));
    if words.is_empty() { Ok(()) } else { search_for(&words, grid, finds) }
}

/// The accepted words of one grid. `clock` is that of the search for its other words.
pub(super) fn find(
    dictionary: &Dictionary,
    grid: &Grid,
    query: &Query,
    clock: Option<Clock>,
) -> Result<Solution> {
    let mut finds = FoundWords::on_clock(dictionary, grid, query, clock)?;
    add_to(&mut finds, dictionary, grid)?;
    finds.finish()
}

/// Makes one solution of a grid's words in the table and its accepted ones.
pub(super) fn join(
    mut solution: Solution,
    accepted: Solution,
    dictionary: &Dictionary,
    grid: &Grid,
    query: &Query,
) -> Result<Solution> {
    if accepted.word_count == 0 {
        return Ok(solution);
    }
    solution.word_count += accepted.word_count;
    solution.total_score =
        solution.total_score.checked_add(accepted.total_score).ok_or_else(Error::overflow)?;
    if query.detail != Detail::Totals {
        let mut finds = FoundWords::new(dictionary, grid, query)?;
        for word in solution.words().chain(accepted.words()) {
            let cells = word.path().iter().map(|&at| Ok(grid.size().cell(at)? as CellId));
            let letters = grid.language().letters_as_played(word.text());
            finds.keep(&letters, &cells.collect::<Result<Vec<_>>>()?, word.score())?;
        }
        solution.listing = finds.finish()?.listing;
    }
    Ok(solution)
}
