//! One word on each line.

use std::io::{self, Write};

use ruzzle::answer::Solved;

pub fn write(out: &mut dyn Write, solved: &Solved) -> io::Result<()> {
    solved.solution.words().try_for_each(|word| writeln!(out, "{}", word.text()))
}
