//! The `ruzzle` program.

mod cli;
mod commands;
mod corrections;
mod data_folder;
mod environment;
mod grid_file;
mod grid_input;
mod interrupt;
mod load;
mod notes;
mod options;
mod pipeline;
mod reminder;
mod report;
#[cfg(feature = "fullscreen")]
mod screens;
mod short_help;
mod source;
mod status;
mod store;
mod terminal;
mod usage;
mod values;
#[cfg(feature = "fullscreen")]
mod watch;

use std::process::ExitCode;

use status::Status;

fn main() -> ExitCode {
    interrupt::install();
    let status = cli::run().unwrap_or_else(|error| status::report(&error));
    if status == Status::Interrupted {
        interrupt::end();
    }
    ExitCode::from(status as u8)
}
