//! Measures the algorithms and checks that they agree: on one grid in a [`Comparison`], and over
//! many grids and dictionaries in an [`Experiment`].

mod check;
mod comparison;
mod experiment;
mod summary;

pub use check::Mistake;
#[cfg(feature = "report")]
pub(crate) use comparison::is_out_of_reach;
pub use comparison::{Best, Comparison, Measurement, Seconds};
pub use experiment::{Case, Experiment};
pub use summary::{Figures, Quartiles, Summary};
