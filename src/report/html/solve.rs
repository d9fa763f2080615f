//! The page of a solved grid.

use std::io::{self, Write};

use crate::answer::{self, Solved};
use crate::model::solution::{Solution, Word};
use serde::{Serialize, Serializer};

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
    detours: Option<Detours<'a>>,
}

#[derive(Serialize)]
struct Detour {
    score: u64,
    path: Vec<[usize; 2]>,
}

/// It is written a word at a time, since a large grid has a million paths.
struct Detours<'a>(&'a Solution);

impl Serialize for Detours<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let by_word = self.0.words().map(|word| (word.text(), detours_of(word)));
        serializer.collect_map(by_word.filter(|(_, detours)| !detours.is_empty()))
    }
}

fn detours_of(word: Word) -> Vec<Detour> {
    let mut detours = Vec::new();
    for (score, path) in word.best_path_through_each_cell().skip(1) {
        detours.push(Detour { score, path: path.iter().map(|at| at.pair()).collect() });
    }
    detours
}

/// `all_paths` has the same words with every path, unless there were too many to find.
pub fn write(out: &mut dyn Write, solved: &Solved, all_paths: Option<&Solution>) -> io::Result<()> {
    let detours = all_paths.map(Detours);
    let cells = tiles(&solved.grid, solved.view.scores && solved.rules.uses_letter_values());
    document::write(out, &PARTS, &Data { solved: solved.answer(), cells, detours })
}
