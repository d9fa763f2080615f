// A grid of tiles with a path on it, for the program's pages and for the web app.

import { add, addSvg } from "./elements.js";

/** @typedef {[number, number]} Position A row and a column. */
/** @typedef {{text: string, value: number | null, bonus: string | null}} Tile */
/** @typedef {{rows: number, cols: number, cells: Tile[]}} Grid */

/**
 * @typedef {object} Config
 * @property {Grid} grid
 * @property {string} [label] What a screen reader calls the board.
 * @property {(at: Position, tile: Tile) => string} [describe] What it says of a tile, after its letters.
 * @property {(at: Position) => void} [choose] With this, the tiles are buttons.
 * @property {boolean} [canChooseHoles]
 * @property {boolean} [staysPressed] Whether the buttons are toggles, which `press` sets.
 */

/** @type {Record<string, Position | undefined>} */
const ARROW_STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {NonNullable<Config["describe"]>} */
const describeInEnglish = (at, { bonus }) => `${bonus ?? ""} at (${at})`;

export class Board {
  #config;
  #line;
  #tip;
  /** @type {HTMLElement[]} */
  #cells = [];

  /**
   * Appends the board to `parent`.
   * @param {Element} parent
   * @param {Config} config
   */
  constructor(parent, config) {
    this.#config = config;
    this.grid = config.grid;
    const { rows, cols, cells } = config.grid;
    const board = add(parent, "div", "board");
    board.style.setProperty("--rows", String(rows));
    board.style.setProperty("--cols", String(cols));

    const drawing = addSvg(board, "svg", { class: "drawing", viewBox: `0 0 ${cols} ${rows}`, "aria-hidden": "true" });
    this.#line = addSvg(drawing, "polyline", { class: "path" });
    this.#tip = addSvg(drawing, "path", { class: "tip", d: "M-.08 -.11 .13 0 -.08 .11z" });

    /** The element that holds the tiles, for listening to a pointer. */
    this.group = add(board, "div", "cells");
    this.group.role = "group";
    this.group.ariaLabel = config.label ?? "Grid";
    for (const at of this.positions()) this.#cells.push(this.#addTile(at));

    if (config.choose) this.#enterAtCell(cells.findIndex((tile) => tile.text !== "."));
    if (config.staysPressed) this.press(null);
    this.show([]);
  }

  /**
   * Every cell, row by row.
   * @returns {Position[]}
   */
  positions() {
    const { cols, cells } = this.grid;
    return cells.map((_, cell) => [Math.floor(cell / cols), cell % cols]);
  }

  /**
   * A cell's number, counting row by row.
   * @param {Position} at
   */
  cellAt([row, col]) {
    return row * this.grid.cols + col;
  }

  /** @param {Position} at */
  tileAt(at) {
    return this.grid.cells[this.cellAt(at)];
  }

  /**
   * Draws a path in place of the last one, and clears every mark.
   * @param {Position[]} path
   */
  show(path) {
    for (const element of this.group.querySelectorAll(".marked")) {
      element.className = "cell";
      element.lastElementChild?.replaceChildren();
    }
    for (const [step, at] of path.entries()) this.mark(at, step === 0 ? "lit first" : "lit", String(step + 1));

    const points = path.map(([row, col]) => [col + 0.5, row + 0.5]);
    this.#line.setAttribute("points", points.join(" "));
    if (points.length < 2) {
      this.#tip.setAttribute("transform", "scale(0)");
      return;
    }
    // The arrow is between the last two tiles, so as not to hide a letter.
    const [from, to] = points.slice(-2);
    const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
    const middle = `${(from[0] + to[0]) / 2} ${(from[1] + to[1]) / 2}`;
    this.#tip.setAttribute("transform", `translate(${middle}) rotate(${angle})`);
  }

  /**
   * @param {Position} at
   * @param {string} classes
   * @param {string} badge A character or two for the tile's corner.
   */
  mark(at, classes, badge) {
    const element = this.#cells[this.cellAt(at)];
    element.className = `cell marked ${classes}`;
    element.lastElementChild?.replaceChildren(badge);
  }

  /**
   * Shows one tile as pressed, or none.
   * @param {Position | null | undefined} at
   */
  press(at) {
    const pressed = at ? this.cellAt(at) : -1;
    for (const [cell, element] of this.#cells.entries()) element.ariaPressed = String(cell === pressed);
  }

  /**
   * Chooses where the Tab key enters the board. It is one stop, and the arrows move within it.
   * @param {Position} at
   */
  enterAt(at) {
    this.#enterAtCell(this.cellAt(at));
  }

  /** @param {Position} at */
  scrollTo(at) {
    this.#cells[this.cellAt(at)].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} entry */
  #enterAtCell(entry) {
    for (const [cell, element] of this.#cells.entries()) element.tabIndex = cell === entry ? 0 : -1;
  }

  /** @param {Position} at */
  #addTile(at) {
    const { choose, canChooseHoles, describe = describeInEnglish } = this.#config;
    const tile = this.tileAt(at);
    const description = describe(at, tile);
    const element = add(this.group, choose ? "button" : "div", "cell");
    element.toggleAttribute("disabled", tile.text === "." && !canChooseHoles);

    add(element, "span", "letters", tile.text).style.setProperty("--length", String(tile.text.length));
    // A button is named by its content, so that its letter works as a voice command.
    add(element, "span", "unseen", description);
    if (tile.value !== null) add(element, "span", "value", tile.value).ariaHidden = "true";
    if (tile.bonus) add(element, "span", `bonus ${tile.bonus}`, tile.bonus).ariaHidden = "true";
    add(element, "span", "step").ariaHidden = "true";

    if (choose) {
      element.addEventListener("click", () => choose(at));
      element.addEventListener("focus", () => this.enterAt(at));
      element.onkeydown = (event) => this.#moveFocus(at, event);
    } else {
      element.role = "img";
      element.ariaLabel = `${tile.text}, ${description}`;
    }
    return element;
  }

  /**
   * @param {Position} from
   * @param {KeyboardEvent} event
   */
  #moveFocus(from, event) {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    let [row, col] = from;
    for (;;) {
      row += step[0];
      col += step[1];
      if (row < 0 || col < 0 || row >= this.grid.rows || col >= this.grid.cols) return;
      const element = this.#cells[this.cellAt([row, col])];
      if (!element.hasAttribute("disabled")) return element.focus();
    }
  }
}
