// Words: one in large letters, and many in a list.

import type { ShownWord, Word } from "ruzzle";
import { button, element, fill } from "../dom.js";
import { text } from "../text/index.js";

const WORDS_AT_A_TIME = 120;

export type Shown = Word & Partial<Pick<ShownWord, "reason" | "from" | "isUncommon" | "canBeAccepted">>;

export const whyNot = ({ reason, isUncommon }: Shown): string | undefined => {
  if (isUncommon) return text.notCommon;
  return reason ? text.reasons[reason] : undefined;
};

const hasRareMark = (word: Shown): boolean => word.commonness === "rare" && !word.reason;

const spelling = (word: Word): string => word.spelling ?? word.word;

function factsOf(word: Shown): string[] {
  const fault = whyNot(word);
  if (fault) return [fault];
  const facts = [text.points(word.score ?? 0)];
  if (word.commonness) facts.push(text.commonness[word.commonness]);
  if (word.from) facts.push(text.oneTileMore(word.from));
  else if (word.lemma && word.lemma !== spelling(word)) facts.push(text.formOf(word.lemma));
  return facts;
}

/** Shows the word that is drawn on the board. A screen reader also hears its path. */
export class WordHighlight {
  readonly element = element("div", { className: "highlight", role: "status" });

  show(word: Shown | undefined, otherwise = ""): void {
    if (!word) return void fill(this.element, element("p", "quiet", otherwise));

    const large = element("strong", "", spelling(word));
    large.style.setProperty("--length", String(word.word.length));
    const path = element("span", "unseen", word.path.map(text.cell).join("; "));
    fill(this.element, large, element("p", "quiet", factsOf(word).join(" · ")), path);
  }
}

export function wordRow(word: Shown, choose?: () => void): HTMLElement {
  const mark = word.from ? element("span", "cheap", text.plusOneTile) : null;
  const parts = [
    element("span", "spelling", spelling(word), hasRareMark(word) && "*", mark),
    element("span", "score", whyNot(word) ?? text.number(word.score ?? 0)),
  ];
  const className = `word ${word.reason ? "refused" : word.commonness}`;
  return element(
    "li",
    {},
    choose ? fill(button("", choose, className), ...parts) : element("div", className, ...parts),
  );
}

/** A long list is drawn a part at a time. */
export class WordList {
  readonly element = element("div", "word-list");
  readonly #choose: (word: Shown | undefined) => void;
  #rows = 0;

  constructor(choose: (word: Shown | undefined) => void) {
    this.#choose = choose;
  }

  /** The first word starts as the chosen one. A heading stands where `groupOf` changes. */
  show(words: Shown[], groupOf?: (word: Shown) => string): void {
    this.#draw(words, WORDS_AT_A_TIME, 0, groupOf);
    this.element.scrollTop = 0;
  }

  /** Shows the list with a word more or less, where it was scrolled to. Only `chosen` is then chosen. */
  amend(words: Shown[], chosen?: string): void {
    const { scrollTop } = this.element;
    this.#draw(
      words,
      Math.max(this.#rows, WORDS_AT_A_TIME),
      words.findIndex(({ word }) => word === chosen),
    );
    this.element.scrollTop = scrollTop;
  }

  #draw(words: Shown[], count: number, chosen: number, groupOf?: (word: Shown) => string): void {
    const list = element("ol", "words");
    const rows: HTMLElement[] = [];
    const choose = (index: number): void => {
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      rows[index]?.firstElementChild?.setAttribute("aria-current", "true");
      this.#choose(words[index]);
    };
    const addMore = (wanted: number): number => {
      const first = rows.length;
      for (const word of words.slice(first, first + wanted)) {
        const index = rows.length;
        const group = groupOf?.(word);
        if (group && (index === 0 || group !== groupOf?.(words[index - 1]))) list.append(element("li", "group", group));
        rows.push(list.appendChild(wordRow(word, () => choose(index))));
      }
      this.#rows = rows.length;
      more.hidden = rows.length === words.length;
      return first;
    };
    const more = button(text.moreWords, () => rows[addMore(WORDS_AT_A_TIME)].querySelector("button")?.focus());
    const legend = words.some(hasRareMark) && element("p", "legend quiet", text.legend);
    fill(this.element, legend, list, more);
    addMore(count);
    choose(chosen);
  }
}
