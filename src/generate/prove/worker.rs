//! One thread's work on a piece: builds its tree, searches it, and scores the grids that are left.

use std::collections::BTreeSet;

use bytemuck::cast_slice_mut;
use memmap2::MmapMut;

use super::alphabet::Symbol;
use super::branch::Branching;
use super::class::Class;
use super::outcome::{Found, check_grid_count};
use super::prover::Prover;
use super::terms::{Encoding, Key};
use super::tree::{Failure, Tree};
use crate::error::Result;
use crate::generate::symmetry::upright;
use crate::memory::{large_pages, out_of_memory};
use crate::model::grid::Grid;
use crate::model::tile::Tile;
use crate::search::{Cancel, Clock, Kernel, Lanes, OnLanes, Query, ROW, Solver};

/// A term takes 8 bytes, and has up to four nodes of 12. So the terms get one part in this many.
const PARTS_OF_MEMORY: usize = 7;
/// The sweep is quickest with many grids at once.
const GRIDS_PER_SWEEP: usize = 64;

pub(super) struct Worker<'a> {
    kernel: Kernel,
    memory: MmapMut,
    /// How much of that it may use.
    bytes: usize,
    scorer: Scorer<'a>,
}

impl<'a> Worker<'a> {
    pub fn new(prover: &'a Prover, kernel: Kernel, bytes: usize, cancel: &Cancel) -> Result<Self> {
        let memory = large_pages(bytes).map_err(|_| out_of_memory())?;
        let scorer = Scorer {
            prover,
            solver: kernel.solver(&prover.dictionary)?,
            query: Query { cancel: Some(cancel.clone()), ..prover.query.clone() },
            unscored: Vec::new(),
            found: BTreeSet::new(),
        };
        Ok(Self { kernel, memory, bytes, scorer })
    }

    /// Every grid of a piece that reaches the score.
    pub fn search(&mut self, piece: usize) -> Result<Vec<Found>> {
        let prover = self.scorer.prover;
        let mut classes = vec![prover.class(piece)];
        while let Some(class) = classes.pop() {
            let attempt = Attempt {
                class: &class,
                memory: &mut self.memory[..self.bytes],
                scorer: &mut self.scorer,
            };
            match self.kernel.run(attempt)? {
                Ok(()) => {}
                Err(Failure::Stopped(error)) => return Err(error),
                Err(Failure::TooLarge) => match class.split(&prover.alphabet) {
                    Some(parts) => classes.extend(parts),
                    None => self
                        .scorer
                        .add(&Vec::from_iter(class.symbols.iter().map(|only| only.start)))?,
                },
            }
        }
        self.scorer.score()?;
        Ok(std::mem::take(&mut self.scorer.found).into_iter().collect())
    }
}

/// The search of one class, which gives no grid if the class is too large.
struct Attempt<'a, 'p> {
    class: &'a Class,
    memory: &'a mut [u8],
    scorer: &'a mut Scorer<'p>,
}

impl OnLanes for Attempt<'_, '_> {
    type Output = Result<(), Failure>;

    fn run<L: Lanes + 'static>(self, lanes: L) -> Self::Output {
        let Self { class, memory, scorer } = self;
        let prover = scorer.prover;
        let query = scorer.query.clone();
        let mut clock = query.start_clock()?;
        let tree = build_tree(lanes, prover, class, memory, &mut clock)?;
        let branching = Branching::new(lanes, &tree, class, prover.cutoff, &mut clock);
        Ok(branching.run(&mut |symbols| scorer.add(symbols))?)
    }
}

fn build_tree<'a>(
    lanes: impl Lanes,
    prover: &Prover,
    class: &Class,
    memory: &'a mut [u8],
    clock: &mut Clock,
) -> Result<Tree<'a>, Failure> {
    if class.symbols.iter().any(|symbols| symbols.len() >= ROW) {
        return Err(Failure::TooLarge);
    }
    let encoding = Encoding::new(class, &prover.alphabet, prover.patterns.tag_bits());
    if encoding.key_bits <= u64::BITS {
        build_tree_of::<u64>(lanes, prover, class, &encoding, memory, clock)
    } else {
        build_tree_of::<u128>(lanes, prover, class, &encoding, memory, clock)
    }
}

pub(super) fn build_tree_of<'a, K: Key>(
    lanes: impl Lanes,
    prover: &Prover,
    class: &Class,
    encoding: &Encoding,
    memory: &'a mut [u8],
    clock: &mut Clock,
) -> Result<Tree<'a>, Failure> {
    let paths = || prover.patterns.paths(class, &prover.levels, &prover.alphabet);
    let counts = lanes.with_features(
        #[inline(always)]
        || encoding.count(paths(), clock),
    )?;
    let term_count: usize = counts.iter().sum();
    let largest_partition = counts.iter().copied().max().unwrap_or(0);
    let key_bytes = (term_count + largest_partition) * size_of::<K>();
    if key_bytes > memory.len() / PARTS_OF_MEMORY || term_count > u32::MAX as usize {
        return Err(Failure::TooLarge);
    }

    let (keys, nodes) = memory.split_at_mut(key_bytes);
    let (keys, spare) = cast_slice_mut::<_, K>(keys).split_at_mut(term_count);
    let mut tree = Tree::new(bytemuck::pod_align_to_mut(nodes).1);
    lanes.with_features(
        #[inline(always)]
        || encoding.write(paths(), &counts, keys, clock),
    )?;
    tree.build(encoding, &counts, keys, spare, &prover.patterns.points_of_tag, clock)?;
    Ok(tree)
}

struct Scorer<'a> {
    prover: &'a Prover,
    solver: Box<dyn Solver>,
    query: Query,
    unscored: Vec<Grid>,
    /// A class that is its own mirror image has each grid twice.
    found: BTreeSet<Found>,
}

impl Scorer<'_> {
    fn add(&mut self, symbols: &[Symbol]) -> Result<()> {
        let Prover { alphabet, levels, notation, size, .. } = self.prover;
        let mut tiles = vec![Tile::HOLE; symbols.len()];
        for (&cell, &symbol) in levels.cells.iter().zip(symbols) {
            tiles[cell] = alphabet.tiles[usize::from(symbol)];
        }
        self.unscored.push(Grid::new(*size, tiles, notation));
        if self.unscored.len() == GRIDS_PER_SWEEP { self.score() } else { Ok(()) }
    }

    fn score(&mut self) -> Result<()> {
        let question = &self.prover.question;
        let solutions = self.solver.solve_many(&self.unscored, &self.query);
        for (grid, solution) in self.unscored.drain(..).zip(solutions) {
            let solution = solution?;
            let word_count = solution.word_count();
            let total_score = solution.total_score();
            if question.objective.fitness(word_count, total_score).0 >= question.at_least {
                self.found.insert(Found { grid: upright(&grid).text(), word_count, total_score });
            }
        }
        check_grid_count(self.found.len(), question)
    }
}
