//! Resolves a command's flags, once: its dictionary, its query and its encoding.

use std::path::Path;

use anyhow::Result;
use ruzzle::internal::host::environment::variable;
use ruzzle::internal::host::{Access, by_name, corrections, notes};
use ruzzle::internal::{Preferences, Wishes};
use ruzzle::{Dictionary, Encoding, Engine, GridParser, Language, Options, Query, Rules};

use super::flags::Flags;
use crate::console::{environment, terminal};
use crate::input::listener::OnTerminal;

/// What a command works with.
#[derive(Clone)]
pub struct Context {
    /// With their rules and dice loaded.
    pub options: Options,
    pub dictionary: Dictionary,
    pub query: Query,
    pub encoding: Option<Encoding>,
    /// What the flags and the variables say of a picture's language and rules.
    pub preferences: Preferences,
    access: Access,
    /// A dictionary that `--dict` names gets no corrections.
    is_dictionary_named: bool,
}

impl Flags {
    pub fn resolve(&self) -> Result<Context> {
        self.resolve_with(Access::Read)
    }

    /// For `live` and `play`. What was chosen on their screens holds where no flag or variable
    /// says otherwise. They make corrections, and so apply them to a named dictionary too.
    #[cfg(feature = "fullscreen")]
    pub fn resolve_for_screens(&self) -> Result<Context> {
        let context = self.resolve_uncorrected()?;
        let choices = ruzzle::internal::host::choices::Choices::read();
        let Preferences { flags, variables, .. } = &context.preferences;
        let has_language = flags.language.is_some() || variables.language.is_some();
        let language = choices.language().filter(|_| !has_language);
        let rules = choices.rules().filter(|_| context.options.rules.is_none());
        let mut context = context.switched(language.as_ref(), rules.as_ref())?;
        context.preferences.usual = context.wishes();
        context.always_corrected()
    }

    pub(super) fn resolve_with(&self, access: Access) -> Result<Context> {
        let mut context = self.uncorrected_context(access)?;
        context.dictionary = context.corrected_dictionary()?;
        Ok(context)
    }

    /// For making grids, which a seed must fix whatever the user has corrected.
    pub fn resolve_uncorrected(&self) -> Result<Context> {
        self.uncorrected_context(Access::Read)
    }

    fn uncorrected_context(&self, access: Access) -> Result<Context> {
        let options = self.load_options()?;
        let name = self.dict.as_deref();
        let dictionary = self.open_dictionary(name, None, access)?;
        let query = options.query(&dictionary)?;
        for note in notes::about_rules(&query.rules, dictionary.language()) {
            terminal::note(note);
        }
        Ok(Context {
            preferences: self.preferences(&options, dictionary.language()),
            access,
            options,
            dictionary,
            query,
            encoding: self.encoding,
            is_dictionary_named: name.is_some(),
        })
    }

    /// `language` and the rules in `options` are what a typed grid gets.
    fn preferences(&self, options: &Options, language: &Language) -> Preferences {
        let has_language_flag = self.lang.is_some() || self.dict.is_some();
        let has_language_variable = variable("RUZZLE_LANG").or(variable("RUZZLE_DICT")).is_some();
        let usual = Wishes { language: Some(language.clone()), rules: options.rules.clone() };
        let flags = Wishes {
            language: usual.language.clone().filter(|_| has_language_flag),
            rules: usual.rules.clone().filter(|_| self.rules.is_some()),
        };
        let variables = Wishes {
            language: usual.language.clone().filter(|_| has_language_variable),
            rules: usual.rules.clone(),
        };
        Preferences { flags, variables, usual, ..Preferences::default() }
    }

    /// The options, with their rules and dice.
    pub fn load_options(&self) -> Result<Options> {
        let mut options = self.options.clone();
        options.rules = match self.rules.as_deref() {
            Some(name) => Some(by_name::rules(name)?),
            None => by_name::rules_from_environment()?,
        };
        if let Some(name) = self.dice.as_deref() {
            options.dice = Some(by_name::dice(name)?);
        }
        Ok(options)
    }

    /// The language of `--lang`, if that was given.
    pub fn load_language(&self) -> Result<Option<Language>> {
        match self.lang.as_deref() {
            Some(name) => Ok(Some(by_name::language(name)?)),
            None => Ok(None),
        }
    }

    /// The dictionary called `name`, or else the default one. It has no corrections.
    pub fn load_dictionary(&self, name: Option<&Path>) -> Result<Dictionary> {
        self.open_dictionary(name, self.encoding, Access::Read)
    }

    fn open_dictionary(
        &self,
        name: Option<&Path>,
        encoding: Option<Encoding>,
        access: Access,
    ) -> Result<Dictionary> {
        let language = self.load_language()?;
        Ok(by_name::chosen_dictionary(name, language, encoding, access, &mut OnTerminal)?)
    }

    /// The dictionary called `name`, or else the one that a search would use.
    pub fn dictionary_or(&self, name: Option<&Path>) -> Result<Dictionary> {
        match name {
            Some(_) => self.load_dictionary(name),
            None => Ok(self.resolve()?.dictionary),
        }
    }
}

impl Context {
    pub fn language(&self) -> &Language {
        self.dictionary.language()
    }

    pub fn parser(&self) -> GridParser {
        self.options.parser(self.language())
    }

    pub fn engine(&self) -> Result<Engine> {
        environment::engine(self.dictionary.clone())
    }

    /// With another language and its default dictionary, or other rules, where they are given.
    pub fn switched(&self, language: Option<&Language>, rules: Option<&Rules>) -> Result<Self> {
        let mut context = self.clone();
        if let Some(language) = language.filter(|other| other.code() != self.language().code()) {
            context.dictionary = by_name::default_dictionary(Some(language.clone()), self.access)?;
            context.is_dictionary_named = false;
            context.dictionary = context.corrected_dictionary()?;
        }
        if let Some(rules) = rules {
            context.options.rules = Some(rules.clone());
        }
        context.query = context.options.query(&context.dictionary)?;
        Ok(context)
    }

    /// The language and the rules that are in use.
    #[cfg(feature = "fullscreen")]
    pub fn wishes(&self) -> Wishes {
        Wishes { language: Some(self.language().clone()), rules: Some(self.query.rules.clone()) }
    }

    /// With the user's corrections as they are now, even on a named dictionary.
    #[cfg(feature = "fullscreen")]
    pub fn always_corrected(mut self) -> Result<Self> {
        self.dictionary = corrections::apply_to(self.dictionary)?;
        Ok(self)
    }

    pub fn corrected_dictionary(&self) -> Result<Dictionary> {
        if self.is_dictionary_named {
            return Ok(self.dictionary.clone());
        }
        Ok(corrections::apply_to(self.dictionary.clone())?)
    }

    /// Whether the user has left the choice of dictionary to the program.
    pub fn has_default_dictionary(&self) -> bool {
        !self.is_dictionary_named && variable("RUZZLE_DICT").is_none()
    }
}
