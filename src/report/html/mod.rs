//! Self-contained pages. A page's script builds it from JSON, and sets only text, never markup.

mod document;
pub mod solve;
pub mod trace;
