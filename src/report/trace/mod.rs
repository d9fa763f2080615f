//! `trace`'s formats. Its page is in `html`.

pub mod dot;
pub mod jsonl;
pub mod text;
mod writer;

pub(super) use writer::{stream, stream_and_keep};
