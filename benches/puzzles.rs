//! How long each kind of puzzle takes, on one thread.

use std::num::NonZero;
use std::time::Instant;

use ruzzle::{Dictionary, Engine, Options, Result, Rules};

const SEEDS: u64 = 10;

fn main() -> Result<()> {
    let words = |text: &str| Some(text.split(',').map(String::from).collect());

    let mut animals = Options::default();
    animals.theme = words("cane,gatto,topo,leone,lupo,tigre,zebra,cavallo");
    animals.size = Some("5x5".parse()?);
    animals.count = Some(20);
    measure("20 puzzles of eight animals", "it", animals)?;

    let mut year = Options::default();
    year.rules = Some(Rules::builtin("squaredle")?);
    year.min_common_words = Some(30);
    year.count = Some(365);
    measure("365 daily puzzles", "en", year)?;

    let mut planets = Options::default();
    planets.theme = words("mercury,venus,earth,jupiter,saturn,neptune");
    planets.cover = Some(true);
    planets.spanning = Some("solarsystem".into());
    planets.size = Some("8x6".parse()?);
    measure("a cover of 8x6", "en", planets)
}

fn measure(name: &str, language: &str, mut options: Options) -> Result<()> {
    let engine = Engine::new(Dictionary::builtin(language)?);
    let mut times = Vec::new();
    for seed in 1..=SEEDS {
        options.seed = Some(seed);
        let start = Instant::now();
        engine.puzzle(NonZero::<usize>::MIN, &options)?;
        times.push(start.elapsed());
    }
    times.sort();
    println!(
        "{name}: median {:.2?}, slowest of {SEEDS} seeds {:.2?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    Ok(())
}
