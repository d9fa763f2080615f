// The board of the program's own pages, in the user's language and with the arrow keys.

import type { Position, Tiles } from "ruzzle";
import { Board } from "../../../src/bin/ruzzle/report/html/board.js";
import { element } from "../dom.js";
import { text } from "../text/index.js";

const ARROWS: Record<string, Position> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const isAt = (one: Position | null | undefined, other: Position): boolean =>
  one?.[0] === other[0] && one[1] === other[1];

export class TileBoard extends Board {
  readonly tiles: Tiles;

  /** It replaces what `parent` holds. With `choose`, the tiles are buttons. */
  constructor(parent: HTMLElement, tiles: Tiles, choose?: (at: Position) => void) {
    parent.replaceChildren();
    super(parent, tiles, choose && ((cell) => choose(this.positionOf(cell))));
    this.tiles = tiles;
    this.group.ariaLabel = text.grid;
    tiles.cells.forEach((_, cell) => this.describe(this.positionOf(cell)));
    if (!choose) return;
    // The board is one stop for the Tab key, and the arrows move within it.
    this.enterAt(tiles.cells.findIndex((tile) => tile.text !== "."));
    this.cells.forEach((tile, cell) => {
      tile.addEventListener("focus", () => this.enterAt(cell));
      tile.addEventListener("keydown", (event) => this.#move(cell, event as KeyboardEvent));
    });
  }

  positionOf(cell: number): Position {
    return [Math.floor(cell / this.tiles.cols), cell % this.tiles.cols];
  }

  /** Tells a screen reader what a tile has besides its letters. */
  describe(at: Position, note?: string, isEmpty = false): void {
    const [tile, { text: letters, bonus }] = [this.cells[this.cellAt(at)], this.tiles.cells[this.cellAt(at)]];
    const facts = [!isEmpty && text.specialTiles[letters], bonus && text.bonuses[bonus], text.cell(at), note];
    const description = facts.filter(Boolean).join(", ");
    // A button is named by its content, so that its letter works as a voice command.
    tile.ariaLabel = tile instanceof HTMLButtonElement ? null : `${letters}, ${description}`;
    tile.querySelector(".unseen")?.remove();
    for (const corner of tile.querySelectorAll(":not(.letters)")) corner.ariaHidden = "true";
    tile.firstElementChild?.after(element("span", "unseen", description));
  }

  enterAt(entry: number): void {
    this.cells.forEach((tile, cell) => (tile.tabIndex = cell === entry ? 0 : -1));
  }

  press(at: Position | null | undefined): void {
    this.cells.forEach((tile, cell) => (tile.ariaPressed = String(isAt(at, this.positionOf(cell)))));
  }

  #move(from: number, event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    let [row, col] = this.positionOf(from);
    for (;;) {
      [row, col] = [row + step[0], col + step[1]];
      if (row < 0 || col < 0 || row >= this.tiles.rows || col >= this.tiles.cols) return;
      const tile = this.cells[this.cellAt([row, col])];
      if (!tile.hasAttribute("disabled")) return tile.focus();
    }
  }
}
