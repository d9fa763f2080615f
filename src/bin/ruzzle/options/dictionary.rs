//! Which dictionary, in which language.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use ruzzle::{Dictionary, Encoding, Language};

use crate::{corrections, environment, load};

#[derive(Args)]
#[command(next_help_heading = "Dictionary")]
pub struct DictionaryOptions {
    /// `it`, `en`, an installed name, a compiled file or a word list [default: $RUZZLE_DICT, else the language's own]
    #[arg(long, value_name = "NAME_OR_PATH")]
    dict: Option<PathBuf>,

    #[command(flatten)]
    pub text: TextOptions,
}

impl DictionaryOptions {
    pub fn load(&self) -> Result<Dictionary> {
        self.load_or(None)
    }

    /// Loads `name`, or without one the dictionary that the options choose.
    pub fn load_or(&self, name: Option<&Path>) -> Result<Dictionary> {
        match name {
            Some(name) => self.text.dictionary(Some(name)),
            None => self.corrected(self.load_uncorrected()?),
        }
    }

    /// For making grids, which a seed must fix whatever the user has corrected.
    pub fn load_uncorrected(&self) -> Result<Dictionary> {
        self.text.dictionary(self.dict.as_deref())
    }

    /// Applies the user's corrections, unless `--dict` was given.
    pub fn corrected(&self, dictionary: Dictionary) -> Result<Dictionary> {
        if self.dict.is_some() { Ok(dictionary) } else { corrections::apply_to(dictionary) }
    }

    pub fn is_default(&self) -> bool {
        self.dict.is_none() && environment::variable("RUZZLE_DICT").is_none()
    }
}

#[derive(Args)]
pub struct TextOptions {
    /// it, en, de, es, fr, nl, pt, or a TOML file [default: the dictionary's, else $RUZZLE_LANG, else it]
    #[arg(long, value_name = "CODE_OR_PATH")]
    lang: Option<PathBuf>,

    /// The encoding of a text file, such as windows-1251 [default: guessed]
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<Encoding>,
}

impl TextOptions {
    pub fn language(&self) -> Result<Option<Language>> {
        self.lang.as_deref().map(|name| load::language(name, self.encoding)).transpose()
    }

    pub fn dictionary(&self, name: Option<&Path>) -> Result<Dictionary> {
        load::chosen_dictionary(name, self.language()?, self.encoding)
    }
}
