// The match in progress: all that it takes to play it again up to now.

import type { Move, MatchPlan } from "ruzzle";
import type { Words } from "../engine/client.js";
import { load, save } from "./local.js";

export interface SavedMatch {
  plan: MatchPlan;
  /** As they were at the start, so that a later change does not alter past rounds. */
  words: Words;
  /** Each round that has begun, with its moves and their times in milliseconds. */
  rounds: [Move, number][][];
  /** How long the last of them has been played. */
  time: number;
  stage: "ready" | "playing" | "review" | "result";
}

/** Throws if what is stored is damaged. */
export const savedMatch = (): SavedMatch | null => JSON.parse(load("match") || "null");

export const saveMatch = (match: SavedMatch | null): void => save("match", match ? JSON.stringify(match) : "");
