// What the three pages of one grid share: their links, their filters and the way pictures come in.

import { Editor, type Options, type Position, type Tiles } from "ruzzle";
import { type Address, type Visit, currentAddress, go, link } from "../address.js";
import { button, element, toggle } from "../dom.js";
import { engines } from "../engine/client.js";
import { dismiss, notify, report } from "../notices.js";
import { settings } from "../stored/settings.js";
import { text } from "../text/index.js";
import { TileBoard, isAt } from "./board.js";

/** One byte over the reader's limit is enough for it to say so. */
const MOST_PICTURE_BYTES = 64 * 2 ** 20 + 1;

let last: { address: Address; settings: string } | undefined;
let onlyCommon = false;

const chosenSettings = (): Pick<Address, "language" | "rules"> => ({
  language: settings.language.get(),
  rules: settings.rules.get(),
});

/** Where the user was. A shared grid keeps its own language and rules until the settings change. */
export function lastGrid(): Parameters<typeof link>[0] {
  if (!last) return { page: "edit" };
  return last.settings === JSON.stringify(chosenSettings()) ? last.address : { ...last.address, ...chosenSettings() };
}

export function remember(address: Address): void {
  last = { address, settings: JSON.stringify(chosenSettings()) };
}

export async function readPicture(file: Blob, signal: AbortSignal): Promise<void> {
  const { language, rules } = currentAddress();
  notify("page", { message: text.readingPicture });
  try {
    engines.solving.giveUpLongSearch();
    const bytes = new Uint8Array(await file.slice(0, MOST_PICTURE_BYTES).arrayBuffer());
    const { grid, unsure, rows, cols } = await engines.solving.call("read", bytes, language, rules);
    if (signal.aborted) return;
    go({ page: "edit", grid, unsure, language, rules });
    if (rows !== cols) notify("page", { message: text.notSquare(rows, cols) });
  } catch (error) {
    report(error, text.pictureFailed);
  }
}

export function acceptPictures(signal: AbortSignal): void {
  const take = (event: Event, [file]: Iterable<File> = []): void => {
    if (!file) return;
    event.preventDefault();
    void readPicture(file, signal);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData?.files), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer?.files), { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
}

/** The board of a solved grid, where choosing a tile keeps only the words through it. */
export class SolvedGrid {
  readonly element = element("div", "board-room");
  readonly board: TileBoard;
  readonly commonToggle: HTMLElement;
  readonly anyCell = button("", () => this.#goThrough(undefined));
  readonly #address: Address;
  readonly #changed: () => unknown;
  #through?: Position;

  /** Gives `undefined`, and goes to the editor, if the address has no grid that can be read. */
  static of({ address, signal }: Visit, changed: () => unknown): SolvedGrid | undefined {
    const editor = new Editor(address.language, address.rules);
    try {
      editor.restore(address.grid, [], []);
      remember(address);
      acceptPictures(signal);
      return new SolvedGrid(address, editor.state().tiles, changed);
    } catch {
      location.replace(link({ ...address, page: "edit" }));
      return undefined;
    }
  }

  private constructor(address: Address, tiles: Tiles, changed: () => unknown) {
    [this.#address, this.#changed] = [address, changed];
    this.board = new TileBoard(this.element, tiles, (at) => this.#goThrough(isAt(this.#through, at) ? undefined : at));
    this.commonToggle = toggle(text.commonOnly, onlyCommon, (isOn) => ((onlyCommon = isOn), changed()));
    this.anyCell.hidden = true;
  }

  get options(): Options {
    return { rules: this.#address.rules, common: onlyCommon, through: this.#through };
  }

  links(): HTMLElement {
    const pages = (["edit", "follow", "list"] as const).map((page) =>
      element(
        "a",
        { href: link({ ...this.#address, page }), ariaCurrent: page === this.#address.page ? "page" : null },
        text.gridPages[page],
      ),
    );
    return element(
      "nav",
      { className: "tabs", ariaLabel: text.gridPagesLabel },
      ...pages,
      element("a", { href: "#edit" }, text.newGrid),
    );
  }

  #goThrough(at: Position | undefined): void {
    dismiss("page");
    this.board.press((this.#through = at));
    this.anyCell.hidden = !at;
    if (at) this.anyCell.textContent = text.through(this.board.tiles.cells[this.board.cellAt(at)].text);
    this.#changed();
  }
}
