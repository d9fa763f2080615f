// The page that follows a round: any of its words on the grid.

import type { Progress, RoundReview } from "ruzzle";
import { button, element, fill, heading } from "../../dom.js";
import { showBoard } from "../../parts/board.js";
import { Spotlight, WordList } from "../../parts/words.js";
import type { SavedMatch } from "../../stored/match.js";
import { text } from "../../text/index.js";
import { scoreLine } from "./cards.js";

/** Settles when the player goes on. */
export function showReview(
  main: HTMLElement,
  { plan, rounds }: SavedMatch,
  review: RoundReview,
  progress: Progress,
): Promise<void> {
  const room = element("div", "board-room");
  const spotlight = new Spotlight();
  const board = showBoard(room, review.tiles);
  const list = new WordList((word) => {
    spotlight.show(word, text.noWords);
    board.show(word?.path ?? []);
  });
  const tabs = (["missed", "player", "opponent"] as const).flatMap((name) => {
    const words = review[name];
    const tab = button(text.lists[name], () => {
      for (const other of tabs) other.ariaPressed = String(other === tab);
      list.show(words ?? []);
    });
    return words ? [tab] : [];
  });
  tabs[0].click();

  const standing = progress.rounds[rounds.length - 1];
  const title = heading(text.round(rounds.length, plan.rounds));
  const found = text.found(standing.words, review.wordCount, text.share(standing.score, standing.totalScore));
  return new Promise((resolve) => {
    const next = button(rounds.length < plan.rounds ? text.nextRound : text.seeResult, resolve, "primary");
    main.className = "split browse";
    fill(
      main,
      element("div", "top", title, element("p", "totals", scoreLine(standing))),
      element("div", "stage", spotlight.element, room),
      element("div", "panel", element("p", "quiet", found), element("div", "tabs", ...tabs), list.element, next),
    );
    title.focus();
  });
}
