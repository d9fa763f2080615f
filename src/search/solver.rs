//! What every algorithm can do.

use super::query::Query;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::model::grid::Grid;
use crate::model::solution::Solution;

/// Finds the words of grids. Get one from [`Algorithm::solver`](crate::Algorithm::solver), and keep
/// it: it reuses its memory.
///
/// A solver holds a share of its dictionary, so it can be kept in a struct or moved to a thread:
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::{Algorithm, Dictionary, Grid, Query};
///
/// let mut solver = Algorithm::Fast.solver(&Dictionary::builtin("it")?)?;
/// let search = std::thread::spawn(move || {
///     let query = Query::default();
///     let grid = Grid::parse("cas ero mit", solver.dictionary().language(), &query.rules)?;
///     solver.solve(&grid, &query)
/// });
/// assert_eq!(search.join().unwrap()?.word_count(), 173);
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
///
/// The solvers of [`Algorithm::ALL`](crate::Algorithm::ALL) give equal solutions. The trait is
/// sealed: a search of your own is a [`Search`](crate::Search).
pub trait Solver: Sealed + Send {
    /// The dictionary that it searches.
    fn dictionary(&self) -> &Dictionary;

    /// Solves one grid, which must have been read in the dictionary's language.
    fn solve(&mut self, grid: &Grid, query: &Query) -> Result<Solution>;

    /// Solves each grid. The default algorithm searches several grids of one size at once, so
    /// this is quicker than a loop.
    fn solve_many(&mut self, grids: &[Grid], query: &Query) -> Vec<Result<Solution>> {
        grids.iter().map(|grid| self.solve(grid, query)).collect()
    }
}

/// Other crates cannot name this, and so cannot implement [`Solver`].
pub trait Sealed {
    /// Makes the pass over the dictionary that the first bound of a path would make.
    fn prepare_bounds(&self, _: &Grid, _: &Query) {}
}
