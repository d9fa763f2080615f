//! The pieces that several answers share.

use serde::{Serialize, Serializer};

use crate::dictionary::{Corrections, Dictionary};
use crate::engine::View;
use crate::error::ErrorKind;
use crate::model::grid::{Grid, Position};
use crate::search::Goal;

use crate::model::lexicon::Usage;
use crate::model::solution::{Solution, Word};

/// The version of the answers. Within one, keys are added and never taken away.
#[derive(Debug)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(inline, with = "u32", extend("const" = Version::NUMBER)))]
pub(super) struct Version;

impl Version {
    const NUMBER: u32 = 1;
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::NUMBER.serialize(serializer)
    }
}

/// A grid as canonical text, such as `C:DL A S/E R O/M I T`.
#[derive(Debug)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline, with = "String"))]
pub(super) struct GridText<'a>(pub &'a Grid);

impl Serialize for GridText<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.text())
    }
}

/// Cells in order, each as its row and column, counted from 0.
#[derive(Debug)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(inline, with = "Vec<[u16; 2]>")
)]
pub(super) struct Path<'a>(pub &'a [Position]);

impl Serialize for Path<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            self.0.iter().map(|position| [position.row() as u16, position.col() as u16]),
        )
    }
}

/// The dictionary that was searched.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct DictionaryUsed<'a> {
    name: &'a str,
    word_count: usize,
    /// How many words the user has accepted or rejected, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    corrections: Option<usize>,
}

pub(super) fn correction_count(dictionary: &Dictionary) -> Option<usize> {
    dictionary.corrections().map(Corrections::count)
}

impl<'a> DictionaryUsed<'a> {
    pub fn new(dictionary: &'a Dictionary) -> Self {
        Self {
            name: dictionary.name(),
            word_count: dictionary.word_count(),
            corrections: correction_count(dictionary),
        }
    }
}

/// The words that were kept, each on its best path.
#[derive(Debug)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(inline, with = "Vec<DetailedWord<'a>>")
)]
pub(super) struct Words<'a>(pub &'a Solution, pub &'a View, pub &'a Dictionary);

impl Serialize for Words<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(solution, view, dictionary) = *self;
        let words = solution.words().map(|word| FoundWord {
            word: word.text(),
            score: view.scores.then_some(word.score()),
            path: Path(word.path()),
            paths: view.all_paths.then_some(AllPaths(word, view)),
        });
        if !view.details {
            return serializer.collect_seq(words);
        }
        let lexicon = dictionary.lexicon();
        serializer.collect_seq(
            words.map(|word| DetailedWord { usage: Some(lexicon.usage(word.word)), word }),
        )
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FoundWord"))]
struct DetailedWord<'a> {
    #[serde(flatten)]
    word: FoundWord<'a>,
    #[serde(flatten)]
    usage: Option<Usage>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct FoundWord<'a> {
    word: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    score: Option<u64>,
    path: Path<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    paths: Option<AllPaths<'a>>,
}

/// Every path of the word, best first.
#[derive(Debug)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(inline, with = "Vec<ScoredPath<'a>>")
)]
struct AllPaths<'a>(Word<'a>, &'a View);

impl Serialize for AllPaths<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(word, view) = *self;
        serializer.collect_seq(word.paths().map(|(score, path)| ScoredPath {
            score: view.scores.then_some(score),
            path: Path(path),
        }))
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ScoredPath<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    score: Option<u64>,
    path: Path<'a>,
}

/// The broad cause of an error.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Kind {
    Input,
    Dictionary,
    Io,
    Timeout,
    TooLarge,
    Overflow,
}

impl From<ErrorKind> for Kind {
    fn from(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::Input => Self::Input,
            ErrorKind::Dictionary => Self::Dictionary,
            ErrorKind::Io => Self::Io,
            // To a script, both are a search that was stopped before its end.
            ErrorKind::Timeout | ErrorKind::Cancelled => Self::Timeout,
            ErrorKind::TooLarge => Self::TooLarge,
            ErrorKind::Overflow => Self::Overflow,
        }
    }
}

/// The goal of a search, where that is not every word.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(super) enum BestGoal {
    Best,
}

impl BestGoal {
    pub fn of(goal: Goal) -> Option<Self> {
        (goal == Goal::Best).then_some(Self::Best)
    }
}
