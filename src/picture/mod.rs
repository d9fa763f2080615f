//! Reads the grid in a screenshot or a photo.
//!
//! Tiles look different in every game, so the reader looks for letters and never for tiles. After
//! `decode`, `locate` lists the blobs of a small grey copy that have about the shape of a letter. It
//! then tries two ways to find a board among them, the quicker first:
//!
//! | | Neat, as in a screenshot | Loose, as in a photo |
//! | --- | --- | --- |
//! | Finding rows and columns | `lattice`: one height, level and even | `loose_lattice`: any angle, each a little askew |
//! | Reading a cell, in `letters` | `cell_ink` finds its ink, and `glyphs` names each letter | `cell_scores` classifies it whole, each way up |
//! | Deciding whether it is a board | `candidate` | `loose_candidate` |
//!
//! `bonuses` then weighs three signs in each cell: the text of a badge, its round edge, and a
//! coloured rim. It names all the bonuses together, since a camera shifts all their colours alike.
//!
//! `numbers` reads the values that are printed on the tiles. All this makes a `Scan`, which needs no
//! language. From it `game` tells the game and the language, `settle` weighs those against the user's
//! wishes, and `reading` makes the grid.
//!
//! Every length after the first step is a multiple of the letters' size or of their spacing, so no
//! phone's size is built in. `tools/classifier/` trains the four small networks that `network` runs.
//!
//! The thresholds in these modules were tuned on the pictures that `tools/classifier/README.md` lists.

mod bonuses;
mod decode;
mod game;
mod guess;
mod letters;
mod locate;
mod network;
mod numbers;
mod raster;
mod reading;
mod scan;
mod settle;

pub use raster::pixels::Picture;
pub use reading::Reading;
pub use scan::Scan;
pub use settle::{Answers, Preferences, Settled, Wishes};
