// Names for parts of the generated types. `docs/json.md` explains the program's JSON.

import type { Message, Solve, SolveOptions, Tile } from "./generated.js";

export type * from "./generated.js";

export type Language = "it" | "en" | "de" | "es" | "fr" | "nl" | "pt";
/** Counted from 0. */
export type Position = [row: number, col: number];
export type Options = SolveOptions;
export type Rules = NonNullable<Options["rules"]>;
export type Bonus = NonNullable<Tile["bonus"]>;
export type Word = Solve["words"][number];

/** What a user has said of the pictures that do not tell their game or their language. */
export interface PictureAnswers {
  /** For a picture of no known game. */
  rules?: Rules;
  languages?: Partial<Record<Rules, Language>>;
}

/** What the module throws. */
export interface Failure extends Error, Pick<Extract<Message, { error: string }>, "kind" | "place"> {
  cause?: Extract<Message, { error: string }>["cause"];
}

export type Cause = NonNullable<Failure["cause"]>;
export type Place = NonNullable<Failure["place"]>;
