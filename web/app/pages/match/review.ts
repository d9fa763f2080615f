// The page that follows a round: any of its words on the grid.

import type { Language, Progress, RoundReview } from "ruzzle";
import { button, element, fill, heading } from "../../dom.js";
import { tell } from "../../notices.js";
import { showBoard } from "../../parts/board.js";
import { MeaningLink } from "../../parts/meaning.js";
import { type Shown, WordHighlight, WordList } from "../../parts/words.js";
import type { SavedMatch } from "../../stored/match.js";
import { setAccepted } from "../../stored/records.js";
import { text } from "../../text/index.js";
import { roundTitle, scoreLine } from "./cards.js";

/** A round ends under the player's fingers, so a tap that comes this soon was meant for the round. */
const MILLISECONDS_TO_NOTICE = 900;

const groupOf = ({ commonness }: Shown): string => (commonness === "common" ? text.commonWords : text.otherWords);

function acceptWord(language: Language, word: string): void {
  setAccepted(language, word, true);
  tell(text.accepted(word), [text.undo, () => setAccepted(language, word, false)]);
}

/** Settles when the player goes on. */
export function showReview(
  main: HTMLElement,
  match: SavedMatch,
  review: RoundReview,
  progress: Progress,
): Promise<void> {
  const {
    plan,
    rounds,
    words: { language },
  } = match;
  const meaning = new MeaningLink(language);
  let chosen: Shown | undefined;
  const accept = button(text.accept, () => chosen && acceptWord(language, chosen.word));
  const room = element("div", "board-room");
  const highlight = new WordHighlight();
  const board = showBoard(room, review.tiles);
  const list = new WordList((word) => {
    chosen = word;
    accept.hidden = !word?.canBeAccepted;
    meaning.show(word);
    highlight.show(word, text.noWords);
    board.show(word?.path ?? []);
  });
  const tabs = (["missed", "player", "opponent"] as const).flatMap((name) => {
    const words = review[name];
    const tab = button(text.lists[name], () => {
      for (const other of tabs) other.ariaPressed = String(other === tab);
      list.show(words ?? [], name === "missed" ? groupOf : undefined);
    });
    return words ? [tab] : [];
  });
  tabs[0].click();

  const standing = progress.rounds[rounds.length - 1];
  const title = heading(roundTitle(match, rounds.length));
  const hints =
    review.hintCost > 0 && element("p", "quiet", text.lessHints(review.earned, review.hintCost, standing.score));
  const found = text.found(standing.words, review.wordCount, text.share(standing.score, standing.totalScore));
  return new Promise((resolve) => {
    const hasMore = rounds.length < plan.rounds && standing.result !== "given-up";
    const next = button(hasMore ? text.nextRound : text.seeResult, resolve, "primary");
    next.disabled = true;
    setTimeout(() => (next.disabled = false), MILLISECONDS_TO_NOTICE);
    main.className = "split browse";
    fill(
      main,
      element("div", "top", title, element("p", "totals", scoreLine(standing, progress)), hints),
      element("div", "stage", highlight.element, room),
      element(
        "div",
        "panel",
        element("div", "row spread", element("p", "quiet", found), meaning.element, accept),
        element("div", "tabs", ...tabs),
        list.element,
        next,
      ),
    );
    title.focus();
  });
}
