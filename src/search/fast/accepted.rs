//! Finds the words that corrections add to a dictionary, which its table does not have.

use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::grid::Grid;
use crate::language::Letter;
use crate::search::finds::Finds;
use crate::search::query::Query;
use crate::search::textbook::search_for;

pub(super) fn add_to(finds: &mut Finds, dictionary: &Dictionary, grid: &Grid) -> Result<()> {
    let Some(overlay) = dictionary.overlay() else { return Ok(()) };
    let on_grid = grid.tiles().iter().fold(0, |on_grid, tile| match tile.has_choices() {
        true => on_grid | tile.first_letters(),
        false => tile.letters().iter().fold(on_grid, |on_grid, letter| on_grid | 1 << letter),
    });
    // Most words have a letter that the grid lacks.
    let may_fit = |word: &&[Letter]| word.iter().all(|letter| on_grid >> letter & 1 == 1);
    let words = Vec::from_iter(overlay.added().filter(may_fit));
    if words.is_empty() { Ok(()) } else { search_for(&words, grid, finds) }
}

pub(super) fn any_counts(dictionary: &Dictionary, grid: &Grid, query: &Query) -> Result<bool> {
    let mut finds = Finds::new(dictionary, grid, query)?;
    add_to(&mut finds, dictionary, grid)?;
    Ok(finds.word_count() > 0)
}
