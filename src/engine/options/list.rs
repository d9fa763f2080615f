//! The one list of options.

use std::time::Duration;

use super::command::Command::{
    self, Compare, DictEdit, DictInfo, Experiment, Explain, Generate, Live, Lookup, Optimize, Play,
    Prove, Puzzle, Read, Record, Review, Solve, Totals, Trace,
};
use super::form::Form::{
    self, AtLeast, Between, Cell, Cells, Pattern, Seconds, Switch, Word, WordFile, Words,
};
use super::form::Group::{self, Dictionary, Grid, Output, Search, Task};
use super::slot::Slot;
use crate::generate::{Dice, Objective};
use crate::model::grid::{Position, Size};
use crate::model::rules::Rules;
use crate::model::solution::Order;
use crate::search::{Algorithm, Goal};

/// The commands that list a grid's words.
const LISTING: &[Command] = &[Solve, Record];
/// The commands whose work is a search of grids that they are given.
const SEARCHING: &[Command] = &[Solve, Record, Totals, Command::Words, Compare, Trace];
/// The commands about a round that is played on a grid.
const PLAYING: &[Command] = &[Explain, Review, Live, Play];
/// The commands that make their own grids.
const MAKING: &[Command] = &[Generate, Experiment, Optimize, Puzzle];

/// One option's entry in the list.
#[derive(Debug)]
#[non_exhaustive]
pub struct OptionInfo {
    /// The option's key in JSON.
    pub name: &'static str,
    /// One line on what it does.
    pub help: &'static str,
    /// What its value looks like.
    pub form: Form,
    /// What it is about.
    pub group: Group,
    /// Gives the option's field in an [`Options`].
    pub slot: fn(&mut Options) -> Slot<'_>,
    /// The groups of commands that take it.
    commands: &'static [&'static [Command]],
    /// Fills its field from the second options, unless it has a value.
    pub(crate) inherit: fn(&mut Options, &Options),
}

impl OptionInfo {
    /// The option's flag, without the leading `--`.
    pub fn flag(&self) -> String {
        self.name.replace('_', "-")
    }

    /// Whether this command takes it.
    pub fn is_for(&self, command: Command) -> bool {
        self.commands.iter().any(|group| group.contains(&command))
    }
}

/// The options that a command takes.
pub(crate) fn options_of(command: Command) -> impl Iterator<Item = &'static OptionInfo> {
    OPTIONS.iter().filter(move |option| option.is_for(command))
}

/// Makes the struct and its list of entries. An entry's comment is also its help.
macro_rules! options {
    ($(#[doc = $help:literal] $name:ident: $type:ty = ($form:expr, $group:expr, $($commands:expr),+),)*) => {
        /// The options of a question to an [`Engine`](crate::Engine). `None` is an option's default,
        /// and a command ignores those that are not its own.
        ///
        /// An engine has its dictionary already, so `dict` and `lang` are for whoever chooses it.
        ///
        /// ```
        /// let mut options = ruzzle::Options::default();
        /// options.rules = Some(ruzzle::Rules::builtin("boggle")?);
        /// options.top = Some(10);
        /// # Ok::<(), ruzzle::Error>(())
        /// ```
        #[derive(Clone, Debug, Default)]
        pub struct Options {
            $(#[doc = $help] pub $name: Option<$type>,)*
            /// Whether errors call an option `--min-length`, or `min_length`.
            pub(super) are_flags: bool,
            /// Whether `timeout` bounds all the grids of `generate` together, or each by itself.
            pub(crate) has_shared_timeout: bool,
        }

        /// Every option, in the order of the help.
        pub const OPTIONS: &[OptionInfo] = &[$(OptionInfo {
            name: stringify!($name),
            help: $help.trim_ascii(),
            form: $form,
            group: $group,
            commands: &[$($commands),+],
            slot: |options| Slot::from(&mut options.$name),
            inherit: |options, defaults| {
                options.$name = options.$name.take().or_else(|| defaults.$name.clone());
            },
        },)*];
    };
}

options! {
    /// How many grids [default: 1]
    count: u64 = (AtLeast(0), Task, &[Generate, Puzzle]),
    /// The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]
    size: Size = (Form::Size, Grid, SEARCHING, PLAYING, &[Generate, Optimize, Prove, Puzzle]),
    /// The same seed gives the same result [default: a random one, which is reported]
    seed: u64 = (AtLeast(0), Task, MAKING, &[Play]),
    /// Take the letters from dice: boggle, big-boggle or paroliere
    dice: Dice = (Form::Dice, Task, &[Generate, Optimize, Play]),
    /// Place the bonuses of this round of Ruzzle
    round: u8 = (Between(1, 3), Task, &[Generate]),
    /// At least this many words
    min_words: usize = (AtLeast(0), Task, &[Generate, Puzzle]),
    /// At most this many words
    max_words: usize = (AtLeast(0), Task, &[Generate, Puzzle]),
    /// At least this many everyday words
    min_common_words: usize = (AtLeast(0), Task, &[Generate, Puzzle]),
    /// Hide a word or name in each grid
    contains: Vec<String> = (Words, Task, &[Generate]),
    /// The words or names to hide, which need not be in the dictionary [default: none, for a grid of everyday words]
    theme: Vec<String> = (Words, Task, &[Puzzle]),
    /// Hide so many words of the theme in each puzzle [default: all]
    per_puzzle: usize = (AtLeast(1), Task, &[Puzzle]),
    /// Fill the grid with the theme, so that each cell is in exactly one word
    cover: bool = (Switch, Task, &[Puzzle]),
    /// In a cover, one more word, which touches two opposite sides
    spanning: String = (Word, Task, &[Puzzle]),
    /// More words that must not be on the grid, besides the offensive ones
    avoid: Vec<String> = (WordFile, Task, &[Puzzle]),
    /// What to make as large as possible [default: score]
    objective: Objective = (Form::Objective, Task, &[Optimize, Prove]),
    /// Search for this long [default: 10]
    seconds: Duration = (Seconds, Task, &[Optimize]),
    /// Try this many grids; only then does a seed fix the result
    iterations: u64 = (AtLeast(1), Task, &[Optimize]),
    /// Strike the words that several players found [default: as the rules say; Boggle's do]
    cancel_shared: bool = (Switch, Task, &[Review]),
    /// Count the words that several players found, whatever the rules say
    keep_shared: bool = (Switch, Task, &[Review]),

    /// Put a double letter bonus on a cell, counted from 0,0
    dl: Vec<Position> = (Cells, Grid, SEARCHING, PLAYING),
    /// Put a triple letter bonus on a cell
    tl: Vec<Position> = (Cells, Grid, SEARCHING, PLAYING),
    /// Put a double word bonus on a cell
    dw: Vec<Position> = (Cells, Grid, SEARCHING, PLAYING),
    /// Put a triple word bonus on a cell
    tw: Vec<Position> = (Cells, Grid, SEARCHING, PLAYING),

    /// The dictionary: a language's code, or an installed name
    dict: String = (Form::Dictionary, Dictionary, SEARCHING, PLAYING, MAKING, &[Prove, Lookup, DictInfo]),
    /// The language: it, en, de, es, fr, nl or pt
    lang: String = (Form::Language, Dictionary, SEARCHING, PLAYING, MAKING, &[Prove, Lookup, DictInfo, DictEdit, Read]),

    /// How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament, squaredle, paroliere or spellcast
    rules: Rules = (Form::Rules, Search, SEARCHING, PLAYING, MAKING, &[Prove, Read]),
    /// Let paths go only up, down, left and right
    no_diagonals: bool = (Switch, Search, SEARCHING, MAKING, &[Prove, Explain, Review, Live]),
    /// Limit on one grid's search, in seconds; 0 for none [default: 10]
    timeout: Duration = (Seconds, Search, SEARCHING, PLAYING, MAKING),
    /// Count only words of at least so many letters [default: as the rules say]
    min_length: usize = (AtLeast(0), Search, SEARCHING, PLAYING, MAKING, &[Prove]),
    /// Count only words of at most so many letters, and search no deeper
    max_length: usize = (AtLeast(1), Search, SEARCHING, MAKING, &[Prove, Live]),
    /// Count only words with a path through this cell
    through: Position = (Cell, Search, SEARCHING),
    /// Count only everyday words
    common: bool = (Switch, Search, SEARCHING, PLAYING),
    /// Count only words that fit: ? is one letter and * any run, as in 'c?s*'
    matching: String = (Pattern, Search, SEARCHING),
    /// How to search; all give the same result [default: fast]
    algorithm: Algorithm = (Form::Algorithm, Search, LISTING),
    /// Find every word, or one of the highest score [default: all]
    goal: Goal = (Form::Goal, Search, &[Compare, Trace, Experiment]),
    /// Time each algorithm this many times [default: until the figure is steady]
    runs: usize = (Between(1, 1_000_000), Search, &[Compare, Experiment]),
    /// Stop after visiting this many paths; 0 for all [default: 10000]
    steps: u64 = (AtLeast(0), Search, &[Trace]),

    /// List each grid's words as well as its totals
    words: bool = (Switch, Output, &[Record]),
    /// Keep only so many of the best words; the totals do not change
    top: usize = (AtLeast(0), Output, LISTING, &[Command::Words]),
    /// Keep every word, whatever limit was set before
    all: bool = (Switch, Output, LISTING),
    /// The order of the words kept [default: score]
    sort: Order = (Form::Order, Output, LISTING, &[Command::Words, Live]),
    /// Words and paths only, in alphabetical order
    no_scores: bool = (Switch, Output, LISTING),
    /// List every path of each word, with its own score
    all_paths: bool = (Switch, Output, LISTING),
    /// Give each word its spelling, commonness and lemma, and say if it is offensive
    details: bool = (Switch, Output, &[Solve, Record, Lookup]),
}
