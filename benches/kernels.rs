//! Each kernel, grid size, rule set and filter, in microseconds a grid.
//!
//! The cases take turns, over and over, and each keeps its best time. A slow spell on a shared
//! machine then hits all alike, and their ratios hold. Criterion would run them one after another.

mod support;

use std::time::{Duration, Instant};

use ruzzle::generate::{Generator, Recipe};
use ruzzle::internal::Kernel;
use ruzzle::{Algorithm, Detail, Dictionary, Grid, Position, Query, Rules};

const TURNS: usize = 15;
/// Enough grids that the CPU cannot learn their branches or keep all their entries in cache.
const CELLS_PER_CASE: usize = 64_000;
const GRIDS_PER_CALL: usize = 64;

struct Case {
    name: String,
    grids: Vec<Grid>,
    query: Query,
}

impl Case {
    /// Each blank makes a grid several times as slow, so it keeps a quarter as many.
    fn add_blanks(&mut self, blanks: u16) {
        self.grids.truncate(self.grids.len() >> (2 * blanks));
        for (grid, first) in self.grids.iter_mut().zip(0..) {
            for cell in (0..blanks).map(|blank| (first + 7 * blank) % 16) {
                grid.set_tile(Position::new(cell / 4, cell % 4), "?").unwrap();
            }
        }
    }
}

fn cases(dictionary: &Dictionary) -> Vec<Case> {
    let case = |side: usize, rules: &str, detail, contains: &[&str]| {
        let (mut query, mut recipe) =
            (Query::new(Rules::builtin(rules).unwrap()), Recipe::default());
        recipe.size = ruzzle::Size::new(side, side).ok();
        recipe.round = query.rules.uses_letter_values().then_some(3);
        recipe.contains = contains.iter().map(ToString::to_string).collect();
        let generator = Generator::new(dictionary, &query, &recipe).unwrap();
        let mut solver = Algorithm::Fast.solver(dictionary).unwrap();
        let grid = |index| generator.grid(&mut *solver, 1, index as u64).unwrap();
        let grids = (0..CELLS_PER_CASE / (side * side)).map(grid).collect();
        query.detail = detail;
        Case {
            name: format!("{side}x{side} {rules} {detail:?} {}", contains.concat()),
            grids,
            query,
        }
    };
    let mut cases = Vec::new();
    for side in [4, 5, 6, 10] {
        cases.push(case(side, "boggle", Detail::Totals, &[]));
        cases.push(case(side, "ruzzle", Detail::Totals, &[]));
        cases.push(case(side, "ruzzle", Detail::Words, &[]));
    }
    cases.push(case(4, "boggle", Detail::Totals, &["QU"]));
    let mut vary = |name: &str, detail, change: &dyn Fn(&mut Case)| {
        let mut varied = case(4, "ruzzle", detail, &[]);
        varied.name += name;
        change(&mut varied);
        cases.push(varied);
    };
    vary("top 10", Detail::Words, &|case| case.query.top = Some(10));
    vary("max length 8", Detail::Totals, &|case| case.query.max_length = Some(8));
    vary("through", Detail::Totals, &|case| case.query.through = Some(Position::new(1, 1)));
    for blanks in [1, 2, 4] {
        vary(&format!("{blanks} blank"), Detail::Totals, &|case| case.add_blanks(blanks));
    }
    cases
}

fn main() {
    let dictionary = support::dictionary();
    let cases = cases(&dictionary);
    let mut solvers: Vec<_> =
        Kernel::supported().map(|kernel| kernel.solver(&dictionary).unwrap()).collect();
    let mut bests = vec![vec![Duration::MAX; solvers.len()]; cases.len()];
    let mut totals = vec![None; cases.len()];
    for _ in 0..TURNS {
        for ((case, bests), total) in cases.iter().zip(&mut bests).zip(&mut totals) {
            for (solver, best) in solvers.iter_mut().zip(bests) {
                let start = Instant::now();
                let solutions = case
                    .grids
                    .chunks(GRIDS_PER_CALL)
                    .flat_map(|grids| solver.solve_many(grids, &case.query));
                let sum: u64 = solutions.map(|solution| solution.unwrap().total_score()).sum();
                *best = start.elapsed().min(*best);
                assert_eq!(*total.get_or_insert(sum), sum, "the kernels disagree on {}", case.name);
            }
        }
    }

    println!(
        "Microseconds a grid, and speed over the portable kernel. Ruzzle grids have round 3's bonuses."
    );
    let heading: String = Kernel::supported().map(|kernel| format!("{kernel:>16}")).collect();
    println!("{:36}{heading}{:>14}", "", "total score");
    for ((case, bests), total) in cases.iter().zip(bests).zip(totals) {
        let times = support::times_and_ratios(&bests, case.grids.len());
        println!("{:36}{times}{:>14}", case.name, total.unwrap());
    }
}
