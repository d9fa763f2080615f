//! Which words count, and what they score.

mod file;
#[cfg_attr(not(feature = "screenshot"), allow(dead_code))]
pub(crate) mod look;
mod multiplier;
mod terms;
mod values;

use std::io::Read;
use std::sync::{Arc, OnceLock};

use crate::error::Result;
use crate::limits::WORD_LETTERS;
use crate::model::language::Language;
use crate::{names, text};
pub use multiplier::Multiplier;
pub(crate) use terms::Sums;
pub use terms::Terms;
pub(crate) use values::{GameValues, Values};

const BUILTIN: [(&str, &str); 9] = [
    ("ruzzle", include_str!("../../../data/rules/ruzzle.toml")),
    ("boggle", include_str!("../../../data/rules/boggle.toml")),
    ("big-boggle", include_str!("../../../data/rules/big-boggle.toml")),
    ("word-hunt", include_str!("../../../data/rules/word-hunt.toml")),
    ("word-blitz", include_str!("../../../data/rules/word-blitz.toml")),
    ("wordament", include_str!("../../../data/rules/wordament.toml")),
    ("squaredle", include_str!("../../../data/rules/squaredle.toml")),
    ("paroliere", include_str!("../../../data/rules/paroliere.toml")),
    ("spellcast", include_str!("../../../data/rules/spellcast.toml")),
];

/// Which words count and what they score.
///
/// [`Terms`] has the formula. The default is `ruzzle`. Cloning is cheap.
///
/// ```
/// let boggle = ruzzle::Rules::builtin("boggle")?;
/// assert_eq!((boggle.min_length(), boggle.length_points(8)), (3, 11));
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules(Arc<Definition>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Definition {
    name: String,
    note: Option<String>,
    min_length: usize,
    letter_values: bool,
    has_bonuses: bool,
    q_is_qu: bool,
    has_diagonals: bool,
    cancels_shared: bool,
    /// The code of the only language that the game is played in.
    language: Option<String>,
    look: Option<look::Look>,
    points: ByLength<u64>,
    multipliers: ByLength<Multiplier>,
    game_values: Option<Arc<GameValues>>,
    most_points: u64,
    /// Rounded up.
    largest_multiplier: u64,
}

type ByLength<T> = [T; WORD_LETTERS + 1];

impl Rules {
    /// The built-in rules with this name: `ruzzle`, `boggle`, `big-boggle`, `word-hunt`,
    /// `word-blitz`, `wordament`, `squaredle`, `paroliere` or `spellcast`.
    pub fn builtin(name: &str) -> Result<Self> {
        // Each of a million requests may name its rules.
        static PARSED: [OnceLock<Result<Rules>>; BUILTIN.len()] = [const { OnceLock::new() }; _];
        let index = names::find(&BUILTIN, &[], name, "rule set")?;
        let (_, toml) = BUILTIN[index];
        PARSED[index].get_or_init(|| Self::from_toml(toml)).clone()
    }

    /// The names that [`builtin`](Self::builtin) takes.
    pub fn builtin_names() -> Vec<&'static str> {
        names::of(&BUILTIN)
    }

    /// Reads a rules file: TOML, as `docs/grids.md` describes.
    pub fn read(reader: impl Read) -> Result<Self> {
        Self::from_toml(&text::read(reader, text::DEFAULT_LANGUAGE)?)
    }

    fn from_toml(text: &str) -> Result<Self> {
        Ok(Self(Arc::new(file::read(text)?)))
    }

    /// The name, such as `ruzzle`.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The letters in the shortest word that counts.
    pub fn min_length(&self) -> usize {
        self.0.min_length
    }

    /// Whether letter values and bonuses matter, or length alone.
    pub fn uses_letter_values(&self) -> bool {
        self.0.letter_values
    }

    /// Whether a path may step diagonally. If not, it goes only up, down, left and right.
    #[inline]
    pub fn has_diagonals(&self) -> bool {
        self.0.has_diagonals
    }

    /// These rules, with paths that go only up, down, left and right.
    #[must_use]
    pub fn without_diagonals(&self) -> Self {
        Self(Arc::new(Definition { has_diagonals: false, ..Definition::clone(&self.0) }))
    }

    /// Whether a word that several players found counts for none of them, as in Boggle.
    pub fn cancels_shared(&self) -> bool {
        self.0.cancels_shared
    }

    /// The points that a word gets for having `length` letters.
    #[inline]
    pub fn length_points(&self, length: usize) -> u64 {
        self.0.points[length.min(WORD_LETTERS)]
    }

    /// What the value of a word's letters is multiplied by when it has `length` of them.
    #[inline]
    pub fn length_multiplier(&self, length: usize) -> Multiplier {
        self.0.multipliers[length.min(WORD_LETTERS)]
    }

    /// What the file wants its users told, such as that its scores are a guess.
    pub fn note(&self) -> Option<&str> {
        self.0.note.as_deref()
    }

    /// Whether the game has letter values of its own, but none are known for this language.
    pub fn lacks_values_for(&self, language: &Language) -> bool {
        self.game_values()
            .is_some_and(|game| !game.letters.is_empty() && game.letters_of(language).is_none())
    }

    /// The code of the only language that the game is played in, if there is only one.
    pub fn language(&self) -> Option<&str> {
        self.0.language.as_deref()
    }

    #[cfg(feature = "screenshot")]
    pub(crate) fn look(&self) -> Option<&look::Look> {
        self.0.look.as_ref()
    }

    /// Whether the grids of a match get bonuses.
    pub(crate) fn has_bonuses(&self) -> bool {
        self.0.has_bonuses
    }

    #[inline]
    pub(crate) fn game_values(&self) -> Option<&Arc<GameValues>> {
        self.0.game_values.as_ref()
    }

    #[inline]
    pub(crate) fn values<'a>(&'a self, language: &'a Language) -> Values<'a> {
        Values::new(language, self.0.game_values.as_deref())
    }

    /// Whether these are the very same rules, and no mere copy. It takes one comparison.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn q_is_qu(&self) -> bool {
        self.0.q_is_qu
    }

    /// The terms of a word of `length` letters, on tiles with these sums.
    #[inline]
    pub(crate) fn terms(&self, length: usize, sums: Sums) -> Terms {
        let sums = if self.0.letter_values { sums } else { Sums::NONE };
        Terms {
            tiles: sums.points,
            word_bonus: sums.word_bonus,
            length_multiplier: self.length_multiplier(length),
            length_points: self.length_points(length),
        }
    }

    /// A bound on any word's score, from the points and the word bonuses of a whole grid.
    #[inline]
    pub(crate) fn ceiling(&self, tiles: u64, word_bonus: u64) -> u128 {
        let length_multiplier = self.0.largest_multiplier.into();
        let length_points = self.0.most_points;
        Terms { tiles, word_bonus: word_bonus.into(), length_multiplier, length_points }.evaluate()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::builtin("ruzzle").expect("the built-in rules are valid")
    }
}
