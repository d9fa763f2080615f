//! Makes Python's exceptions of the library's errors.

use std::io;

use pyo3::prelude::*;
use ruzzle::ErrorKind;
use ruzzle::answer::Message;

use crate::to_json;

pub type Result<T> = std::result::Result<T, Failure>;

/// It needs no GIL until it is raised.
pub enum Failure {
    Library(ruzzle::Error),
    /// An option that the call does not have, or whose value has the wrong type.
    WrongType(ruzzle::Error),
    Own(ErrorKind, String),
    Python(PyErr),
}

impl Failure {
    pub fn input(message: impl Into<String>) -> Self {
        Self::Own(ErrorKind::Input, message.into())
    }
}

impl From<ruzzle::Error> for Failure {
    fn from(error: ruzzle::Error) -> Self {
        Self::Library(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Library(error.into())
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::input(format!("an argument is not plain text and finite numbers: {error}"))
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Library(error) => from_library("Error", &error),
            Failure::WrongType(error) => from_library("OptionTypeError", &error),
            Failure::Own(kind, text) => exception("Error", &Message::error(kind, &text, None)),
            Failure::Python(error) => error,
        }
    }
}

fn from_library(class: &str, error: &ruzzle::Error) -> PyErr {
    let mut text = error.to_string();
    if error.kind() == ErrorKind::Timeout {
        text += "; raise `timeout` (0 is no limit), or ask for less";
    }
    exception(class, &Message::error(error.kind(), &text, Some(error)))
}

fn exception(class: &str, message: &Message) -> PyErr {
    let made = Python::attach(|py| {
        let class = py.import("ruzzle._errors")?.getattr(class)?;
        Ok(PyErr::from_value(class.call_method1("_from_json", (to_json(message),))?))
    });
    made.unwrap_or_else(|other| other)
}
