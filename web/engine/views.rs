//! What the app's pages take and give. `tools/types.js` makes their TypeScript types from these.

use ruzzle::game::{Level, Reason};
use ruzzle::internal::game::{Outcome, Record};
use ruzzle::{Grid, Lexicon, Position, Rules, Usage, answer};
use serde::{Deserialize, Serialize};

/// A row and a column, counted from 0.
pub type Cell = (u16, u16);

pub fn cell(at: Position) -> Cell {
    (at.row() as u16, at.col() as u16)
}

pub fn cells(path: &[Position]) -> Vec<Cell> {
    path.iter().copied().map(cell).collect()
}

pub fn positions(cells: Vec<Cell>) -> Vec<Position> {
    cells.into_iter().map(|(row, col)| Position::new(row, col)).collect()
}

/// A grid, as the board draws it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Tiles {
    rows: usize,
    cols: usize,
    cells: Vec<Tile>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Tile {
    text: String,
    value: Option<u64>,
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["DL", "TL", "DW", "TW", null])))]
    bonus: Option<&'static str>,
}

impl Tiles {
    pub fn new(grid: &Grid, rules: &Rules) -> Self {
        let mut cells = Vec::new();
        for cell in grid.cells() {
            let has_value = rules.uses_letter_values() && !cell.is_hole();
            cells.push(Tile {
                text: cell.text(),
                value: has_value.then(|| cell.value()),
                bonus: cell.bonus().map(|bonus| bonus.code()),
            });
        }
        Self { rows: grid.size().rows(), cols: grid.size().cols(), cells }
    }
}

/// A word, as in `solve --details`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct ShownWord {
    word: String,
    score: u64,
    path: Vec<Cell>,
    #[serde(flatten)]
    usage: Usage,
    /// Why a guess does not count.
    pub reason: Option<Reason>,
    /// For a missed word, the player's word that is one tile shorter.
    pub from: Option<String>,
    /// For a guess that was refused, whether the dictionary has it, though it is not common.
    pub is_uncommon: bool,
    /// For a guess in a review, whether it would count if the dictionary had it.
    pub can_be_accepted: bool,
}

impl ShownWord {
    pub fn new(word: &str, score: u64, path: &[Position], lexicon: &Lexicon) -> Self {
        Self {
            word: word.into(),
            score,
            path: cells(path),
            usage: lexicon.usage(word),
            reason: None,
            from: None,
            is_uncommon: false,
            can_be_accepted: false,
        }
    }
}

/// A grid that is being typed.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    /// With a hole for each empty cell.
    pub grid: String,
    pub tiles: Tiles,
    pub empty: Vec<Cell>,
    pub unsure: Vec<Cell>,
    /// Where the next letter goes.
    pub cursor: Option<Cell>,
    /// Where a bonus goes.
    pub chosen: Option<Cell>,
}

/// How far a player has got through a grid's words.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Following {
    /// The word to swipe now, and a few that follow it.
    pub next: Vec<ShownWord>,
    pub waiting: usize,
    pub taken: usize,
    pub points: u64,
    /// The words that were taken or skipped.
    pub bookmark: String,
}

/// What a match is to be like.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct MatchPlan {
    pub rules: String,
    pub side: usize,
    pub rounds: u8,
    /// 0 is no clock.
    pub seconds: u32,
    pub seed: u64,
    /// When the match starts, in seconds since 1970.
    pub started: u64,
    /// The opponent's, if there is one.
    #[cfg_attr(feature = "schema", schemars(with = "Option<f64>"))]
    pub level: Option<Level>,
    pub learns: bool,
    /// The grids, as canonical text. With none, they are made from the seed.
    #[serde(default)]
    pub grids: Vec<String>,
    #[serde(default)]
    pub common: bool,
    #[serde(default)]
    pub min_length: Option<usize>,
    /// Whether a grid with no word that counts is dealt again. Older matches lack this.
    #[serde(default)]
    pub redeals: bool,
    /// The score of the friend who sent it.
    #[serde(default)]
    pub friend_score: Option<u64>,
}

/// Some letters, and their path.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    pub text: String,
    pub path: Vec<Cell>,
}

/// The start of a word, and what it cost.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    pub text: String,
    pub path: Vec<Cell>,
    pub cost: u64,
}

/// What one side has found.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Side {
    pub words: usize,
    pub score: u64,
}

/// A round that is being played.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Round {
    pub tiles: Tiles,
    /// It is missing with no clock.
    pub seconds_left: Option<f64>,
    /// With no clock, each length that has words left, with their number.
    pub words_left: Vec<(usize, usize)>,
    pub is_over: bool,
    pub player: Side,
    pub opponent: Option<Side>,
    pub guesses: Vec<ShownWord>,
    pub hint: Option<Hint>,
    pub next_hint_cost: Option<u64>,
    /// What the hints have cost beyond the points.
    pub debt: u64,
}

/// A round that is over.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct RoundReview {
    pub tiles: Tiles,
    pub word_count: usize,
    pub missed: Vec<ShownWord>,
    pub player: Vec<ShownWord>,
    pub opponent: Option<Vec<ShownWord>>,
    pub history_line: String,
    /// The points of the words, before the cost of the hints.
    pub earned: u64,
    pub hint_cost: u64,
}

/// The totals of some rounds.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    words: usize,
    score: u64,
    opponent_score: Option<u64>,
    total_score: u64,
    result: Outcome,
    /// Whether it belongs in a chart.
    shows_progress: bool,
}

impl Standing {
    pub fn of(records: &[Record]) -> Self {
        let sum = ruzzle::internal::game::Standing::of(records);
        Self {
            words: sum.words,
            score: sum.score,
            opponent_score: sum.opponent_score,
            total_score: sum.total_score,
            result: sum.outcome(),
            shows_progress: sum.shows_progress(),
        }
    }
}

/// The finished rounds of a match.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub rounds: Vec<Standing>,
    pub grids: Vec<String>,
    pub total: Standing,
    #[cfg_attr(feature = "schema", schemars(with = "Option<f64>"))]
    pub level: Option<Level>,
}

/// A match on record.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct PastMatch {
    #[serde(flatten)]
    pub standing: Standing,
    pub started: u64,
    pub seed: u64,
    pub rounds: Vec<Record>,
}

/// Every match on record.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct History {
    /// The matches, oldest first.
    pub matches: Vec<PastMatch>,
    #[cfg_attr(feature = "schema", schemars(with = "f64"))]
    pub level: Level,
    /// How many lines are damaged, or from a newer version.
    pub skipped: usize,
}

/// The grid in a picture, with its unsure cells.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Inspection<'a> {
    /// What to score the grid by.
    pub language: &'a str,
    pub rules: &'a str,
    pub shows_dice: bool,
    pub read: answer::Read<'a>,
    pub unsure: Vec<UnsureCell<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct UnsureCell<'a> {
    pub at: Cell,
    /// The tiles that the cell may have, as canonical text, with the likeliest first.
    pub likely_tiles: &'a [String],
    /// The cell's square piece of the picture.
    pub rgba: Vec<u8>,
}
