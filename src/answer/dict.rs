//! The answers of the `dict` commands.

use crate::engine::Engine;
use crate::engine::options::Options;
use serde::Serialize;

use super::parts::{Version, correction_count};
use crate::dictionary::{Correction, Corrections, Dictionary};
use crate::model::lexicon::Usage;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Info<'a> {
    name: &'a str,
    /// The code of its language.
    language: &'a str,
    word_count: usize,
    /// The size of the compiled file.
    bytes: usize,
    /// The file's CRC-32, as eight hexadecimal digits.
    checksum: String,
    format_version: u32,
    /// How many words the user has accepted or rejected, if any. `word_count` follows them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    corrections: Option<usize>,
}

impl<'a> Info<'a> {
    fn new(dictionary: &'a Dictionary) -> Self {
        Self {
            name: dictionary.name(),
            language: dictionary.language().code(),
            word_count: dictionary.word_count(),
            bytes: dictionary.as_bytes().len(),
            checksum: format!("{:08x}", dictionary.checksum()),
            format_version: dictionary.format_version(),
            corrections: correction_count(dictionary),
        }
    }
}

/// One dictionary's language, size and checksum.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DictInfo<'a> {
    schema: Version,
    #[serde(flatten)]
    info: Info<'a>,
}

impl<'a> DictInfo<'a> {
    /// Describes `dictionary`.
    pub fn new(dictionary: &'a Dictionary) -> Self {
        Self { schema: Version, info: Info::new(dictionary) }
    }
}

/// The dictionaries that there are.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DictList<'a> {
    schema: Version,
    dictionaries: Vec<Listed<'a>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Listed<'a> {
    #[serde(flatten)]
    info: Info<'a>,
    /// Whether it is the one in use when none is named.
    default: bool,
}

impl<'a> DictList<'a> {
    /// Describes each of `dictionaries`, and marks the one whose name is `default`.
    pub fn new(dictionaries: &'a [Dictionary], default: Option<&str>) -> Self {
        let listed = dictionaries
            .iter()
            .map(Info::new)
            .map(|info| Listed { default: Some(info.name) == default, info });
        Self { schema: Version, dictionaries: listed.collect() }
    }
}

/// What became of the entries that are not among a new dictionary's words.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LeftOut {
    /// Entries that cannot be played.
    pub skipped: u64,
    /// Repeats of an earlier word.
    pub merged: u64,
    /// Words left out for their capital.
    pub capitalized: u64,
    /// Words that a list of exclusions took away.
    pub excluded: u64,
}

/// A dictionary that has just been compiled.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DictCompile<'a> {
    #[serde(flatten)]
    info: DictInfo<'a>,
    #[serde(flatten)]
    left_out: &'a LeftOut,
}

impl<'a> DictCompile<'a> {
    /// Describes `dictionary`, and what it lacks of the lists that it was made from.
    pub fn new(dictionary: &'a Dictionary, left_out: &'a LeftOut) -> Self {
        Self { info: DictInfo::new(dictionary), left_out }
    }
}

/// A dictionary's words, in upper case and alphabet order.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DictWords {
    schema: Version,
    words: Vec<String>,
}

impl DictWords {
    /// Lists the words that start with `prefix`.
    pub fn new(dictionary: &Dictionary, prefix: &str) -> Self {
        Self { schema: Version, words: dictionary.words(prefix).collect() }
    }
}

/// Whether a dictionary has each of some words.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DictLookup {
    schema: Version,
    results: Vec<LookedUp>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct LookedUp {
    word: String,
    found: bool,
    #[serde(flatten)]
    usage: Option<Usage>,
}

impl DictLookup {
    /// Looks the words up, in any letter case and with accents folded. With `details`, each also has
    /// its [`Usage`].
    pub fn new(dictionary: &Dictionary, words: &[impl AsRef<str>], details: bool) -> Self {
        let lexicon = details.then(|| dictionary.lexicon());
        let look_up = |word: &str| LookedUp {
            word: dictionary.language().quote(word),
            found: dictionary.contains(word),
            usage: lexicon.as_ref().map(|lexicon| lexicon.usage(word)),
        };
        Self {
            schema: Version,
            results: words.iter().map(|word| look_up(word.as_ref().trim())).collect(),
        }
    }

    /// Each word in upper case, whether it was found, and its usage if that was asked for.
    pub fn results(&self) -> impl Iterator<Item = (&str, bool, Option<&Usage>)> {
        self.results
            .iter()
            .map(|result| (result.word.as_str(), result.found, result.usage.as_ref()))
    }
}

/// A dictionary that has been removed.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DictRemove<'a> {
    schema: Version,
    /// The name of the dictionary that was removed.
    removed: &'a str,
}

impl<'a> DictRemove<'a> {
    /// Says that the dictionary called `name` is gone.
    pub fn new(name: &'a str) -> Self {
        Self { schema: Version, removed: name }
    }
}

/// A language's corrections, in upper case and alphabet order.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DictCorrections<'a> {
    schema: Version,
    /// The code of the language.
    language: &'a str,
    accepted: Vec<String>,
    rejected: Vec<String>,
}

impl<'a> DictCorrections<'a> {
    /// Lists all of `corrections`.
    pub fn new(corrections: &'a Corrections) -> Self {
        let with = |wanted| {
            let words = corrections.words().filter(|&(_, correction)| correction == wanted);
            words.map(|(word, _)| word).collect()
        };
        Self {
            schema: Version,
            language: corrections.language().code(),
            accepted: with(Correction::Accept),
            rejected: with(Correction::Reject),
        }
    }
}

impl Engine {
    /// Whether the dictionary has each of the words.
    pub fn lookup(&self, words: &[impl AsRef<str>], options: &Options) -> DictLookup {
        DictLookup::new(self.dictionary(), words, options.details == Some(true))
    }
}
