//! An error as data, so that a front end can word it in its own language.

use serde::Serialize;

/// What exactly went wrong. In JSON its name is the `code`, such as `not-a-letter`.
///
/// A cell is its row and its column, each counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its own fields")]
pub enum Cause {
    /// The grid has no tiles.
    EmptyGrid,
    /// This `character` is not in the alphabet.
    NotALetter { character: char },
    /// This `text` is not one tile.
    NotATile { text: String },
    /// This `text` is not a bonus.
    NotABonus { text: String },
    /// This `text` is not a value that the tile can have.
    NotATileValue { text: String },
    /// A hole was given a bonus.
    BonusOnHole,
    /// This `cell` has another bonus already.
    SecondBonus { cell: [usize; 2] },
    /// A table has nothing between two separators.
    EmptyCell,
    /// A row has this `width`, and most others have the `expected` one.
    RaggedRow { width: usize, expected: usize },
    /// The number of `tiles` is not a square.
    NotSquare { tiles: usize },
    /// The grid does not have the `rows` and `cols` that it was said to have.
    WrongSize { rows: usize, cols: usize },
    /// This `cell` is outside the grid.
    OutsideGrid { cell: [usize; 2] },
    /// The text has several grids, where one was wanted.
    SeveralGrids,
    /// A path cannot go on to this `cell`.
    BrokenPath { cell: [usize; 2] },

    /// The editor has no cell left for another tile.
    GridIsFull,
    /// The tiles in the editor do not fit a smaller size.
    NoRoom,
    /// The editor has no tile to put a bonus on.
    NoTileChosen,
    /// The editor waits for the `]` of a tile.
    UnclosedTile,
    /// The editor still has this `count` of empty cells.
    UnfilledCells { count: usize },

    /// This `name` is not one of the `choices`.
    UnknownName { name: String, choices: Vec<String> },
    /// A value is missing, has the wrong form, or is out of its range.
    InvalidValue,
    /// The option cannot be used with the value that this `other` one has.
    ConflictingOption { other: String },
    /// Something is over a `limit`, which allows this `most`.
    OverLimit { limit: Limit, most: u64 },
    /// This algorithm or this processor cannot do what was asked.
    Unsupported,

    /// A text breaks the rules of its format.
    Malformed,
    /// A file that should be text is binary.
    BinaryFile,
    /// A file is cut short or changed.
    Damaged,
    /// A file is from a newer version.
    NewerFormat,
    /// Reading or writing failed.
    Io,

    /// This `word` cannot be played in the language.
    NotAWord { word: String },
    /// A list has fewer words than the `needed` number.
    TooFewWords { needed: usize },
    /// A list is hunspell's, which has stems in place of words.
    Stems,
    /// The dictionary is for this other `language`.
    OtherLanguage { language: String },
    /// It is not known which words are common in this `language`.
    NoFrequencies { language: String },

    /// No grid can be as it was asked to be.
    ImpossibleGrid,
    /// The grid that was given to play has no word that counts.
    NoWordsToFind,
    /// This `word` cannot be hidden in the grid.
    CannotHide { word: String },
    /// This number of `dice` does not fill the grid.
    WrongDiceCount { dice: usize },

    /// The file is not a picture.
    NotAPicture,
    /// The picture is in this `format`, which cannot be read.
    UnreadablePicture { format: String },
    /// The picture shows no grid.
    NoGridInPicture,
    /// The picture's letters are not those of this `language`.
    OtherAlphabet { language: String },
    /// The picture does not tell its game. The `choices` are the built-in rules, likeliest first.
    UnknownGame { choices: Vec<String> },
    /// The picture of this `game` does not tell its language. The `choices` are codes, likeliest first.
    UnknownLanguage { game: String, choices: Vec<String> },

    /// The search used up its `seconds`. A comparison has none to give.
    TimedOut { seconds: Option<f64> },
    /// The search was stopped.
    Cancelled,
    /// The search has more paths than can be visited.
    TooManyPaths,
    /// The system has no more memory to give.
    OutOfMemory,
}

/// What a [`Cause::OverLimit`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Limit {
    /// The cells of a grid.
    Cells,
    /// The letters on a tile.
    TileLetters,
    /// The bytes of a file, or of one of its lines.
    FileBytes,
    /// The pixels of a picture.
    Pixels,
    /// The words of a dictionary.
    Words,
    /// The grids of one request.
    Grids,
    /// The bits of a score.
    ScoreBits,
    /// The bytes that a search holds.
    SearchBytes,
    /// The steps of a trace that is drawn.
    Steps,
}

impl Limit {
    pub(crate) fn of(self, most: u64) -> Cause {
        Cause::OverLimit { limit: self, most }
    }
}

/// Where in the input an error arose, as far as that is known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Place {
    /// The line of a file, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    pub line: Option<usize>,
    /// The row of a grid, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    pub row: Option<usize>,
    /// The column of a grid, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    pub col: Option<usize>,
    /// The name of an option, such as `min_length`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    pub option: Option<&'static str>,
    /// Which of many grids, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(required))]
    pub index: Option<usize>,
}
