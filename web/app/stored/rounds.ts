// The rounds that the player has followed, from the latest. Each has only facts: its scores and paths
// are worked out whenever it is shown.

import { Editor, type Language, type Rules } from "ruzzle";
import { loadJson, save } from "./local.js";
import { type Seen, seenNow } from "./seen.js";
import { LANGUAGES, RULES } from "./settings.js";
import { union } from "./union.js";

/** From this many rounds or tables on, a new one takes the place of the oldest. */
export const MOST_KEPT = 200;

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export interface Board {
  grid: string;
  language: Language;
  rules: Rules;
}

export interface FollowedRound extends Board {
  id: string;
  /** The grid as it first came. */
  first: string;
  /** When the countdown began, in milliseconds since 1970. It is 0 until the first word shows. */
  started: number;
  /** When the grid was last mended. */
  mended: number;
  /** The words that were passed, as the library writes them. */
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

/** The first format has no ids. */
export const withId = (round: FollowedRound): FollowedRound => ({ ...round, id: round.id ?? String(round.started) });

export function rounds(): FollowedRound[] {
  const stored = loadJson("rounds");
  return Array.isArray(stored) ? stored.filter(isRound).map(withId) : [];
}

function saveRounds(all: FollowedRound[]): void {
  save("rounds", all.length > 0 ? JSON.stringify(all) : "");
}

export const roundWith = (id: string | undefined): FollowedRound | undefined =>
  rounds().find((round) => round.id === id);

function newRound(id: string, { grid, language, rules }: Board): FollowedRound {
  const progress = { started: 0, mended: 0, bookmark: "", word: "", rejected: [] };
  return { id, first: grid, grid, language, rules, ...progress, seen: seenNow() };
}

/** Makes the round with this id the latest, and starts it if there is none. */
export function enterRound(id: string, board: Board): FollowedRound {
  const known = roundWith(id);
  const others = rounds().filter((other) => other.id !== id);
  if (!known && others.length >= MOST_KEPT) others.pop();
  const round = { ...(known ?? newRound(id, board)), language: board.language, rules: board.rules, seen: seenNow() };
  saveRounds([round, ...others]);
  return round;
}

/** The round as it is stored now. Another tab may have changed it. */
export const latestOf = (round: FollowedRound): FollowedRound => roundWith(round.id) ?? round;

export function changeRound(round: FollowedRound, changes: Partial<FollowedRound>): FollowedRound {
  const changed = { ...latestOf(round), ...changes, seen: seenNow() };
  const all = rounds();
  const place = all.findIndex(({ id }) => id === round.id);
  saveRounds(place < 0 ? [changed, ...all] : all.with(place, changed));
  return changed;
}

export const removeRound = (id: string): void => saveRounds(rounds().filter((round) => round.id !== id));

/** The text of each word that was passed. A damaged bookmark has none. */
function passedWords({ bookmark }: FollowedRound): string[] {
  try {
    return JSON.parse(bookmark).map(([word]: string[]) => word);
  } catch {
    return [];
  }
}

export function addRounds(others: FollowedRound[]): void {
  const all = union(rounds(), others, {
    idOf: ({ id }) => id,
    ageOf: ({ seen }) => seen.at,
    covers(newer, older) {
      const newerWords = new Set(passedWords(newer));
      return passedWords(older).every((word) => newerWords.has(word));
    },
    copyOf: (older) => ({ ...older, id: `${older.id}-${older.seen.at}` }),
  });
  saveRounds(all.toSorted((one, other) => other.seen.at - one.seen.at || one.id.localeCompare(other.id, "en")));
}

/** A tab that is updated in mid-round still has that round in session storage, where it used to be. */
export function adoptRoundOfThisTab(): void {
  const key = "ruzzle/1/place";
  try {
    const { board, started, bookmark } = JSON.parse(sessionStorage.getItem(key) ?? "");
    const [language, rules, ...tiles] = board.split(" ");
    // A round is found by its grid's canonical text, and this one is as it was typed.
    const editor = new Editor(language, rules);
    editor.restore(tiles.join(" "), [], []);
    const round = { ...newRound(String(started), { grid: editor.state().grid, language, rules }), started, bookmark };
    if (isRound(round)) addRounds([round]);
    sessionStorage.removeItem(key);
  } catch {
    // It has none.
  }
}
