// The card where a rejected word can be restored.

import { type Language, rejectedWords } from "ruzzle";
import { element, removable } from "../../dom.js";
import { corrections, setRejected } from "../../stored/records.js";
import { text } from "../../text/index.js";

export function rejectedCard(language: Language, changed: () => void): HTMLElement {
  const card = element("section", "card", element("h2", "", text.rejectedWords));
  const restore = (word: string): void => {
    setRejected(language, word, false);
    changed();
  };
  try {
    const words = rejectedWords(corrections(language), language);
    const rows = words.map((word) => removable(word, text.restore, () => restore(word)));
    card.append(rows.length > 0 ? element("ul", "removables", ...rows) : element("p", "quiet", text.noRejectedWords));
  } catch {
    card.append(element("p", "bad", text.correctionsDamaged));
  }
  return card;
}
