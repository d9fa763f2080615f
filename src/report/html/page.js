import { Board } from "./board/board.js";
import { add } from "./board/elements.js";
import { counted } from "./numbers.js";

const byId = (id) => document.getElementById(id);
// A score past 2^53 would be rounded, so its digits are kept as written.
const exactly = (_, value, { source } = {}) =>
  typeof value === "number" && !Number.isSafeInteger(value) && source ? BigInt(source) : value;
const data = JSON.parse(byId("data").textContent, exactly);
const hasScores = "total_score" in data;
const PAGE = 500;
const state = { through: null, limit: PAGE, chosen: null, isPrinting: false };

const board = new Board(byId("viewport"), { grid: data, choose: toggleThrough, staysPressed: true });
const cellOf = (position) => board.cellAt(position);
const detours = new Map(Object.entries(data.detours ?? {}));
const routesOf = (word) => [word, ...(detours.get(word.word) ?? [])];
const routeThrough = (word) =>
  routesOf(word).find(({ path }) => state.through === null || path.some((at) => cellOf(at) === cellOf(state.through)));

const collator = new Intl.Collator(/^[a-z]{2,3}$/.test(data.language) ? data.language : undefined);
const byWord = (a, b) => collator.compare(a.word, b.word);
const orders = {
  given: () => 0,
  score: (a, b) => (b.score > a.score) - (b.score < a.score) || byWord(a, b),
  length: (a, b) => b.word.length - a.word.length || byWord(a, b),
  word: byWord,
  path(a, b) {
    const fork = a.path.findIndex((at, step) => step >= b.path.length || cellOf(at) !== cellOf(b.path[step]));
    const isPrefix = fork < 0 || fork >= b.path.length;
    return isPrefix ? a.path.length - b.path.length : cellOf(a.path[fork]) - cellOf(b.path[fork]);
  },
};

function draw(word) {
  state.chosen = word;
  const { path = [], score } = word ? routeThrough(word) : {};
  board.show(path);
  byId("chosen").textContent = word ? word.word + (hasScores ? `: ${counted(score, "point")}` : "") : "";
  if (word) board.scrollTo(path[0]);
}

function choose(word, button) {
  document.querySelector(".word[aria-current]")?.removeAttribute("aria-current");
  button.ariaCurrent = true;
  draw(word);
}

function list() {
  const typed = byId("search").value.trim().toUpperCase();
  const spellings = [typed, typed.normalize("NFD").replace(/\p{M}/gu, "")];
  const words = data.words
    .filter((word) => spellings.some((text) => word.word.includes(text)) && routeThrough(word))
    .sort(orders[byId("sort").value]);
  const shown = state.isPrinting ? words : words.slice(0, state.limit);
  const chosen = shown.includes(state.chosen) ? state.chosen : shown[0];
  byId("words").replaceChildren();
  draw(null);
  for (const word of shown) {
    const button = add(add(byId("words"), "li", ""), "button", "word");
    add(button, "span", "", word.word);
    if (hasScores) add(button, "span", "score", routeThrough(word).score);
    button.onclick = button.onfocus = () => choose(word, button);
    if (word === chosen) choose(word, button);
  }
  const how = data.detours ? "through" : "whose best path goes through";
  const through = state.through === null ? "" : ` ${how} ${board.tileAt(state.through).text} at (${state.through})`;
  byId("count").textContent = counted(words.length, "word") + through;
  byId("clear").hidden = state.through === null;
  byId("more").hidden = shown.length === words.length;
}

function toggleThrough(at) {
  const isPressed = state.through !== null && cellOf(state.through) === cellOf(at);
  filterThrough(isPressed ? null : at);
}

function filterThrough(at) {
  board.press(at);
  state.through = at;
  list();
}

// Arrow keys move the focus within a grid of buttons.
function steer(container, columns) {
  container.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns(), ArrowDown: columns() }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...container.querySelectorAll("button")];
    buttons[buttons.indexOf(event.target) + step]?.focus();
  };
}

const totals = counted(data.word_count, "word") + (hasScores ? `, ${counted(data.total_score, "point")}` : "");
document.title = `${totals}: ${data.grid.slice(0, 80)}`;
byId("totals").textContent = totals;
byId("setting").textContent =
  `Dictionary ${data.dictionary.name} (${counted(data.dictionary.word_count, "word")}), ${data.rules} rules`;
if (!hasScores) byId("sort").querySelector("[value=score]").remove();
byId("search").oninput = byId("sort").onchange = list;
byId("clear").onclick = () => filterThrough(null);
byId("more").onclick = () => {
  state.limit += PAGE;
  list();
};

for (const event of ["beforeprint", "afterprint"]) {
  addEventListener(event, () => {
    state.isPrinting = event === "beforeprint";
    list();
  });
}
steer(byId("words"), () => getComputedStyle(byId("words")).gridTemplateColumns.split(" ").length);
list();
