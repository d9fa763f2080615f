// One search's column of the page: all that it shows at a given step.

import { Board } from "./board/board.js";
import { add, addSvg } from "./board/elements.js";
import { counted } from "./numbers.js";
import { TreeDrawing } from "./tree.js";

/**
 * @typedef {object} Search
 * @property {string} algorithm
 * @property {"queue" | "stack" | "heap" | "frontier" | "size" | null} frontier With "size", only the number of waiting paths is known.
 * @property {boolean} has_trie
 * @property {boolean} has_costs
 * @property {boolean} seeks_best
 * @property {boolean} complete
 * @property {import("./tree.js").TreeNode[]} nodes
 * @property {[number, number, number | null][]} steps Each visit's node, the paths that wait meanwhile, and its round's limit.
 * @property {[number, number, number | null, number | null, boolean][]} waits Each path that waits: its node, the step that adds it,
 *   the step that takes it, its priority, and whether it is dropped with no visit.
 */

/** Drawing more at each step would slow the playing down. */
const MOST_CHIPS = 1000;
const IDEAS = {
  queue: "A queue: the oldest path goes next, so a whole level waits at once.",
  stack: "A stack: the newest path goes next, so only a few wait at each depth.",
  heap: "A heap: the path with the highest priority goes next, wherever it is.",
  frontier: "Your own search. A path that is dropped leaves the frontier with no visit.",
  size: "Your own search. The sizes that it reports do not tell which paths wait.",
  none: "One search for each word of the dictionary, so the same paths come again and again.",
};

export class SearchView {
  #search;
  #board;
  #tree;
  #parts;
  #cursor;
  /** @type {number[]} */
  #firstVisits;
  /** After each step: how many paths wait, and the most that have. */
  #sizes;
  /** @type {number[]} */
  #peaks = [];

  /**
   * @param {Element} parent
   * @param {Search} search
   * @param {import("./board/board.js").Grid} grid
   */
  constructor(parent, search, grid) {
    this.#search = search;
    const column = add(parent, "section", "search");
    add(column, "h2", "", search.algorithm);
    add(column, "p", "quiet", IDEAS[search.frontier ?? "none"]);
    const top = add(column, "div", "top");
    this.#board = new Board(add(top, "div", "viewport"), { grid });
    const facts = add(top, "div", "facts");
    const [current, verdict, allowed] = ["current", "verdict", "allowed"].map((name) => add(facts, "p", name));
    const counts = add(facts, "dl", "counts");
    const frontierTitle = add(column, "h3", "frontier-title");
    const frontier = add(column, "ol", "frontier");
    // The keyboard must be able to scroll it.
    frontier.tabIndex = 0;
    add(column, "h3", "", "Paths waiting at each step");
    this.chart = addSvg(column, "svg", { class: "chart", preserveAspectRatio: "none", role: "img", "aria-label": "Paths waiting, step by step" });
    this.#cursor = addSvg(this.chart, "line", { class: "cursor", y2: "100%" });
    add(column, "h3", "", "This start cell's tree, in the order of its visits");
    const canvas = Object.assign(add(column, "canvas", "tree"), { role: "img", ariaLabel: "The search tree" });
    this.#tree = new TreeDrawing(canvas, search.nodes);
    this.#parts = { current, verdict, allowed, counts, frontierTitle, frontier };

    this.#firstVisits = search.nodes.map(() => Infinity);
    search.steps.forEach(([node], index) => (this.#firstVisits[node] = Math.min(this.#firstVisits[node], index + 1)));
    this.#sizes = search.steps.map(([, waiting]) => (search.frontier ? waiting : 0));
    for (const [node, from] of search.waits) if (from > 0 && search.nodes[node].parent !== null) this.#sizes[from - 1] += 1;
    for (const size of this.#sizes) this.#peaks.push(Math.max(this.#peaks.at(-1) ?? 0, size));
  }

  get peak() {
    return this.#peaks.at(-1) ?? 0;
  }

  /**
   * Plots the frontier's size. Searches side by side share a scale, so that they can be compared.
   * @param {number} steps
   * @param {number} top
   */
  plot(steps, top) {
    this.chart.setAttribute("viewBox", `0 0 ${steps} ${top}`);
    const outline = this.#sizes.map((size) => `V${top - size}h1`).join("");
    this.chart.prepend(addSvg(this.chart, "path", { class: "sizes", d: `M0 ${top}${outline}V${top}z` }));
  }

  /** @param {number} wanted The step's number, from 1. A search that ends sooner stays on its last. */
  show(wanted) {
    const { nodes, steps, complete } = this.#search;
    const step = Math.min(wanted, steps.length);
    /** @type {number[]} */
    const path = [];
    for (let id = /** @type {number | null} */ (steps[step - 1]?.[0] ?? null); id !== null; id = nodes[id].parent) path.unshift(id);
    const waiting = this.#waiting(step);

    this.#showVisit(path, step, waiting);
    if (wanted > step) this.#parts.verdict.textContent = complete ? "The search has ended." : "The trace was cut short here.";
    this.#showCounts(step);
    this.#showFrontier(waiting, step);
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, String(step - 0.5));
    this.#tree.draw(path, step, new Set(waiting.map(([node]) => node)), this.#firstVisits);
  }

  /**
   * The paths that wait once a step is done, with the next to be visited first.
   * @param {number} step
   */
  #waiting(step) {
    const { waits, nodes, frontier, has_costs: hasCosts } = this.#search;
    const sign = hasCosts ? -1 : 1;
    // A start joins just before its own visit, so it is not yet there after the step before.
    const joinsAt = (/** @type {Search["waits"][0]} */ [node, from]) => from + (nodes[node].parent === null ? 1 : 0);
    const waiting = waits.filter((wait) => joinsAt(wait) <= step && (wait[2] ?? Infinity) > step);
    const rank = (/** @type {Search["waits"][0]} */ [, , until, , isDropped]) => (until === null || isDropped ? Number.MAX_SAFE_INTEGER : until);
    return waiting.toSorted((a, b) => sign * ((b[3] ?? 0) - (a[3] ?? 0)) || rank(a) - rank(b) || (frontier === "stack" ? b[1] - a[1] : 0));
  }

  /**
   * @param {number[]} path
   * @param {number} step
   * @param {Search["waits"]} waiting
   */
  #showVisit(path, step, waiting) {
    const { nodes, steps, has_trie: hasTrie } = this.#search;
    const { current, verdict, allowed } = this.#parts;
    this.#board.show(path.map((id) => nodes[id].at));
    const id = path.at(-1);
    if (id === undefined) return void (verdict.textContent = "No word starts on any cell.");

    const node = nodes[id];
    const [, , limit] = steps[step - 1];
    const children = this.#tree.children[id].map((child) => nodes[child]);
    for (const child of children) if (child.pruned && child.met <= step) this.#board.mark(child.at, "refused", "✗");
    for (const [child, from] of waiting) if (from === step && nodes[child].parent === id) this.#board.mark(nodes[child].at, "open", "+");
    current.textContent = node.text;
    const round = limit === null ? "" : ` This round goes to depth ${limit}.`;
    verdict.textContent = (node.words.length > 0 ? `✓ A word: ${node.words.join(", ")}.` : "Not a word that counts.") + round;
    verdict.classList.toggle("found", node.words.length > 0);

    const lead = node.next ? "The trie allows next: " : "No word goes on from here.";
    allowed.replaceChildren(hasTrie ? lead : "With no trie, nothing says where to stop.");
    const taken = new Set(children.filter((child) => !child.pruned).map((child) => child.text[node.text.length]));
    for (const letter of node.next) add(allowed, taken.has(letter) ? "b" : "span", "letter", letter);
  }

  /** @param {number} step */
  #showCounts(step) {
    const { nodes } = this.#search;
    const words = new Set(nodes.flatMap((node, id) => (this.#firstVisits[id] <= step ? node.words : [])));
    const pruned = nodes.filter((node) => node.pruned && node.met <= step).length;
    const counts = { Visited: step, Pruned: pruned, Words: words.size, "Most waiting": this.#peaks[step - 1] ?? 0 };
    this.#parts.counts.replaceChildren();
    for (const [name, count] of Object.entries(counts)) {
      add(this.#parts.counts, "dt", "", name);
      add(this.#parts.counts, "dd", "", count.toLocaleString("en"));
    }
    if (this.#search.seeks_best) {
      let best = 0;
      for (const [id, node] of nodes.entries()) if (this.#firstVisits[id] <= step) best = Math.max(best, node.score ?? 0);
      add(this.#parts.counts, "dt", "", "Best score");
      add(this.#parts.counts, "dd", "", best.toLocaleString("en"));
    }
  }

  /**
   * @param {Search["waits"]} waiting
   * @param {number} step
   */
  #showFrontier(waiting, step) {
    const { nodes, steps, frontier: kind, has_costs: hasCosts } = this.#search;
    const { frontierTitle, frontier } = this.#parts;
    const reported = steps[step - 1]?.[1] ?? 0;
    const ranking = hasCosts ? "lowest cost first" : "highest priority first";
    const order = waiting.some((wait) => wait[3] !== null) ? ranking : "next first";
    if (kind === null) frontierTitle.textContent = "No path waits";
    else if (kind === "size") frontierTitle.textContent = `The frontier has ${counted(reported, "path")}`;
    else frontierTitle.textContent = `The ${kind} has ${counted(reported, "path")} and gains ${waiting.length - reported}, ${order}`;
    frontier.replaceChildren();
    for (const [node, from, , priority] of waiting.slice(0, MOST_CHIPS)) {
      const chip = add(frontier, "li", from === step ? "new" : "", nodes[node].text);
      if (priority !== null) add(chip, "span", "priority", ` ${priority}`);
    }
    if (waiting.length > MOST_CHIPS) add(frontier, "li", "more", `and ${counted(waiting.length - MOST_CHIPS, "other")}`);
  }
}
