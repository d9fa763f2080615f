//! Measures the algorithms and checks that they agree: on one grid in a [`Comparison`], and over
//! many grids and dictionaries in an [`Experiment`].

pub(crate) mod check;
pub(crate) mod comparison;
pub(crate) mod experiment;
pub(crate) mod summary;
pub(crate) mod timing;

#[cfg(feature = "report")]
pub(crate) use comparison::is_out_of_reach;
pub use comparison::{Comparison, Measurement};
pub use experiment::Experiment;
