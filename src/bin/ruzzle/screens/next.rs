//! Where a page of `live` leads.

use ruzzle::Grid;
use ruzzle::internal::Scan;

use super::canvas::Message;
use crate::input::grid_file::Loaded;

pub enum Next {
    /// With the reason, if the grid could not be solved.
    Edit(Message),
    Follow(Grid),
    NewGrid,
    /// Practice on this grid, and then back to its words.
    Play(Grid),
    /// A new round, on a grid from outside.
    Load(Loaded),
    /// A picture was dropped, or came into the folder that is watched.
    Picture(Box<Scan>),
    Quit,
}
