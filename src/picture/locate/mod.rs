//! Looks for the board: first as a screenshot has it, which is quick, and then as a photo may.

pub mod board;
mod candidate;
mod extent;
mod lattice;
mod letter_blobs;
mod loose_candidate;
mod loose_lattice;
mod second_look;
mod spots;

use crate::picture::letters::cell_scores::Lettering;
use crate::picture::raster::pixels::Picture;
use board::FoundBoard;
use candidate::BoardCandidate;
use lattice::Lattice;
use letter_blobs::LetterBlobs;
use loose_candidate::LooseCandidate;
use loose_lattice::LooseLattice;
use spots::Spots;

/// Bounds the time that a picture full of patterns takes.
const MOST_LATTICES: usize = 12;

/// The largest board in the picture. One that is sideways or upside down counts if it `may_turn`.
pub(crate) fn find_board(picture: &Picture, may_turn: bool) -> Option<FoundBoard> {
    let mut board = first_board(picture, may_turn)?;
    second_look::read_under_lines(picture, &mut board);
    Some(board)
}

fn first_board(picture: &Picture, may_turn: bool) -> Option<FoundBoard> {
    for letter_blobs in LetterBlobs::at(picture) {
        let mut neat = None;
        if let Some((mut board, is_flat)) = neat_board(picture, &letter_blobs.upright_spots()) {
            // One that is not square may have lost a blurred row.
            if is_flat && board.is_square() && second_look::confirms_capitals(picture, &mut board) {
                return Some(board);
            }
            neat = Some(board);
        }
        let loose = if letter_blobs.is_grey {
            loose_board(picture, &letter_blobs.spots_any_way_up())
        } else {
            None
        };
        match (neat, loose) {
            (Some(neat), Some(loose)) if loose.yields_to(&neat) => return Some(neat),
            (_, Some(loose)) if loose.was_turned && !may_turn => return None,
            (_, Some(loose)) => return Some(loose.board),
            (Some(mut neat), None) => {
                second_look::read_small_letters(picture, &mut neat);
                return Some(neat);
            }
            (None, None) => {}
        }
    }
    None
}

/// A board of upright capitals in even rows, and whether it is as flat as in a screenshot.
fn neat_board(picture: &Picture, spots: &Spots) -> Option<(FoundBoard, bool)> {
    for lattice in Lattice::find_all(spots).iter().take(MOST_LATTICES) {
        if let Some(candidate) = BoardCandidate::new(picture, lattice)
            && let Some(board) = candidate.board()
        {
            return Some((board, lattice.is_flat));
        }
    }
    None
}

struct LooseBoard {
    board: FoundBoard,
    lettering: Lettering,
    was_turned: bool,
}

impl LooseBoard {
    /// Whether a board that was found already is the same one, with a better claim to its size.
    fn yields_to(&self, neat: &FoundBoard) -> bool {
        let is_alike = self.lettering == Lettering::CAPITALS && !self.was_turned;
        let claim = |board: &FoundBoard| (board.is_square(), board.cells.len());
        is_alike && claim(neat) > claim(&self.board)
    }
}

fn loose_board(picture: &Picture, spots: &Spots) -> Option<LooseBoard> {
    for mut lattice in LooseLattice::find_all(spots).into_iter().take(MOST_LATTICES) {
        let Some(candidate) = LooseCandidate::new(picture, &lattice) else { continue };
        let Lettering::Even { turns: turns @ 1.., .. } = candidate.lettering else {
            let lettering = candidate.lettering;
            return Some(LooseBoard { board: candidate.board(), lettering, was_turned: false });
        };
        for _ in 0..turns {
            lattice = lattice.turned();
        }
        if let Some(candidate) = LooseCandidate::new(picture, &lattice) {
            let lettering = candidate.lettering;
            return Some(LooseBoard { board: candidate.board(), lettering, was_turned: true });
        }
    }
    None
}
