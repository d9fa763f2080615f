//! The full-screen mode. A page reads keys and draws, and `ruzzle::game` does the rest.
//!
//! `editor` and `follow` are the pages of `live`. `round`, `review` and `cards` are those of `play`.

mod board;
mod bursts;
mod canvas;
pub mod cards;
mod correcting;
pub mod editor;
pub mod follow;
mod font;
mod input;
mod menu;
mod next;
mod pasted;
pub mod question;
pub mod review;
pub mod round;
pub mod session;
pub mod setting;
pub mod stopwatch;
mod terminal_mode;
mod theme;
mod words;

pub use canvas::Message;
pub use next::Next;
pub use terminal_mode::Stream;
