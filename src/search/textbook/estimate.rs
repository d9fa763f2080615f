//! Refuses an unpruned search that could not finish, by estimating its paths first.
//!
//! This is Knuth's estimate of a search tree's size: along a random path, the product of the
//! choices at each step is, on average, the number of paths of that length.

use smallvec::SmallVec;

use crate::error::{Cause, Error, ErrorKind, Result};
use crate::model::grid::Grid;
use crate::random::Random;
use crate::search::cells::{CellId, neighbour_lists, tiled_cells};

/// How many random paths an estimate averages. More would take noticeable time.
const PROBES: u32 = 10_000;
/// No grid with this few tiles has too many paths: a 4x4 has 12 million.
const ALWAYS_FEASIBLE_TILES: usize = 16;
/// A minute of work, or nearly.
pub(crate) const MOST_PATHS: f64 = 1e9;
/// About a second of work.
const COMFORTABLE_PATHS: f64 = 2e7;

pub(super) fn check_every_path_is_feasible(grid: &Grid, max_length: usize) -> Result<()> {
    let starts: Vec<CellId> = tiled_cells(grid).collect();
    if starts.len() <= ALWAYS_FEASIBLE_TILES {
        return Ok(());
    }
    let up_to_length = paths_up_to_each_length(grid, &starts, max_length);
    let paths = up_to_length[max_length];
    if paths <= MOST_PATHS {
        return Ok(());
    }
    let comfortable =
        up_to_length.iter().rposition(|&paths| paths <= COMFORTABLE_PATHS).unwrap_or(1);
    let count = match paths / 1e9 {
        billions if billions < 1000.0 => format!("{billions:.0} billion"),
        _ => format!("10^{:.0}", paths.log10()),
    };
    Err(Error::new(
        ErrorKind::TooLarge,
        Cause::TooManyPaths,
        format!(
            "without pruning, this {} grid has about {count} paths, too many to visit; \
             use an algorithm with a trie, or a maximum length of {comfortable} or less",
            grid.size()
        ),
    ))
}

/// About how many paths of up to `max_length` letters a grid has.
pub(crate) fn every_path(grid: &Grid, max_length: usize) -> f64 {
    match &Vec::from_iter(tiled_cells(grid))[..] {
        [] => 0.0,
        starts => paths_up_to_each_length(grid, starts, max_length)[max_length],
    }
}

fn paths_up_to_each_length(grid: &Grid, starts: &[CellId], max_length: usize) -> Vec<f64> {
    let neighbours = neighbour_lists(grid);
    let mut random = Random::new(0, 0);
    let mut paths = vec![0.0; max_length + 1];
    for _ in 0..PROBES {
        let mut path = vec![random.choose(starts)];
        let mut weight = starts.len() as f64 / f64::from(PROBES);
        let mut length = 0;
        while let Some(&last) = path.last() {
            length += grid.tiles()[usize::from(last)].len();
            let Some(of_this_length) = paths.get_mut(length) else { break };
            *of_this_length += weight;
            let choices: SmallVec<[CellId; 8]> = neighbours[usize::from(last)]
                .iter()
                .copied()
                .filter(|cell| !path.contains(cell))
                .collect();
            if choices.is_empty() {
                break;
            }
            weight *= choices.len() as f64;
            path.push(random.choose(&choices));
        }
    }
    for length in 1..paths.len() {
        paths[length] += paths[length - 1];
    }
    paths
}
