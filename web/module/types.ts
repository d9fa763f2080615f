// The shapes of what the module takes and gives. `docs/json.md` explains the program's JSON.

export type Language = "it" | "en";
export type Rules = "ruzzle" | "boggle" | "big-boggle" | "word-hunt";
export type Bonus = "DL" | "TL" | "DW" | "TW";
export type Reason = "too-short" | "not-in-dictionary" | "not-on-grid" | "repeated" | "shared";
/** Counted from 0. */
export type Position = [row: number, col: number];

/** What the module throws. */
export interface Failure extends Error {
  kind: "input" | "dictionary" | "io" | "timeout" | "too-large" | "overflow";
}

/** The flags of `ruzzle solve`. */
export interface Options {
  rules?: Rules;
  min_length?: number;
  max_length?: number;
  through?: Position;
  common?: boolean;
  /** `?` is one letter, and `*` any run. */
  matching?: string;
  /** In seconds. The default is 10, and 0 is no limit. */
  timeout?: number;
  top?: number;
  sort?: "score" | "length" | "word" | "path" | "family";
  no_scores?: boolean;
  all_paths?: boolean;
  details?: boolean;
}

export interface Word {
  word: string;
  /** Missing under `no_scores`. */
  score?: number;
  path: Position[];
  /** Under `all_paths`. */
  paths?: { score?: number; path: Position[] }[];
  /** Under `details`, as the next two are. */
  spelling?: string;
  commonness?: "common" | "uncommon" | "rare" | null;
  lemma?: string | null;
}

export interface Solve {
  schema: 1;
  grid: string;
  rows: number;
  cols: number;
  language: string;
  rules: string;
  dictionary: { name: string; word_count: number; corrections?: number };
  word_count: number;
  /** Missing under `no_scores`. */
  total_score?: number;
  words: Word[];
}

export type Explain = { schema: 1; word: string } & (
  | {
      valid: true;
      score: number;
      path: Position[];
      terms: { tiles: number; word_bonus: number; length_multiplier: number; length_points: number };
    }
  | { valid: false; reason: Reason; reached?: Position[] }
);

export interface Read {
  schema: 1;
  grid: string;
  rows: number;
  cols: number;
  unsure: Position[];
}

// The rest serves the app's own pages, and changes with them.

export interface Tiles {
  rows: number;
  cols: number;
  cells: { text: string; value: number | null; bonus: Bonus | null }[];
}

export interface Draft {
  /** With a hole for each empty cell. */
  grid: string;
  tiles: Tiles;
  empty: Position[];
  unsure: Position[];
  /** Where the next letter goes. */
  cursor: Position | null;
  /** Where a bonus goes. */
  chosen: Position | null;
}

export interface Following {
  /** The word to swipe now, and a few that follow it. */
  next: Word[];
  waiting: number;
  taken: number;
  points: number;
  /** The words that were taken or skipped. */
  bookmark: string;
}

export interface Plan {
  rules: Rules;
  side: number;
  rounds: number;
  seconds: number;
  seed: number;
  /** In seconds since 1970. */
  started: number;
  /** The opponent's, if there is one. */
  level: number | null;
  learns: boolean;
}

export type Move = { word: string } | { swipe: Position[] } | "clue";

export interface Trace {
  text: string;
  path: Position[];
}

export interface Guess extends Word {
  reason: Reason | null;
}

export interface Round {
  tiles: Tiles;
  secondsLeft: number;
  isOver: boolean;
  player: { words: number; score: number };
  opponent: { words: number; score: number } | null;
  guesses: Guess[];
  clue: (Trace & { cost: number }) | null;
}

export interface Review {
  tiles: Tiles;
  wordCount: number;
  /** `from` is the player's word that is one tile shorter. */
  missed: (Word & { from: string | null })[];
  player: Guess[];
  opponent: Guess[] | null;
  historyLine: string;
}

export interface Standing {
  words: number;
  score: number;
  opponentScore: number | null;
  totalScore: number;
  result: "won" | "lost" | "drawn" | "alone" | "unfinished";
}

export interface Progress {
  rounds: Standing[];
  total: Standing;
  level: number | null;
}

export interface History {
  /** From the oldest. */
  matches: (Standing & { started: number; seed: number })[];
  level: number;
  /** How many lines are damaged, or from a newer version. */
  skipped: number;
}
