//! How each search is drawn.
//!
//! A colour and a shape both tell the traversal, and a dashed line and a hollow shape both say that
//! there is no trie. So a plot reads in grey, and with any colour vision.

use crate::search::{Algorithm, Search};

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub search: &'a Search,
    pub mark: &'static Mark,
    pub is_unpruned: bool,
}

pub struct Mark {
    /// One of Okabe and Ito's colours, or for a search of the user's one of Paul Tol's.
    pub colour: [u8; 3],
    /// The corners of its shape, in pixels from the middle.
    pub corners: &'static [(i32, i32)],
    /// The name of that shape in pgfplots, and the degrees to turn it by.
    pub in_pgf: (&'static str, i32),
}

const SQUARE: Mark = Mark {
    colour: [213, 94, 0],
    corners: &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
    in_pgf: ("square*", 0),
};
const TRIANGLE: Mark =
    Mark { colour: [0, 114, 178], corners: &[(0, -6), (6, 4), (-6, 4)], in_pgf: ("triangle*", 0) };
const DIAMOND: Mark = Mark {
    colour: [0, 158, 115],
    corners: &[(0, -6), (5, 0), (0, 6), (-5, 0)],
    in_pgf: ("diamond*", 0),
};
const WEDGE: Mark = Mark {
    colour: [204, 121, 167],
    corners: &[(0, 6), (6, -4), (-6, -4)],
    in_pgf: ("triangle*", 180),
};
const STAR: Mark = Mark {
    colour: [0, 0, 0],
    corners: &[(0, -7), (2, -2), (7, 0), (2, 2), (0, 7), (-2, 2), (-7, 0), (-2, -2)],
    in_pgf: ("star", 0),
};
const RIGHT_ARROW: Mark = Mark {
    colour: [230, 159, 0],
    corners: &[(6, 0), (-4, 6), (-4, -6)],
    in_pgf: ("triangle*", 270),
};
const LEFT_ARROW: Mark = Mark {
    colour: [86, 180, 233],
    corners: &[(-6, 0), (4, 6), (4, -6)],
    in_pgf: ("triangle*", 90),
};

/// The user's own searches take these in turn.
static SPARE_MARKS: [Mark; 3] = [
    Mark {
        colour: [136, 34, 85],
        corners: &[(-6, 0), (-3, -5), (3, -5), (6, 0), (3, 5), (-3, 5)],
        in_pgf: ("*", 0),
    },
    Mark {
        colour: [51, 34, 136],
        corners: &[(-5, -5), (5, -5), (-5, 5), (5, 5)],
        in_pgf: ("x", 0),
    },
    Mark {
        colour: [153, 153, 51],
        corners: &[(-2, -7), (2, -7), (2, 7), (-2, 7)],
        in_pgf: ("+", 0),
    },
];

/// One for each different search, in order.
pub(super) fn styles<'a>(searches: impl Iterator<Item = &'a Search>) -> Vec<Style<'a>> {
    let mut styles = Vec::<Style>::new();
    for search in searches {
        if styles.iter().any(|style| style.search == search) {
            continue;
        }
        let mark = match search.algorithm() {
            Some(Algorithm::Bfs | Algorithm::BfsTrie) => &SQUARE,
            Some(Algorithm::Dfs | Algorithm::DfsTrie) => &TRIANGLE,
            Some(Algorithm::Iddfs | Algorithm::IddfsTrie) => &DIAMOND,
            Some(Algorithm::PerWord) => &WEDGE,
            Some(Algorithm::Fast) => &STAR,
            Some(Algorithm::AStar) => &RIGHT_ARROW,
            Some(Algorithm::Greedy) => &LEFT_ARROW,
            None => {
                let taken =
                    styles.iter().filter(|style| style.search.algorithm().is_none()).count();
                &SPARE_MARKS[taken % SPARE_MARKS.len()]
            }
        };
        let is_unpruned = !search.has_trie() && search.algorithm() != Some(Algorithm::PerWord);
        styles.push(Style { search, mark, is_unpruned });
    }
    styles
}
