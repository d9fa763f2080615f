// The card where a rejected word can be restored.

import { type Language, rejectedWords } from "ruzzle";
import { element, removable } from "../../dom.js";
import { corrections, setRejected } from "../../stored/records.js";
import { text } from "../../text/index.js";

export function rejectedCard(language: Language): HTMLElement {
  const card = element("section", "card", element("h2", "", text.rejectedWords));
  try {
    const rows = rejectedWords(corrections(language), language).map((word) => row(language, word, true));
    card.append(rows.length > 0 ? element("ul", "removables", ...rows) : element("p", "quiet", text.noRejectedWords));
  } catch {
    card.append(element("p", "bad", text.correctionsDamaged));
  }
  return card;
}

/** A word that is restored keeps its row, so that nothing moves, and it can be rejected again. */
function row(language: Language, word: string, isRejected: boolean): HTMLElement {
  const made = removable(word, isRejected ? text.restore : text.steps.reject, () => {
    setRejected(language, word, !isRejected);
    const next = row(language, word, !isRejected);
    made.replaceWith(next);
    next.querySelector("button")?.focus({ preventScroll: true });
  });
  made.classList.toggle("restored", !isRejected);
  return made;
}
