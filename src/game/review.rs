//! Scores the words that players found, and tells what they missed.

use std::collections::{BTreeMap, BTreeSet};

use super::explain::{Reason, explain, fault_on_any_grid};
use super::written::bare_word;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::grid::{Grid, Position};

use crate::lexicon::Commonness;
use crate::search::{Detail, Query, Solver};
use crate::solution::{Solution, Word};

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
}

/// One player of a [`Review`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: String,
    guesses: Vec<Guess>,
    /// The words of the grid among the guesses, even if they were struck.
    found: BTreeSet<String>,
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

/// A word that a player missed, though it is one of their own with a tile added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheapMiss<'a> {
    /// The word that was missed.
    pub word: Word<'a>,
    /// The word that was found.
    pub from: &'a str,
}

/// A word that a player missed.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Miss<'a> {
    /// The word.
    pub word: Word<'a>,
    /// The player's own word that is one tile shorter, if there is one.
    pub from: Option<&'a str>,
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
        let mut places = BTreeMap::new();
        for (place, word) in solution.words().enumerate() {
            places.insert(word.text().to_owned(), place);
        }
        Ok(Self {
            grid: grid.clone(),
            dictionary: solver.dictionary().clone(),
            places,
            query,
            solution,
            players: Vec::new(),
        })
    }

    /// Adds a player, and scores each of their words on its best path. Punctuation at a word's
    /// ends is dropped.
    pub fn add_player(&mut self, name: &str, words: impl IntoIterator<Item = impl AsRef<str>>) {
        self.players.push(Player {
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
        let Player { guesses, found, .. } = &mut self.players[player];
        if guess.fault.is_none() {
            found.insert(guess.word.clone());
        }
        guesses.push(guess);
        &guesses[guesses.len() - 1]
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
        Some(self.solution.word(*self.places.get(text)?))
    }

    /// Strikes the words that several players found, as Boggle does.
    pub fn cancel_shared(&mut self) {
        let mut seen = BTreeSet::new();
        let mut shared = BTreeSet::new();
        for player in &self.players {
            for word in &player.found {
                if !seen.insert(word.clone()) {
                    shared.insert(word.clone());
                }
            }
        }
        for guess in self.players.iter_mut().flat_map(|player| &mut player.guesses) {
            if guess.fault.is_none() && shared.contains(&guess.word) {
                *guess = Guess::refused(std::mem::take(&mut guess.word), Reason::Shared);
            }
        }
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
        let is_found = |word: &Word| self.players.iter().any(|p| p.has_found(word.text()));
        self.solution.words().filter(move |word| !is_found(word))
    }

    /// The missed words to show the players: the common ones first, and no offensive one.
    pub fn worth_learning(&self) -> Vec<Word<'_>> {
        self.common_first(self.missed())
    }

    /// Whether a guess would have counted, if only the dictionary had the word.
    #[doc(hidden)]
    pub fn lacks_only_the_word(&self, guess: &Guess) -> bool {
        if guess.fault != Some(Reason::NotInDictionary) || self.dictionary.contains(&guess.word) {
            return false;
        }
        let explained = explain(&guess.word, &self.grid, &self.dictionary, &self.query);
        explained.is_ok_and(|explanation| explanation.reached == guess.word)
    }

    /// The same for one player, whoever else found them.
    pub fn missed_by(&self, player: &Player) -> Vec<Word<'_>> {
        self.common_first(self.solution.words().filter(|word| !player.has_found(word.text())))
    }

    /// The words that `player` missed by one tile, chosen and ordered as those
    /// [worth learning](Self::worth_learning) are.
    pub fn cheap_misses<'a>(&'a self, player: &'a Player) -> Vec<CheapMiss<'a>> {
        let mut cheap = Vec::new();
        for Miss { word, from } in self.misses(player) {
            if let Some(from) = from {
                cheap.push(CheapMiss { word, from });
            }
        }
        cheap
    }

    /// The words of [`missed_by`](Self::missed_by), with the cheap ones marked.
    #[doc(hidden)]
    pub fn misses<'a>(&'a self, player: &'a Player) -> Vec<Miss<'a>> {
        let mut misses = Vec::new();
        for word in self.missed_by(player) {
            let from = self.without_one_tile(word).find_map(|shorter| player.found.get(&shorter));
            misses.push(Miss { word, from: from.map(String::as_str) });
        }
        misses
    }

    /// The word less each of its tiles in turn, from the last.
    fn without_one_tile(&self, word: Word) -> impl Iterator<Item = String> {
        let cells = word.path().iter().rev().filter_map(|&position| self.grid.cell(position));
        let mut end = word.length();
        cells.map(move |cell| {
            let tile = end - cell.tile().len()..end;
            end = tile.start;
            let letters = word.text().chars().enumerate();
            letters.filter(|(at, _)| !tile.contains(at)).map(|(_, letter)| letter).collect()
        })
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
