// The pages of a match that have no board: before a round, in a pause, and at the end.

import type { Progress, Round, Rules, Standing } from "ruzzle";
import { button, element, fill, heading, table } from "../../dom.js";
import { sendButton } from "../../parts/sending.js";
import { minutes } from "../../parts/stopwatch.js";
import { termsOf } from "../../parts/match-rules.js";
import type { SavedMatch } from "../../stored/match.js";
import { text } from "../../text/index.js";

/** What the player wants next. */
export type NextStep = "go-on" | "later" | "give-up" | "review";

type Line = string | HTMLElement | false;

function card(
  main: HTMLElement,
  title: string,
  lines: Line[],
  onward: string,
  others: NextStep[] = [],
): Promise<NextStep> {
  return new Promise((resolve) => {
    const top = heading(title);
    const next = button(onward, () => resolve("go-on"), "primary large");
    const later = others.includes("later") && button(text.leaveForLater, () => resolve("later"));
    const review = others.includes("review") && button(text.reviewAgain, () => resolve("review"));
    const giveUp =
      others.includes("give-up") && button(text.giveUp, () => confirm(text.reallyGiveUp) && resolve("give-up"));
    const parts = lines.map((line) => (typeof line === "string" ? element("p", "", line) : line));
    main.className = "";
    fill(main, element("div", "card centred", top, ...parts, next, review, later, giveUp));
    top.focus();
  });
}

export const roundTitle = ({ plan }: SavedMatch, round: number): string =>
  plan.seconds > 0 ? text.round(round, plan.rounds) : text.noClock;

/** A friend's score is for the whole match, so it stands only in the result. */
export function scoreLine({ score, opponentScore }: Standing, { level }: Progress): string {
  const own = `${text.you} ${text.number(score)}`;
  return level === null || opponentScore === null ? own : `${own} · ${text.opponent} ${text.number(opponentScore)}`;
}

export function showReady(main: HTMLElement, match: SavedMatch, progress: Progress): Promise<NextStep> {
  const { plan, rounds } = match;
  const lines = [
    plan.seconds > 0 ? text.findAll(minutes(plan.seconds)) : text.findEvery,
    element("p", "quiet", termsOf(plan)),
    progress.level !== null && text.opponentAt(progress.level),
    plan.friendScore !== null && text.friendScored(plan.friendScore),
    rounds.length > 0 && element("p", "totals", scoreLine(progress.total, progress)),
  ];
  const others: NextStep[] = rounds.length > 0 ? ["review", "later", "give-up"] : ["give-up"];
  return card(main, roundTitle(match, rounds.length + 1), lines, text.start, others);
}

export function showPause(main: HTMLElement, { secondsLeft }: Round): Promise<NextStep> {
  const line = secondsLeft === null ? text.savedAsYouGo : text.timeLeft(minutes(secondsLeft));
  return card(main, text.paused, [line], text.resume, ["later", "give-up"]);
}

export function showResult(
  main: HTMLElement,
  { plan, words }: SavedMatch,
  { rounds, total, level, grids }: Progress,
): Promise<NextStep> {
  const row = (name: string, { words: found, score, opponentScore, totalScore }: Standing): string[] => [
    name,
    text.number(found),
    text.share(score, totalScore),
    text.number(score),
    ...(level === null ? [] : [text.number(opponentScore ?? 0)]),
  ];
  const headings = [
    text.rounds,
    text.wordsColumn,
    text.shareColumn,
    text.you,
    ...(level === null ? [] : [text.opponent]),
  ];
  const rows = [...rounds.map((round, index) => row(String(index + 1), round)), row(text.total, total)];
  const lines = [
    plan.friendScore !== null && element("p", "totals", text.againstFriend(total.score, plan.friendScore)),
    table(headings, rows),
    element("p", "quiet", text.aboutShare),
    level !== null && text.opponentAt(level),
    plan.grids.length === 0 && element("p", "quiet", text.sameGrids(plan.seed)),
    sendButton({ ...plan, grids, language: words.language, rules: plan.rules as Rules, score: total.score }),
  ];
  return card(main, text.outcomes[total.result], lines, text.anotherMatch, ["review"]);
}

export function showElsewhere(main: HTMLElement): Promise<NextStep> {
  return card(main, text.inAnotherTab, [text.onlyOneTab], text.playHere);
}
