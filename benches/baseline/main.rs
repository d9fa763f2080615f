//! How many times as fast the program is as a plain solver, on four sets of 4x4 Boggle grids.
//!
//! The program is timed as a whole `ruzzle batch`, with its start, its reading and its writing. The
//! plain solver is timed only while it scores.
//! They take turns, and each keeps its best time, so that a slow spell hits all alike.

mod pointer_trie;
#[path = "../support/mod.rs"]
mod support;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use pointer_trie::{Board, CELLS, PointerTrie};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use ruzzle::generate::{Dice, Generator, Recipe};
use ruzzle::internal::Kernel;
use ruzzle::{Algorithm, Dictionary, Query, Rules};

const TURNS: usize = 5;
const GRIDS: usize = 50_000;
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
    let mut set = Set::new();
    for grid in generator.grids(&mut *solver, 1, 0..GRIDS as u64) {
        let letters = Vec::from_iter(grid.unwrap().cells().map(|cell| cell.text().as_bytes()[0]));
        set.push(letters.try_into().unwrap());
    }
    set
}

/// Runs the program on the files in `folder`, and gives its time and the sum of its scores.
fn run_program(folder: &Path, kernel: Kernel) -> (Duration, u64) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ruzzle"));
    command.args(
        "batch grids.txt --dict words.dict --rules boggle --threads 1 --format tsv".split(' '),
    );
    command.current_dir(folder).env("RUZZLE_KERNEL", kernel.name());
    command.stdout(File::create(folder.join("totals.tsv")).unwrap());
    let start = Instant::now();
    assert!(command.status().unwrap().success());
    let time = start.elapsed();

    let totals = fs::read_to_string(folder.join("totals.tsv")).unwrap();
    let score = |line: &str| line.split('\t').nth(3).unwrap().parse::<u64>().unwrap();
    (time, totals.lines().map(score).sum())
}

fn run_rival<const TUNED: bool>(trie: &mut PointerTrie, boards: &[Board]) -> (Duration, u64) {
    let start = Instant::now();
    let total = boards.iter().map(|board| trie.score::<TUNED>(board)).sum();
    (start.elapsed(), total)
}

/// The best time of the plain solver, of its tuned form, and then of each kernel.
fn race(set: &Set, dictionary: &Dictionary, query: &Query) -> Vec<Duration> {
    let folder = tempfile::tempdir().unwrap();
    dictionary.save(folder.path().join("words.dict")).unwrap();
    fs::write(folder.path().join("grids.txt"), set.join(&b'\n')).unwrap();
    let boards: Vec<Board> = set.iter().map(|grid| grid.map(|letter| letter - b'A')).collect();
    let mut trie = PointerTrie::new(dictionary.words(""), &query.rules);

    let mut bests = vec![Duration::MAX; 2 + Kernel::supported().count()];
    for _ in 0..TURNS {
        let (time, total) = run_rival::<false>(&mut trie, &boards);
        bests[0] = time.min(bests[0]);
        let (time, sum) = run_rival::<true>(&mut trie, &boards);
        assert_eq!(sum, total, "the rivals disagree");
        bests[1] = time.min(bests[1]);
        for (kernel, best) in Kernel::supported().zip(&mut bests[2..]) {
            let (time, sum) = run_program(folder.path(), kernel);
            assert_eq!(sum, total, "the solvers disagree");
            *best = time.min(*best);
        }
    }
    bests
}

fn main() {
    let italian = support::dictionary();
    let english = support::dictionary_in("RUZZLE_BENCH_ENGLISH", "en");
    let query = Query::new(Rules::builtin("boggle").unwrap());
    let italian_letters = String::from_iter(italian.words(""));
    let alphabet = Vec::from_iter(b'A'..=b'Z');
    let sets = [
        ("Italian", &italian, drawn_from(italian_letters.as_bytes(), BEST_GRID, CELLS)),
        ("Dice", &english, rolled(&english, &query)),
        ("Dense", &english, drawn_from(&alphabet, BEST_GRID, 2)),
        ("Uniform", &english, drawn_from(&alphabet, BEST_GRID, CELLS)),
    ];

    println!("Microseconds a grid, and speed over the pointer trie.");
    let heading: String = Kernel::supported().map(|kernel| format!("{kernel:>16}")).collect();
    println!("{:8}{:>16}{:>16}{heading}", "", "pointer trie", "tuned trie");
    for (name, dictionary, set) in sets {
        println!("{name:8}{}", support::times_and_ratios(&race(&set, dictionary, &query), GRIDS));
    }
}
