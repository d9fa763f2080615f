// A match from its start to its result. What is saved is enough to come back to any stage of it.

import type { RoundReview } from "ruzzle";
import { type Visit, redraw } from "../address.js";
import { button, element, fill, heading } from "../dom.js";
import { engines } from "../engine/client.js";
import { report } from "../notices.js";
import { type SavedMatch, ownsMatch, saveMatch, savedMatch, switchTo, takeMatch } from "../stored/match.js";
import { addToHistory } from "../stored/records.js";
import { text } from "../text/index.js";
import { showElsewhere, showReady, showResult } from "./match/cards.js";
import { showReview } from "./match/review.js";
import { playRound } from "./match/round.js";
import { showSetup } from "./match/setup.js";

const engine = engines.playing;

/** Whether another tab has just taken the match from this one. */
let isTakenAway = false;

export async function practisePage(visit: Visit): Promise<void> {
  if (isTakenAway) {
    isTakenAway = false;
    return void showElsewhere(visit.main).then(redraw);
  }
  try {
    const match = savedMatch();
    if (!match) return showSetup(visit);
    own(visit.signal);
    void play(visit, match, await replay(match, visit.signal));
  } catch (error) {
    if (visit.signal.aborted) return;
    report(error, text.matchFailed);
    const drop = (): void => {
      if (!confirm(text.reallyGiveUp)) return;
      takeMatch();
      endMatch();
    };
    fill(
      visit.main,
      element("div", "card", heading(text.matchFailed), button(text.tryAgain, redraw), button(text.giveUp, drop)),
    );
  }
}

function own(signal: AbortSignal): void {
  takeMatch();
  const check = (): void => {
    if (ownsMatch()) return;
    isTakenAway = true;
    redraw();
  };
  addEventListener("storage", check, { signal });
  // A tab that was frozen has heard nothing.
  document.addEventListener("visibilitychange", check, { signal });
}

function endMatch(): void {
  saveMatch(null);
  redraw();
}

function leaveForLater(): void {
  if (ownsMatch()) switchTo(null);
  redraw();
}

/** Brings the engine to where the match stands. Gives the review of the last finished round. */
async function replay(
  { words, plan, rounds, stage, isGivenUp }: SavedMatch,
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
  if (isGivenUp) steps.push(engine.call("giveUp").then(() => {}));
  return (await Promise.all(steps)).findLast((review): review is RoundReview => Boolean(review));
}

/** Each stage settles once the player has gone on from it, or never if the page is left. */
async function play(visit: Visit, match: SavedMatch, review?: RoundReview): Promise<void> {
  let isResumed = true;
  for (;;) {
    const progress = await engine.call("progress");
    if (visit.signal.aborted) return;
    if (match.stage === "ready") {
      const wish = await showReady(visit.main, match, progress);
      if (wish === "later") return leaveForLater();
      // A match that never began leaves no trace.
      if (wish === "give-up" && match.rounds.length === 0) return endMatch();
      if (wish === "review") {
        match.stage = "review";
      } else if (wish === "give-up") {
        const line = await engine.call("giveUp");
        if (ownsMatch()) addToHistory(line);
        match.isGivenUp = true;
        match.stage = "result";
      } else {
        match.rounds.push([]);
        match.time = 0;
        match.stage = "playing";
      }
    } else if (match.stage === "playing") {
      if (!(await playRound(visit, match, isResumed))) return leaveForLater();
      review = await engine.call("finish");
      if (ownsMatch()) addToHistory(review.historyLine);
      match.stage = "review";
    } else if (match.stage === "review" && review) {
      await showReview(visit.main, match, review, progress);
      match.stage = progress.total.result === "unfinished" ? "ready" : "result";
    } else {
      if ((await showResult(visit.main, match, progress)) !== "review") return endMatch();
      match.stage = "review";
    }
    saveMatch(match);
    isResumed = false;
  }
}
