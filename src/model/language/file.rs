//! The language file: reading it, checking it, and writing it into a dictionary.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::io::Read;
use std::sync::OnceLock;

use serde::Deserialize;
use toml::Spanned;
use unicode_normalization::char::is_combining_mark;

use super::letters::{Definition, Language, Letter, Letters};
use crate::error::Result;
use crate::model::toml_file::TomlFile;
use crate::{limits, names, text};

const BUILTIN: [(&str, &str); 7] = [
    ("it", include_str!("../../../data/languages/it.toml")),
    ("en", include_str!("../../../data/languages/en.toml")),
    ("de", include_str!("../../../data/languages/de.toml")),
    ("es", include_str!("../../../data/languages/es.toml")),
    ("fr", include_str!("../../../data/languages/fr.toml")),
    ("nl", include_str!("../../../data/languages/nl.toml")),
    ("pt", include_str!("../../../data/languages/pt.toml")),
];

/// What people type in place of a code.
const FULL_NAMES: [(&str, &str); 14] = [
    ("italian", "it"),
    ("english", "en"),
    ("inglese", "en"),
    ("german", "de"),
    ("deutsch", "de"),
    ("spanish", "es"),
    ("español", "es"),
    ("french", "fr"),
    ("français", "fr"),
    ("dutch", "nl"),
    ("nederlands", "nl"),
    ("portuguese", "pt"),
    ("tedesco", "de"),
    ("olandese", "nl"),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    code: Spanned<String>,
    name: Option<Spanned<String>>,
    alphabet: Spanned<String>,
    values: BTreeMap<Spanned<String>, u32>,
    #[serde(default)]
    fold: BTreeMap<Spanned<String>, Spanned<String>>,
}

impl Language {
    /// The built-in language with this code.
    pub fn builtin(code: &str) -> Result<Self> {
        // A picture is checked against every language, several times over.
        static PARSED: [OnceLock<Result<Language>>; BUILTIN.len()] = [const { OnceLock::new() }; _];
        let index = names::find(&BUILTIN, &FULL_NAMES, code, "language")?;
        let (_, toml) = BUILTIN[index];
        PARSED[index].get_or_init(|| Self::from_toml(toml)).clone()
    }

    /// The codes that [`builtin`](Self::builtin) takes.
    pub fn builtin_codes() -> Vec<&'static str> {
        names::of(&BUILTIN)
    }

    /// Reads a language file: TOML, as `docs/languages.md` describes.
    pub fn read(reader: impl Read) -> Result<Self> {
        Self::from_toml(&text::read(reader, text::DEFAULT_LANGUAGE)?)
    }

    pub(crate) fn from_toml(text: &str) -> Result<Self> {
        let toml = TomlFile(text);
        let file: File = toml.parse()?;
        let alphabet = file.alphabet(toml)?;
        let readings = file.readings(&alphabet, toml)?;
        Ok(Self::new(
            toml.name(&file.code)?,
            toml.name(file.name.as_ref().unwrap_or(&file.code))?,
            alphabet.clone(),
            file.values(&alphabet, toml)?,
            readings,
        ))
    }

    /// The language as TOML. Equal languages give equal text, however their files were laid out.
    pub(crate) fn to_toml(&self) -> String {
        let Definition { code, name, alphabet, values, readings, .. } = &*self.0;
        // A JSON string with no control character is also a TOML string.
        let quoted = |text: &str| serde_json::Value::from(text);
        let mut toml = format!(
            "code = {}\nname = {}\nalphabet = \"{}\"\n[values]\n",
            quoted(code),
            quoted(name),
            String::from_iter(alphabet)
        );
        let mut by_value = BTreeMap::<u64, String>::new();
        for (&letter, &value) in alphabet.iter().zip(values) {
            by_value.entry(value).or_default().push(letter);
        }
        for (value, letters) in by_value {
            let _ = writeln!(toml, "\"{letters}\" = {value}");
        }
        toml.push_str("[fold]\n");
        let mut by_target = BTreeMap::<&[Letter], String>::new();
        for (&character, letters) in readings.iter().filter(|(c, _)| !alphabet.contains(c)) {
            by_target.entry(letters).or_default().push(character);
        }
        for (target, characters) in by_target {
            let _ = writeln!(toml, "{} = \"{}\"", quoted(&characters), self.spell(target));
        }
        toml
    }
}

impl File {
    fn alphabet(&self, toml: TomlFile) -> Result<Vec<char>> {
        let reject = |reason: String| Err(toml.reject(&self.alphabet, reason));
        let mut alphabet = Vec::new();
        for letter in characters(&self.alphabet).map(upper_case) {
            if !is_letter(letter) {
                return reject(format!("`{letter}` is not a letter"));
            } else if alphabet.contains(&letter) {
                return reject(format!("`{letter}` is in the alphabet twice"));
            } else if alphabet.len() == limits::ALPHABET_LETTERS {
                return reject(format!("the limit is {} letters", limits::ALPHABET_LETTERS));
            }
            alphabet.push(letter);
        }
        if alphabet.is_empty() {
            return reject("the alphabet is empty".into());
        }
        Ok(alphabet)
    }

    fn values(&self, alphabet: &[char], toml: TomlFile) -> Result<Vec<u64>> {
        let mut values = vec![None; alphabet.len()];
        for (group, &value) in &self.values {
            for letter in letters(group, alphabet, toml)?.into_iter().map(usize::from) {
                if values[letter].replace(u64::from(value)).is_some() {
                    let reason = format!("`{}` has two values", alphabet[letter]);
                    return Err(toml.reject(group, reason));
                }
            }
        }
        let missing = |letter| {
            toml.reject(&self.alphabet, format!("`{letter}` has no value; add it to [values]"))
        };
        values
            .iter()
            .zip(alphabet)
            .map(|(value, letter)| value.ok_or_else(|| missing(letter)))
            .collect()
    }

    fn readings(&self, alphabet: &[char], toml: TomlFile) -> Result<BTreeMap<char, Letters>> {
        let mut readings = BTreeMap::new();
        for (&character, letter) in alphabet.iter().zip(0..) {
            readings.insert(character, Letters::from_slice(&[letter]));
        }
        for (group, target) in &self.fold {
            let target_letters = letters(target, alphabet, toml)?;
            if target_letters.len() > limits::TILE_LETTERS {
                let reason =
                    format!("a character folds to at most {} letters", limits::TILE_LETTERS);
                return Err(toml.reject(target, reason));
            }
            for character in characters(group) {
                let may_fold_away = target_letters.is_empty() && !character.is_control();
                if !is_letter(character) && !may_fold_away {
                    let reason =
                        format!("`{character}` is not a letter, so it can only fold to \"\"");
                    return Err(toml.reject(group, reason));
                }
                if readings.insert(character, target_letters.clone()).is_some() {
                    let reason = format!("`{character}` is in the alphabet, or folded twice");
                    return Err(toml.reject(group, reason));
                }
            }
        }
        // The other case follows, unless the file gives it a reading of its own, as Turkish must.
        for other_case in [upper_case, lower_case] {
            for (character, letters) in readings.clone() {
                readings.entry(other_case(character)).or_insert(letters);
            }
        }
        Ok(readings)
    }
}

/// In Thai and in the scripts of India, some letters are marks that combine with the one before.
fn is_letter(character: char) -> bool {
    character.is_alphabetic() || is_combining_mark(character)
}

fn characters(group: &Spanned<String>) -> impl Iterator<Item = char> {
    group.get_ref().chars().filter(|c| !c.is_whitespace())
}

fn letters(group: &Spanned<String>, alphabet: &[char], toml: TomlFile) -> Result<Letters> {
    let letter = |character| match alphabet.iter().position(|&c| c == upper_case(character)) {
        Some(number) => Ok(number as Letter),
        None => Err(toml.reject(group, format!("`{character}` is not in the alphabet"))),
    };
    characters(group).map(letter).collect()
}

fn upper_case(character: char) -> char {
    only(character.to_uppercase()).unwrap_or(character)
}

fn lower_case(character: char) -> char {
    only(character.to_lowercase()).unwrap_or(character)
}

fn only(mut characters: impl ExactSizeIterator<Item = char>) -> Option<char> {
    if characters.len() == 1 { characters.next() } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_survives_being_stored() {
        for (code, _) in BUILTIN {
            let language = Language::builtin(code).unwrap();
            assert_eq!(language.code(), code);
            assert_eq!(Language::from_toml(&language.to_toml()).unwrap(), language);
        }
    }
}
