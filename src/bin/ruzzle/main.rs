//! The `ruzzle` program.

mod cli;
mod commands;
mod console;
mod input;
mod options;
#[cfg(feature = "fullscreen")]
mod screens;

use std::process::ExitCode;

use console::interrupt;
use console::status::{self, Status};

fn main() -> ExitCode {
    interrupt::install();
    let status = cli::run().unwrap_or_else(|error| status::report(&error));
    if status == Status::Interrupted {
        interrupt::end();
    }
    ExitCode::from(status as u8)
}
