//! The order that banks the most points against the clock.
//!
//! It always takes next the word with the most points for each second of swiping. A word is quicker
//! when it starts as the word before did, since the eye and the finger know the way.

use std::collections::VecDeque;

use crate::model::grid::Position;

// These are a guess at a middling player. The order changes little with them.
const SECONDS_FOR_A_WORD: f64 = 1.5;
const SECONDS_FOR_A_TILE: f64 = 0.1;
const MORE_FOR_A_NEW_TILE: f64 = 0.15;

/// Each word is chosen among this many of the best that are left, so that the time grows with the
/// number of words and not with its square. It is more than anyone swipes in a round.
const CANDIDATES: usize = 64;

/// Reorders `words`, whose score and path `swipe` gives. Ties keep their order.
pub(crate) fn sort<'a, W>(words: &mut Vec<W>, swipe: impl Fn(&W) -> (u64, &'a [Position])) {
    let rate_after = |previous: &[Position], word: &W| {
        let (score, path) = swipe(word);
        score as f64 / seconds(path, previous)
    };
    words.sort_by(|one, other| rate_after(&[], other).total_cmp(&rate_after(&[], one)));

    let mut left = VecDeque::from(std::mem::take(words));
    let mut previous: &[Position] = &[];
    loop {
        let mut best = 0;
        let mut best_rate = 0.0;
        for (place, word) in left.iter().take(CANDIDATES).enumerate() {
            let rate = rate_after(previous, word);
            if rate > best_rate {
                best = place;
                best_rate = rate;
            }
        }
        let Some(word) = left.remove(best) else { return };
        (_, previous) = swipe(&word);
        words.push(word);
    }
}

fn seconds(path: &[Position], previous: &[Position]) -> f64 {
    let shared = path.iter().zip(previous).take_while(|(one, other)| one == other).count();
    let tiles = path.len() as f64;
    let new_tiles = (path.len() - shared) as f64;
    SECONDS_FOR_A_WORD + SECONDS_FOR_A_TILE * tiles + MORE_FOR_A_NEW_TILE * new_tiles
}
