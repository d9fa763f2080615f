// The page that draws the next words side by side, for a player who must switch to the game and back.

import type { Following, ShownWord, Tiles } from "ruzzle";
import type { Visit } from "../address.js";
import { button, element, fill, write } from "../dom.js";
import { dismiss } from "../notices.js";
import { showBoard } from "../parts/board.js";
import { SolvedGrid } from "../parts/solved-grid.js";
import { settings } from "../stored/settings.js";
import { text } from "../text/index.js";
import { Follower } from "./follow/following.js";
import { listenForKeys } from "./follow/keys.js";
import { RoundTop } from "./follow/top.js";

const WORDS_AT_A_GLANCE = 6;

export function glancePage(visit: Visit): void {
  const { main, signal } = visit;
  const grid = SolvedGrid.of(visit, () => follower.filter());
  if (!grid) return;
  settings.view.set("glance");
  const boards = element("ol", { className: "small-boards", ariaLabel: text.nextWords });
  const status = element("p", { className: "quiet", role: "status" });
  /** How many words each tap took, for Back to give back. Earlier words go back one at a time. */
  const counts: number[] = [];

  const take = (count: number): Promise<void> => {
    dismiss("news");
    const taken = Math.min(count, follower.shown?.waiting ?? 0);
    if (taken > 0) counts.push(taken);
    return follower.step("take", taken);
  };
  const back = (): Promise<void> => follower.step("back", counts.pop() ?? 1);
  const draw = (following: Following | undefined, otherwise: string): void => {
    const words = following?.next.slice(0, WORDS_AT_A_GLANCE) ?? [];
    fill(boards, ...words.map((word, index) => smallBoard(word, grid.tiles, () => take(index + 1))));
    write(status, words.length > 0 ? "" : otherwise);
    if (following) top.draw(following);
  };
  const follower: Follower = new Follower(grid.address, { options: () => grid.options, draw }, signal);
  const top = new RoundTop(text.gridPages.glance, grid, follower, signal);

  const done = button(text.allDone, () => take(WORDS_AT_A_GLANCE), "primary large");
  main.className = "split glance";
  fill(
    main,
    top.element,
    element("div", "stage", status, boards),
    element(
      "div",
      "panel",
      element("p", "quiet hint", text.aboutGlance),
      element("div", "thumb", element("div", "row even", button(text.steps.back, back), grid.commonToggle), done),
    ),
  );
  listenForKeys({ " ": () => take(WORDS_AT_A_GLANCE), b: back }, done, signal);
  void follower.search();
}

function smallBoard(word: ShownWord, tiles: Tiles, takeUpToHere: () => unknown): HTMLElement {
  const room = element("div", { className: "board-room", ariaHidden: "true" });
  showBoard(room, tiles).show(word.path);
  const name = element("strong", "", word.spelling ?? word.word);
  name.style.setProperty("--length", String(word.word.length));
  const path = element("span", "unseen", word.path.map(text.cell).join("; "));
  return element("li", "", fill(button("", takeUpToHere), name, path, room));
}
