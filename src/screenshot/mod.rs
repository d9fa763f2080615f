//! Reads the grid in a screenshot or a photo.
//!
//! Tiles look different in every game, so the reader looks for letters and never for tiles. `glance`
//! lists the `spots` of a small grey copy that have about the shape of a letter. `search` then tries
//! two ways, the quicker first:
//!
//! | | Neat, as in a screenshot | Loose, as in a photo |
//! | --- | --- | --- |
//! | Spots in rows and columns | `lattice`: one height, level and even | `loose_lattice`: any angle, each a little askew |
//! | What a cell says | `face` finds its ink, and `glyphs` names each letter | `portrait` sees it whole, each way up |
//! | Whether it is a board | `survey` | `loose_survey` |
//!
//! `bonuses` then weighs three `signs` in each cell. `badges` reads a text where `corners` finds
//! something that the other cells lack, `discs` finds a round edge, and `rims` a coloured border.
//! `palette` names all the bonuses together, since a camera shifts all their colours alike.
//!
//! Every length after the first step is a share of the letters' size or of their spacing, so no
//! phone's size is built in. `classifier/` trains the three small networks that `network` runs.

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
mod signs;
mod spots;
mod survey;

pub use picture::Picture;
pub use reading::Reading;
