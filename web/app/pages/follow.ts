// The page that shows a grid's words one at a time, with every button under the thumb.

import type { Following } from "ruzzle";
import type { Visit } from "../address.js";
import { button, element, fill } from "../dom.js";
import { dismiss } from "../notices.js";
import { SolvedGrid } from "../parts/solved-grid.js";
import { WordHighlight, wordRow } from "../parts/words.js";
import { settings } from "../stored/settings.js";
import { text } from "../text/index.js";
import { secondsLeft } from "../stored/clock.js";
import { Follower } from "./follow/following.js";
import { listenForKeys } from "./follow/keys.js";
import { Pacer } from "./follow/pacer.js";
import { RoundTop } from "./follow/top.js";

/** A word that came without being asked for, less than this long ago, has not been read yet. */
const MILLISECONDS_TO_READ = 400;

export function followPage(visit: Visit): void {
  const { main, signal } = visit;
  const grid = SolvedGrid.of(visit, () => follower.filter());
  if (!grid) return;
  settings.view.set("follow");
  const highlight = new WordHighlight();
  const next = element("ol", { className: "words", ariaLabel: text.nextWords });
  let canRejectFrom = 0;

  const draw = (following: Following | undefined, otherwise: string): void => {
    const [word, ...others] = following?.next ?? [];
    highlight.show(word, otherwise);
    grid.board.show(word?.path ?? []);
    fill(next, ...others.map((other) => wordRow(other)));
    if (following) top.draw(following);
    pacer.startWord();
  };
  const follower: Follower = new Follower(grid.address, { options: () => grid.options, draw }, signal);
  const top = new RoundTop(text.gridPages.follow, grid, follower, signal);

  const step = (name: "take" | "skip" | "back"): Promise<void> => {
    dismiss("news");
    return follower.step(name);
  };
  const reject = async (): Promise<void> => {
    if (performance.now() < canRejectFrom) return;
    canRejectFrom = performance.now() + MILLISECONDS_TO_READ;
    await follower.reject();
  };
  const done = button(text.steps.take, () => step("take"), "primary large gauge");
  const pacer: Pacer = new Pacer(
    {
      gauge: done,
      canMoveOn: () => Boolean(follower.shown?.waiting) && secondsLeft(follower.round) > 0 && !top.isMenuOpen,
      moveOn() {
        canRejectFrom = performance.now() + MILLISECONDS_TO_READ;
        return follower.step("take");
      },
    },
    signal,
  );

  const minor = element(
    "div",
    "row even",
    button(text.steps.back, () => step("back")),
    button(text.steps.reject, reject),
    button(text.steps.skip, () => step("skip")),
  );
  main.className = "split follow";
  fill(
    main,
    top.element,
    element("div", "stage", highlight.element, grid.element),
    element(
      "div",
      "panel",
      element("div", "row chips", pacer.menu, grid.commonToggle, grid.anyCell),
      element("div", "upcoming", next),
      element("div", "thumb", minor, done),
      element("p", "quiet wide-only", text.followKeys),
    ),
  );
  const keys = {
    " ": () => step("take"),
    s: () => step("skip"),
    b: () => step("back"),
    x: reject,
    u: () => follower.restoreLast(),
  };
  listenForKeys(keys, done, signal);
  void follower.search();
}
