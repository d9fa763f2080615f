// One player's name, words and score.

import type { Guess } from "ruzzle";
import { button, element, fill, keepAsTyped, write } from "../../dom.js";
import type { Entry } from "../../stored/tables.js";
import { text } from "../../text/index.js";
import type { Scores } from "./scoring.js";

export interface CardActions {
  /** It is given only the field that was typed in, since another tab may have changed the other. */
  change(changes: Partial<Entry>): void;
  remove(): void;
  accept(word: string): void;
}

export class PlayerCard {
  readonly element: HTMLElement;
  readonly #id: string;
  readonly #actions: CardActions;
  readonly #name = element("input", {});
  readonly #words = keepAsTyped(element("textarea", { placeholder: text.theirWords, rows: 2 }));
  readonly #remove: HTMLElement;
  readonly #score = element("strong", "score");
  readonly #total = element("p", "quiet night-total");
  readonly #verdicts = element("ul", "verdicts");

  constructor(id: string, actions: CardActions) {
    this.#id = id;
    this.#actions = actions;
    this.#remove = button("×", actions.remove, "remove");
    this.#name.addEventListener("input", () => actions.change({ name: this.#name.value.trim() }));
    this.#words.addEventListener("input", () => actions.change({ words: this.#words.value }));
    const top = element("div", "row", this.#name, this.#score, this.#remove);
    this.element = element("div", "player", top, this.#words, this.#verdicts, this.#total);
  }

  get name(): string {
    return this.#name.value.trim() || this.#name.placeholder;
  }

  focus(): void {
    this.#name.focus();
  }

  /** Equal text is left alone, so that the cursor stays where it is. */
  showEntry({ name, words }: Entry, place: number): void {
    const player = text.player(place + 1);
    Object.assign(this.#name, { placeholder: player, ariaLabel: text.nameOf(player) });
    this.#words.ariaLabel = text.wordsOf(player);
    this.#remove.ariaLabel = `${text.remove} ${name || player}`;
    if (this.#name.value.trim() !== name) this.#name.value = name;
    if (this.#words.value !== words) this.#words.value = words;
  }

  showScores({ players, totals, rounds, acceptable }: Scores, rejected: string[]): void {
    const { score, words } = players.get(this.#id) ?? { score: 0, words: [] };
    write(this.#score, text.points(score));
    write(this.#total, rounds > 1 ? text.nightTotal(totals.get(this.#id) ?? 0, rounds) : "");
    fill(this.#verdicts, ...words.map((guess) => this.#verdict(guess, acceptable, rejected)));
  }

  #verdict(guess: Guess, acceptable: string[], rejected: string[]): HTMLElement {
    const { word } = guess;
    if (guess.valid) return element("li", "good", `${word} ${text.number(guess.score)}`);
    const reason = rejected.includes(word) ? text.wasRejected : text.reasons[guess.reason];
    const accept = acceptable.includes(word) && button(text.accept, () => this.#actions.accept(word));
    if (accept) accept.ariaLabel = `${text.accept} ${word}`;
    return element("li", "quiet", element("s", "", word), ` ${reason} `, accept);
  }
}
