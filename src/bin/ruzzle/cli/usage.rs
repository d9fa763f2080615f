//! Answers `--help`, `--version`, and arguments that make no command.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use clap::Command;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use ruzzle::internal::host::by_name;
use ruzzle::internal::report::output::safe;
use ruzzle::{Grid, Rules};

use super::short_help;
use crate::console::status::Status;
use crate::console::{environment, terminal};
use crate::input::grid_file;
use ruzzle::internal::report::shell;

pub fn answer(error: clap::Error, mut program: Command, arguments: &[OsString]) -> Result<Status> {
    let arguments: Vec<String> =
        arguments.iter().map(|argument| argument.to_string_lossy().into()).collect();
    if asks_for_json_errors(&arguments) {
        terminal::give_messages_as_json();
    }
    program.build();
    if let Some(message) = unknown_command(&error, &program, &arguments) {
        bail!(message);
    }
    if let Some(message) = second_value(&error, &arguments) {
        bail!(message);
    }
    if let Some(message) = row_with_hyphens(&error, &arguments) {
        bail!(message);
    }
    let error = without_misleading_tip(error);
    // clap's own message quotes the arguments as they are.
    let is_safe = arguments.iter().all(|argument| safe(argument) == *argument);
    match error.kind() {
        ErrorKind::DisplayHelp => {
            let is_short = arguments.iter().any(|argument| argument == "-h");
            let help =
                if is_short { short_help::render(&program, &arguments) } else { error.render() };
            terminal::print_text(|out| write!(out, "{}", help.ansi()))?;
        }
        ErrorKind::DisplayVersion => {
            let kernel = environment::kernel()?;
            terminal::print_data(|out| {
                writeln!(out, "ruzzle {} ({kernel} kernel)", env!("CARGO_PKG_VERSION"))
            })?;
        }
        _ if is_safe && !terminal::messages_are_json() => {
            let _ = error.print();
            return Ok(Status::Error);
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            bail!("a command is missing; --help lists them")
        }
        _ => bail!(on_one_line(&error)),
    }
    Ok(Status::Success)
}

/// clap stops at the first mistake, which may come before this option.
fn asks_for_json_errors(arguments: &[String]) -> bool {
    let options = arguments.split(|argument| argument == "--").next().unwrap_or_default();
    options.iter().any(|option| option == "--error-format=json")
        || options.windows(2).any(|pair| pair == ["--error-format", "json"])
}

/// clap's message and its tips, without the usage that follows them.
fn on_one_line(error: &clap::Error) -> String {
    let message = error.render().to_string();
    let paragraphs = message
        .trim_start_matches("error: ")
        .split("\n\n")
        .take_while(|text| !text.starts_with("Usage:") && !text.starts_with("For more"))
        .map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
    paragraphs.collect::<Vec<_>>().join("; ")
}

/// Drops clap's tip to pass an unknown option as a value, since no grid or word starts with `-`.
fn without_misleading_tip(mut error: clap::Error) -> clap::Error {
    if let Some(ContextValue::StyledStrs(mut tips)) = error.remove(ContextKind::Suggested) {
        tips.retain(|tip| !tip.to_string().contains("as a value"));
        if !tips.is_empty() {
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips));
        }
    }
    error
}

/// What to type in place of a flag with several values after it.
fn second_value(error: &clap::Error, arguments: &[String]) -> Option<String> {
    const REPEATABLE: [&str; 7] =
        ["--found", "--contains", "--exclude", "--dl", "--tl", "--dw", "--tw"];
    if !matches!(error.kind(), ErrorKind::UnknownArgument | ErrorKind::ArgumentConflict) {
        return None;
    }
    let refused = error.get(ContextKind::InvalidArg)?.to_string();
    let is_about_the_grid = refused.starts_with("[GRID]") || refused.starts_with("--file <");
    for three in arguments.windows(3) {
        if let [flag, first, second] = three
            && REPEATABLE.contains(&flag.as_str())
            && !second.starts_with('-')
            && (is_about_the_grid || refused == *second)
        {
            return Some(format!(
                "{flag} takes one value; repeat {flag} for each, as in {flag} {first} {flag} {second}"
            ));
        }
    }
    None
}

/// What to type in place of a row such as `-oat-`, which was taken for an option.
fn row_with_hyphens(error: &clap::Error, arguments: &[String]) -> Option<String> {
    if error.kind() != ErrorKind::UnknownArgument || error.get(ContextKind::SuggestedArg).is_some()
    {
        return None;
    }
    let refused = error.get(ContextKind::InvalidArg)?.to_string();
    let row = arguments.iter().find(|argument| argument.starts_with(&refused))?;
    let is_like_row = |other: &String| !other.starts_with('-') && other.len() == row.len();
    let has_other_rows = row.contains(['/', ' ']) || arguments.iter().skip(1).any(is_like_row);
    has_other_rows.then(|| format!("`{row}` is not an option; in a grid, write `.` for a hole"))
}

/// What to type in place of a word that is no command.
fn unknown_command(error: &clap::Error, program: &Command, arguments: &[String]) -> Option<String> {
    let unknown = error.get(ContextKind::InvalidSubcommand)?.to_string();
    let (before, typed) = arguments.split_at(arguments.iter().position(|word| *word == unknown)?);
    let line = Vec::from_iter(typed.iter().map(|argument| shell::quoted(argument))).join(" ");
    let dict = program.find_subcommand("dict")?;
    let is_under_dict = before.contains(&"dict".into());
    let advice = if !is_under_dict && dict.find_subcommand(&unknown).is_some() {
        format!("for dictionaries, type: ruzzle dict {line}")
    } else if !is_under_dict && grid_file::is_named_as_a_picture(Path::new(&unknown)) {
        format!("to solve the grid in this picture, type: ruzzle solve --file {line}")
    } else if !is_under_dict && starts_with_a_grid(typed) {
        format!("to solve this grid, type: ruzzle solve {line}")
    } else {
        let parent = if is_under_dict { dict } else { program };
        let commands: Vec<&str> = parent.get_subcommands().map(Command::get_name).collect();
        let similar = error
            .get(ContextKind::SuggestedSubcommand)
            .map(|names| format!(" (most similar: {names})"));
        format!("choose from {}{}", commands.join(", "), similar.unwrap_or_default())
    };
    Some(format!("`{unknown}` is not a command; {advice}"))
}

/// `test` and `benchmark` fill a square too, so it takes more than being readable as a grid.
fn starts_with_a_grid(arguments: &[String]) -> bool {
    let pieces = arguments.split(|argument| argument.starts_with('-')).next().unwrap_or_default();
    let text = pieces.join(" ");
    let Ok(Ok(grid)) = by_name::default_language()
        .map(|language| Grid::parse(&text, &language, &Rules::default()))
    else {
        return false;
    };
    let rows = grid.size().rows();
    let cols = grid.size().cols();
    let smallest_side = if pieces.len() == 1 { 4 } else { 3 };
    text.contains('/') || (rows == cols && rows >= smallest_side)
}
