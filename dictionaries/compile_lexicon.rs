//! Packs the sorted lines that `rebuild.py` writes into an `fst` set.

use std::error::Error;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let [lines, output] = &Vec::from_iter(env::args_os().skip(1))[..] else {
        return Err("usage: compile-lexicon LINES OUTPUT".into());
    };
    let set = fst::Set::from_iter(fs::read_to_string(lines)?.lines())?;
    Ok(fs::write(output, set.as_fst().as_bytes())?)
}
