// The cards where a rejected word can be restored, and an accepted one taken out again.

import { type Language, acceptedWords, rejectedWords } from "ruzzle";
import { element, removable } from "../../dom.js";
import { corrections, setAccepted, setRejected } from "../../stored/records.js";
import { text } from "../../text/index.js";

interface Correction {
  undo: string;
  redo: string;
  set(word: string, isCorrected: boolean): void;
}

export function rejectedCard(language: Language): HTMLElement {
  const card = element("section", "card", element("h2", "", text.rejectedWords));
  const set = (word: string, isRejected: boolean): void => setRejected(language, word, isRejected);
  try {
    const words = rejectedWords(corrections(language), language);
    const rejection = { undo: text.restore, redo: text.steps.reject, set };
    card.append(words.length > 0 ? list(words, rejection) : element("p", "quiet", text.noRejectedWords));
  } catch {
    card.append(element("p", "bad", text.correctionsDamaged));
  }
  return card;
}

export function acceptedCard(language: Language): HTMLElement | false {
  const set = (word: string, isAccepted: boolean): void => setAccepted(language, word, isAccepted);
  try {
    const words = acceptedWords(corrections(language), language);
    const acceptance = { undo: text.remove, redo: text.accept, set };
    return (
      words.length > 0 && element("section", "card", element("h2", "", text.acceptedWords), list(words, acceptance))
    );
  } catch {
    // The other card says so.
    return false;
  }
}

function list(words: string[], correction: Correction): HTMLElement {
  return element("ul", "removables", ...words.map((word) => row(word, true, correction)));
}

/** A word keeps its row, so that nothing moves, and a slip can be taken back. */
function row(word: string, isCorrected: boolean, correction: Correction): HTMLElement {
  const made = removable(word, isCorrected ? correction.undo : correction.redo, () => {
    correction.set(word, !isCorrected);
    const next = row(word, !isCorrected, correction);
    made.replaceWith(next);
    next.querySelector("button")?.focus({ preventScroll: true });
  });
  made.classList.toggle("restored", !isCorrected);
  return made;
}
