//! The answer of `review`.

use serde::Serialize;

use super::parts::{DictionaryUsed, GridText, Path, Version};
use crate::game::{self, Reason};

/// Each player's words and score, and the words that nobody found.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Review<'a> {
    schema: Version,
    grid: GridText<'a>,
    dictionary: DictionaryUsed<'a>,
    /// How many words the grid has.
    word_count: usize,
    /// The sum of their scores.
    total_score: u64,
    players: Vec<Player<'a>>,
    /// Every word that nobody found, best first.
    missed: Vec<Missed<'a>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Player<'a> {
    name: &'a str,
    score: u64,
    /// The player's words, in the order that they were given.
    words: Vec<Guess<'a>>,
    /// The words that the player missed by one tile, the common ones first.
    cheap_misses: Vec<CheapMiss<'a>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Guess<'a> {
    Valid {
        word: &'a str,
        #[cfg_attr(feature = "schema", schemars(extend("const" = true)))]
        valid: bool,
        score: u64,
        path: Path<'a>,
    },
    Invalid {
        word: &'a str,
        #[cfg_attr(feature = "schema", schemars(extend("const" = false)))]
        valid: bool,
        reason: Reason,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct CheapMiss<'a> {
    word: &'a str,
    score: u64,
    /// The player's word that is one tile shorter.
    from: &'a str,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Missed<'a> {
    word: &'a str,
    score: u64,
    path: Path<'a>,
}

impl<'a> Review<'a> {
    /// The answer for a review whose players have all been added.
    pub fn new(review: &'a game::Review) -> Self {
        let players = review.players().iter().map(|player| Player::new(player, review)).collect();
        let mut missed = Vec::new();
        for word in review.missed() {
            missed.push(Missed { word: word.text(), score: word.score(), path: Path(word.path()) });
        }
        Self {
            schema: Version,
            grid: GridText(review.grid()),
            dictionary: DictionaryUsed::new(review.dictionary()),
            word_count: review.solution().word_count(),
            total_score: review.solution().total_score(),
            players,
            missed,
        }
    }
}

impl<'a> Player<'a> {
    fn new(player: &'a game::Player, review: &'a game::Review) -> Self {
        let mut cheap_misses = Vec::new();
        for game::cheap_misses::Miss { word, from } in review.cheap_misses(player) {
            let from = from.unwrap_or_default();
            cheap_misses.push(CheapMiss { word: word.text(), score: word.score(), from });
        }
        let words = player.guesses().iter().map(Guess::new).collect();
        Self { name: player.name(), score: player.score(), words, cheap_misses }
    }
}

impl<'a> Guess<'a> {
    fn new(game::Guess { word, fault, score, path }: &'a game::Guess) -> Self {
        match *fault {
            None => Self::Valid { word, valid: true, score: *score, path: Path(path) },
            Some(reason) => Self::Invalid { word, valid: false, reason },
        }
    }
}
