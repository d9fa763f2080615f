//! Reads the grid in a screenshot.
//!
//! Tiles look different in every game, so the reader looks for letters and never for tiles:
//!
//! 1. `spots` lists the blobs of a small grey copy that have about the shape of a letter.
//! 2. `lattice` finds spots of one height that stand in even rows and columns.
//! 3. `face` goes back to the full picture and reads what is written at each point of a lattice.
//!    `glyphs` divides that ink into letters, and a small `network` names them.
//! 4. `survey` decides whether the lattice is a board, and where it ends.
//! 5. `corners` finds what one cell has and the others lack, and `badges` reads a bonus there, by its
//!    text and its colour.
//!
//! Every length after the first step is a share of the letters' height or of their spacing, so no
//! phone's size is built in. `classifier/` trains the networks.

mod badges;
mod blobs;
mod board;
mod bonuses;
mod codecs;
mod colour;
mod corners;
mod crop;
mod decode;
mod discs;
mod extent;
mod face;
mod frame;
mod glance;
mod glyphs;
mod guess;
mod lattice;
mod least_squares;
mod loose_lattice;
mod loose_survey;
mod memory;
mod network;
mod orientation;
mod palette;
mod patch;
mod picture;
mod plane;
mod portrait;
mod reading;
mod rims;
mod rows;
mod search;
mod spots;
mod survey;

pub use picture::Picture;
pub use reading::Reading;
