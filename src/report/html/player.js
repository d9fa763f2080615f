// The controls that move every search of the page through its steps.

import { counted } from "./numbers.js";
import { SearchView } from "./search.js";

/**
 * @template {typeof HTMLElement} Kind
 * @param {string} id
 * @param {Kind} kind
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return /** @type {InstanceType<Kind>} */ (found);
}

/** @type {import("./board/board.js").Grid & {grid: string, setting: string, every_path: number, searches: import("./search.js").Search[]}} */
const trace = JSON.parse(element("data", HTMLScriptElement).text);
const views = trace.searches.map((search) => new SearchView(element("searches", HTMLElement), search, trace));
const last = Math.max(1, ...trace.searches.map((search) => search.steps.length));
const slider = element("slider", HTMLInputElement);
const speed = element("speed", HTMLSelectElement);
const play = element("play", HTMLButtonElement);
/** The step shown. While playing it has a fraction. */
let position = 1;
/** The pending animation frame, or 0 while paused. */
let frame = 0;

/** @param {number} step */
function goTo(step) {
  position = Math.min(Math.max(step, 1), last);
  slider.valueAsNumber = Math.floor(position);
  element("position", HTMLElement).textContent = `Step ${slider.valueAsNumber.toLocaleString("en")} of ${last.toLocaleString("en")}`;
  for (const view of views) view.show(slider.valueAsNumber);
}

function pause() {
  cancelAnimationFrame(frame);
  frame = 0;
  play.textContent = "Play";
}

function playOrPause() {
  if (frame !== 0) return pause();
  if (position === last) goTo(1);
  play.textContent = "Pause";
  let before = performance.now();
  const advance = () => {
    const now = performance.now();
    const next = position + ((now - before) / 1000) * Number(speed.value);
    before = now;
    if (Math.floor(next) > Math.floor(position)) goTo(next);
    else position = next;
    if (position === last) pause();
    else frame = requestAnimationFrame(advance);
  };
  advance();
}

/** @param {number} steps */
function move(steps) {
  pause();
  goTo(Math.floor(position) + steps);
}

/** @type {Record<string, number | undefined>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };
document.addEventListener("keydown", (event) => {
  const steps = KEY_STEPS[event.key];
  // Space presses the button that has the focus, and the list of speeds has keys of its own.
  const isForPlayer = steps !== undefined || (event.key === " " && !(event.target instanceof HTMLButtonElement));
  if (!isForPlayer || event.target === speed || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (steps === undefined) playOrPause();
  else move(steps);
});
play.addEventListener("click", playOrPause);
element("back", HTMLButtonElement).addEventListener("click", () => move(-1));
element("forward", HTMLButtonElement).addEventListener("click", () => move(1));
slider.addEventListener("input", () => move(slider.valueAsNumber - Math.floor(position)));
addEventListener("resize", () => goTo(position));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => goTo(position));

const visits = trace.searches.map(({ algorithm, steps, complete }) => `${algorithm} ${complete ? "visits" : "is cut short after"} ${counted(steps.length, "path")}`);
const notation = trace.every_path < 1e15 ? "compact" : "scientific";
const everyPath = trace.every_path.toLocaleString("en", { notation, compactDisplay: "long", maximumSignificantDigits: 2 });
element("summary", HTMLElement).textContent = `This grid has about ${everyPath} paths. ${visits.join(", and ")}. ${trace.setting}.`;
document.title = `${trace.searches.map((search) => search.algorithm).join(" and ")}: ${trace.grid.slice(0, 80)}`;
slider.max = String(last);
for (const view of views) view.plot(last, Math.max(1, ...views.map((other) => other.peak)));
goTo(1);
