//! Looks for the board: first as a screenshot has it, which is quick, and then as a photo may.

use super::board::FoundBoard;
use super::guess::SURE;
use super::lattice::Lattice;
use super::loose_lattice::LooseLattice;
use super::loose_survey::LooseSurvey;
use super::picture::Picture;
use super::portrait::{Aim, Lettering, Portrait};
use super::spots::Spots;
use super::survey::Survey;

/// Bounds the time that a picture full of patterns takes.
const MOST_LATTICES: usize = 12;

/// The largest board in the picture. One that is sideways or upside down counts if it `may_turn`.
pub(super) fn find_board(picture: &Picture, may_turn: bool) -> Option<FoundBoard> {
    for spots in Spots::of(picture) {
        let mut neat = None;
        if let Some((mut board, is_flat)) = neat_board(picture, &spots) {
            if is_flat && stands_a_second_look(picture, &mut board) {
                return Some(board);
            }
            neat = Some(board);
        }
        let loose = loose_board(picture, &spots);
        match (neat, loose) {
            (Some(neat), Some(loose)) if loose.is_part_of(&neat) => return Some(neat),
            (_, Some(loose)) if loose.was_turned && !may_turn => return None,
            (_, Some(loose)) => return Some(loose.board),
            (Some(neat), None) => return Some(neat),
            (None, None) => {}
        }
    }
    None
}

/// A board of upright capitals in even rows, and whether it is as flat as in a screenshot.
fn neat_board(picture: &Picture, spots: &Spots) -> Option<(FoundBoard, bool)> {
    for lattice in Lattice::find_all(spots).iter().take(MOST_LATTICES) {
        if let Some(survey) = Survey::new(picture, lattice)
            && let Some(board) = survey.board()
        {
            return Some((board, lattice.is_flat));
        }
    }
    None
}

/// Looks again at each unsure cell, notes what else it may be, and tells whether none is plainly
/// something else.
fn stands_a_second_look(picture: &Picture, board: &mut FoundBoard) -> bool {
    let [across, down] = board.frame.pitches();
    let size = [board.letter_height * down / across, board.letter_height];
    let is_dark = board.style.ink.brightness() < board.style.ground.brightness();
    let mut stands = true;
    for cell in board.cells.iter_mut().filter(|cell| cell.text.confidence < SURE) {
        let aim = Aim { site: cell.site, place: [0.0; 2], size, is_dark };
        let portrait = Portrait::take(picture, &board.frame, aim);
        cell.rivals = portrait.letters(Lettering::CAPITALS);
        let best = &cell.rivals[0];
        let is_another = best.confidence > SURE && cell.text.value.as_ref() != Some(&best.value);
        if is_another || portrait.oddness() > SURE {
            stands = false;
        }
    }
    stands
}

struct LooseBoard {
    board: FoundBoard,
    lettering: Lettering,
    was_turned: bool,
}

impl LooseBoard {
    /// Whether it only has fewer cells than a board that was found already.
    fn is_part_of(&self, neat: &FoundBoard) -> bool {
        let is_alike = self.lettering == Lettering::CAPITALS && !self.was_turned;
        is_alike && self.board.cells.len() < neat.cells.len()
    }
}

fn loose_board(picture: &Picture, spots: &Spots) -> Option<LooseBoard> {
    for mut lattice in LooseLattice::find_all(spots).into_iter().take(MOST_LATTICES) {
        let Some(survey) = LooseSurvey::new(picture, &lattice) else { continue };
        let Lettering::Even { turns: turns @ 1.., .. } = survey.lettering else {
            let lettering = survey.lettering;
            return Some(LooseBoard { board: survey.board(), lettering, was_turned: false });
        };
        for _ in 0..turns {
            lattice = lattice.turned();
        }
        if let Some(survey) = LooseSurvey::new(picture, &lattice) {
            let lettering = survey.lettering;
            return Some(LooseBoard { board: survey.board(), lettering, was_turned: true });
        }
    }
    None
}
