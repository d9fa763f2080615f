//! Works out one word's score, or why it does not count.

use serde::Serialize;

use super::written::bare_or_whole;
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::limits;
use crate::model::grid::{Grid, Position};
use crate::model::rules::Terms;
use crate::search::{Query, longest_start};

/// A few milliseconds of work. The path of a word that cannot count anyway is worth no more.
pub(super) const STEPS_FOR_A_PICTURE: u64 = 100_000;

/// What [`explain`] found out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The word, in upper case and with its accents folded.
    pub word: String,
    /// Whether it counts.
    pub verdict: Verdict,
    /// The longest start of the word that is on the grid: perhaps all of it, perhaps none.
    ///
    /// A word that is too short or not in the dictionary gets only a brief search, which on a grid
    /// full of blanks may miss a longer start.
    pub reached: String,
    /// The best path that spells `reached`.
    pub path: Vec<Position>,
}

/// Whether a word counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It does.
    Valid {
        /// The word's score on its best path.
        score: u64,
        /// The parts of that score.
        terms: Terms,
    },
    /// It does not, for the first reason that holds.
    Invalid(Reason),
}

/// Why a word does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// It has fewer letters than the rules ask for.
    TooShort,
    /// The dictionary does not have it, or it is not common where only common words count.
    NotInDictionary,
    /// No path spells it.
    NotOnGrid,
    /// In a review: the player has found it already.
    Repeated,
    /// In a review: another player found it too, and shared words are struck.
    Shared,
}

/// Looks for one word on a grid. A valid word gets the path and score that a solver gives it.
///
/// The query gives the rules, the minimum length, whether words must be common, and when to stop.
/// Its other filters are ignored.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::game::{Reason, Verdict, explain};
/// use ruzzle::{Dictionary, Grid, Query};
///
/// let dictionary = Dictionary::builtin("it")?;
/// let query = Query::default();
/// let grid = Grid::parse("cas ero mit", dictionary.language(), &query.rules)?;
/// let casa = explain("casa", &grid, &dictionary, &query)?;
/// assert_eq!((casa.verdict, casa.reached.as_str()), (Verdict::Invalid(Reason::NotOnGrid), "CAS"));
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
pub fn explain(
    word: &str,
    grid: &Grid,
    dictionary: &Dictionary,
    query: &Query,
) -> Result<Explanation> {
    let language = dictionary.language();
    let typed = bare_or_whole(word);
    grid.language().check_spells_like(language)?;
    let word = language.quote(typed);
    let fault = fault_on_any_grid(typed, dictionary, query);

    let mut letters = language.letters(typed).unwrap_or_default();
    letters.truncate(limits::WORD_LETTERS);
    let max_steps = if fault.is_some() { STEPS_FOR_A_PICTURE } else { u64::MAX };
    let (length, path) = longest_start(&letters, grid, query, max_steps)?;
    let verdict = match fault {
        Some(reason) => Verdict::Invalid(reason),
        None if length < letters.len() => Verdict::Invalid(Reason::NotOnGrid),
        None => {
            let terms = grid.score_path(&path, &query.rules)?;
            Verdict::Valid { score: terms.score()?, terms }
        }
    };
    Ok(Explanation { word, verdict, reached: language.spell(&letters[..length]), path })
}

pub(super) fn fault_on_any_grid(
    typed: &str,
    dictionary: &Dictionary,
    query: &Query,
) -> Option<Reason> {
    let word = dictionary.language().quote(typed);
    if word.chars().count() < *query.lengths().start() {
        return Some(Reason::TooShort);
    }
    let is_common = || dictionary.lexicon().is_common(&word);
    if !dictionary.contains(typed) || (query.common && !is_common()) {
        return Some(Reason::NotInDictionary);
    }
    None
}
