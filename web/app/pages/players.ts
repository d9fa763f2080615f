// The page where a table of players enter their words, and get their scores.

import { type Tiles, rejectedWords } from "ruzzle";
import { type Visit, go, goInstead, link } from "../address.js";
import { button, element, field, fill, heading, select, toggle, write } from "../dom.js";
import { report, tell } from "../notices.js";
import { showBoard } from "../parts/board.js";
import { dictionaryMenu } from "../parts/dictionary-menu.js";
import { gridOf } from "../parts/solved-grid.js";
import type { Identified } from "../stored/identity.js";
import { type ListKey, listKeys } from "../stored/lists.js";
import { watch } from "../stored/local.js";
import { corrections, setAccepted, setRejected } from "../stored/records.js";
import { newId } from "../stored/rounds.js";
import { RULES, settings } from "../stored/settings.js";
import { type Entry, type Table, changeTable, tableOn } from "../stored/tables.js";
import { text } from "../text/index.js";
import { PlayerCard } from "./players/card.js";
import { type Scores, score } from "./players/scoring.js";
import { choose } from "./settings/lists.js";

export async function playersPage(visit: Visit): Promise<void> {
  const found = gridOf(visit);
  if (found) new PlayersPage(found.address, visit.signal).show(visit.main, found.tiles, await listKeys());
}

class PlayersPage {
  readonly #address: Identified;
  readonly #signal: AbortSignal;
  /** By the id of each player. */
  readonly #cards = new Map<string, PlayerCard>();
  readonly #list = element("div", "players");
  readonly #outcome = element("p", { className: "totals", role: "status" });
  readonly #cancelsShared: HTMLElement;
  #scorings = 0;

  constructor(address: Identified, signal: AbortSignal) {
    this.#address = address;
    this.#signal = signal;
    this.#cancelsShared = toggle(text.cancelShared, false, (isOn) => {
      settings.shared(address.rules).set(isOn ? "cancel" : "keep");
      return this.#draw();
    });
  }

  show(main: HTMLElement, tiles: Tiles, lists: ListKey[]): void {
    const address = this.#address;
    const room = element("div", "board-room preview");
    const board = showBoard(room, tiles);
    const unsure = address.unsure.filter(([row, col]) => row < tiles.rows && col < tiles.cols);
    for (const at of unsure) board.mark(at, "unsure", "!");
    const rules = select(
      RULES.map((name) => [name, text.rules[name]] as const),
      address.rules,
      (chosen) => {
        settings.rules.set(chosen);
        goInstead({ ...address, rules: chosen });
      },
    );
    const dictionary = dictionaryMenu(address.language, lists, (key) => {
      choose(key);
      goInstead({ ...address, language: key[0] });
    });
    const links = element(
      "div",
      "row even",
      element("a", { className: "button", href: link({ ...address, page: "edit" }) }, text.gridPages.edit),
      element("a", { className: "button", href: link({ ...address, page: "list" }) }, text.allWords),
      element("a", { className: "button", href: "#edit" }, text.newGrid),
    );
    const card = element(
      "div",
      "card",
      heading(text.players),
      room,
      unsure.length > 0 && element("p", "bad", text.unsureAtTable(unsure.length)),
      field(text.rulesLabel, rules),
      dictionary,
      this.#cancelsShared,
      this.#list,
      this.#outcome,
      button(text.addPlayer, () => this.#addPlayer()),
      button(text.nextRound, () => this.#goToNextRound(), "primary"),
      links,
    );
    fill(main, card);
    watch(/^(sheets$|corrections\/|list\/|shared-words\/)/, () => this.#draw(), this.#signal);
    void this.#draw();
  }

  #change(change: (table: Table) => void): void {
    changeTable(this.#address.round, this.#address, change);
    void this.#draw();
  }

  #addPlayer(): void {
    const id = newId();
    this.#change(({ players }) => players.push({ id, name: "", words: "" }));
    this.#cards.get(id)?.focus();
  }

  #removePlayer(id: string): void {
    this.#change(({ players }) => {
      const place = players.findIndex((player) => player.id === id);
      if (place < 0) return;
      const [removed] = players.splice(place, 1);
      const undo = (): void => this.#change((table) => table.players.splice(place, 0, removed));
      tell(text.playerRemoved(removed.name || text.player(place + 1)), [text.undo, undo]);
    });
  }

  #accept(word: string): void {
    const { language } = this.#address;
    const wasRejected = this.#rejected().includes(word);
    setAccepted(language, word, true);
    const undo = (): Promise<void> => {
      setRejected(language, word, wasRejected);
      return this.#draw();
    };
    tell(text.countsNow(word), [text.undo, undo]);
    void this.#draw();
  }

  #goToNextRound(): void {
    changeTable(this.#address.round, this.#address, (table) => (table.goesOn = true));
    go({ page: "edit" });
    tell(text.enterNextGrid);
  }

  #rejected(): string[] {
    const { language } = this.#address;
    return rejectedWords(corrections(language), language);
  }

  async #draw(): Promise<void> {
    const scoring = ++this.#scorings;
    const table = tableOn(this.#address.round, this.#address);
    this.#cancelsShared.ariaPressed = String(settings.shared(this.#address.rules).get() === "cancel");
    this.#drawEntries(table.players);
    try {
      const scores = await score(table, this.#address);
      if (scoring !== this.#scorings) return;
      const rejected = this.#rejected();
      for (const card of this.#cards.values()) card.showScores(scores, rejected);
      write(this.#outcome, this.#leaders(scores));
    } catch (error) {
      if (!this.#signal.aborted) report(error);
    }
  }

  /** A card that stays is not moved, since that would take the keyboard away from it. */
  #drawEntries(entries: Entry[]): void {
    for (const [id, card] of this.#cards) {
      if (entries.some((entry) => entry.id === id)) continue;
      card.element.remove();
      this.#cards.delete(id);
    }
    for (const [place, entry] of entries.entries()) {
      const card = this.#cards.get(entry.id) ?? this.#addCard(entry.id, place);
      card.showEntry(entry, place);
    }
  }

  #addCard(id: string, place: number): PlayerCard {
    const card = new PlayerCard(id, {
      change: (changes) =>
        this.#change(({ players }) => Object.assign(players.find((it) => it.id === id) ?? {}, changes)),
      remove: () => this.#removePlayer(id),
      accept: (word) => this.#accept(word),
    });
    this.#cards.set(id, card);
    this.#list.insertBefore(card.element, this.#list.children[place] ?? null);
    return card;
  }

  #leaders({ totals }: Scores): string {
    const standings = [...this.#cards].map(([id, { name }]) => ({ name, points: totals.get(id) ?? 0 }));
    const best = Math.max(0, ...standings.map(({ points }) => points));
    const names = standings.filter(({ points }) => points === best).map(({ name }) => name);
    return best > 0 ? text.leaders(names, best) : "";
  }
}
