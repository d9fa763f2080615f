// The page where a table of players enter their words, and get their scores.

import { type Guess, type Player, readWords } from "ruzzle";
import { type Address, type Visit, goInstead, link } from "../address.js";
import { button, element, field, fill, heading, keepAsTyped, select, toggle, write } from "../dom.js";
import { engines, wordsOf } from "../engine/client.js";
import { report } from "../notices.js";
import { showBoard } from "../parts/board.js";
import { settingLink } from "../parts/setting-line.js";
import { gridOf } from "../parts/solved-grid.js";
import { RULES, settings } from "../stored/settings.js";
import { type Entry, playersOn, savePlayers } from "../stored/sheets.js";
import { text } from "../text/index.js";

export function playersPage(visit: Visit): void {
  const draft = gridOf(visit);
  if (!draft) return;
  const { address, main, signal } = visit;
  const entries = playersOn(address);
  const cards: PlayerCard[] = [];
  const list = element("div", "players");
  const outcome = element("p", { className: "totals", role: "status" });

  async function score(): Promise<void> {
    try {
      const players = await review(address, entries);
      for (const [index, player] of players.entries()) cards[index].show(player);
      write(outcome, leaders(players, cards));
    } catch (error) {
      if (!signal.aborted) report(error);
    }
  }

  function addCard(entry: Entry): PlayerCard {
    const card = new PlayerCard(entry, cards.length + 1, () => {
      savePlayers(address, entries);
      void score();
    });
    cards.push(card);
    list.append(card.element);
    return card;
  }

  for (const entry of entries) addCard(entry);
  const addPlayer = button(text.addPlayer, () => {
    const entry = { name: "", words: "" };
    entries.push(entry);
    addCard(entry).focus();
  });
  const rules = select(
    RULES.map((name) => [name, text.rules[name]] as const),
    address.rules,
    (chosen) => {
      settings.rules.set(chosen);
      goInstead({ ...address, rules: chosen });
    },
  );
  const cancelsShared = toggle(text.cancelShared, settings.shared.get() === "cancel", (isOn) => {
    settings.shared.set(isOn ? "cancel" : "keep");
    return score();
  });
  const room = element("div", "board-room preview");
  showBoard(room, draft.tiles);
  const links = element(
    "div",
    "row even",
    element("a", { className: "button", href: link({ ...address, page: "edit" }) }, text.gridPages.edit),
    element("a", { className: "button", href: link({ ...address, page: "list" }) }, text.allWords),
    element("a", { className: "button", href: "#edit" }, text.newGrid),
  );
  const top = [heading(text.players), room, field(text.rulesLabel, rules), settingLink(address), cancelsShared];
  fill(main, element("div", "card", ...top, list, outcome, addPlayer, links));
  void score();
}

/** The players go by their places at the table, since two may have one name. */
async function review({ grid, language, rules }: Address, entries: Entry[]): Promise<Player[]> {
  const words = Object.fromEntries(entries.map((entry, place) => [place, readWords(entry.words, language)]));
  const options = { rules, cancel_shared: settings.shared.get() === "cancel" };
  await engines.solving.use(wordsOf(language));
  const { players } = await engines.solving.call("review", grid, words, options);
  const inPlace: Player[] = [];
  for (const player of players) inPlace[Number(player.name)] = player;
  return inPlace;
}

function leaders(players: Player[], cards: PlayerCard[]): string {
  const best = Math.max(...players.map((player) => player.score));
  if (best === 0) return "";
  const names = cards.filter((_, place) => players[place]?.score === best).map((card) => card.name);
  return text.leaders(names, best);
}

class PlayerCard {
  readonly element: HTMLElement;
  readonly #name: HTMLInputElement;
  readonly #score = element("strong", "score");
  readonly #verdicts = element("ul", "verdicts");

  constructor(entry: Entry, number: number, changed: () => void) {
    const player = text.player(number);
    this.#name = element("input", { value: entry.name, placeholder: player, ariaLabel: text.nameOf(player) });
    const words = keepAsTyped(element("textarea", { value: entry.words, placeholder: text.theirWords, rows: 2 }));
    words.ariaLabel = text.wordsOf(player);
    this.element = element("div", "player", element("div", "row", this.#name, this.#score), words, this.#verdicts);
    this.element.addEventListener("input", () => {
      entry.name = this.#name.value.trim();
      entry.words = words.value;
      changed();
    });
  }

  get name(): string {
    return this.#name.value.trim() || this.#name.placeholder;
  }

  focus(): void {
    this.#name.focus();
  }

  show({ score, words }: Player): void {
    write(this.#score, text.points(score));
    fill(this.#verdicts, ...words.map(verdict));
  }
}

function verdict(guess: Guess): HTMLElement {
  if (guess.valid) return element("li", "good", `${guess.word} ${text.number(guess.score)}`);
  return element("li", "quiet", element("s", "", guess.word), ` ${text.reasons[guess.reason]}`);
}
