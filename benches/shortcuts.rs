//! What each short cut outside the search saves, beside the general way to do the same.

mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use ruzzle::answer::{Batch, View};
use ruzzle::{Engine, Grid, GridParser, Options, Rules};

const TURNS: usize = 9;
const GRIDS: usize = 2000;

/// The two take turns, and each keeps its best time.
fn race(name: &str, general: &dyn Fn(usize), short_cut: &dyn Fn(usize)) {
    let mut best = [Duration::MAX; 2];
    for _ in 0..TURNS {
        for (best, work) in best.iter_mut().zip([general, short_cut]) {
            let start = Instant::now();
            for index in 0..GRIDS {
                work(index);
            }
            *best = start.elapsed().min(*best);
        }
    }
    println!("{name:<24}{}", support::times_and_ratios(&best, GRIDS));
}

fn race_reading(name: &str, parser: &GridParser, texts: &[String]) {
    // A space at the start keeps a text from the short cuts.
    let padded: Vec<String> = texts.iter().map(|text| format!(" {text}")).collect();
    let read = |text: &str| drop(black_box(parser.parse(text).unwrap()));
    race(name, &|index| read(&padded[index]), &|index| read(&texts[index]));
}

fn race_writing(engine: &mut Engine, grids: &[Grid]) {
    let mut answers = Vec::new();
    for grid in grids {
        answers.push(engine.solve(grid, &Options::default()).unwrap());
    }
    let view = View::default();
    let record = |index: usize| {
        Batch::solved(1, &grids[index], engine.dictionary(), &answers[index].solution, &view)
    };
    let buffer = || Vec::with_capacity(64 << 10);
    race(
        "Writing the words",
        &|index| serde_json::to_writer(black_box(buffer()), &record(index)).unwrap(),
        &|index| record(index).write(black_box(buffer())).unwrap(),
    );
}

fn main() {
    let mut engine = Engine::new(support::dictionary());
    let mut options = Options::default();
    options.count = Some(GRIDS as u64);
    options.seed = Some(1);
    options.round = Some(3);
    let grids = engine.generate(&options).unwrap().grids;

    let mut runs = Vec::new();
    let mut canonical = Vec::new();
    for grid in &grids {
        runs.push(grid.cells().map(|cell| cell.text()).collect());
        canonical.push(grid.to_string());
    }
    let parser = GridParser::new(engine.dictionary().language(), &Rules::default());

    println!("{:<24}{:>16}{:>16}", "µs a grid", "General", "Short cut");
    race_reading("Reading a run of letters", &parser, &runs);
    race_reading("Reading canonical text", &parser, &canonical);
    race_writing(&mut engine, &grids);
}
