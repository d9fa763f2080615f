//! `ruzzle completions` and `ruzzle man`

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::console::status::Status;
use crate::console::terminal;

const ENVIRONMENT: &[(&str, &str)] = &[
    ("RUZZLE_DICT", "The dictionary, when --dict is not given."),
    ("RUZZLE_LANG", "The language, when neither --lang nor a compiled dictionary gives one."),
    (
        "RUZZLE_DATA_DIR",
        "The folder of installed dictionaries, corrections and the history of play.",
    ),
    ("RUZZLE_KERNEL", "Forces a kernel: portable, simd128, avx2 or avx512."),
    ("NO_COLOR", "Turns colour off."),
];

const EXIT_STATUS: &[(&str, &str)] = &[
    ("0", "Success, or a closed pipe."),
    ("1", "The answer is no: explain, dict lookup, or algorithms that disagree."),
    ("2", "An error."),
    ("3", "The --timeout ran out."),
    ("130", "Ctrl-C."),
];

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(ruzzle completions bash)")]
pub struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ruzzle man | man -l -")]
pub struct ManArgs {}

pub fn completions(args: &CompletionsArgs, mut program: Command) -> Result<Status> {
    // `generate` panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "ruzzle", &mut script);
    terminal::print_data(|out| out.write_all(&script))?;
    Ok(Status::Success)
}

pub fn man(program: Command) -> Result<Status> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    terminal::print_data(|out| {
        let page = Man::new(program.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_options_section(out)?;
        Roff::new().control("SH", ["COMMANDS"]).to_writer(out)?;
        write_commands(out, &program)?;
        write_definitions(out, "ENVIRONMENT", ENVIRONMENT)?;
        write_definitions(out, "EXIT STATUS", EXIT_STATUS)
    })?;
    Ok(Status::Success)
}

/// One page holds every command, each with its own help.
fn write_commands(out: &mut dyn Write, parent: &Command) -> io::Result<()> {
    for command in parent.get_subcommands() {
        if command.has_subcommands() {
            write_commands(out, command)?;
            continue;
        }
        let mut roff = Roff::new();
        roff.control("SS", [command.get_bin_name().unwrap_or_default()]).control("nf", []);
        for line in command.clone().term_width(72).render_help().to_string().lines() {
            roff.text([roman(line)]);
        }
        roff.control("fi", []).to_writer(out)?;
    }
    Ok(())
}

fn write_definitions(
    out: &mut dyn Write,
    heading: &str,
    definitions: &[(&str, &str)],
) -> io::Result<()> {
    let mut roff = Roff::new();
    roff.control("SH", [heading]);
    for &(term, meaning) in definitions {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    roff.to_writer(out)
}
