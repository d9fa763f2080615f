// The pages of a match that have no board: before a round, in a pause, and at the end.

import type { Progress, Standing } from "ruzzle";
import { button, element, fill, heading, table } from "../../dom.js";
import { minutes } from "../../parts/stopwatch.js";
import type { SavedMatch } from "../../stored/match.js";
import { text } from "../../text/index.js";

/** Tells whether the player went on, and did not give up. */
function card(
  main: HTMLElement,
  title: string,
  lines: (string | HTMLElement | false)[],
  onward: string,
  canGiveUp = true,
): Promise<boolean> {
  return new Promise((resolve) => {
    const top = heading(title);
    const next = button(onward, () => resolve(true), "primary large");
    const parts = lines.map((line) => (typeof line === "string" ? element("p", "", line) : line));
    main.className = "";
    fill(
      main,
      element("div", "card centred", top, ...parts, next, canGiveUp && button(text.giveUp, () => resolve(false))),
    );
    top.focus();
  });
}

export const scoreLine = ({ score, opponentScore }: Standing): string =>
  `${text.you} ${text.number(score)}${opponentScore === null ? "" : ` · ${text.opponent} ${text.number(opponentScore)}`}`;

export function showReady(
  main: HTMLElement,
  { plan, rounds }: SavedMatch,
  { total, level }: Progress,
): Promise<boolean> {
  const lines = [
    text.findAll(minutes(plan.seconds)),
    level !== null && text.opponentAt(level),
    rounds.length > 0 && element("p", "totals", scoreLine(total)),
  ];
  return card(main, text.round(rounds.length + 1, plan.rounds), lines, text.start);
}

export function showPause(main: HTMLElement, secondsLeft: number): Promise<boolean> {
  return card(main, text.paused, [text.timeLeft(minutes(secondsLeft))], text.resume);
}

export function showResult(
  main: HTMLElement,
  { plan }: SavedMatch,
  { rounds, total, level }: Progress,
): Promise<boolean> {
  const row = (name: string, { words, score, opponentScore, totalScore }: Standing): string[] => [
    name,
    text.number(words),
    text.share(score, totalScore),
    ...[score, opponentScore].filter((points) => points !== null).map(text.number),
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
    table(headings, rows),
    level !== null && text.opponentAt(level),
    element("p", "quiet", text.sameGrids(plan.seed)),
  ];
  return card(main, text.outcomes[total.result], lines, text.anotherMatch, false);
}
