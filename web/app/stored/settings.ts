// The user's choices. Each has a key of its own, so that one tab cannot undo another's.

import { LANGUAGES, type Language, type Rules, cancelsShared } from "ruzzle";
import { load, loadAll, save } from "./local.js";

export { LANGUAGES };
export const RULES: Rules[] = [
  "ruzzle",
  "boggle",
  "big-boggle",
  "word-hunt",
  "word-blitz",
  "wordament",
  "squaredle",
  "paroliere",
  "spellcast",
];
const SIDES = [3, 4, 5, 6];
/** Each side, with its label in a menu. */
export const SIZES = SIDES.map((side) => [side, `${side}×${side}`] as const);

/** The seconds after which a word moves on by itself. At 0 it waits for a tap. */
export const PACES = [0, 2, 3, 4, 5, 6, 8];

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const ROUND_COUNTS = [1, 3, 5];
/** 0 is no clock. */
export const ROUND_TIMES = [30, 60, 120, 180, 0];
/** 0 leaves it to the rules. */
export const SHORTEST_WORDS = [0, 3, 4, 5, 6, 7];

export type PageLanguage = "it" | "en";

/** What is stored as the language of a new user, until they choose one. */
const NOT_CHOSEN = "not chosen";

export interface Setting<Value> {
  get(): Value;
  set(value: Value): void;
}

function oneOf<Value extends string | number>(key: string, values: readonly Value[], usual: Value): Setting<Value> {
  return {
    get: () => values.find((value) => String(value) === load(key)) ?? usual,
    set: (value) => save(key, String(value)),
  };
}

export const settings = {
  page: oneOf<PageLanguage>("page-language", ["it", "en"], navigator.language.startsWith("it") ? "it" : "en"),
  language: oneOf("language", LANGUAGES, "it"),
  rules: oneOf("rules", RULES, "ruzzle"),
  side: oneOf("side", SIDES, 4),
  /** The page on which a round opens. */
  view: oneOf<"follow" | "glance">("view", ["follow", "glance"], "follow"),
  pace: oneOf("pace", PACES, 0),
  /** What becomes of a word that several players at a table found. */
  shared: (rules: Rules) =>
    oneOf<"cancel" | "keep">(`shared-words/${rules}`, ["cancel", "keep"], cancelsShared(rules) ? "cancel" : "keep"),
  match: {
    opponent: oneOf<"learning" | "off" | number>("match-opponent", ["learning", "off", ...LEVELS], "learning"),
    rounds: oneOf("match-rounds", ROUND_COUNTS, 3),
    seconds: oneOf("match-seconds", ROUND_TIMES, 120),
    words: oneOf<"all" | "common">("match-words", ["all", "common"], "all"),
    shortest: oneOf("match-shortest", SHORTEST_WORDS, 0),
  },
  /** The name of the user's list for a language, or "" for the built-in one. */
  list: (language: Language): Setting<string> => ({
    get: () => load(`list/${language}`),
    set: (name) => save(`list/${language}`, name),
  }),
};

export const browserLanguage = (): Language | undefined =>
  LANGUAGES.find((code) => code === navigator.language.split("-")[0]);

/** Whoever has stored anything has been using Italian, as has anyone with an Italian browser. */
export function noteNewUser(): void {
  if (browserLanguage() !== "it" && Object.keys(loadAll()).length === 0) save("language", NOT_CHOSEN);
}

export const hasChosenLanguage = (): boolean => load("language") !== NOT_CHOSEN;

/** Older versions had one choice about shared words for all rules. It goes to the rules that are in use. */
export function migrateSharedWords(): void {
  const choice = load("shared-words");
  if (!choice) return;
  const key = `shared-words/${settings.rules.get()}`;
  save(key, load(key) || choice);
  save("shared-words", "");
}
