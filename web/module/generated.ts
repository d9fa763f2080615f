// Generated from the Rust structs by `npm run types`. Do not edit.

export type Any =
  | Action
  | CheapMiss
  | Commonness
  | DictLookup
  | DictionaryUsed
  | Draft
  | Explain
  | ExplainOptions
  | Following
  | FoundWord
  | Generate
  | GenerateOptions
  | Guess
  | Hint
  | History
  | Inspection
  | Kind
  | Limit
  | LookedUp
  | LookupOptions
  | MatchPlan
  | Message
  | Missed
  | OpponentRecord
  | Outcome
  | PastMatch
  | Player
  | Progress
  | Read
  | Reason
  | Review
  | ReviewOptions
  | Round
  | RoundRecord
  | RoundReview
  | ScoredPath
  | ShownWord
  | Side
  | Solve
  | SolveOptions
  | Standing
  | Tile
  | Tiles
  | Totals
  | TotalsOptions
  | Trace
  | UnsureCell
  | WordColumns
  | WordsOptions;
/**
 * What a player does in a round.
 */
export type Action =
  | {
      word: string;
    }
  | {
      swipe: [number, number][];
    }
  | "clue"
  | "next-clue"
  | "give-up";
/**
 * How well known a word is. The best known sorts first.
 */
export type Commonness = "common" | "uncommon" | "rare";
/**
 * One word's score, or why it does not count.
 */
export type Explain = Explain1 & {
  /**
   * The version of the answers. Within one, keys are added and never taken away.
   */
  schema: 1;
  word: string;
};
export type Explain1 =
  | {
      /**
       * Cells in order, each as its row and column, counted from 0.
       */
      path: [number, number][];
      score: number;
      /**
       * The parts of a score, which is `tiles × word_bonus × length_multiplier + length_points`,
       * rounded down.
       *
       * Under rules that ignore letter values, `tiles` is 0 and
       * `word_bonus` is 1.
       */
      terms: {
        /**
         * The multiplier for a word of this length. It may be a fraction.
         */
        length_multiplier: number;
        /**
         * The points for a word of this length.
         */
        length_points: number;
        /**
         * The sum of the tiles' values, each with its letter bonus.
         */
        tiles: number;
        /**
         * The product of the word bonuses on the path.
         */
        word_bonus: number;
      };
      valid: true;
    }
  | {
      /**
       * For `not-on-grid`: the path of the longest start that can be traced. It may be empty.
       */
      reached?: [number, number][];
      reason: Reason;
      valid: false;
    };
/**
 * Why a word does not count.
 */
export type Reason = "too-short" | "not-in-dictionary" | "not-on-grid" | "repeated" | "shared";
export type Guess =
  | {
      /**
       * Cells in order, each as its row and column, counted from 0.
       */
      path: [number, number][];
      score: number;
      valid: true;
      word: string;
    }
  | {
      reason: Reason;
      valid: false;
      word: string;
    };
/**
 * How a match ended for the player.
 */
export type Outcome = "won" | "lost" | "drawn" | "alone" | "unfinished" | "given-up";
/**
 * The broad cause of an error.
 */
export type Kind = "input" | "dictionary" | "io" | "timeout" | "too-large" | "overflow";
/**
 * What a [`Cause::OverLimit`] counts.
 */
export type Limit =
  "cells" | "tile-letters" | "file-bytes" | "pixels" | "words" | "grids" | "score-bits" | "search-bytes" | "steps";
/**
 * An error, or a note about something that may not be what the user meant.
 */
export type Message = Message1 & {
  /**
   * The version of the answers. Within one, keys are added and never taken away.
   */
  schema: 1;
};
export type Message1 =
  | {
      /**
       * What exactly went wrong. In JSON its name is the `code`, such as `not-a-letter`.
       *
       * A cell is its row and its column, each counted from 0.
       */
      cause?:
        | {
            code: "empty-grid";
          }
        | {
            character: string;
            code: "not-a-letter";
          }
        | {
            code: "not-a-tile";
            text: string;
          }
        | {
            code: "not-a-bonus";
            text: string;
          }
        | {
            code: "not-a-tile-value";
            text: string;
          }
        | {
            code: "bonus-on-hole";
          }
        | {
            /**
             * @minItems 2
             * @maxItems 2
             */
            cell: [number, number];
            code: "second-bonus";
          }
        | {
            code: "empty-cell";
          }
        | {
            code: "ragged-row";
            expected: number;
            width: number;
          }
        | {
            code: "not-square";
            tiles: number;
          }
        | {
            code: "wrong-size";
            cols: number;
            rows: number;
          }
        | {
            /**
             * @minItems 2
             * @maxItems 2
             */
            cell: [number, number];
            code: "outside-grid";
          }
        | {
            code: "several-grids";
          }
        | {
            /**
             * @minItems 2
             * @maxItems 2
             */
            cell: [number, number];
            code: "broken-path";
          }
        | {
            code: "grid-is-full";
          }
        | {
            code: "no-room";
          }
        | {
            code: "no-tile-chosen";
          }
        | {
            code: "unclosed-tile";
          }
        | {
            code: "unfilled-cells";
            count: number;
          }
        | {
            choices: string[];
            code: "unknown-name";
            name: string;
          }
        | {
            code: "invalid-value";
          }
        | {
            code: "conflicting-option";
            other: string;
          }
        | {
            code: "over-limit";
            limit: Limit;
            most: number;
          }
        | {
            code: "unsupported";
          }
        | {
            code: "malformed";
          }
        | {
            code: "binary-file";
          }
        | {
            code: "damaged";
          }
        | {
            code: "newer-format";
          }
        | {
            code: "io";
          }
        | {
            code: "not-a-word";
            word: string;
          }
        | {
            code: "too-few-words";
            needed: number;
          }
        | {
            code: "stems";
          }
        | {
            code: "other-language";
            language: string;
          }
        | {
            code: "no-frequencies";
            language: string;
          }
        | {
            code: "impossible-grid";
          }
        | {
            code: "no-words-to-find";
          }
        | {
            code: "cannot-hide";
            word: string;
          }
        | {
            code: "wrong-dice-count";
            dice: number;
          }
        | {
            code: "not-a-picture";
          }
        | {
            code: "unreadable-picture";
            format: string;
          }
        | {
            code: "no-grid-in-picture";
          }
        | {
            code: "other-alphabet";
            language: string;
          }
        | {
            choices: string[];
            code: "unknown-game";
          }
        | {
            choices: string[];
            code: "unknown-language";
            game: string;
          }
        | {
            code: "timed-out";
            seconds: number | null;
          }
        | {
            code: "cancelled";
          }
        | {
            code: "too-many-paths";
          }
        | {
            code: "out-of-memory";
          };
      error: string;
      kind: Kind;
      /**
       * Where in the input an error arose, as far as that is known.
       */
      place?: {
        /**
         * The column of a grid, from 0.
         */
        col?: number;
        /**
         * Which of many grids, from 0.
         */
        index?: number;
        /**
         * The line of a file, from 1.
         */
        line?: number;
        /**
         * The name of an option, such as `min_length`.
         */
        option?: string;
        /**
         * The row of a grid, from 0.
         */
        row?: number;
      };
    }
  | {
      note: string;
    };

export interface CheapMiss {
  /**
   * The player's word that is one tile shorter.
   */
  from: string;
  score: number;
  word: string;
}
/**
 * Whether a dictionary has each of some words.
 */
export interface DictLookup {
  results: LookedUp[];
  /**
   * The version of the answers. Within one, keys are added and never taken away.
   */
  schema: 1;
}
/**
 * What a lexicon says of one word.
 */
export interface LookedUp {
  /**
   * How well known it is, if its language has frequencies.
   */
  commonness?: Commonness | null;
  found: boolean;
  /**
   * The word that it is a form of, which may be itself, in upper case and with its accents.
   */
  lemma?: string | null;
  /**
   * Whether it is a slur or an obscenity. Such a word is never common.
   */
  offensive?: boolean;
  /**
   * The word in upper case, with its accents. Of several spellings, it is the most frequent.
   */
  spelling?: string;
  word: string;
}
/**
 * The dictionary that was searched.
 */
export interface DictionaryUsed {
  /**
   * How many words the user has accepted or rejected, if any.
   */
  corrections?: number;
  name: string;
  word_count: number;
}
/**
 * A grid that is being typed.
 */
export interface Draft {
  /**
   * Where a bonus goes.
   *
   * @minItems 2
   * @maxItems 2
   */
  chosen: [number, number] | null;
  /**
   * Where the next letter goes.
   *
   * @minItems 2
   * @maxItems 2
   */
  cursor: [number, number] | null;
  empty: [number, number][];
  /**
   * With a hole for each empty cell.
   */
  grid: string;
  tiles: Tiles;
  unsure: [number, number][];
}
/**
 * A grid, as the board draws it.
 */
export interface Tiles {
  cells: Tile[];
  cols: number;
  rows: number;
}
export interface Tile {
  bonus: "DL" | "TL" | "DW" | "TW" | null;
  text: string;
  value: number | null;
}
export interface ExplainOptions {
  /**
   * Count only everyday words
   */
  common?: boolean;
  /**
   * Put a double letter bonus on a cell, counted from 0,0
   */
  dl?: [number, number][];
  /**
   * Put a double word bonus on a cell
   */
  dw?: [number, number][];
  /**
   * Count only words of at least so many letters [default: as the rules say]
   */
  min_length?: number;
  /**
   * Let paths go only up, down, left and right
   */
  no_diagonals?: boolean;
  /**
   * How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament, squaredle, paroliere or spellcast
   */
  rules?:
    | "ruzzle"
    | "boggle"
    | "big-boggle"
    | "word-hunt"
    | "word-blitz"
    | "wordament"
    | "squaredle"
    | "paroliere"
    | "spellcast";
  /**
   * The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]
   */
  size?: string;
  /**
   * Limit on one grid's search, in seconds; 0 for none [default: 10]
   */
  timeout?: number;
  /**
   * Put a triple letter bonus on a cell
   */
  tl?: [number, number][];
  /**
   * Put a triple word bonus on a cell
   */
  tw?: [number, number][];
}
/**
 * How far a player has got through a grid's words.
 */
export interface Following {
  /**
   * The words that were taken or skipped.
   */
  bookmark: string;
  /**
   * The word to swipe now, and a few that follow it.
   */
  next: ShownWord[];
  points: number;
  taken: number;
  waiting: number;
}
/**
 * A word, as in `solve --details`.
 */
export interface ShownWord {
  /**
   * For a guess in a review, whether it would count if the dictionary had it.
   */
  canBeAccepted: boolean;
  /**
   * How well known it is, if its language has frequencies.
   */
  commonness: Commonness | null;
  /**
   * For a missed word, the player's word that is one tile shorter.
   */
  from: string | null;
  /**
   * For a guess that was refused, whether the dictionary has it, though it is not common.
   */
  isUncommon: boolean;
  /**
   * The word that it is a form of, which may be itself, in upper case and with its accents.
   */
  lemma: string | null;
  /**
   * Whether it is a slur or an obscenity. Such a word is never common.
   */
  offensive: boolean;
  path: [number, number][];
  /**
   * Why a guess does not count.
   */
  reason: Reason | null;
  score: number;
  /**
   * The word in upper case, with its accents. Of several spellings, it is the most frequent.
   */
  spelling: string;
  word: string;
}
/**
 * What a lexicon says of one word.
 */
export interface FoundWord {
  /**
   * How well known it is, if its language has frequencies.
   */
  commonness?: Commonness | null;
  /**
   * The word that it is a form of, which may be itself, in upper case and with its accents.
   */
  lemma?: string | null;
  /**
   * Whether it is a slur or an obscenity. Such a word is never common.
   */
  offensive?: boolean;
  /**
   * Cells in order, each as its row and column, counted from 0.
   */
  path: [number, number][];
  /**
   * Every path of the word, best first.
   */
  paths?: ScoredPath[];
  score?: number;
  /**
   * The word in upper case, with its accents. Of several spellings, it is the most frequent.
   */
  spelling?: string;
  word: string;
}
export interface ScoredPath {
  /**
   * Cells in order, each as its row and column, counted from 0.
   */
  path: [number, number][];
  score?: number;
}
/**
 * Random grids.
 */
export interface Generate {
  /**
   * The grids, as canonical text.
   */
  grids: string[];
  /**
   * The version of the answers. Within one, keys are added and never taken away.
   */
  schema: 1;
  /**
   * The seed that makes these grids again.
   */
  seed: number;
}
export interface GenerateOptions {
  /**
   * Hide a word or name in each grid
   */
  contains?: string[];
  /**
   * How many grids [default: 1]
   */
  count?: number;
  /**
   * Take the letters from dice: boggle, big-boggle or paroliere
   */
  dice?: "boggle" | "big-boggle" | "paroliere";
  /**
   * Count only words of at most so many letters, and search no deeper
   */
  max_length?: number;
  /**
   * At most this many words
   */
  max_words?: number;
  /**
   * At least this many everyday words
   */
  min_common_words?: number;
  /**
   * Count only words of at least so many letters [default: as the rules say]
   */
  min_length?: number;
  /**
   * At least this many words
   */
  min_words?: number;
  /**
   * Let paths go only up, down, left and right
   */
  no_diagonals?: boolean;
  /**
   * Place the bonuses of this round of Ruzzle
   */
  round?: number;
  /**
   * How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament, squaredle, paroliere or spellcast
   */
  rules?:
    | "ruzzle"
    | "boggle"
    | "big-boggle"
    | "word-hunt"
    | "word-blitz"
    | "wordament"
    | "squaredle"
    | "paroliere"
    | "spellcast";
  /**
   * The same seed gives the same result [default: a random one, which is reported]
   */
  seed?: number;
  /**
   * The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]
   */
  size?: string;
  /**
   * Limit on one grid's search, in seconds; 0 for none [default: 10]
   */
  timeout?: number;
}
/**
 * The start of a word, and what it cost.
 */
export interface Hint {
  cost: number;
  path: [number, number][];
  text: string;
}
/**
 * Every match on record.
 */
export interface History {
  level: number;
  /**
   * The matches, oldest first.
   */
  matches: PastMatch[];
  /**
   * How many lines are damaged, or from a newer version.
   */
  skipped: number;
}
/**
 * A match on record.
 */
export interface PastMatch {
  opponentScore: number | null;
  result: Outcome;
  rounds: RoundRecord[];
  score: number;
  seed: number;
  /**
   * Whether it belongs in a chart.
   */
  showsProgress: boolean;
  started: number;
  totalScore: number;
  words: number;
}
/**
 * The result of one round. `docs/playing.md` describes how it is stored.
 */
export interface RoundRecord {
  /**
   * Whether only common words counted.
   */
  common?: boolean;
  /**
   * In a match's last round, the whole score of the friend who sent it.
   */
  friend_score?: number | null;
  /**
   * Whether the player gave up the match in this round.
   */
  given_up?: boolean;
  /**
   * The grid, as canonical text.
   */
  grid: string;
  /**
   * What the hints cost.
   */
  hints?: number;
  /**
   * The code of the language.
   */
  language: string;
  /**
   * The fewest letters in a word, if that was chosen.
   */
  min_length?: number | null;
  /**
   * The opponent's side, if there was one.
   */
  opponent: OpponentRecord | null;
  /**
   * Whether the grid was given, and not made from the seed.
   */
  own_grid?: boolean;
  /**
   * The round's number, from 1.
   */
  round: number;
  /**
   * How many rounds the match was to have.
   */
  rounds: number;
  /**
   * The name of the rules.
   */
  rules: string;
  /**
   * The player's points, less the cost of hints.
   */
  score: number;
  /**
   * The round's length in seconds, or 0 if it had no clock.
   */
  seconds: number;
  /**
   * The seed of its match.
   */
  seed: number;
  /**
   * When its match started, in seconds since 1970.
   */
  started: number;
  /**
   * The sum of their scores.
   */
  total_score: number;
  /**
   * How many words the grid has.
   */
  word_count: number;
  /**
   * How many of them the player found.
   */
  words: number;
}
/**
 * The opponent's side of a [`Record`].
 */
export interface OpponentRecord {
  /**
   * Whether that level was free to move.
   */
  learns: boolean;
  /**
   * The level that it played at.
   */
  level: number;
  /**
   * The opponent's points.
   */
  score: number;
}
/**
 * The grid in a picture, with its unsure cells.
 */
export interface Inspection {
  /**
   * What to score the grid by.
   */
  language: string;
  read: Read;
  rules: string;
  showsDice: boolean;
  unsure: UnsureCell[];
}
/**
 * The grid in a picture.
 */
export interface Read {
  /**
   * Rows of each cell's middle, as x and y in pixels of the picture as a viewer shows it.
   */
  centres: [number, number][][];
  cols: number;
  /**
   * The name of the rules of the game that the picture shows.
   */
  game: string | null;
  /**
   * A grid as canonical text, such as `C:DL A S/E R O/M I T`.
   */
  grid: string;
  /**
   * The built-in languages that fit the game and the tiles' numbers. It is empty if nothing tells.
   */
  languages: string[];
  rows: number;
  /**
   * The version of the answers. Within one, keys are added and never taken away.
   */
  schema: 1;
  /**
   * The cells that are worth a second look, each as its row and column, counted from 0.
   */
  unsure: [number, number][];
  /**
   * Rows of the numbers that are printed on the tiles, with null where there is none or it is unsure.
   */
  values: (number | null)[][];
}
export interface UnsureCell {
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  /**
   * The tiles that the cell may have, as canonical text, with the likeliest first.
   */
  likelyTiles: string[];
  /**
   * The cell's square piece of the picture.
   */
  rgba: number[];
}
export interface LookupOptions {
  /**
   * Give each word its spelling, commonness and lemma, and say if it is offensive
   */
  details?: boolean;
}
/**
 * What a match is to be like.
 */
export interface MatchPlan {
  common: boolean;
  /**
   * The score of the friend who sent it.
   */
  friendScore: number | null;
  /**
   * The grids, as canonical text. With none, they are made from the seed.
   */
  grids: string[];
  learns: boolean;
  /**
   * The opponent's, if there is one.
   */
  level: number | null;
  minLength: number | null;
  /**
   * Whether a grid with no word that counts is dealt again. Older matches lack this.
   */
  redeals: boolean;
  rounds: number;
  rules: string;
  /**
   * 0 is no clock.
   */
  seconds: number;
  seed: number;
  side: number;
  /**
   * When the match starts, in seconds since 1970.
   */
  started: number;
}
export interface Missed {
  /**
   * Cells in order, each as its row and column, counted from 0.
   */
  path: [number, number][];
  score: number;
  word: string;
}
export interface Player {
  /**
   * The words that the player missed by one tile, the common ones first.
   */
  cheap_misses: CheapMiss[];
  name: string;
  score: number;
  /**
   * The player's words, in the order that they were given.
   */
  words: Guess[];
}
/**
 * The finished rounds of a match.
 */
export interface Progress {
  grids: string[];
  level: number | null;
  rounds: Standing[];
  total: Standing;
}
/**
 * The totals of some rounds.
 */
export interface Standing {
  opponentScore: number | null;
  result: Outcome;
  score: number;
  /**
   * Whether it belongs in a chart.
   */
  showsProgress: boolean;
  totalScore: number;
  words: number;
}
/**
 * Each player's words and score, and the words that nobody found.
 */
export interface Review {
  dictionary: DictionaryUsed;
  /**
   * A grid as canonical text, such as `C:DL A S/E R O/M I T`.
   */
  grid: string;
  /**
   * Every word that nobody found, best first.
   */
  missed: Missed[];
  players: Player[];
  /**
   * The version of the answers. Within one, keys are added and never taken away.
   */
  schema: 1;
  /**
   * The sum of their scores.
   */
  total_score: number;
  /**
   * How many words the grid has.
   */
  word_count: number;
}
export interface ReviewOptions {
  /**
   * Strike the words that several players found [default: as the rules say; Boggle's do]
   */
  cancel_shared?: boolean;
  /**
   * Count only everyday words
   */
  common?: boolean;
  /**
   * Put a double letter bonus on a cell, counted from 0,0
   */
  dl?: [number, number][];
  /**
   * Put a double word bonus on a cell
   */
  dw?: [number, number][];
  /**
   * Count the words that several players found, whatever the rules say
   */
  keep_shared?: boolean;
  /**
   * Count only words of at least so many letters [default: as the rules say]
   */
  min_length?: number;
  /**
   * Let paths go only up, down, left and right
   */
  no_diagonals?: boolean;
  /**
   * How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament, squaredle, paroliere or spellcast
   */
  rules?:
    | "ruzzle"
    | "boggle"
    | "big-boggle"
    | "word-hunt"
    | "word-blitz"
    | "wordament"
    | "squaredle"
    | "paroliere"
    | "spellcast";
  /**
   * The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]
   */
  size?: string;
  /**
   * Limit on one grid's search, in seconds; 0 for none [default: 10]
   */
  timeout?: number;
  /**
   * Put a triple letter bonus on a cell
   */
  tl?: [number, number][];
  /**
   * Put a triple word bonus on a cell
   */
  tw?: [number, number][];
}
/**
 * A round that is being played.
 */
export interface Round {
  /**
   * What the hints have cost beyond the points.
   */
  debt: number;
  guesses: ShownWord[];
  hint: Hint | null;
  isOver: boolean;
  nextHintCost: number | null;
  opponent: Side | null;
  player: Side;
  /**
   * It is missing with no clock.
   */
  secondsLeft: number | null;
  tiles: Tiles;
  /**
   * With no clock, each length that has words left, with their number.
   */
  wordsLeft: [number, number][];
}
/**
 * What one side has found.
 */
export interface Side {
  score: number;
  words: number;
}
/**
 * A round that is over.
 */
export interface RoundReview {
  /**
   * The points of the words, before the cost of the hints.
   */
  earned: number;
  hintCost: number;
  historyLine: string;
  missed: ShownWord[];
  opponent: ShownWord[] | null;
  player: ShownWord[];
  tiles: Tiles;
  wordCount: number;
}
/**
 * The words of one grid.
 */
export interface Solve {
  cols: number;
  dictionary: DictionaryUsed;
  /**
   * A grid as canonical text, such as `C:DL A S/E R O/M I T`.
   */
  grid: string;
  /**
   * The code of the dictionary's language.
   */
  language: string;
  rows: number;
  /**
   * The name of the rules.
   */
  rules: string;
  /**
   * The version of the answers. Within one, keys are added and never taken away.
   */
  schema: 1;
  /**
   * The sum of their scores.
   */
  total_score?: number;
  /**
   * How many words count, including any that are not listed.
   */
  word_count: number;
  /**
   * The words that were kept, each on its best path.
   */
  words: FoundWord[];
}
export interface SolveOptions {
  /**
   * How to search; all give the same result [default: fast]
   */
  algorithm?: "bfs" | "dfs" | "iddfs" | "per-word" | "bfs-trie" | "dfs-trie" | "iddfs-trie" | "fast";
  /**
   * Keep every word, whatever limit was set before
   */
  all?: boolean;
  /**
   * List every path of each word, with its own score
   */
  all_paths?: boolean;
  /**
   * Count only everyday words
   */
  common?: boolean;
  /**
   * Give each word its spelling, commonness and lemma, and say if it is offensive
   */
  details?: boolean;
  /**
   * Put a double letter bonus on a cell, counted from 0,0
   */
  dl?: [number, number][];
  /**
   * Put a double word bonus on a cell
   */
  dw?: [number, number][];
  /**
   * Count only words that fit: ? is one letter and * any run, as in 'c?s*'
   */
  matching?: string;
  /**
   * Count only words of at most so many letters, and search no deeper
   */
  max_length?: number;
  /**
   * Count only words of at least so many letters [default: as the rules say]
   */
  min_length?: number;
  /**
   * Let paths go only up, down, left and right
   */
  no_diagonals?: boolean;
  /**
   * Words and paths only, in alphabetical order
   */
  no_scores?: boolean;
  /**
   * How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament, squaredle, paroliere or spellcast
   */
  rules?:
    | "ruzzle"
    | "boggle"
    | "big-boggle"
    | "word-hunt"
    | "word-blitz"
    | "wordament"
    | "squaredle"
    | "paroliere"
    | "spellcast";
  /**
   * The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]
   */
  size?: string;
  /**
   * The order of the words kept [default: score]
   */
  sort?: "score" | "length" | "word" | "path" | "family" | "pace";
  /**
   * Count only words with a path through this cell
   *
   * @minItems 2
   * @maxItems 2
   */
  through?: [number, number];
  /**
   * Limit on one grid's search, in seconds; 0 for none [default: 10]
   */
  timeout?: number;
  /**
   * Put a triple letter bonus on a cell
   */
  tl?: [number, number][];
  /**
   * Keep only so many of the best words; the totals do not change
   */
  top?: number;
  /**
   * Put a triple word bonus on a cell
   */
  tw?: [number, number][];
}
/**
 * The number of words and the total score of each grid.
 */
export interface Totals {
  /**
   * The sum of their scores.
   */
  total_score: number[];
  /**
   * How many words count on each.
   */
  word_count: number[];
}
export interface TotalsOptions {
  /**
   * Count only everyday words
   */
  common?: boolean;
  /**
   * Put a double letter bonus on a cell, counted from 0,0
   */
  dl?: [number, number][];
  /**
   * Put a double word bonus on a cell
   */
  dw?: [number, number][];
  /**
   * Count only words that fit: ? is one letter and * any run, as in 'c?s*'
   */
  matching?: string;
  /**
   * Count only words of at most so many letters, and search no deeper
   */
  max_length?: number;
  /**
   * Count only words of at least so many letters [default: as the rules say]
   */
  min_length?: number;
  /**
   * Let paths go only up, down, left and right
   */
  no_diagonals?: boolean;
  /**
   * How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament, squaredle, paroliere or spellcast
   */
  rules?:
    | "ruzzle"
    | "boggle"
    | "big-boggle"
    | "word-hunt"
    | "word-blitz"
    | "wordament"
    | "squaredle"
    | "paroliere"
    | "spellcast";
  /**
   * The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]
   */
  size?: string;
  /**
   * Count only words with a path through this cell
   *
   * @minItems 2
   * @maxItems 2
   */
  through?: [number, number];
  /**
   * Limit on one grid's search, in seconds; 0 for none [default: 10]
   */
  timeout?: number;
  /**
   * Put a triple letter bonus on a cell
   */
  tl?: [number, number][];
  /**
   * Put a triple word bonus on a cell
   */
  tw?: [number, number][];
}
/**
 * Some letters, and their path.
 */
export interface Trace {
  path: [number, number][];
  text: string;
}
/**
 * A row for each word of each grid.
 */
export interface WordColumns {
  /**
   * The index of the word's grid.
   */
  grid: number[];
  /**
   * How many letters it has.
   */
  length: number[];
  /**
   * Its score on its best path.
   */
  score: number[];
  /**
   * The word, in upper case.
   */
  word: string[];
}
export interface WordsOptions {
  /**
   * Count only everyday words
   */
  common?: boolean;
  /**
   * Put a double letter bonus on a cell, counted from 0,0
   */
  dl?: [number, number][];
  /**
   * Put a double word bonus on a cell
   */
  dw?: [number, number][];
  /**
   * Count only words that fit: ? is one letter and * any run, as in 'c?s*'
   */
  matching?: string;
  /**
   * Count only words of at most so many letters, and search no deeper
   */
  max_length?: number;
  /**
   * Count only words of at least so many letters [default: as the rules say]
   */
  min_length?: number;
  /**
   * Let paths go only up, down, left and right
   */
  no_diagonals?: boolean;
  /**
   * How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament, squaredle, paroliere or spellcast
   */
  rules?:
    | "ruzzle"
    | "boggle"
    | "big-boggle"
    | "word-hunt"
    | "word-blitz"
    | "wordament"
    | "squaredle"
    | "paroliere"
    | "spellcast";
  /**
   * The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]
   */
  size?: string;
  /**
   * The order of the words kept [default: score]
   */
  sort?: "score" | "length" | "word" | "path" | "family" | "pace";
  /**
   * Count only words with a path through this cell
   *
   * @minItems 2
   * @maxItems 2
   */
  through?: [number, number];
  /**
   * Limit on one grid's search, in seconds; 0 for none [default: 10]
   */
  timeout?: number;
  /**
   * Put a triple letter bonus on a cell
   */
  tl?: [number, number][];
  /**
   * Keep only so many of the best words; the totals do not change
   */
  top?: number;
  /**
   * Put a triple word bonus on a cell
   */
  tw?: [number, number][];
}
