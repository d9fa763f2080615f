// A match from its start to its result. What is saved is enough to come back to any stage of it.

import type { RoundReview } from "ruzzle";
import { type Visit, go } from "../address.js";
import { button, element, fill, heading } from "../dom.js";
import { engines } from "../engine/client.js";
import { report } from "../notices.js";
import { type SavedMatch, saveMatch, savedMatch } from "../stored/match.js";
import { addToHistory } from "../stored/records.js";
import { text } from "../text/index.js";
import { showReady, showResult } from "./match/cards.js";
import { showReview } from "./match/review.js";
import { playRound } from "./match/round.js";
import { showSetup } from "./match/setup.js";

const engine = engines.playing;

export async function practisePage(visit: Visit): Promise<void> {
  try {
    const match = savedMatch();
    if (!match)
      return showSetup(visit, (planned) => {
        saveMatch(planned);
        go({ page: "practise" });
      });
    void play(visit, match, await replay(match, visit.signal));
  } catch (error) {
    if (visit.signal.aborted) return;
    report(error, text.matchFailed);
    const choices = [button(text.tryAgain, () => go({ page: "practise" })), button(text.giveUp, endMatch)];
    fill(visit.main, element("div", "card", heading(text.matchFailed), ...choices));
  }
}

function endMatch(): void {
  saveMatch(null);
  go({ page: "practise" });
}

/** Brings the engine to where the match stands. Gives the review of the last finished round. */
async function replay(
  { words, plan, rounds, stage }: SavedMatch,
  signal: AbortSignal,
): Promise<RoundReview | undefined> {
  await engine.use(words);
  signal.throwIfAborted();
  // All is sent at once, so that no job of another visit can come between.
  const steps: Promise<RoundReview | void>[] = [engine.call("deal", plan)];
  for (const [round, moves] of rounds.entries()) {
    steps.push(engine.call("replay", moves));
    if (stage !== "playing" || round < rounds.length - 1) steps.push(engine.call("finish"));
  }
  return (await Promise.all(steps)).findLast((review): review is RoundReview => Boolean(review));
}

/** Each stage settles once the player has gone on from it, or never if the page is left. */
async function play(visit: Visit, match: SavedMatch, review?: RoundReview): Promise<void> {
  let isResumed = true;
  for (;;) {
    const progress = await engine.call("progress");
    if (visit.signal.aborted) return;
    if (match.stage === "ready") {
      if (!(await showReady(visit.main, match, progress))) return endMatch();
      match.rounds.push([]);
      match.time = 0;
      match.stage = "playing";
    } else if (match.stage === "playing") {
      if (!(await playRound(visit, match, isResumed))) return endMatch();
      review = await engine.call("finish");
      addToHistory(review.historyLine);
      match.stage = "review";
    } else if (match.stage === "review" && review) {
      await showReview(visit.main, match, review, progress);
      match.stage = match.rounds.length < match.plan.rounds ? "ready" : "result";
    } else {
      await showResult(visit.main, match, progress);
      return endMatch();
    }
    saveMatch(match);
    isResumed = false;
  }
}
