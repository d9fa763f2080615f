//! The language and the rules, which every page shows and F2 changes.

use std::fmt;

use anyhow::Result;
use ruzzle::internal::host::choices::Choices;
use ruzzle::internal::report::setting::game_played;
use ruzzle::{Language, Rules};

use super::canvas::Message;
use super::menu::{Column, Menu};
use super::session::Session;
use crate::options::Context;

#[derive(Clone, Debug)]
pub struct Setting {
    pub language: Language,
    pub rules: Rules,
    /// What else a change does.
    pub warning: Option<&'static str>,
}

/// The user chose another language or other rules. No page can go on with the old ones, so this
/// travels as an error to the command, which starts its pages again.
#[derive(Debug)]
pub struct Switch {
    pub language: Language,
    pub rules: Rules,
    /// Why the choice will not outlast this run, if it will not.
    pub save_error: Option<ruzzle::Error>,
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&game_played(&self.language, &self.rules))
    }
}

impl std::error::Error for Switch {}

impl Setting {
    pub fn of(context: &Context) -> Self {
        let rules = context.query.rules.clone();
        Self { language: context.language().clone(), rules, warning: None }
    }

    /// Lets the user choose, and remembers what changed.
    pub(super) fn ask_for_another(&self, session: &mut Session) -> Result<Option<Switch>> {
        let languages = Language::builtin_codes().into_iter().map(Language::builtin);
        let languages = languages.collect::<Result<_, _>>()?;
        let (languages, language) = with_current(languages, &self.language, Language::code);
        let rule_sets = Rules::builtin_names().into_iter().map(Rules::builtin);
        let rule_sets = rule_sets.collect::<Result<_, _>>()?;
        let (rule_sets, rules) = with_current(rule_sets, &self.rules, Rules::name);

        let mut columns = [
            Column {
                heading: "Language",
                items: names(&languages, Language::name),
                chosen: language,
            },
            Column { heading: "Rules", items: names(&rule_sets, Rules::name), chosen: rules },
        ];
        let message = self.warning.map(|text| Message::Plain(text.into())).unwrap_or_default();
        let menu = Menu { title: "Language and rules", message, columns: &mut columns };
        if !menu.run(session)? {
            return Ok(None);
        }
        let language = &languages[columns[0].chosen];
        let rules = &rule_sets[columns[1].chosen];
        let new_language = Some(language).filter(|&language| *language != self.language);
        let new_rules = Some(rules).filter(|&rules| *rules != self.rules);
        if new_language.is_none() && new_rules.is_none() {
            return Ok(None);
        }
        let save_error = Choices::remember(new_language, new_rules).err();
        Ok(Some(Switch { language: language.clone(), rules: rules.clone(), save_error }))
    }
}

/// The built-in choices with the `current` one, which may be from a file, and where that is.
fn with_current<T: Clone>(
    mut choices: Vec<T>,
    current: &T,
    name: fn(&T) -> &str,
) -> (Vec<T>, usize) {
    let at = choices.iter().position(|choice| name(choice) == name(current));
    let at = at.unwrap_or(choices.len());
    choices.resize(choices.len().max(at + 1), current.clone());
    choices[at] = current.clone();
    (choices, at)
}

fn names<T>(choices: &[T], name: fn(&T) -> &str) -> Vec<String> {
    choices.iter().map(|choice| name(choice).to_owned()).collect()
}
