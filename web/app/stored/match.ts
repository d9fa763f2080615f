// The match in progress, and those that were left for later: all that it takes to play each again up
// to now. Only the tab that last opened the match may change it.

import { type Action, type MatchPlan, matchSeed, readHistory } from "ruzzle";
import type { Words } from "../engine/client.js";
import { load, loadJson, save } from "./local.js";
import { history } from "./records.js";
import { union } from "./union.js";

export interface SavedMatch {
  plan: MatchPlan;
  /** The match's words as they were at its start, so that a later change does not alter past rounds. */
  words: Words;
  /** Each round that has begun, with its moves and their times in milliseconds. */
  rounds: [Action, number][][];
  /** How long the last of them has been played. */
  time: number;
  /** Whether the player gave up between two rounds. */
  isGivenUp?: boolean;
  stage: "ready" | "playing" | "review" | "result";
}

export const OWNER_KEY = "match-tab";
const THIS_TAB = String(Math.random());

export const takeMatch = (): void => save(OWNER_KEY, THIS_TAB);
export const ownsMatch = (): boolean => load(OWNER_KEY) === THIS_TAB;

/** A plan from an older version lacks these. */
const USUAL = { grids: [], common: false, minLength: null, friendScore: null, redeals: false };

export function isMatch(value: unknown): value is SavedMatch {
  const match = value as SavedMatch | null;
  return (
    Array.isArray(match?.rounds) && Number.isFinite(match.plan?.started) && typeof match.words?.language === "string"
  );
}

const completed = (match: SavedMatch): SavedMatch => ({ ...match, plan: { ...USUAL, ...match.plan } });

/** Throws if what is stored is damaged. */
export function savedMatch(): SavedMatch | null {
  const match: unknown = JSON.parse(load("match") || "null");
  if (match === null) return null;
  if (!isMatch(match)) throw new Error("the match is damaged", { cause: { code: "damaged" } });
  return completed(match);
}

/** As `savedMatch`, for a page that does not show the match: a damaged one is none. */
export const intactMatch = (): SavedMatch | undefined => [loadJson("match")].filter(isMatch).map(completed)[0];

export function saveMatch(match: SavedMatch | null): void {
  if (ownsMatch()) save("match", match ? JSON.stringify(match) : "");
}

type Identity = Pick<MatchPlan, "started" | "seed">;

export const isSameMatch = (one: Identity, other: Identity): boolean =>
  one.started === other.started && one.seed === other.seed;

/** The matches that were left for later, from the oldest. */
export function shelvedMatches(): SavedMatch[] {
  const stored = loadJson("shelf");
  return Array.isArray(stored) ? stored.filter(isMatch).map(completed) : [];
}

/** Those, and the one in progress. */
export const openMatches = (): SavedMatch[] => [
  ...shelvedMatches(),
  ...[loadJson("match")].filter(isMatch).map(completed),
];

function saveShelf(matches: SavedMatch[]): void {
  save("shelf", matches.length > 0 ? JSON.stringify(matches) : "");
}

/** A match's moves in order, with a mark at the start of each round. */
const movesOf = ({ rounds }: SavedMatch): string[] =>
  rounds.flatMap((moves) => ["round", ...moves.map((move) => JSON.stringify(move))]);

/** Adds another device's matches. Its history must be added first, to tell which ones it has ended. */
export function addMatches(others: SavedMatch[]): void {
  const ended = readHistory(history()).matches.filter(({ result }) => result !== "unfinished");
  const all = union(openMatches(), others.map(completed), {
    idOf: ({ plan }) => `${plan.started}-${plan.seed}`,
    ageOf: (match) => movesOf(match).length,
    covers(newer, older) {
      const newerMoves = movesOf(newer);
      return movesOf(older).every((move, place) => move === newerMoves[place]);
    },
    copyOf: (older) => ({ ...older, plan: { ...older.plan, started: older.plan.started + 1 } }),
  });
  const isLeftBehind = ({ plan, rounds, stage }: SavedMatch): boolean => {
    const isAtItsEnd = stage === "result" || (stage === "review" && rounds.length === plan.rounds);
    return !isAtItsEnd && ended.some((past) => isSameMatch(past, plan));
  };
  const open = all.filter((match) => !isLeftBehind(match));
  const before = loadJson("match");
  const current = isMatch(before) ? open.find(({ plan }) => isSameMatch(plan, before.plan)) : undefined;
  saveShelf(open.filter((match) => match !== current).toSorted((one, other) => one.plan.started - other.plan.started));
  if (isMatch(before) && JSON.stringify(completed(before)) !== JSON.stringify(current)) {
    takeMatch();
    saveMatch(current ?? null);
  }
}

/** Takes a match up as it is stored now. Another tab may have played on in it, or ended it. */
export function resumeMatch(identity: Identity): void {
  const match = openMatches().find(({ plan }) => isSameMatch(plan, identity));
  if (match) switchTo(match);
}

/** Makes `next` the match in progress, or none. One that had begun is left for later. */
export function switchTo(next: SavedMatch | null): void {
  takeMatch();
  const current = loadJson("match");
  const shelf = shelvedMatches();
  if (isMatch(current) && current.rounds.length > 0 && current.stage !== "result") shelf.push(current);
  saveShelf(shelf.filter(({ plan }) => !next || !isSameMatch(plan, next.plan)));
  saveMatch(next);
}

/** A match that starts now. By default it is one round, alone. */
export function newMatch(words: Words, wishes: Partial<MatchPlan> & Pick<MatchPlan, "rules" | "seconds">): SavedMatch {
  const started = Math.floor(Date.now() / 1000);
  const plan = {
    ...USUAL,
    side: 4,
    rounds: 1,
    seed: matchSeed(),
    started,
    level: null,
    learns: false,
    redeals: true,
    ...wishes,
  };
  if (plan.grids.length > 0) plan.rounds = plan.grids.length;
  return { plan, words, rounds: [], time: 0, stage: "ready" };
}

export function forgetMatch(identity: Identity): void {
  saveShelf(shelvedMatches().filter(({ plan }) => !isSameMatch(plan, identity)));
  const current = loadJson("match");
  if (isMatch(current) && isSameMatch(current.plan, identity)) {
    takeMatch();
    saveMatch(null);
  }
}
