//! A question and its options, asked in JSON.

use std::collections::BTreeMap;
use std::num::NonZero;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::any::Answer;
use super::players::Players;
use crate::engine::Engine;
use crate::engine::options::{Command, Group, Options, options_of, wrong_value};
use crate::error::{Cause, Error, Limit, Result};
use crate::model::grid::{Grid, GridParser};
use crate::names;
use crate::text::excerpt;

/// An answer is whole in memory before any of it is written.
const MOST_GRIDS: u64 = 10_000;
const MOST_CELLS_IN_ALL: u64 = 4_000_000;

/// A request such as `{"id": 7, "grid": "cas ero mit", "options": {"words": true, "top": 3}}`.
///
/// Parsing checks only that it is a JSON object, so that the answer to a wrong grid or option can
/// still repeat the id.
///
/// ```
/// # #[cfg(feature = "builtin")] {
/// use ruzzle::answer::Request;
/// use ruzzle::{Dictionary, Engine, Options};
///
/// let request = Request::parse(r#"{"command": "explain", "grid": "cas ero mit", "word": "caro"}"#)?;
/// let options = request.options(&Options::default())?;
/// let answer = request.answer(&mut Engine::new(Dictionary::builtin("it")?), &options)?;
/// assert_eq!(serde_json::to_value(answer).unwrap()["score"], 6);
/// # }
/// # Ok::<(), ruzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Request(
    /// Values stay as they were written, so that an id comes back digit for digit.
    BTreeMap<String, Box<RawValue>>,
);

impl Request {
    /// Reads one JSON object.
    pub fn parse(json: &str) -> Result<Self> {
        serde_json::from_str(json).map(Self).map_err(|error| {
            let message = format!(
                "the request is not valid JSON ({error}); write it on one line, as in {}",
                example(Command::Record)
            );
            Error::input(Cause::Malformed, message).caused_by(error)
        })
    }

    /// Whether it has an id, which may be any JSON value.
    pub fn has_id(&self) -> bool {
        self.id().is_some()
    }

    pub(super) fn id(&self) -> Option<&RawValue> {
        self.0.get("id").map(Box::as_ref)
    }

    /// The command that it names, or else [`Command::Record`].
    pub fn command(&self) -> Result<Command> {
        match self.read::<String>("command", "a name in quotes")? {
            Some(name) => name.parse(),
            None => Ok(Command::Record),
        }
    }

    /// Its options, over the `defaults` of whoever answers it. A request that names its command
    /// takes no default about what the answer shows.
    ///
    /// It may lower the timeout but not raise it, and that one timeout bounds all its work. It may
    /// ask for up to 10,000 grids.
    pub fn options(&self, defaults: &Options) -> Result<Options> {
        let command = self.command()?;
        self.check_keys(command)?;
        let own = Options::read(command, &self.given_options()?)?;

        let mut options = own.clone();
        for option in options_of(command) {
            let is_inherited = command == Command::Record || option.group != Group::Output;
            if is_inherited {
                (option.inherit)(&mut options, defaults);
            }
        }
        if own.top.is_some() {
            options.all = own.all;
        }
        if command == Command::Record && options.words != Some(true) {
            own.check_needs_no_words()?;
            options.words = Some(false);
        }
        options.has_shared_timeout = true;
        check_timeout(&options, defaults)?;
        check_count(&options)?;
        Ok(options)
    }

    /// Answers it under these options, which are usually [its own](Self::options).
    pub fn answer(&self, engine: &mut Engine, options: &Options) -> Result<Answer> {
        let command = self.command()?;
        let parser = options.parser(engine.dictionary().language());
        let grid = || -> Result<Grid> {
            let mut grid = self.grid(&parser)?;
            options.add_bonuses(&mut grid)?;
            Ok(grid)
        };
        Ok(match command {
            Command::Explain => {
                let word: String = self.require("word", "a word in quotes")?;
                Answer::Explain(engine.explain(&word, &grid()?, options)?)
            }
            Command::Review => {
                let Players(players) =
                    self.require("players", "an object with an array of words for each name")?;
                Answer::Review(engine.review(&grid()?, &players, options)?)
            }
            Command::Generate => Answer::Generate(engine.generate(options)?),
            Command::Puzzle => Answer::Puzzle(engine.puzzle(NonZero::<usize>::MIN, options)?),
            Command::Lookup => {
                let words: Vec<String> = self.require("words", "an array of words in quotes")?;
                Answer::Lookup(engine.lookup(&words, options))
            }
            _ => Answer::Solve(engine.solve(&grid()?, options)?),
        })
    }

    /// The grid: typed in a string, or an array of rows. `parser` must have the request's rules.
    pub fn grid(&self, parser: &GridParser) -> Result<Grid> {
        match self.read("grid", "text, or an array of rows")? {
            Some(grid @ (Value::String(_) | Value::Array(_))) => parser.read_json_grid(&grid),
            _ => Err(self.missing("a `grid` in quotes")),
        }
    }

    fn check_keys(&self, command: Command) -> Result<()> {
        let known = [&["id", "command", "options"], inputs_of(command)].concat();
        let Some(key) = self.0.keys().find(|key| !known.contains(&key.as_str())) else {
            return Ok(());
        };
        let key = excerpt(key);
        let message =
            format!("`{key}` is not a key of this request; write one as {}", example(command));
        Err(Error::input(names::unknown(&key, &known), message))
    }

    fn given_options(&self) -> Result<Value> {
        Ok(self.read("options", "an object")?.unwrap_or_default())
    }

    fn read<T: DeserializeOwned>(&self, key: &str, expected: &str) -> Result<Option<T>> {
        let Some(value) = self.0.get(key) else { return Ok(None) };
        read_argument(value.get(), key, expected)
    }

    fn require<T: DeserializeOwned>(&self, key: &str, expected: &str) -> Result<T> {
        self.read(key, expected)?.ok_or_else(|| self.missing(&format!("`{key}`")))
    }

    fn missing(&self, what: &str) -> Error {
        let example = example(self.command().unwrap_or(Command::Record));
        Error::input(Cause::InvalidValue, format!("the request needs {what}, as in {example}"))
    }
}

/// Reads the JSON text of one argument. `expected` says in an error what the argument must be.
pub fn read_argument<T: DeserializeOwned>(json: &str, name: &str, expected: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| wrong_value(name, &json, expected).caused_by(error))
}

/// The keys that a request for this command must have.
pub(super) fn inputs_of(command: Command) -> &'static [&'static str] {
    match command {
        Command::Explain => &["grid", "word"],
        Command::Review => &["grid", "players"],
        Command::Generate | Command::Puzzle => &[],
        Command::Lookup => &["words"],
        _ => &["grid"],
    }
}

fn example(command: Command) -> &'static str {
    match command {
        Command::Solve => r#"{"command": "solve", "grid": "cas ero mit", "options": {"top": 3}}"#,
        Command::Explain => r#"{"command": "explain", "grid": "cas ero mit", "word": "caro"}"#,
        Command::Review => {
            r#"{"command": "review", "grid": "cas ero mit", "players": {"anna": ["caro"]}}"#
        }
        Command::Generate => r#"{"command": "generate", "options": {"count": 2}}"#,
        Command::Puzzle => r#"{"command": "puzzle", "options": {"theme": ["cane", "gatto"]}}"#,
        Command::Lookup => r#"{"command": "lookup", "words": ["casa"]}"#,
        _ => r#"{"id": 7, "grid": "cas ero mit", "options": {"words": true}}"#,
    }
}

fn check_timeout(options: &Options, defaults: &Options) -> Result<()> {
    let Some(most) = defaults.time_limit() else { return Ok(()) };
    let is_raised =
        options.timeout.is_some() && options.time_limit().is_none_or(|limit| limit > most);
    if is_raised {
        let message = format!(
            "a request can only lower `timeout`, so it must be above 0 and at most {}",
            most.as_secs_f64()
        );
        return Err(Error::input(Cause::InvalidValue, message).in_option("timeout"));
    }
    Ok(())
}

fn check_count(options: &Options) -> Result<()> {
    let count = options.count.unwrap_or(1);
    let dice_size = options.dice.as_ref().and_then(|dice| dice.square());
    let size = options.size.or(dice_size).unwrap_or_default();
    let most = MOST_GRIDS.min(MOST_CELLS_IN_ALL / size.cells() as u64);
    if count > most {
        let message = format!(
            "`count` is over the limit of {most} grids of {size} for one request; send several"
        );
        return Err(Error::input(Limit::Grids.of(most), message).in_option("count"));
    }
    Ok(())
}
