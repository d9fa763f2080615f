//! A grid as Python gives it.

use pyo3::prelude::*;
use serde_json::Value;

/// Text, or rows, or a row's tiles. `_arguments.grid` has checked how deep it goes.
pub enum GivenGrid {
    Text(String),
    Parts(Vec<GivenGrid>),
}

impl FromPyObject<'_, '_> for GivenGrid {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match given.cast::<pyo3::types::PyString>() {
            Ok(text) => Ok(Self::Text(text.to_string_lossy().into_owned())),
            Err(_) => given.extract().map(Self::Parts),
        }
    }
}

impl GivenGrid {
    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Value>()
            + match self {
                Self::Text(text) => text.len(),
                Self::Parts(parts) => parts.iter().map(Self::bytes).sum(),
            }
    }
}

impl From<GivenGrid> for Value {
    fn from(grid: GivenGrid) -> Self {
        match grid {
            GivenGrid::Text(text) => text.into(),
            GivenGrid::Parts(parts) => parts.into(),
        }
    }
}
