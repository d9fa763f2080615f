//! Output for people and spreadsheets, a module for each report and format. The JSON is the library's.

pub mod csv;
pub mod explanation;
pub mod hints;
#[cfg(feature = "fullscreen")]
pub mod history;
pub mod measured;
pub mod phrases;
mod pictures;
pub mod review;

pub mod text;
mod word_lines;
pub mod words;
