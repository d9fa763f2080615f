//! Styles that work on a dark background and on a light one.
//!
//! Whatever sets a background sets its text too, and other text keeps the terminal's colour or a
//! middle tone. No meaning rests on colour alone.

use ratatui::style::{Color, Style};
use ruzzle::Bonus;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dim();

const INK: Color = Color::Indexed(16);
const PAPER: Color = Color::Indexed(231);

#[derive(Clone, Copy)]
pub struct Theme {
    pub has_colour: bool,
}

impl Theme {
    fn text(self, colour: u8) -> Style {
        if self.has_colour { STRONG.fg(Color::Indexed(colour)) } else { STRONG }
    }

    fn fill(self, text: Color, background: u8) -> Style {
        if self.has_colour {
            Style::new().fg(text).bg(Color::Indexed(background))
        } else {
            Style::new().reversed()
        }
    }

    pub fn accent(self) -> Style {
        self.text(32)
    }

    pub fn good(self) -> Style {
        self.text(35)
    }

    pub fn bad(self) -> Style {
        self.text(167)
    }

    /// With no colour, a tile has an outline in place of this.
    pub fn tile(self) -> Option<Style> {
        self.has_colour.then(|| self.fill(INK, 253))
    }

    pub fn lit(self) -> Style {
        self.fill(INK, 117)
    }

    pub fn start(self) -> Style {
        self.fill(INK, 213)
    }

    /// Like [`tile`](Self::tile), for one that may have been misread.
    pub fn unsure_tile(self) -> Option<Style> {
        self.has_colour.then(|| self.fill(INK, 215))
    }

    /// Ruzzle's colours.
    pub fn bonus(self, bonus: Bonus) -> Style {
        let colours = match bonus {
            _ if !self.has_colour => return STRONG,
            Bonus::DoubleLetter => self.fill(PAPER, 28),
            Bonus::TripleLetter => self.fill(PAPER, 26),
            Bonus::DoubleWord => self.fill(INK, 220),
            _ => self.fill(PAPER, 160),
        };
        colours.not_dim()
    }
}
