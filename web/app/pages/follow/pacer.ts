// Moves the words on by themselves, at the pace that the player has chosen.

import { select } from "../../dom.js";
import { PACES, settings } from "../../stored/settings.js";
import { text } from "../../text/index.js";

const TICK_MILLISECONDS = 100;

interface Paced {
  /** It fills up as a word's time passes. */
  gauge: HTMLElement;
  canMoveOn(): boolean;
  moveOn(): unknown;
}

export class Pacer {
  readonly menu: HTMLSelectElement;
  #seconds = settings.pace.get();
  #since = performance.now();

  constructor(paced: Paced, signal: AbortSignal) {
    const choices = PACES.map((seconds) => [seconds, text.pace(seconds)] as const);
    this.menu = select(choices, this.#seconds, (seconds) => {
      this.#seconds = seconds;
      settings.pace.set(seconds);
      this.startWord();
    });
    this.menu.ariaLabel = text.paceLabel;
    const timer = setInterval(() => this.#tick(paced), TICK_MILLISECONDS);
    signal.addEventListener("abort", () => clearInterval(timer));
    // A hidden page gets few ticks or none, and its words must not pass unseen.
    document.addEventListener("visibilitychange", () => this.startWord(), { signal });
  }

  startWord(): void {
    this.#since = performance.now();
  }

  #tick({ gauge, canMoveOn, moveOn }: Paced): void {
    let share = 0;
    if (this.#seconds === 0 || document.hidden || !canMoveOn()) this.startWord();
    else share = (performance.now() - this.#since) / (1000 * this.#seconds);
    gauge.style.setProperty("--passed", `${Math.min(100, 100 * share)}%`);
    if (share >= 1) {
      this.startWord();
      moveOn();
    }
  }
}
