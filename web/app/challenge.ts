// A match as a link for a friend. The link holds all of it, so it needs no server.

import { type Language, type MatchPlan, Editor, type Rules } from "ruzzle";
import { link } from "./address.js";
import { LANGUAGES, RULES } from "./stored/settings.js";

const FORMAT = 1;
const MOST_GRIDS = 99;
const MOST_SECONDS = 86_400;

export interface Challenge extends Pick<MatchPlan, "grids" | "seconds" | "common" | "minLength"> {
  language: Language;
  rules: Rules;
  /** The sender's. */
  score: number;
}

/** FNV-1a. Without it, one wrong character could give another grid or score in silence. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** It has only letters, digits and `-`, `_` and `.`, and ends in none of those marks, so a chat app leaves it whole. */
export function challengeLink({ language, rules, seconds, common, minLength, score, grids }: Challenge): string {
  const json = JSON.stringify([FORMAT, language, rules, seconds, common, minLength, score, grids]);
  const packed = btoa(json).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(link({ page: "challenge", id: `${packed}.${checksum(packed)}` }), location.href).href;
}

const isWithin = (value: unknown, most: number): boolean =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

/** Gives what is wrong with a link that cannot be played. */
export function readChallenge(id: string): Challenge | "damaged" | "newer" {
  const [packed, sum] = id.split(".");
  if (sum !== checksum(packed)) return "damaged";
  try {
    const [format, language, rules, seconds, common, minLength, score, grids] = JSON.parse(
      atob(packed.replaceAll("-", "+").replaceAll("_", "/")),
    );
    if (format > FORMAT || !LANGUAGES.includes(language) || !RULES.includes(rules)) return "newer";
    const areNumbers =
      isWithin(seconds, MOST_SECONDS) && isWithin(minLength ?? 0, 64) && isWithin(score, Number.MAX_SAFE_INTEGER);
    if (!areNumbers || !Array.isArray(grids) || grids.length === 0 || grids.length > MOST_GRIDS) return "damaged";
    const editor = new Editor(language, rules);
    for (const grid of grids) editor.restore(grid, [], []);
    return { language, rules, seconds, common: common === true, minLength, score, grids };
  } catch {
    return "damaged";
  }
}
