//! The one list of options.

use std::time::Duration;

use serde_json::Value;

use super::command::Command::{self, Explain, Generate, Lookup, Record, Review, Solve};
use super::form::Form::{
    self, AtLeast, Between, Cell, Cells, Name, Pattern, Seconds, Switch, Words,
};
use super::form::Group::{Dictionary, Grid, Output, Search, Task};
use super::form::OptionInfo;
use super::values::read_value;
use crate::error::Result;
use crate::generate::Dice;
use crate::grid::{Position, Size};
use crate::language::Language;
use crate::rules::Rules;
use crate::search::Algorithm;
use crate::solution::Order;

const SOLVING: &[Command] = &[Solve, Record];
const WITH_A_GIVEN_GRID: &[Command] = &[Solve, Record, Explain, Review];
const WITH_ANY_GRID: &[Command] = &[Solve, Record, Explain, Review, Generate];
const EVERY_COMMAND: &[Command] = &[Solve, Record, Explain, Review, Generate, Lookup];

/// Makes the struct, and all that must name each of its fields. An entry's comment is also its help.
macro_rules! options {
    ($(#[doc = $help:literal] $name:ident: $type:ty = ($form:expr, $group:expr, $commands:expr),)*) => {
        /// The options of a question to an [`Engine`](crate::Engine). `None` is an option's default,
        /// and a command ignores those that are not its own.
        ///
        /// An engine has its dictionary already, so `dict` and `lang` are for whoever chooses it.
        #[derive(Clone, Debug, Default)]
        pub struct Options {
            $(#[doc = $help] pub $name: Option<$type>,)*
            /// Whether errors call an option `--min-length`, or `min_length`.
            pub(super) are_flags: bool,
        }

        impl Options {
            /// Every option.
            #[doc(hidden)]
            pub const LIST: &[OptionInfo] = &[$(OptionInfo {
                name: stringify!($name),
                help: $help.trim_ascii(),
                form: $form,
                group: $group,
                commands: $commands,
            },)*];

            /// Gives an option the value that it has in JSON.
            #[doc(hidden)]
            pub fn set(&mut self, option: &OptionInfo, value: &Value) -> Result<()> {
                $(if option.name == stringify!($name) {
                    self.$name = Some(read_value(option, value)?);
                })*
                Ok(())
            }

            /// Takes an option's value from `defaults`, unless it has one of its own.
            pub(crate) fn inherit(&mut self, option: &OptionInfo, defaults: &Self) {
                $(if option.name == stringify!($name) && self.$name.is_none() {
                    self.$name.clone_from(&defaults.$name);
                })*
            }
        }
    };
}

options! {
    /// How many grids [default: 1]
    count: u64 = (AtLeast(0), Task, &[Generate]),
    /// The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]
    size: Size = (Form::Size, Grid, WITH_ANY_GRID),
    /// The same seed gives the same result [default: a random one, which is reported]
    seed: u64 = (AtLeast(0), Task, &[Generate]),
    /// Take the letters from dice: boggle or paroliere
    dice: Dice = (Name(Dice::builtin_names), Task, &[Generate]),
    /// Place the bonuses of this round of Ruzzle
    round: u8 = (Between(1, 3), Task, &[Generate]),
    /// At least this many words
    min_words: usize = (AtLeast(0), Task, &[Generate]),
    /// At most this many words
    max_words: usize = (AtLeast(0), Task, &[Generate]),
    /// At least this many everyday words
    min_common_words: usize = (AtLeast(0), Task, &[Generate]),
    /// Hide a word or name in each grid
    contains: Vec<String> = (Words, Task, &[Generate]),
    /// Strike the words that several players found, as Boggle does
    cancel_shared: bool = (Switch, Task, &[Review]),

    /// Put a double letter bonus on a cell, counted from 0,0
    dl: Vec<Position> = (Cells, Grid, WITH_A_GIVEN_GRID),
    /// Put a triple letter bonus on a cell
    tl: Vec<Position> = (Cells, Grid, WITH_A_GIVEN_GRID),
    /// Put a double word bonus on a cell
    dw: Vec<Position> = (Cells, Grid, WITH_A_GIVEN_GRID),
    /// Put a triple word bonus on a cell
    tw: Vec<Position> = (Cells, Grid, WITH_A_GIVEN_GRID),

    /// The dictionary: `it`, `en` or an installed name
    dict: String = (Name(Vec::new), Dictionary, EVERY_COMMAND),
    /// The language: it, en, de, es, fr, nl or pt
    lang: String = (Name(Language::builtin_codes), Dictionary, EVERY_COMMAND),

    /// How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament, squaredle or paroliere
    rules: Rules = (Name(Rules::builtin_names), Search, WITH_ANY_GRID),
    /// Limit on one grid's search, in seconds; 0 for none [default: 10]
    timeout: Duration = (Seconds, Search, WITH_ANY_GRID),
    /// Count only words of at least so many letters [default: as the rules say]
    min_length: usize = (AtLeast(0), Search, WITH_ANY_GRID),
    /// Count only words of at most so many letters, and search no deeper
    max_length: usize = (AtLeast(1), Search, &[Solve, Record, Generate]),
    /// Count only words with a path through this cell
    through: Position = (Cell, Search, SOLVING),
    /// Count only everyday words
    common: bool = (Switch, Search, WITH_A_GIVEN_GRID),
    /// Count only words that fit: ? is one letter and * any run, as in 'c?s*'
    matching: String = (Pattern, Search, SOLVING),
    /// How to search; all give the same result [default: fast]
    algorithm: Algorithm = (Form::Algorithm, Search, SOLVING),

    /// List each grid's words as well as its totals
    words: bool = (Switch, Output, &[Record]),
    /// Keep only so many of the best words; the totals do not change
    top: usize = (AtLeast(0), Output, SOLVING),
    /// Keep every word, whatever limit was set before
    all: bool = (Switch, Output, SOLVING),
    /// The order of the words kept [default: score]
    sort: Order = (Form::Order, Output, SOLVING),
    /// Words and paths only, in alphabetical order
    no_scores: bool = (Switch, Output, SOLVING),
    /// List every path of each word, with its own score
    all_paths: bool = (Switch, Output, SOLVING),
    /// Give each word its spelling, commonness and lemma
    details: bool = (Switch, Output, &[Solve, Record, Lookup]),
}
