//! What to say when a grid may have been misread, and which flag settles it.

use ruzzle::internal::Doubt;

use crate::console::status::FOR_SEVERAL_GRIDS;
use crate::console::terminal;

pub fn note_about(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Shape(size) => {
            let advice = if doubt.suggests_several_grids() { FOR_SEVERAL_GRIDS } else { "" };
            format!("{doubt}{advice}. If the shape is right, add --size {size}")
        }
        Doubt::Unsure(_) => format!("{doubt}; if that is wrong, mend the grid and type it"),
        _ => doubt.to_string(),
    }
}

pub fn tell(doubts: &[Doubt]) {
    for doubt in doubts {
        terminal::note(note_about(doubt));
    }
}
