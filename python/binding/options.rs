//! Makes the library's options of a call's keywords.

use std::path::PathBuf;

use pyo3::prelude::*;
use ruzzle::Options;
use ruzzle::internal::host::by_name;
use ruzzle::internal::{Command, OPTIONS};
use serde_json::Value;

use crate::errors::{Failure, Result};

/// `Keywords` in `_arguments.py`.
#[derive(FromPyObject)]
pub struct Keywords {
    json: String,
    /// These two may be files, as their flags may.
    rules: Option<PathBuf>,
    dice: Option<PathBuf>,
}

impl Keywords {
    pub fn read(&self, command: Command) -> Result<Options> {
        let given: Value = serde_json::from_str(&self.json)?;
        let mut options = Options::from_json(command, &given).map_err(|error| {
            if has_right_type(&given, error.place().option) {
                Failure::Library(error)
            } else {
                Failure::WrongType(error)
            }
        })?;
        if let Some(name) = &self.rules {
            options.rules = Some(by_name::rules(name)?);
        }
        if let Some(name) = &self.dice {
            options.dice = Some(by_name::dice(name)?);
        }
        Ok(options)
    }
}

/// An error that names no option is about a keyword that the call does not have.
fn has_right_type(given: &Value, name: Option<&str>) -> bool {
    let option = OPTIONS.iter().find(|option| Some(option.name) == name);
    option.is_some_and(|option| option.form.has_type_of(&given[option.name]))
}
