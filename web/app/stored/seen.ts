// When a grid was last on the screen, and under which settings.

import type { Language, Rules } from "ruzzle";
import { settings } from "./settings.js";

export interface Seen {
  /** When the grid was last seen, in milliseconds since 1970. */
  at: number;
  language: Language;
  rules: Rules;
}

export const seenNow = (): Seen => ({ at: Date.now(), language: settings.language.get(), rules: settings.rules.get() });

/** After this many milliseconds away, a player who opens the app has come for another round. */
const A_BREAK = 15 * 60_000;

export const isRecent = ({ at }: Seen): boolean => Date.now() - at < A_BREAK;
