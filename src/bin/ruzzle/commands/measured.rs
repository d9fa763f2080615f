//! Sets up the library's reports of `compare`, `experiment` and `trace`, and prints them.

use std::io::{self, Write};

use anyhow::Result;
use ruzzle::report::{Format, Report};
use ruzzle::{Dictionary, Rules};

use crate::console::{environment, status, terminal};
use ruzzle::internal::report::shell;

/// `defaults` are arguments that the user did not give, and would need to get the same again.
pub fn report(dictionary: &Dictionary, rules: &Rules, defaults: &[String]) -> Result<Report> {
    let mut command = String::from("ruzzle");
    for argument in std::env::args_os().skip(1) {
        command += &format!(" {}", shell::quoted(&argument.to_string_lossy()));
    }
    for argument in defaults {
        command += &format!(" {}", shell::quoted(argument));
    }
    let report = Report::new(dictionary, rules).with_command(&command);
    Ok(report
        .on_kernel(environment::kernel()?)
        .styled(terminal::screen())
        .with_advice(status::advice, "; --steps 0 shows them all"))
}

pub fn print(format: Format, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    if format == Format::Text { terminal::print_text(write) } else { terminal::print_data(write) }
}
