// The search tree below one start cell, drawn as far as it has grown.

/**
 * A path. `met` is the number of the step at which it first appears, and `next` has the letters
 * that the trie allows after it.
 * @typedef {object} TreeNode
 * @property {number | null} parent
 * @property {[number, number]} at
 * @property {string} text
 * @property {number} met
 * @property {boolean} pruned
 * @property {string[]} words
 * @property {number | null} score
 * @property {string} next
 */

const MARGIN = 16;
/** A letter needs this much room beside the next. */
const LABEL_ROOM = 13;

export class TreeDrawing {
  #canvas;
  #nodes;
  /** @type {number[][]} */
  children;
  /** @type {Map<number, {places: Map<number, {across: number, depth: number}>, leaves: number, deepest: number}>} */
  #layouts = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {TreeNode[]} nodes
   */
  constructor(canvas, nodes) {
    this.#canvas = canvas;
    this.#nodes = nodes;
    this.children = nodes.map(() => []);
    nodes.forEach(({ parent }, id) => parent !== null && this.children[parent].push(id));
  }

  /**
   * Each leaf has a column of its own, and a parent is above the middle of its children. The whole
   * tree is laid out at once, so nothing moves as it grows.
   * @param {number} root
   */
  #layOut(root) {
    const layout = { places: new Map(), leaves: 0, deepest: 1 };
    /** @type {(id: number, depth: number) => number} */
    const place = (id, depth) => {
      const below = this.children[id].map((child) => place(child, depth + 1));
      const across = below.length > 0 ? (below[0] + below[below.length - 1]) / 2 : layout.leaves++;
      layout.places.set(id, { across, depth });
      layout.deepest = Math.max(layout.deepest, depth);
      return across;
    };
    place(root, 0);
    this.#layouts.set(root, layout);
    return layout;
  }

  /**
   * @param {number[]} path The nodes of the path being visited, from its start.
   * @param {number} step
   * @param {Set<number>} waiting
   * @param {number[]} firstVisits For each node, the step that first visits it.
   */
  draw(path, step, waiting, firstVisits) {
    const canvas = this.#canvas;
    const { clientWidth: width, clientHeight: height } = canvas;
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    const pen = canvas.getContext("2d");
    if (!pen || path.length === 0) return;
    pen.scale(devicePixelRatio, devicePixelRatio);
    const style = getComputedStyle(canvas);
    /** @param {string} name */
    const colour = (name) => style.getPropertyValue(`--${name}`);

    const { places, leaves, deepest } = this.#layouts.get(path[0]) ?? this.#layOut(path[0]);
    const room = (width - 2 * MARGIN) / leaves;
    /** @type {Map<number, [number, number]>} */
    const spots = new Map();
    for (const [id, { across, depth }] of places) {
      if (this.#nodes[id].met > step) continue;
      spots.set(id, [MARGIN + (across + 0.5) * room, MARGIN + (depth / deepest) * (height - 2 * MARGIN)]);
    }

    for (const [id, spot] of spots) {
      const above = spots.get(this.#nodes[id].parent ?? -1);
      if (!above) continue;
      pen.strokeStyle = colour(path.includes(id) ? "stroke" : "edge");
      pen.lineWidth = path.includes(id) ? 4 : 1;
      pen.beginPath();
      pen.moveTo(...above);
      pen.lineTo(...spot);
      pen.stroke();
    }

    Object.assign(pen, { font: "bold 11px system-ui", textAlign: "center", textBaseline: "middle", lineWidth: 1.5 });
    const size = Math.min(Math.max(room / 2, 2.5), 8);
    // The path comes last, so that it is on top.
    for (const id of [...spots.keys(), ...path]) {
      const node = this.#nodes[id];
      const [x, y] = spots.get(id) ?? [0, 0];
      const isOnPath = path.includes(id);
      const isWord = node.words.length > 0 && firstVisits[id] <= step;
      const radius = isOnPath ? 9 : size + (isWord ? 1 : 0);
      pen.beginPath();
      if (node.pruned) {
        const arm = Math.min(size, 3.5);
        for (const lean of [-arm, arm]) {
          pen.moveTo(x - arm, y - lean);
          pen.lineTo(x + arm, y + lean);
        }
        pen.strokeStyle = colour("pruned");
        pen.stroke();
        continue;
      }
      if (isWord) pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
      else pen.arc(x, y, radius, 0, 2 * Math.PI);
      // A path that was dropped is neither waiting nor visited, and stays hollow in grey.
      const isHollow = waiting.has(id) || firstVisits[id] > step;
      if (isHollow) pen.fillStyle = colour("surface");
      else if (isWord) pen.fillStyle = colour("found");
      else pen.fillStyle = colour(isOnPath ? "accent" : "quiet");
      pen.strokeStyle = isHollow ? colour(waiting.has(id) ? "waiting" : "quiet") : pen.fillStyle;
      pen.fill();
      pen.stroke();
      if (isOnPath || room >= LABEL_ROOM) {
        pen.fillStyle = colour(isHollow ? "text" : "surface");
        pen.fillText(node.text.slice(this.#nodes[node.parent ?? -1]?.text.length ?? 0), x, y + 0.5);
      }
    }

    Object.assign(pen, { fillStyle: colour("text"), strokeStyle: colour("surface"), font: "11px system-ui", lineWidth: 3 });
    const visited = [...spots.keys()].filter((id) => firstVisits[id] <= step);
    const numbers = visited.map((id) => ({ text: String(firstVisits[id]), spot: spots.get(id) ?? [0, 0], isOnPath: path.includes(id) }));
    drawNumbers(pen, numbers.toSorted((a, b) => Number(b.isOnPath) - Number(a.isOnPath)));
  }
}

/**
 * Writes each number at the upper right of its spot, unless it would run into an earlier one.
 * @param {CanvasRenderingContext2D} pen
 * @param {{text: string, spot: number[]}[]} numbers
 */
function drawNumbers(pen, numbers) {
  /** @type {{x: number, y: number, width: number}[]} */
  const drawn = [];
  for (const { text, spot } of numbers) {
    const width = pen.measureText(text).width + 4;
    const x = Math.min(spot[0] + 6 + width / 2, pen.canvas.clientWidth - width / 2);
    const y = spot[1] - 9;
    if (drawn.some((other) => Math.abs(other.y - y) < 11 && 2 * Math.abs(other.x - x) < other.width + width)) continue;
    drawn.push({ x, y, width });
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  }
}
