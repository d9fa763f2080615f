//! One word on each line.

use std::io::{self, Write};

use crate::answer::Solved;

pub fn write(out: &mut dyn Write, solved: &Solved) -> io::Result<()> {
    for word in solved.solution.words() {
        writeln!(out, "{}", word.text())?;
    }
    Ok(())
}
