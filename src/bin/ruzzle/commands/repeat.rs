//! The command that repeats this one on another machine, with no defaults and no variables.

use std::fmt;

use ruzzle::internal::host::environment::variable;
use ruzzle::internal::host::repeat;
use ruzzle::internal::report::shell;

use crate::options::{Context, Flags};

pub struct RepeatCommand(Vec<String>);

impl RepeatCommand {
    /// This program's arguments, with the dictionary, the language and the rules named.
    pub fn new(flags: &Flags, context: &Context) -> Self {
        let arguments = std::env::args_os().skip(1).map(|argument| argument.display().to_string());
        // Flags are added at the end, and no grid that needs `--` stays.
        let mut command = Self(arguments.filter(|argument| argument != "--").collect());
        let rules = context.options.rules.clone().unwrap_or_default();
        command.set("--dict", Some(repeat::dictionary(&context.dictionary, flags.dict.as_deref())));
        command.set("--lang", repeat::language(context.language(), flags.lang.as_deref()));
        command.set("--rules", Some(repeat::rules(&rules, flags.rules.as_deref())));
        command
    }

    /// Gives a flag another value, or with `None` leaves it out.
    pub fn set(&mut self, flag: &str, value: Option<String>) {
        self.0.retain(|argument| !argument.starts_with(&format!("{flag}=")));
        while let Some(at) = self.0.iter().position(|argument| argument == flag) {
            self.0.drain(at..self.0.len().min(at + 2));
        }
        if let Some(value) = value {
            self.0.extend([flag.to_owned(), value]);
        }
    }

    /// Types out a grid that came from a file, a picture or standard input. `typed` is what named that.
    pub fn set_grid(&mut self, typed: &[String], grid: String) {
        self.set("--file", None);
        self.0.retain(|argument| !typed.contains(argument));
        self.0.push(grid);
    }
}

impl fmt::Display for RepeatCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(kernel) = variable("RUZZLE_KERNEL").filter(|_| cfg!(unix)) {
            write!(f, "RUZZLE_KERNEL={} ", kernel.display())?;
        }
        write!(f, "ruzzle")?;
        self.0.iter().try_for_each(|argument| write!(f, " {}", shell::quoted(argument)))
    }
}
