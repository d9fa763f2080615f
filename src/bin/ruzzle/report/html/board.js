// A grid of tiles with a path on it, and the few helpers that every page needs.

/** @typedef {[number, number]} Position A row and a column. */
/** @typedef {{text: string, value: number | null, bonus: string | null}} Tile */
/** @typedef {{rows: number, cols: number, cells: Tile[]}} Grid */

/**
 * Appends an element that holds only text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} className
 * @param {string | number} [text]
 */
export function add(parent, tag, className, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: String(text) }));
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function addSvg(parent, tag, attributes) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {number | bigint} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export class Board {
  #cols;
  #line;
  #tip;

  /**
   * @param {Element} parent
   * @param {Grid} grid
   * @param {(cell: number) => void} [choose] With this, the tiles are buttons.
   */
  constructor(parent, { rows, cols, cells }, choose) {
    const board = add(parent, "div", "board");
    board.style.setProperty("--rows", String(rows));
    board.style.setProperty("--cols", String(cols));
    const drawing = addSvg(board, "svg", { class: "drawing", viewBox: `0 0 ${cols} ${rows}`, "aria-hidden": "true" });
    this.#cols = cols;
    this.#line = addSvg(drawing, "polyline", { class: "path" });
    this.#tip = addSvg(drawing, "path", { class: "tip", d: "M-.08 -.11 .13 0 -.08 .11z" });
    this.group = Object.assign(add(board, "div", "cells"), { role: "group", ariaLabel: "Grid" });
    this.cells = cells.map((tile, cell) => this.#addTile(tile, cell, choose));
    this.show([]);
  }

  /**
   * @param {Tile} tile
   * @param {number} cell
   * @param {(cell: number) => void} [choose]
   */
  #addTile({ text, value, bonus }, cell, choose) {
    const element = add(this.group, choose ? "button" : "div", "cell");
    element.toggleAttribute("disabled", text === ".");
    element.ariaLabel = `${text} ${bonus ?? ""} at ${this.nameOf(cell)}`;
    if (choose) Object.assign(element, { ariaPressed: "false", onclick: () => choose(cell) });
    else element.role = "img";
    add(element, "span", "letters", text).style.setProperty("--length", String(text.length));
    if (value !== null) add(element, "span", "value", value);
    if (bonus) add(element, "span", `bonus ${bonus}`, bonus);
    add(element, "span", "step");
    return element;
  }

  /** @param {Position} position */
  cellAt([row, col]) {
    return row * this.#cols + col;
  }

  /** @param {number} cell */
  nameOf(cell) {
    return `(${Math.floor(cell / this.#cols)},${cell % this.#cols})`;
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
    path.forEach((at, step) => this.mark(at, step === 0 ? "lit first" : "lit", String(step + 1)));
    const points = path.map(([row, col]) => [col + 0.5, row + 0.5]);
    this.#line.setAttribute("points", points.join(" "));
    // The arrow is between the last two tiles, so as not to hide a letter.
    const [from, to] = points.slice(-2);
    const angle = to ? (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI : 0;
    const middle = to ? `${(from[0] + to[0]) / 2} ${(from[1] + to[1]) / 2}` : "";
    this.#tip.setAttribute("transform", to ? `translate(${middle}) rotate(${angle})` : "scale(0)");
  }

  /**
   * @param {Position} at
   * @param {string} classes
   * @param {string} badge A character or two for the tile's corner.
   */
  mark(at, classes, badge) {
    const element = this.cells[this.cellAt(at)];
    element.className = `cell marked ${classes}`;
    element.lastElementChild?.replaceChildren(badge);
  }
}
