// What the pages of a solved grid share: its board, its filters and their links.

import { type Draft, Editor, type Options, type Position, type Tiles } from "ruzzle";
import { type Address, type Visit, goInstead, link, redraw } from "../address.js";
import { button, element, toggle } from "../dom.js";
import { remember } from "../returning.js";
import { type Identified, identified } from "../stored/identity.js";
import { watch } from "../stored/local.js";
import { text } from "../text/index.js";
import { type Board, isAt, showBoard } from "./board.js";
import { acceptPictures } from "./pictures.js";

let onlyCommon = false;

/** Gives `undefined` if the address has no grid that can be read. */
export function draftOf({ grid, language, rules }: Address): Draft | undefined {
  const editor = new Editor(language, rules);
  try {
    editor.restore(grid, [], []);
  } catch {
    return undefined;
  }
  return editor.state();
}

/**
 * The grid in the address with its round's id, for a page that needs one. Without one, this goes to
 * the editor. The page is drawn afresh if another tab mends the grid.
 */
export function gridOf({ address: given, signal }: Visit): { address: Identified; tiles: Tiles } | undefined {
  const grid = draftOf(given)?.grid;
  const address = grid ? identified({ ...given, grid }) : undefined;
  const draft = address && draftOf(address);
  if (!address || !draft) return void goInstead({ ...given, page: "edit" });
  remember(address);
  watch(/^(rounds|sheets)$/, () => identified(address).grid !== address.grid && redraw(), signal);
  return { address, tiles: draft.tiles };
}

/** The board of a solved grid, where choosing a tile keeps only the words through it. */
export class SolvedGrid {
  readonly element = element("div", "board-room");
  readonly board: Board;
  readonly commonToggle: HTMLElement;
  readonly anyCell = button("", () => this.#goThrough(undefined));
  /** With the grid as canonical text. */
  readonly address: Identified;
  readonly tiles: Tiles;
  readonly #changed: () => unknown;
  #through?: Position;

  /** Gives `undefined`, and goes to the editor, if the address has no grid that can be read. */
  static of(visit: Visit, changed: () => unknown): SolvedGrid | undefined {
    const found = gridOf(visit);
    if (!found) return undefined;
    if (found.address.common) onlyCommon = true;
    acceptPictures(visit);
    return new SolvedGrid(found.address, found.tiles, changed);
  }

  private constructor(address: Identified, tiles: Tiles, changed: () => unknown) {
    this.address = address;
    this.#changed = changed;
    this.tiles = tiles;
    this.board = showBoard(this.element, tiles, {
      choose: (at) => this.#goThrough(isAt(this.#through, at) ? undefined : at),
      staysPressed: true,
    });
    this.commonToggle = toggle(text.commonOnly, onlyCommon, (isOn) => {
      onlyCommon = isOn;
      changed();
    });
    this.anyCell.hidden = true;
  }

  get options(): Options {
    return { rules: this.address.rules, common: onlyCommon, through: this.#through };
  }

  links(): HTMLElement {
    const pages = (["edit", "follow", "glance", "list"] as const).map((page) =>
      element(
        "a",
        { href: link({ ...this.address, page }), ariaCurrent: page === this.address.page ? "page" : null },
        text.gridPages[page],
      ),
    );
    return element(
      "nav",
      { className: "tabs", ariaLabel: text.gridPagesLabel },
      ...pages,
      element("a", { href: "#edit" }, text.newGrid),
    );
  }

  #goThrough(at: Position | undefined): void {
    this.#through = at;
    this.board.press(at);
    this.anyCell.hidden = !at;
    if (at) this.anyCell.textContent = text.through(this.board.tileAt(at).text);
    this.#changed();
  }
}
