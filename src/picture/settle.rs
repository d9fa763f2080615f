//! Chooses the rules and the language to score a picture by. It never guesses.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::scan::Scan;
use crate::error::{Cause, Error, Result};
use crate::model::grid::GridParser;
use crate::model::language::Language;
use crate::model::rules::Rules;

/// A language, rules, both or neither.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct Wishes {
    pub language: Option<Language>,
    pub rules: Option<Rules>,
}

/// The answers that a user chose to have remembered. They hold only where a picture does not tell.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Answers {
    /// The name of the rules for a picture of no known game.
    pub rules: Option<String>,
    /// The code of a language, by the name of the rules.
    pub languages: BTreeMap<String, String>,
}

/// What is known besides the picture, from the strongest.
#[derive(Clone, Debug, Default)]
pub struct Preferences {
    /// These overrule the picture.
    pub flags: Wishes,
    /// These yield to it.
    pub variables: Wishes,
    /// These are the last resort before a question.
    pub answers: Answers,
    /// What a typed grid gets. A diagram gets it too, and a question offers its language first.
    pub usual: Wishes,
}

/// What to score a picture by.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Settled {
    pub language: Language,
    pub rules: Rules,
    /// Where a flag overruled the picture.
    pub notes: Vec<String>,
}

impl Settled {
    /// What makes a grid of the picture.
    pub fn parser(&self) -> GridParser {
        GridParser::new(&self.language, &self.rules)
    }
}

impl Scan {
    /// Fails with [`Cause::UnknownGame`] or [`Cause::UnknownLanguage`] where the user must be asked.
    pub fn settle(&self, preferences: &Preferences) -> Result<Settled> {
        let rules = self.rules_by(preferences, None).ok_or_else(|| self.unknown_game())?;
        let fitting = self.languages(&self.game(None).unwrap_or_else(|| rules.clone()));
        let language = self.language_by(preferences, &rules, &fitting);
        let language = language.ok_or_else(|| unknown_language(&rules, &fitting, preferences))?;
        Ok(self.settled(language, &fitting, preferences))
    }

    /// For reading a grid that is not to be scored, where a likely language and rules will do.
    pub fn settle_for_reading(&self, preferences: &Preferences) -> Result<Settled> {
        let rules = self.rules_by(preferences, None).unwrap_or_default();
        let fitting = self.languages(&self.game(None).unwrap_or_else(|| rules.clone()));
        let language = self.language_by(preferences, &rules, &fitting);
        let language = match language.or_else(|| fitting.first().cloned()) {
            Some(language) => language,
            None => usual_language(preferences)?,
        };
        Ok(self.settled(language, &fitting, preferences))
    }

    fn rules_by(&self, preferences: &Preferences, language: Option<&Language>) -> Option<Rules> {
        let Preferences { flags, variables, answers, usual } = preferences;
        let for_a_diagram = usual.rules.clone().filter(|_| self.is_a_diagram);
        let answered = || Rules::builtin(answers.rules.as_ref()?).ok();
        let shown = || for_a_diagram.or_else(|| self.game(language));
        flags.rules.clone().or_else(shown).or_else(|| variables.rules.clone()).or_else(answered)
    }

    fn language_by(
        &self,
        preferences: &Preferences,
        rules: &Rules,
        fitting: &[Language],
    ) -> Option<Language> {
        let Preferences { flags, variables, answers, .. } = preferences;
        if flags.language.is_some() {
            return flags.language.clone();
        }
        let answer = answers.languages.get(rules.name());
        let answered = answer.and_then(|code| Language::builtin(code).ok());
        let is_possible = |language: &Language| fitting.is_empty() || is_among(language, fitting);
        // A variable may name a file with other values for the picture's own language.
        let preferred = variables.language.iter().cloned().chain(answered).find(is_possible);
        match fitting {
            [] if self.is_a_diagram => usual_language(preferences).ok(),
            [only] => preferred.or_else(|| Some(only.clone())),
            _ => preferred,
        }
    }

    fn settled(
        &self,
        language: Language,
        fitting: &[Language],
        preferences: &Preferences,
    ) -> Settled {
        let rules = self.rules_by(preferences, Some(&language)).unwrap_or_default();
        let mut notes = Vec::new();
        // The same dice are played by several rules.
        let is_telling = !self.is_a_diagram && !self.board.has_dice;
        if let Some(game) = self.game(None).filter(|game| is_telling && game.name() != rules.name())
        {
            notes.push(format!(
                "the picture shows {}, but the {} rules are used, as asked",
                game.name(),
                rules.name()
            ));
        }
        if !fitting.is_empty() && !is_among(&language, fitting) {
            let shown = Vec::from_iter(fitting.iter().map(Language::name)).join(" or ");
            notes.push(format!(
                "the picture shows {shown}, but is read as {}, as asked",
                language.name()
            ));
        }
        Settled { language, rules, notes }
    }

    fn unknown_game(&self) -> Error {
        let choices = Vec::from_iter(self.likely_games().iter().map(|game| game.name().to_owned()));
        let message = format!(
            "the picture does not tell which game it is of; give --rules, with one of {}",
            choices.join(", ")
        );
        Error::input(Cause::UnknownGame { choices }, message).in_option("rules")
    }
}

fn is_among(language: &Language, languages: &[Language]) -> bool {
    languages.iter().any(|other| other.code() == language.code())
}

fn usual_language(preferences: &Preferences) -> Result<Language> {
    preferences.usual.language.clone().map_or_else(|| Language::builtin("it"), Ok)
}

/// The choices are the languages that fit, or all of them if the picture has no numbers to go by.
fn unknown_language(rules: &Rules, fitting: &[Language], preferences: &Preferences) -> Error {
    let mut codes = Vec::from_iter(fitting.iter().map(Language::code));
    if codes.is_empty() {
        codes = Language::builtin_codes();
    }
    let usual = preferences.usual.language.as_ref().map(Language::code);
    codes.sort_by_key(|&code| Some(code) != usual);
    let message = format!(
        "the picture does not tell which language it is in; give --lang, with one of {}",
        codes.join(", ")
    );
    let choices = codes.into_iter().map(String::from).collect();
    Error::input(Cause::UnknownLanguage { game: rules.name().into(), choices }, message)
        .in_option("lang")
}
