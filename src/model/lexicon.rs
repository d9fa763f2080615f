//! What is known of a word beyond its letters: its accents, how common it is, and its lemma.
//!
//! A lexicon is an `fst` set of lines, which `dictionaries/rebuild.py` writes. A line has four
//! fields with tabs between them:
//!
//! ```text
//! MACINEREI   u        4ARE
//! CITTA       c   0À   1À
//! ```
//!
//! | Field | Form |
//! | --- | --- |
//! | The word | As it is played |
//! | Its commonness | `c`, `u` or `r`, in upper case if the word is offensive |
//! | Its accents | Each accented letter, after how many times its plain form comes earlier in the word |
//! | Its lemma, if it has one | How many letters to drop from the end of the word, and what to add |
//!
//! Words that inflect alike then end in the same bytes, which the set stores once. A word with no
//! line is rare, and has no accent and no lemma.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use fst::Streamer;
use fst::raw::{Fst, Node};
use serde::Serialize;

use crate::error::{Cause, Error, ErrorKind, Result};
use crate::model::builtin;
use crate::model::language::Language;

/// How well known a word is. The best known sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Commonness {
    /// An everyday word.
    Common,
    /// A word that is seldom used, or a seldom-used form of a well-known one.
    Uncommon,
    /// A word that most people would have to look up.
    Rare,
}

impl Commonness {
    fn from_mark(mark: u8) -> Self {
        match mark.to_ascii_lowercase() {
            b'c' => Self::Common,
            b'u' => Self::Uncommon,
            _ => Self::Rare,
        }
    }
}

impl fmt::Display for Commonness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Common => "common",
            Self::Uncommon => "uncommon",
            Self::Rare => "rare",
        })
    }
}

/// What a lexicon says of one word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Usage {
    /// The word in upper case, with its accents. Of several spellings, it is the most frequent.
    pub spelling: String,
    /// How well known it is, if its language has frequencies.
    pub commonness: Option<Commonness>,
    /// The word that it is a form of, which may be itself, in upper case and with its accents.
    pub lemma: Option<String>,
    /// Whether it is a slur or an obscenity. Such a word is never common.
    #[serde(rename = "offensive")]
    pub is_offensive: bool,
}

/// The spelling, commonness and lemma of a language's words, whichever dictionary they come from.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::{Commonness, Language, Lexicon};
///
/// let lexicon = Lexicon::of(&Language::builtin("it")?);
/// let usage = lexicon.usage("faro");
/// assert_eq!((usage.spelling.as_str(), usage.lemma.as_deref()), ("FARÒ", Some("FARE")));
/// assert_eq!(usage.commonness, Some(Commonness::Common));
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone)]
pub struct Lexicon {
    language: Language,
    lines: Option<Arc<Lines>>,
}

type Lines = Fst<Cow<'static, [u8]>>;

impl Lexicon {
    /// The lexicon of a language. The feature `builtin` has one for each built-in language; any
    /// other is empty.
    pub fn of(language: &Language) -> Self {
        // Where À is a letter of its own, CITTA is not CITTÀ.
        let folds_accents = language.fold("à").is_none_or(|folded| folded.is_ascii());
        let lines = if folds_accents { builtin::lexicon(language.code()) } else { None };
        let lines = lines.map(|bytes| {
            Arc::new(Fst::new(Cow::Borrowed(bytes)).expect("a built-in lexicon is valid"))
        });
        Self { language: language.clone(), lines }
    }

    /// Uses the bytes of a file such as `dictionaries/it.lexicon`, after checking their checksum.
    /// [`Dictionary::with_lexicon`](crate::Dictionary::with_lexicon) puts it to use.
    pub fn from_bytes(language: &Language, bytes: Vec<u8>) -> Result<Self> {
        check(&bytes)?;
        let lines = Fst::new(Cow::Owned(bytes)).expect("the lexicon has been checked");
        Ok(Self { language: language.clone(), lines: Some(Arc::new(lines)) })
    }

    pub(crate) fn language(&self) -> &Language {
        &self.language
    }

    /// The [Wiktionary's page](Language::wiktionary_address) for a word's lemma.
    pub fn meaning_address(&self, word: &str) -> Option<String> {
        let usage = self.usage(word);
        self.language.wiktionary_address(&usage.lemma.unwrap_or(usage.spelling))
    }

    /// Fails for a language whose words have no [commonness](Usage::commonness).
    pub fn check_has_frequencies(&self) -> Result<()> {
        if self.lines.is_some() {
            return Ok(());
        }
        let others = if cfg!(feature = "builtin") {
            "only the built-in languages have them"
        } else {
            "this build has none for any language"
        };
        let name = self.language.name();
        let message = format!(
            "there are no word frequencies for {name}, so no word is known to be common; {others}"
        );
        Err(Error::input(Cause::NoFrequencies { language: self.language.code().into() }, message))
    }

    /// Looks up a word, in any letter case and with or without its accents.
    pub fn usage(&self, word: &str) -> Usage {
        let word = self.language.quote(word);
        let line = self.rest_of_line(&word).collect::<Vec<u8>>();
        let line = String::from_utf8_lossy(&line);
        let mut fields = line.split('\t').skip(1);
        let spelling = fields.next().and_then(|accents| self.with_accents(&word, accents));
        let spelling = spelling.unwrap_or_else(|| word.clone());
        let lemma = fields.next().and_then(|edit| apply(edit, &word));
        let commonness = match line.bytes().next() {
            _ if self.lines.is_none() => None,
            Some(mark) => Some(Commonness::from_mark(mark)),
            None => Some(Commonness::Rare),
        };
        Usage { spelling, lemma, commonness, is_offensive: line.starts_with(char::is_uppercase) }
    }

    /// `0É2É` turns ELEVE into ÉLEVÉ.
    fn with_accents(&self, word: &str, accents: &str) -> Option<String> {
        let mut spelling = String::new();
        let mut copied = 0;
        for accent in accents.split_inclusive(char::is_alphabetic) {
            let letter = accent.trim_start_matches(|c: char| c.is_ascii_digit());
            let earlier = accent.strip_suffix(letter)?.parse().ok()?;
            let plain = self.language.fold(letter)?;
            let (at, _) = word.match_indices(&plain).nth(earlier)?;
            spelling += word.get(copied..at)?;
            spelling += letter;
            copied = at + plain.len();
        }
        Some(spelling + &word[copied..])
    }

    /// Every word that it knows to be offensive, as it is played. A dictionary may lack many of them.
    pub(crate) fn offensive_words(&self) -> Vec<String> {
        let mut words = Vec::new();
        let Some(lines) = &self.lines else { return words };
        let mut lines = lines.stream();
        while let Some((line, _)) = lines.next() {
            if let Some(tab) = line.iter().position(|&byte| byte == b'\t')
                && line.get(tab + 1).is_some_and(u8::is_ascii_uppercase)
            {
                words.push(String::from_utf8_lossy(&line[..tab]).into_owned());
            }
        }
        words
    }

    /// A quicker [`usage`](Self::usage), for a word as it is played.
    pub(crate) fn is_common(&self, word: &str) -> bool {
        self.rest_of_line(word).next().map(Commonness::from_mark) == Some(Commonness::Common)
    }

    /// The bytes that follow a word and its tab. A word has one line, so they never branch.
    fn rest_of_line(&self, word: &str) -> impl Iterator<Item = u8> {
        let lines = if word.contains('\t') { None } else { self.lines.as_deref() };
        let mut node = lines.and_then(|lines| after_word(lines, word));
        std::iter::from_fn(move || {
            let arc = node?.transitions().next()?;
            node = Some(lines?.node(arc.addr));
            Some(arc.inp)
        })
    }
}

/// The node after a word and the tab that ends it.
fn after_word<'a>(lines: &'a Lines, word: &str) -> Option<Node<'a>> {
    let mut node = lines.root();
    for byte in word.bytes() {
        node = lines.node(node.transition_addr(node.find_input(byte)?));
    }
    let tab = node.find_input(b'\t')?;
    Some(lines.node(node.transition_addr(tab)))
}

fn check(file: &[u8]) -> Result<()> {
    Fst::new(file).and_then(|lines| lines.verify()).map_err(|error| {
        Error::new(ErrorKind::Dictionary, Cause::Damaged, "the lexicon is damaged; get it again")
            .caused_by(error)
    })
}

/// `4ARE` turns MACINEREI into MACINARE.
fn apply(edit: &str, word: &str) -> Option<String> {
    let added = edit.trim_start_matches(|c: char| c.is_ascii_digit());
    let dropped: usize = edit.strip_suffix(added)?.parse().ok()?;
    Some(word.get(..word.len().checked_sub(dropped)?)?.to_owned() + added)
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lexicon({})", self.language.code())
    }
}
