//! Words in a panel.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ruzzle::{Commonness, Lexicon};

use super::theme::{FAINT, STRONG, Theme};
use ruzzle::internal::report::phrases::{RARE_MARK, kind_of_word};

/// With its accents, and set apart if it is common or rare, as in `solve`'s list.
pub fn label(word: &str, lexicon: &Lexicon) -> Span<'static> {
    let usage = lexicon.usage(word);
    match usage.commonness {
        Some(Commonness::Common) => Span::styled(usage.spelling, STRONG),
        Some(Commonness::Rare) => Span::styled(usage.spelling + RARE_MARK, FAINT),
        _ => Span::styled(usage.spelling, Style::new()),
    }
}

/// `MACINEREI: uncommon, a form of MACINARE`
pub fn about(word: &str, lexicon: &Lexicon) -> String {
    let usage = lexicon.usage(word);
    match kind_of_word(&usage) {
        Some(kind) => format!("{}: {kind}", usage.spelling),
        None => usage.spelling,
    }
}

/// One part at each end of a line.
pub fn row<'a>(left: impl Into<Line<'a>>, right: impl Into<Span<'a>>, width: usize) -> Line<'a> {
    let mut line = left.into();
    let right = right.into();
    let gap = width.saturating_sub(line.width() + right.width()).max(1);
    line.extend([Span::raw(" ".repeat(gap)), right]);
    line
}

/// The line that is chosen in a list.
pub fn selected(line: Line, theme: Theme) -> Line {
    Line::styled(String::from(line), theme.lit().patch(STRONG))
}
