// The match in progress, and those that were left for later: all that it takes to play each again up
// to now. Only the tab that last opened the match may change it.

import { type Action, type MatchPlan, matchSeed } from "ruzzle";
import type { Words } from "../engine/client.js";
import { load, loadJson, save } from "./local.js";

export interface SavedMatch {
  plan: MatchPlan;
  /** As they were at the start, so that a later change does not alter past rounds. */
  words: Words;
  /** Each round that has begun, with its moves and their times in milliseconds. */
  rounds: [Action, number][][];
  /** How long the last of them has been played. */
  time: number;
  stage: "ready" | "playing" | "review" | "result";
}

export const OWNER_KEY = "match-tab";
const THIS_TAB = String(Math.random());

export const takeMatch = (): void => save(OWNER_KEY, THIS_TAB);
export const ownsMatch = (): boolean => load(OWNER_KEY) === THIS_TAB;

/** A plan from an older version lacks these. */
const USUAL = { grids: [], common: false, minLength: null, friendScore: null };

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
export const openMatches = (): SavedMatch[] => [...shelvedMatches(), ...[loadJson("match")].filter(isMatch)];

function saveShelf(matches: SavedMatch[]): void {
  save("shelf", matches.length > 0 ? JSON.stringify(matches) : "");
}

/** A match that is here already stays as it is. */
export function addMatches(others: SavedMatch[]): void {
  const here = openMatches();
  const added = others.filter((other) => !here.some(({ plan }) => isSameMatch(plan, other.plan)));
  if (added.length > 0) saveShelf([...shelvedMatches(), ...added]);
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
  const plan = { ...USUAL, side: 4, rounds: 1, seed: matchSeed(), started, level: null, learns: false, ...wishes };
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
