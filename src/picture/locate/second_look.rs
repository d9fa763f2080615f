//! Looks again at the letters of a board that has been found.

use super::board::FoundBoard;
use crate::picture::guess::{LIKELY, SURE, UNSURE};
use crate::picture::letters::cell_ink::CellInk;
use crate::picture::letters::cell_scores::{CellScores, LetterRegion, Lettering};
use crate::picture::raster::frame::Site;
use crate::picture::raster::pixels::Picture;

/// A capital's height, as a share of a column and of a row.
fn letter_size(board: &FoundBoard) -> [f32; 2] {
    let [across, down] = board.frame.pitches();
    [board.letter_height * down / across, board.letter_height]
}

fn region(board: &FoundBoard, site: Site) -> LetterRegion {
    let is_dark = board.style.ink.brightness() < board.style.ground.brightness();
    LetterRegion { site, place: [0.0; 2], size: letter_size(board), is_dark }
}

/// Looks again at each unsure cell, and tells whether none is plainly turned or a small letter.
pub(super) fn confirms_capitals(picture: &Picture, board: &mut FoundBoard) -> bool {
    let frame = board.frame;
    let usual = region(board, Site::default());
    let look_at = |site| CellScores::take(picture, &frame, LetterRegion { site, ..usual });
    let mut was_misled = false;
    for cell in board.cells.iter_mut().filter(|cell| cell.text.confidence < SURE) {
        let cell_scores = look_at(cell.site);
        if cell_scores.oddness() > SURE {
            return false;
        }
        was_misled |= cell.reconsider(cell_scores.letters(Lettering::CAPITALS));
    }
    // What misled the first look at one letter, such as fading, may have done so at any.
    if was_misled {
        for cell in board.cells.iter_mut().filter(|cell| cell.rivals.is_empty()) {
            cell.reconsider(look_at(cell.site).letters(Lettering::CAPITALS));
        }
    }
    true
}

/// Reads a board afresh if it was taken for capitals, and has small letters.
pub(super) fn read_small_letters(picture: &Picture, board: &mut FoundBoard) {
    const SMALL: Lettering = Lettering::Even { is_small: true, turns: 0 };
    let look_at = |cell: usize| {
        let region = region(board, board.cells[cell].site);
        let mut cell_scores = CellScores::take(picture, &board.frame, region);
        cell_scores.take_again(picture, &board.frame, region);
        (cell, cell_scores)
    };
    let looks = Vec::from_iter(board.tiles().map(look_at));
    if Lettering::of(&Vec::from_iter(looks.iter().map(|(_, look)| look))) != SMALL {
        return;
    }
    for (cell, look) in looks {
        let cell = &mut board.cells[cell];
        cell.rivals = look.letters(SMALL);
        cell.text.value = Some(cell.rivals[0].value.clone());
        cell.text.confidence = cell.rivals[0].confidence;
    }
}

/// Reads each unsure letter of a lit tile as if a swipe's path were drawn over it. It stays unsure.
pub(super) fn read_under_lines(picture: &Picture, board: &mut FoundBoard) {
    let is_doubted = |&cell: &usize| board.cells[cell].text.confidence < SURE && board.is_lit(cell);
    for cell in Vec::from_iter(board.tiles().filter(is_doubted)) {
        let frame = board.frame.near(board.cells[cell].site, [0.0; 2]);
        let look = CellInk::at(picture, &frame, letter_size(board)).read_under_a_line();
        let text = &mut board.cells[cell].text;
        if let Some(look) = look.filter(|look| look.confidence > LIKELY.max(text.confidence)) {
            text.value = Some(look.value);
            text.confidence = UNSURE;
        }
    }
}
