//! How some measurements were made, so that they can be repeated.

use std::borrow::Cow;

use anyhow::Result;
use ruzzle::{Dictionary, Rules};

use crate::environment;
use crate::report::phrases::setting;
use crate::terminal::safe;

pub struct Origin {
    /// The dictionary and the rules.
    pub setting: String,
    pub command: String,
    pub cpu: String,
}

impl Origin {
    /// `defaults` are arguments that the user did not give, and would need to get the same again.
    pub fn new(dictionary: &Dictionary, rules: &Rules, defaults: &[String]) -> Result<Self> {
        let given =
            std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned());
        let arguments = Vec::from_iter(given.chain(defaults.iter().cloned()));
        // The quoting would wrap every list, and a comma means nothing to a shell.
        let quote = |argument: &String| match shlex::try_quote(&argument.replace(',', "_"))? {
            Cow::Borrowed(_) => anyhow::Ok(argument.clone()),
            Cow::Owned(_) => Ok(shlex::try_quote(argument)?.into_owned()),
        };
        let arguments: Vec<String> = arguments.iter().map(quote).collect::<Result<_>>()?;
        Ok(Self {
            setting: setting(dictionary, rules),
            command: safe(&format!("ruzzle {}", arguments.join(" "))),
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
    let model = description.lines().find_map(|line| {
        Some(line.strip_prefix("model name")?.split_once(':')?.1.trim().to_owned())
    });
    safe(
        &model
            .or_else(|| std::env::var("PROCESSOR_IDENTIFIER").ok())
            .unwrap_or(std::env::consts::ARCH.into()),
    )
}
