//! Pixels, colours and geometry, with no knowledge of boards or letters.

pub mod blobs;
pub mod colour;
pub mod frame;
mod least_squares;
pub mod patch;
pub mod pixels;
pub mod plane;
