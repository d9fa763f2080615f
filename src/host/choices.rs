//! What the user chose on a screen, kept for the next run in the data folder's `choices.json`.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::folder;
use crate::error::{Context, Result};
use crate::model::language::Language;
use crate::model::rules::Rules;
#[cfg(feature = "screenshot")]
use crate::picture::Answers;
use crate::{atomic_write, lock};

/// Each is the name of something built in.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Choices {
    /// For `live` and `play`.
    language: Option<String>,
    rules: Option<String>,
    /// For pictures that do not tell their game or their language.
    #[cfg(feature = "screenshot")]
    pub pictures: Answers,
    /// The keys of later versions, which must outlive a change by this one.
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

fn path() -> Result<PathBuf> {
    Ok(folder::path()?.join("choices.json"))
}

impl Choices {
    /// A choice is quickly made again, so a file that cannot be read counts as empty.
    pub fn read() -> Self {
        let file = path().ok().and_then(|path| fs::read(path).ok());
        file.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    pub fn language(&self) -> Option<Language> {
        Language::builtin(self.language.as_ref()?).ok()
    }

    pub fn rules(&self) -> Option<Rules> {
        Rules::builtin(self.rules.as_ref()?).ok()
    }

    /// Keeps the earlier choice of whichever is `None`.
    pub fn remember(language: Option<&Language>, rules: Option<&Rules>) -> Result<()> {
        Self::edit(|choices| {
            if let Some(language) = language {
                choices.language = Some(language.code().into());
            }
            if let Some(rules) = rules {
                choices.rules = Some(rules.name().into());
            }
        })
    }

    pub fn edit(change: impl FnOnce(&mut Self)) -> Result<()> {
        let _lock = lock::folder(&folder::create()?);
        let mut choices = Self::read();
        change(&mut choices);
        let path = path()?;
        let json = serde_json::to_vec_pretty(&choices).expect("the choices are plain text");
        atomic_write::replace(&path, &json)
            .with_context(|| format!("the choice was not saved in {}", path.display()))
    }
}
