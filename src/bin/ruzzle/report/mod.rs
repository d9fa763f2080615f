//! Output for people and spreadsheets, a module for each report and format. The JSON is the library's.

pub mod csv;
pub mod drawing;
pub mod explanation;
pub mod hints;
#[cfg(feature = "fullscreen")]
pub mod history;
pub mod html;
pub mod measured;
pub mod number;
pub mod phrases;
mod pictures;
pub mod review;

pub mod table;
pub mod text;
pub mod trace;
mod word_lines;
pub mod words;
