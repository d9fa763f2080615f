//! Asks a question on the terminal, a line at a time.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};

use anyhow::Result;

use super::picture::{Question, Reply};

/// The keyboard, even when standard input is a pipe.
const KEYBOARD: &str = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };

/// Asks only a person at a terminal. If `stdin_is_used`, standard input need not be that terminal.
pub fn ask(question: &Question, stdin_is_used: bool) -> Result<Option<Reply>> {
    let has_a_person = io::stderr().is_terminal() && (stdin_is_used || io::stdin().is_terminal());
    let Some(keyboard) = has_a_person.then(|| File::open(KEYBOARD).ok()).flatten() else {
        return Ok(None);
    };
    let mut lines = BufReader::new(keyboard).lines();
    let mut answer_to = |prompt: String| -> Result<Option<String>> {
        write!(io::stderr(), "{prompt} ")?;
        Ok(lines.next().transpose()?.map(|line| line.trim().to_lowercase()))
    };
    writeln!(io::stderr(), "{}", question.text)?;
    for (choice, number) in question.choices.iter().zip(1..) {
        writeln!(io::stderr(), "  {number}  {choice}")?;
    }
    let index = loop {
        let prompt = format!("Type a number from 1 to {}:", question.choices.len());
        let Some(typed) = answer_to(prompt)? else { return Ok(None) };
        let is_chosen = |index: &usize| {
            typed == (index + 1).to_string() || typed == question.choices[*index].to_lowercase()
        };
        if let Some(index) = (0..question.choices.len()).find(is_chosen) {
            break index;
        }
    };
    let typed = answer_to(format!("Remember that for {}? [y/N]", question.scope))?;
    Ok(Some(Reply { index, is_to_remember: typed.is_some_and(|typed| typed.starts_with('y')) }))
}
