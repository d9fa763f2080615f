//! How some measurements were made, so that they can be repeated.

use anyhow::Result;
use ruzzle::{Dictionary, Rules};

use crate::console::environment;
use crate::console::shell;
use crate::console::terminal::safe;
use crate::report::phrases::setting;

pub struct Origin {
    /// The dictionary and the rules.
    pub setting: String,
    pub command: String,
    pub cpu: String,
}

impl Origin {
    /// `defaults` are arguments that the user did not give, and would need to get the same again.
    pub fn new(dictionary: &Dictionary, rules: &Rules, defaults: &[String]) -> Result<Self> {
        let mut command = String::from("ruzzle");
        for argument in std::env::args_os().skip(1) {
            command += &format!(" {}", shell::quoted(&argument.to_string_lossy()));
        }
        for argument in defaults {
            command += &format!(" {}", shell::quoted(argument));
        }
        Ok(Self {
            setting: setting(dictionary, rules),
            command: safe(&command),
            cpu: format!("{}, {} kernel", processor(), environment::kernel()?),
        })
    }

    pub fn machine(&self) -> String {
        format!("Measured with ruzzle {} on {}.", env!("CARGO_PKG_VERSION"), self.cpu)
    }
}

/// Linux and Windows tell its name. Elsewhere it is only the architecture.
fn processor() -> String {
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
