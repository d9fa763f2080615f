//! How some measurements were made, so that they can be repeated.

use super::number::counted;
use super::output::safe;
use crate::error::Error;

#[derive(Clone, Debug)]
pub(super) struct Origin {
    /// The dictionary and the rules.
    pub setting: String,
    pub command: String,
    /// How many of the user's corrections the dictionary had.
    pub corrections: usize,
    pub cpu: String,
    /// What the caller has to say about the figures.
    pub notes: Vec<String>,
    /// What the reader can do about a search that was skipped.
    pub advice: fn(&Error) -> &'static str,
}

impl Origin {
    /// The command gets a comment on what it cannot repeat. A shell and Python both skip that.
    pub fn set_command(&mut self, command: &str) {
        self.command = safe(command);
        if self.corrections > 0 {
            let corrections = counted(self.corrections as u64, "correction", "corrections");
            self.command += &format!(" # leaves out the {corrections} that applied here");
        }
    }

    pub fn machine(&self) -> String {
        format!("Measured with ruzzle {} on {}.", env!("CARGO_PKG_VERSION"), self.cpu)
    }
}

/// Linux and Windows tell its name. Elsewhere it is only the architecture.
pub(super) fn processor() -> String {
    let description = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    for line in description.lines() {
        if line.starts_with("model name")
            && let Some((_, model)) = line.split_once(':')
        {
            return safe(model.trim());
        }
    }
    safe(&std::env::var("PROCESSOR_IDENTIFIER").unwrap_or(std::env::consts::ARCH.into()))
}
