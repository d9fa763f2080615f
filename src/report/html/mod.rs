//! Self-contained pages. A page's script builds it from JSON, and sets only text, never markup.

mod document;
pub mod solve;
pub mod trace;

/// Text to go between tags. It is not safe in an attribute.
pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
