//! A pattern that words must fit.

use crate::error::{Cause, Error, Result};
use crate::model::language::Language;
use crate::text::excerpt;

const ONE_LETTER: char = '?';
const ANY_RUN: char = '*';

/// Letters, with `?` for any one letter and `*` for any run of them, or none. A word must fit as
/// a whole.
///
/// ```
/// let pattern = ruzzle::Pattern::new("c?*tà", &ruzzle::Language::builtin("it")?)?;
/// assert!(pattern.matches("CITTA") && !pattern.matches("CITTADINO"));
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<char>);

impl Pattern {
    /// Reads a pattern, in any letter case and with accents folded.
    pub fn new(text: &str, language: &Language) -> Result<Self> {
        let refuse = |cause: String| {
            Error::input(
                Cause::InvalidValue,
                format!(
                    "{cause}; write letters, with `?` for any one and `*` for any run, as in `c?s*`"
                ),
            )
        };
        let mut pattern = Vec::new();
        for piece in text.trim().split_inclusive([ONE_LETTER, ANY_RUN]) {
            let letters = piece.trim_end_matches([ONE_LETTER, ANY_RUN]);
            let folded = language.fold(letters).ok_or_else(|| {
                refuse(format!("`{}` is not all letters in {}", excerpt(letters), language.name()))
            })?;
            pattern.extend(folded.chars().chain(piece[letters.len()..].chars()));
        }
        // With no `*` after another, the time to match a word depends only on that word's length.
        pattern.dedup_by(|next, before| *next == ANY_RUN && *before == ANY_RUN);
        if pattern.is_empty() {
            return Err(refuse("the pattern is empty".into()));
        }
        Ok(Self(pattern))
    }

    /// Whether a word fits. It must be as it is [played](Language::fold).
    pub fn matches(&self, word: &str) -> bool {
        let mut pattern = self.0.iter();
        let mut letters = word.chars();
        // Where to try again with one more letter in the last `*`. Earlier ones need never grow.
        let mut retry = None;
        loop {
            match (pattern.next(), letters.clone().next()) {
                (Some(&ANY_RUN), _) => retry = Some((pattern.clone(), letters.clone())),
                (None, None) => return true,
                (Some(&wanted), Some(letter)) if wanted == ONE_LETTER || wanted == letter => {
                    letters.next();
                }
                _ => {
                    let Some((after_run, rest)) = &mut retry else { return false };
                    if rest.next().is_none() {
                        return false;
                    }
                    pattern = after_run.clone();
                    letters = rest.clone();
                }
            }
        }
    }
}
