//! Seeded pictures of boards and of other screens, in fonts that the classifier has not seen.

pub mod boards;
pub mod camera;
pub mod canvas;
pub mod chance;
pub mod others;
pub mod trays;
