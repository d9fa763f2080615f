//! Output for people and spreadsheets, a module for each report and format. The JSON is the library's.

pub mod comparison_csv;
pub mod comparison_text;
pub mod csv;
pub mod drawing;
pub mod explanation;
pub mod hints;
#[cfg(feature = "fullscreen")]
pub mod history;
pub mod html;
pub mod number;
pub mod phrases;
mod pictures;
pub mod review;
pub mod solved;
pub mod table;
pub mod text;
mod word_lines;
pub mod words;
