// A link to what a word means. Nothing is asked of that site until it is tapped.

import { type Language, meaningAddress } from "ruzzle";
import { element } from "../dom.js";
import { text } from "../text/index.js";
import type { Shown } from "./words.js";

export class MeaningLink {
  readonly element = element(
    "a",
    { className: "meaning", target: "_blank", rel: "noreferrer", hidden: true },
    text.meaning,
  );
  readonly #language: Language;

  constructor(language: Language) {
    this.#language = language;
  }

  show(word: Shown | undefined): void {
    const address = word && meaningAddress(word.lemma ?? word.spelling ?? word.word, this.#language);
    this.element.hidden = !address;
    if (address) this.element.href = address;
  }
}
