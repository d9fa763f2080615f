// What a match asks of its player, in words.

import type { MatchPlan } from "ruzzle";
import { text } from "../text/index.js";
import { minutes } from "./stopwatch.js";

export function termsOf({ seconds, common, minLength }: Pick<MatchPlan, "seconds" | "common" | "minLength">): string {
  const terms = [seconds > 0 ? minutes(seconds) : text.noClock, common ? text.commonWords : text.allWords];
  if (minLength) terms.push(text.atLeast(minLength));
  return terms.join(" · ");
}
