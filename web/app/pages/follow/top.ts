// The top of a round's page: its links, its totals and its clock, which opens the round's menu.

import type { Following } from "ruzzle";
import { go } from "../../address.js";
import { button, element, fill, heading, removable, write } from "../../dom.js";
import { settingLine, settingLink } from "../../parts/setting-line.js";
import type { SolvedGrid } from "../../parts/solved-grid.js";
import { everyMoment, minutes } from "../../parts/stopwatch.js";
import { addressOfRound } from "../../returning.js";
import { rounds } from "../../stored/rounds.js";
import { text } from "../../text/index.js";
import { secondsLeft } from "../../stored/clock.js";
import type { Follower } from "./following.js";

export class RoundTop {
  readonly element: HTMLElement;
  readonly #totals = element("p", "totals one-line");
  readonly #menu = element("dialog", { className: "menu", ariaLabel: text.thisRound });
  readonly #grid: SolvedGrid;
  readonly #follower: Follower;

  constructor(title: string, grid: SolvedGrid, follower: Follower, signal: AbortSignal) {
    this.#grid = grid;
    this.#follower = follower;
    const clock = button("", () => this.#openMenu(), "clock");
    clock.title = text.thisRound;
    clock.ariaHasPopup = "dialog";
    everyMoment(() => write(clock, minutes(secondsLeft(follower.round))), signal);
    // A tap beside the menu closes it.
    this.#menu.addEventListener("click", (event) => event.target === this.#menu && this.#menu.close());
    const facts = element("div", "facts", this.#totals, settingLine(grid.address));
    const row = element("div", "row spread", facts, clock);
    this.element = element("div", "top", heading(title, "unseen"), grid.links(), row, this.#menu);
  }

  get isMenuOpen(): boolean {
    return this.#menu.open;
  }

  draw({ taken, points, waiting }: Following): void {
    write(this.#totals, text.followed(taken, points, waiting));
  }

  #openMenu(): void {
    const follower = this.#follower;
    const closing = (act: () => unknown) => (): unknown => {
      this.#menu.close();
      return act();
    };
    const previous = rounds().find(({ id }) => id !== follower.round.id);
    const rejected = follower.rejected().map((word) =>
      removable(
        word,
        text.restore,
        closing(() => follower.restore(word)),
      ),
    );
    const card = element(
      "div",
      "card",
      element(
        "div",
        "row spread",
        element("h2", "", text.thisRound),
        button(text.close, () => this.#menu.close()),
      ),
      button(
        text.restartClock,
        closing(() => follower.restartClock()),
      ),
      button(
        text.restartRound,
        closing(() => follower.restartRound()),
      ),
      button(text.playThisGrid, () => go({ ...this.#grid.address, page: "play" })),
      button(text.scorePlayers, () => go({ ...this.#grid.address, page: "players" })),
      previous && button(text.previousGrid, () => go(addressOfRound(previous))),
      rejected.length > 0 && element("ul", { className: "removables", ariaLabel: text.rejectedWords }, ...rejected),
      settingLink(this.#grid.address),
    );
    fill(this.#menu, card).showModal();
  }
}
