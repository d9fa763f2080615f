//! The page of a solved grid.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::answer::{self, Solved};
use crate::solution::Solution;
use serde::Serialize;

use super::document::{self, Parts, Tile, tiles};

const PARTS: Parts = Parts {
    style: include_str!("page.css"),
    body: include_str!("body.html"),
    scripts: &[include_str!("page.js")],
};

#[derive(Serialize)]
struct Data<'a> {
    #[serde(flatten)]
    solved: answer::Solve<'a>,
    cells: Vec<Tile>,
    /// For each word, its best paths through the cells that its best of all misses.
    detours: Option<BTreeMap<&'a str, Vec<Detour>>>,
}

#[derive(Serialize)]
struct Detour {
    score: u64,
    path: Vec<[usize; 2]>,
}

fn detours_of(solution: &Solution) -> BTreeMap<&str, Vec<Detour>> {
    let mut detours = BTreeMap::<_, Vec<_>>::new();
    for word in solution.words() {
        for (score, path) in word.best_path_through_each_cell().skip(1) {
            let path = path.iter().map(|at| [at.row(), at.col()]).collect();
            detours.entry(word.text()).or_default().push(Detour { score, path });
        }
    }
    detours
}

/// `all_paths` has the same words with every path, unless there were too many to find.
pub fn write(out: &mut dyn Write, solved: &Solved, all_paths: Option<&Solution>) -> io::Result<()> {
    let detours = all_paths.map(detours_of);
    let cells = tiles(&solved.grid, solved.view.scores && solved.rules.uses_letter_values());
    document::write(out, &PARTS, &Data { solved: solved.answer(), cells, detours })
}
