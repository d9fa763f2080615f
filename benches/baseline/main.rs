//! How many times as fast each kernel is as a plain solver, on four sets of 4x4 Boggle grids.
//!
//! The solvers take turns, and each keeps its best time, so that a slow spell hits all alike.

mod pointer_trie;
#[path = "../support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use pointer_trie::{Board, CELLS, PointerTrie};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use ruzzle::generate::{Dice, Generator, Recipe};
use ruzzle::{Algorithm, Detail, Dictionary, Grid, Kernel, Query, Rules};

const TURNS: usize = 9;
const GRIDS: usize = 10_000;
const GRIDS_PER_CALL: usize = 64;
/// The best English grid, which Dan Vanderkam's hybrid-boggle proved to be so.
const BEST_GRID: &[u8; CELLS] = b"PERSLATGSINETERS";

/// Grids as rows of letters, with Q for QU.
type Set = Vec<[u8; CELLS]>;

fn drawn_from(letters: &[u8], start: &[u8; CELLS], changes: usize) -> Set {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let grid = |_| {
        let (mut grid, first) = (*start, random.next_u32() as usize);
        // Seven cells on each time, so that no cell is changed twice.
        for change in 0..changes {
            grid[(first + 7 * change) % CELLS] =
                letters[random.next_u32() as usize % letters.len()];
        }
        grid
    };
    (0..GRIDS).map(grid).collect()
}

fn rolled(dictionary: &Dictionary, query: &Query) -> Set {
    let mut recipe = Recipe::default();
    recipe.dice = Some(Dice::builtin("boggle").unwrap());
    let generator = Generator::new(dictionary, query, &recipe).unwrap();
    let mut solver = Algorithm::Fast.solver(dictionary).unwrap();
    let roll = |index| {
        let grid = generator.grid(&mut *solver, 1, index).unwrap();
        let letters = Vec::from_iter(grid.cells().map(|cell| cell.text().as_bytes()[0]));
        letters.try_into().unwrap()
    };
    (0..GRIDS as u64).map(roll).collect()
}

/// The best time of the plain solver, and then of each kernel.
fn race(set: &Set, dictionary: &Dictionary, query: &Query) -> Vec<Duration> {
    let boards: Vec<Board> = set.iter().map(|grid| grid.map(|letter| letter - b'A')).collect();
    let parse = |grid: &[u8; CELLS]| {
        Grid::parse(str::from_utf8(grid).unwrap(), dictionary.language(), &query.rules).unwrap()
    };
    let grids = &Vec::from_iter(set.iter().map(parse));
    let mut trie = PointerTrie::new(dictionary.words(""), &query.rules);
    let mut racers: Vec<Box<dyn FnMut() -> u64>> =
        vec![Box::new(move || boards.iter().map(|board| trie.score(board)).sum())];
    for kernel in Kernel::supported() {
        let mut solver = kernel.solver(dictionary).unwrap();
        racers.push(Box::new(move || {
            let solutions =
                grids.chunks(GRIDS_PER_CALL).flat_map(|grids| solver.solve_many(grids, query));
            solutions.map(|solution| solution.unwrap().total_score()).sum()
        }));
    }
    let (mut bests, mut total) = (vec![Duration::MAX; racers.len()], None);
    for _ in 0..TURNS {
        for (racer, best) in racers.iter_mut().zip(&mut bests) {
            let start = Instant::now();
            let sum = racer();
            *best = start.elapsed().min(*best);
            assert_eq!(*total.get_or_insert(sum), sum, "the solvers disagree");
        }
    }
    bests
}

fn main() {
    let (italian, english) = (support::dictionary(), Dictionary::builtin("en").unwrap());
    let mut query = Query::new(Rules::builtin("boggle").unwrap());
    query.detail = Detail::Totals;
    let (italian_letters, alphabet) =
        (String::from_iter(italian.words("")), Vec::from_iter(b'A'..=b'Z'));
    let sets = [
        ("Italian", &italian, drawn_from(italian_letters.as_bytes(), BEST_GRID, CELLS)),
        ("Dice", &english, rolled(&english, &query)),
        ("Dense", &english, drawn_from(&alphabet, BEST_GRID, 2)),
        ("Uniform", &english, drawn_from(&alphabet, BEST_GRID, CELLS)),
    ];

    println!("Microseconds a grid, and speed over the pointer trie.");
    let heading: String = Kernel::supported().map(|kernel| format!("{kernel:>16}")).collect();
    println!("{:8}{:>16}{heading}", "", "pointer trie");
    for (name, dictionary, set) in sets {
        println!("{name:8}{}", support::times_and_ratios(&race(&set, dictionary, &query), GRIDS));
    }
}
