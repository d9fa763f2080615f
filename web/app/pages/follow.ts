// The page that shows a grid's words one at a time, with every button under the thumb.

import type { Following } from "ruzzle";
import type { Visit } from "../address.js";
import { button, element, fill, heading, write } from "../dom.js";
import { engines, wordsOf } from "../engine/client.js";
import type { Step } from "../engine/jobs.js";
import { report } from "../notices.js";
import { SolvedGrid } from "../parts/solved-grid.js";
import { everyMoment, minutes } from "../parts/stopwatch.js";
import { Spotlight, wordRow } from "../parts/words.js";
import { keepPlace, placeOn } from "../stored/place.js";
import { setRejected } from "../stored/records.js";
import { text } from "../text/index.js";

const ROUND_SECONDS = 120;
const KEYS: Record<string, Step> = { " ": "take", s: "skip", b: "back", x: "reject", u: "undoRejection" };

export function followPage(visit: Visit): void {
  const { address, main, signal } = visit;
  const grid = SolvedGrid.of(visit, search);
  if (!grid) return;
  const engine = engines.solving;
  const place = placeOn(`${address.language} ${address.rules} ${address.grid}`);
  keepPlace(place);
  const spotlight = new Spotlight();
  const totals = element("p", "totals");
  const next = element("ol", { className: "words", ariaLabel: text.nextWords });
  const undo = Object.assign(
    button("", () => step("undoRejection")),
    { hidden: true },
  );
  let isReady = false;

  function draw({ next: [word, ...others], waiting, taken, points, bookmark }: Following): void {
    if (signal.aborted) return;
    keepPlace(Object.assign(place, { bookmark }));
    spotlight.show(word, taken > 0 ? text.noWordsLeft : text.noWords);
    grid?.board.show(word?.path ?? []);
    fill(next, ...others.map((other) => wordRow(other)));
    write(totals, text.followed(taken, points, waiting));
  }

  async function search(): Promise<void> {
    isReady = false;
    undo.hidden = true;
    spotlight.show(undefined, text.searching);
    try {
      await engine.use(wordsOf(address.language));
      draw(await engine.call("follow", address.grid, grid?.options ?? {}, place.bookmark));
      isReady = true;
    } catch (error) {
      spotlight.show(undefined);
      if (!signal.aborted) report(error);
    }
  }

  async function step(name: Step): Promise<void> {
    if (!isReady) return;
    const [following, word] = await engine.call("step", name);
    draw(following);
    undo.hidden = !word || name !== "reject";
    if (!word) return;
    write(undo, text.undoRejection(word));
    setRejected(address.language, word, name === "reject");
  }

  const restart = (): void => keepPlace(Object.assign(place, { started: Date.now() }));
  const clock = Object.assign(button("", restart, "clock"), { title: text.restartClock });
  everyMoment(() => write(clock, minutes(ROUND_SECONDS - (Date.now() - place.started) / 1000)), signal);

  const stepButton = (name: Exclude<Step, "undoRejection">, className = ""): HTMLElement =>
    button(text.steps[name], () => step(name), className);
  const done = stepButton("take", "primary large");
  const minor = element("div", "row even", stepButton("back"), stepButton("reject"), stepButton("skip"));
  main.className = "split follow";
  fill(
    main,
    element(
      "div",
      "top",
      heading(text.gridPages.follow, "unseen"),
      grid.links(),
      element("div", "row spread", totals, clock),
    ),
    element("div", "stage", spotlight.element, grid.element),
    element(
      "div",
      "panel",
      element("div", "row chips", grid.commonToggle, grid.anyCell, undo),
      element("div", "upcoming", next),
      element("div", "thumb", minor, done),
      element("p", "quiet wide-only", text.followKeys),
    ),
  );
  // After a click on Reject, Space must still mean done.
  main.addEventListener("click", (event) => event.detail > 0 && done.focus({ preventScroll: true }));
  addEventListener(
    "keydown",
    (event) => {
      const name = KEYS[event.key.toLowerCase()];
      const isTheButtons = event.key === " " && event.target instanceof HTMLButtonElement;
      if (!name || isTheButtons || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      void step(name);
    },
    { signal },
  );
  void search();
}
