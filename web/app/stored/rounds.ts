// The rounds that the player has followed, from the latest. Another grid starts another, and the
// few before it stay, so that a slip or Back loses nothing.

import { type Language, type Rules, isSameBoard } from "ruzzle";
import { loadJson, save } from "./local.js";
import { type Seen, seenNow } from "./seen.js";
import { LANGUAGES, RULES } from "./settings.js";

const ROUNDS_KEPT = 5;

export interface Board {
  grid: string;
  language: Language;
  rules: Rules;
}

export interface FollowedRound extends Board {
  /** The grid as it first came, which also names the round. */
  first: string;
  /** When the countdown began, and when the grid was last mended, as `Date.now()` has it. */
  started: number;
  mended: number;
  bookmark: string;
  /** The word that is to be swiped now. */
  word: string;
  rejected: string[];
  seen: Seen;
}

export function isRound(value: unknown): value is FollowedRound {
  const round = (value ?? {}) as FollowedRound;
  const texts = [round.first, round.grid, round.bookmark, round.word];
  const times = [round.started, round.mended, round.seen?.at];
  return (
    texts.every((part) => typeof part === "string") &&
    times.every(Number.isFinite) &&
    Array.isArray(round.rejected) &&
    LANGUAGES.includes(round.language) &&
    RULES.includes(round.rules)
  );
}

export function rounds(): FollowedRound[] {
  const stored = loadJson("rounds");
  return Array.isArray(stored) ? stored.filter(isRound) : [];
}

function saveRounds(all: FollowedRound[]): void {
  save("rounds", JSON.stringify(all.slice(0, ROUNDS_KEPT)));
}

export function roundOn({ grid, language, rules }: Board): FollowedRound | undefined {
  return rounds().find(({ first }) => isSameBoard(first, grid, language, rules));
}

function newRound({ grid, language, rules }: Board): FollowedRound {
  const started = Date.now();
  return {
    first: grid,
    grid,
    language,
    rules,
    started,
    mended: 0,
    bookmark: "",
    word: "",
    rejected: [],
    seen: seenNow(),
  };
}

/** Makes the round of this grid the latest, and starts one if there is none. */
export function enterRound(board: Board): FollowedRound {
  mendRound(board);
  const { language, rules } = board;
  const round = { ...(roundOn(board) ?? newRound(board)), language, rules, seen: seenNow() };
  saveRounds([round, ...rounds().filter(({ first }) => first !== round.first)]);
  return round;
}

/** If this grid is a round's with a tile or a bonus changed, the round goes on with it. */
export function mendRound(board: Board): void {
  const round = roundOn(board);
  if (round && round.grid !== board.grid) changeRound(round, { grid: board.grid, mended: Date.now(), word: "" });
}

/** The round as it is stored now. Another tab may have changed it. */
export const latestOf = (round: FollowedRound): FollowedRound =>
  rounds().find(({ first }) => first === round.first) ?? round;

export function changeRound(round: FollowedRound, changes: Partial<FollowedRound>): FollowedRound {
  const changed = { ...latestOf(round), ...changes, seen: seenNow() };
  const all = rounds();
  const place = all.findIndex(({ first }) => first === round.first);
  saveRounds(place < 0 ? [changed, ...all] : all.with(place, changed));
  return changed;
}

/** Adds the rounds of other boards than those that are here. */
export function addRounds(others: FollowedRound[]): void {
  const added = others.filter((other) => !roundOn(other));
  if (added.length > 0) saveRounds([...rounds(), ...added].toSorted((one, other) => other.seen.at - one.seen.at));
}

/** A tab that is updated in mid-round still has that round in session storage, where it used to be. */
export function adoptRoundOfThisTab(): void {
  const key = "ruzzle/1/place";
  try {
    const { board, started, bookmark } = JSON.parse(sessionStorage.getItem(key) ?? "");
    const [language, rules, ...tiles] = board.split(" ");
    const round = { ...newRound({ grid: tiles.join(" "), language, rules }), started, bookmark };
    if (isRound(round)) addRounds([round]);
    sessionStorage.removeItem(key);
  } catch {
    // It has none.
  }
}
