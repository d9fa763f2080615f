//! Scores the words that players found, and tells what they missed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use super::explain::{Reason, explain, fault_on_any_grid};
use super::written::bare_word;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::model::grid::{Grid, Position};

use crate::memory;
use crate::model::lexicon::Commonness;
use crate::model::solution::{Solution, Word};
use crate::search::{Detail, Query, Solver};

/// What a review and its answer take for each word of the grid, beyond the solution.
const BYTES_PER_WORD: usize = 200;

/// A grid's words, beside those that its players found.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::game::{Reason, Review};
/// use ruzzle::{Algorithm, Dictionary, Grid, Query};
///
/// let dictionary = Dictionary::builtin("it")?;
/// let query = Query::default();
/// let grid = Grid::parse("cas ero mit", dictionary.language(), &query.rules)?;
/// let mut review = Review::new(&grid, &mut *Algorithm::Fast.solver(&dictionary)?, &query)?;
/// review.add_player("anna", ["caro", "casa"]);
///
/// let anna = &review.players()[0];
/// assert_eq!((anna.score(), anna.guesses()[1].fault), (6, Some(Reason::NotOnGrid)));
/// assert_eq!(review.missed().count(), review.solution().word_count() - 1);
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    grid: Grid,
    dictionary: Dictionary,
    query: Query,
    solution: Solution,
    /// Where each word is in the solution.
    places: BTreeMap<String, usize>,
    players: Vec<Player>,
    /// Each word of the grid that was found, with the first guess of it.
    first_guesses: BTreeMap<String, GuessIndex>,
    cancels_shared: bool,
    /// It is worked out on first use, and forgotten when a word is added.
    pub(super) cheap_misses: OnceLock<CheapMisses>,
}

#[derive(Clone, Copy, Debug)]
struct GuessIndex {
    player: usize,
    guess: usize,
}

/// One player of a [`Review`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The player's index among the review's players.
    pub(super) index: usize,
    name: String,
    guesses: Vec<Guess>,
    /// The words of the grid among the guesses, even if they were struck.
    pub(super) found: BTreeSet<String>,
}

/// A word that a player gave, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guess {
    /// The word, in upper case and with its accents folded.
    pub word: String,
    /// Why it does not count, if it does not.
    pub fault: Option<Reason>,
    /// What it earned, which is 0 if it does not count.
    pub score: u64,
    /// The path that was scored. It is empty if the word does not count.
    pub path: Vec<Position>,
}

impl Guess {
    fn refused(word: String, reason: Reason) -> Self {
        Self { word, fault: Some(reason), score: 0, path: Vec::new() }
    }
}

impl Player {
    /// The name that the player was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The player's words, in the order that they were given.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// The words that count.
    pub fn valid(&self) -> impl Iterator<Item = &Guess> {
        self.guesses.iter().filter(|guess| guess.fault.is_none())
    }

    pub(super) fn has_found(&self, word: &str) -> bool {
        self.found.contains(word)
    }

    /// The sum of their scores.
    pub fn score(&self) -> u64 {
        self.valid().map(|guess| guess.score).sum()
    }
}

impl Review {
    /// Solves the grid. The query's filters hold as they do for [`explain`](super::explain()).
    pub fn new(grid: &Grid, solver: &mut dyn Solver, query: &Query) -> Result<Self> {
        let query = Query {
            max_length: None,
            through: None,
            matching: None,
            detail: Detail::Words,
            top: None,
            ..query.clone()
        };
        let solution = solver.solve(grid, &query)?;
        memory::check_room_for(solution.word_count() * BYTES_PER_WORD)?;
        let mut places = BTreeMap::new();
        for (place, word) in solution.words().enumerate() {
            places.insert(word.text().to_owned(), place);
        }
        Ok(Self {
            grid: grid.clone(),
            dictionary: solver.dictionary().clone(),
            places,
            first_guesses: BTreeMap::new(),
            cheap_misses: OnceLock::new(),
            cancels_shared: query.rules.cancels_shared(),
            query,
            solution,
            players: Vec::new(),
        })
    }

    /// Adds a player, and scores each of their words on its best path. Punctuation at a word's
    /// ends is dropped.
    pub fn add_player(&mut self, name: &str, words: impl IntoIterator<Item = impl AsRef<str>>) {
        self.cheap_misses.take();
        self.players.push(Player {
            index: self.players.len(),
            name: name.into(),
            guesses: Vec::new(),
            found: BTreeSet::new(),
        });
        for entry in words {
            let word = bare_word(entry.as_ref());
            if !word.is_empty() {
                self.add_guess(self.players.len() - 1, word, None);
            }
        }
    }

    /// Scores one more word of a player, on its best path or on one that is known to spell it.
    pub(super) fn add_guess(
        &mut self,
        player: usize,
        typed: &str,
        path: Option<&[Position]>,
    ) -> &Guess {
        self.cheap_misses.take();
        let mut guess = self.judge(typed, &self.players[player]);
        // No path scores more than the best one, so this cannot overflow.
        if guess.fault.is_none()
            && let Some(path) = path
            && let Ok(terms) = self.grid.score_path(path, &self.query.rules)
            && let Ok(score) = terms.score()
        {
            guess.score = score;
            guess.path = path.into();
        }
        let index = GuessIndex { player, guess: self.players[player].guesses.len() };
        if guess.fault.is_none() {
            self.players[player].found.insert(guess.word.clone());
            let first = *self.first_guesses.entry(guess.word.clone()).or_insert(index);
            if self.cancels_shared && first.player != player {
                guess = Guess::refused(guess.word, Reason::Shared);
                self.players[first.player].guesses[first.guess] = guess.clone();
            }
        }
        let guesses = &mut self.players[player].guesses;
        guesses.push(guess);
        &guesses[index.guess]
    }

    fn judge(&self, typed: &str, player: &Player) -> Guess {
        let word = self.dictionary.language().quote(typed);
        let fault = fault_on_any_grid(typed, &self.dictionary, &self.query);
        match (fault, self.word(&word)) {
            (Some(reason), _) => Guess::refused(word, reason),
            (None, None) => Guess::refused(word, Reason::NotOnGrid),
            _ if player.has_found(&word) => Guess::refused(word, Reason::Repeated),
            (None, Some(best)) => {
                Guess { word, fault: None, score: best.score(), path: best.path().into() }
            }
        }
    }

    pub(super) fn word(&self, text: &str) -> Option<Word<'_>> {
        Some(self.solution.word(self.place_of(text)?))
    }

    /// A word's index in the solution.
    pub(super) fn place_of(&self, text: &str) -> Option<usize> {
        self.places.get(text).copied()
    }

    /// Chooses whether words that several players find are struck, in place of what
    /// [the rules say](crate::Rules::cancels_shared). Call it before adding the players.
    pub fn set_cancel_shared(&mut self, cancels: bool) {
        self.cancels_shared = cancels;
    }

    /// The grid that was played.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The dictionary that the words were judged by.
    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    pub(super) fn query(&self) -> &Query {
        &self.query
    }

    /// All the grid's words, and their totals.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The players, in the order that they were added.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The words that nobody found, best first.
    pub fn missed(&self) -> impl Iterator<Item = Word<'_>> + Clone {
        self.solution.words().filter(|word| !self.first_guesses.contains_key(word.text()))
    }

    /// The missed words to show the players: the common ones first, and no offensive one.
    pub fn worth_learning(&self) -> Vec<Word<'_>> {
        self.common_first(self.missed())
    }

    /// Whether a guess would have counted, if only the dictionary had the word.
    pub fn lacks_only_the_word(&self, guess: &Guess) -> bool {
        if guess.fault != Some(Reason::NotInDictionary) || self.dictionary.contains(&guess.word) {
            return false;
        }
        if self.query.common && !self.dictionary.lexicon().is_common(&guess.word) {
            return false;
        }
        let explained = explain(&guess.word, &self.grid, &self.dictionary, &self.query);
        explained.is_ok_and(|explanation| explanation.reached == guess.word)
    }

    /// The words that one player missed, whoever else found them.
    pub fn missed_by(&self, player: &Player) -> Vec<Word<'_>> {
        self.common_first(self.solution.words().filter(|word| !player.has_found(word.text())))
    }

    fn common_first<'a>(&self, words: impl Iterator<Item = Word<'a>>) -> Vec<Word<'a>> {
        let lexicon = self.dictionary.lexicon();
        let mut common = Vec::new();
        let mut others = Vec::new();
        for word in words {
            match lexicon.usage(word.text()) {
                usage if usage.is_offensive => {}
                usage if usage.commonness == Some(Commonness::Common) => common.push(word),
                _ => others.push(word),
            }
        }
        common.extend(others);
        common
    }
}

/// A list for each player of a review.
pub(super) type CheapMisses = Vec<Vec<StoredMiss>>;

/// A miss that is one tile from a found word. Each word is its index in the solution.
#[derive(Clone, Copy, Debug)]
pub(super) struct StoredMiss {
    pub word: usize,
    pub from: usize,
    pub is_common: bool,
}
