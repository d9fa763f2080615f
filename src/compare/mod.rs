//! Measures the algorithms and checks that they agree: on one grid in a [`Comparison`], and over
//! many grids and dictionaries in an [`Experiment`].

mod comparison;
mod experiment;
mod summary;

pub use comparison::{Comparison, Measurement, Seconds};
pub use experiment::{Case, Experiment};
pub use summary::{Figures, Quartiles, Summary};
