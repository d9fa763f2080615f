// The page where a grid is typed, or read from a picture and mended.

import { type Bonus, type Draft, Editor, type Position } from "ruzzle";
import { type Visit, go, link } from "../address.js";
import { button, element, fileButton, fill, heading, letterField, select, write } from "../dom.js";
import { engines, wordsOf } from "../engine/client.js";
import { report } from "../notices.js";
import { type Board, describeTile, isAt, showBoard } from "../parts/board.js";
import { remember } from "../parts/last-grid.js";
import { acceptPictures, forgetPicture, pictureViewer, readPicture } from "../parts/pictures.js";
import { keepPlace } from "../stored/place.js";
import { SIZES, settings } from "../stored/settings.js";
import { complaintAbout } from "../text/complaints.js";
import { text } from "../text/index.js";

const BONUSES: Bonus[] = ["DL", "TL", "DW", "TW"];

export function editPage(visit: Visit): void {
  new EditPage(visit).show();
}

class EditPage {
  readonly #visit: Visit;
  readonly #editor: Editor;
  readonly #letters = letterField(text.typeLetters);
  readonly #room = element("div", "board-room");
  readonly #advice = element("p", { className: "advice", role: "status" });
  readonly #viewer = pictureViewer();
  readonly #size: HTMLSelectElement;
  readonly #bonuses = BONUSES.map((bonus) => {
    const made = button(bonus, () => this.#change((editor) => editor.toggleBonus(bonus)), `bonus-key ${bonus}`);
    return Object.assign(made, { ariaLabel: `${bonus}, ${text.bonuses[bonus]}` });
  });

  constructor(visit: Visit) {
    this.#visit = visit;
    const { grid, language, rules, empty, unsure } = visit.address;
    this.#editor = new Editor(language, rules);
    try {
      if (grid) this.#editor.restore(grid, empty, unsure);
      else this.#editor.resize(settings.side.get());
    } catch (error) {
      report(error, text.badLink);
    }
    const resize = (side: number): void =>
      this.#change((editor) => {
        editor.resize(side);
        settings.side.set(side);
      });
    this.#size = Object.assign(select(SIZES, 4, resize), { ariaLabel: text.size });
  }

  show(): void {
    const { address, main, signal } = this.#visit;
    const form = element("form", "row", this.#letters, element("button", "primary", text.solve));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#solve();
    });
    this.#listenToLetters();
    const keys = element("div", { className: "row even", role: "group", ariaLabel: text.bonus }, ...this.#bonuses);
    // The phone's keyboard must stay up while tiles and bonuses are tapped.
    for (const part of [keys, this.#room]) part.addEventListener("mousedown", (event) => event.preventDefault());
    const picture = fileButton(text.chooseScreenshot, "image/png,image/jpeg,image/webp", (file) =>
      readPicture(file, signal),
    );
    const clear = button(text.clear, () => {
      this.#change((editor) => editor.clear());
      this.#letters.focus();
    });
    const list = settings.list(address.language).get() || text.languages[address.language];
    const setting = element(
      "a",
      { href: link({ page: "settings" }), className: "quiet" },
      text.setting(list, text.rules[address.rules]),
    );
    main.className = "split editor";
    fill(
      main,
      element("div", "top", heading(text.enterGrid, "wide-only"), form),
      element("div", "stage", this.#room),
      element(
        "div",
        "panel",
        keys,
        element("div", "row", this.#advice, this.#viewer),
        element("div", "row", picture, this.#size, clear),
        setting,
      ),
    );
    acceptPictures(signal);
    this.#draw();
    if (!address.grid || matchMedia("(hover: hover)").matches) this.#letters.focus();
    // The dictionary loads while the grid is typed.
    void engines.solving.use(wordsOf(address.language));
  }

  #listenToLetters(): void {
    const letters = this.#letters;
    letters.enterKeyHint = "go";
    letters.addEventListener("input", () => this.#type());
    letters.addEventListener("keydown", (event) => {
      if (event.key === "Backspace" && letters.value === "") this.#change((editor) => editor.backspace());
    });
    letters.addEventListener("paste", (event) => {
      // Four letters would make a whole grid too, but are more likely a row.
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.trim().length < 9) return;
      event.preventDefault();
      this.#change((editor) => {
        editor.paste(pasted);
        this.#startAfresh();
      }, text.notAGrid);
    });
  }

  /** Gives the complaint if the editor refuses. */
  #attempt(change: (editor: Editor) => void, otherwise: string): string | undefined {
    try {
      change(this.#editor);
      return undefined;
    } catch (error) {
      return complaintAbout(error, otherwise);
    }
  }

  #change(change: (editor: Editor) => void, otherwise = text.failed): void {
    this.#letters.value = "";
    this.#letters.ariaInvalid = "false";
    this.#draw(this.#attempt(change, otherwise));
  }

  /** Tells whether all that is in the field went on the board. */
  #type(): boolean {
    const complaint = this.#attempt((editor) => editor.type(this.#letters.value), text.notATile);
    this.#letters.ariaInvalid = String(Boolean(complaint));
    this.#draw(complaint);
    return !complaint;
  }

  #solve(): void {
    if (!this.#type()) return;
    const { empty, grid } = this.#editor.state();
    if (empty.length === 0) return go({ ...this.#visit.address, page: "follow", grid, empty, unsure: [] });
    this.#change((editor) => editor.finish());
    this.#letters.focus();
  }

  #choose(at: Position, { empty, unsure }: Draft): void {
    const isByKeyboard = this.#room.contains(document.activeElement);
    this.#change((editor) => editor.moveTo(...at));
    const needsALetter = [...empty, ...unsure].some((cell) => isAt(cell, at));
    if (needsALetter || isByKeyboard || matchMedia("(hover: hover)").matches) this.#letters.focus();
  }

  #draw(complaint?: string): void {
    const draft = this.#editor.state();
    const { tiles, empty, unsure, chosen } = draft;
    const board = this.#drawBoard(draft);
    const bonus = chosen && board.tileAt(chosen).bonus;
    for (const [index, key] of this.#bonuses.entries()) key.ariaPressed = String(BONUSES[index] === bonus);
    this.#size.value = String(tiles.rows);

    this.#advice.classList.toggle("bad", Boolean(complaint) || unsure.length > 0);
    let advice = text.tapForBonus;
    if (unsure.length > 0) advice = text.checkUnsure(unsure.length);
    else if (empty.length === tiles.cells.length) advice = text.howToStart;
    write(this.#advice, complaint ?? advice);

    const address = {
      ...this.#visit.address,
      grid: empty.length < tiles.cells.length ? draft.grid : "",
      empty,
      unsure,
    };
    remember(address);
    if (!address.grid) this.#startAfresh();
    history.replaceState(null, "", link(address));
  }

  #startAfresh(): void {
    keepPlace(undefined);
    forgetPicture();
    this.#viewer.hidden = true;
  }

  #drawBoard(draft: Draft): Board {
    const { tiles, empty, unsure, cursor, chosen } = draft;
    const isEmpty = (at: Position): boolean => empty.some((cell) => isAt(cell, at));
    const isUnsure = (at: Position): boolean => unsure.some((cell) => isAt(cell, at));
    const board = showBoard(this.#room, tiles, {
      choose: (at) => this.#choose(at, draft),
      canChooseHoles: true,
      staysPressed: true,
      describe(at, tile) {
        if (isEmpty(at)) return `${text.cell(at)}, ${text.emptyCell}`;
        return isUnsure(at) ? `${describeTile(at, tile)}, ${text.unsureCell}` : describeTile(at, tile);
      },
    });
    for (const at of board.positions()) {
      const classes = [];
      if (isEmpty(at)) classes.push("empty");
      else if (isUnsure(at)) classes.push("unsure");
      else if (board.tileAt(at).text === ".") classes.push("hole");
      if (isAt(cursor, at)) classes.push("cursor");
      board.mark(at, classes.join(" "), isUnsure(at) ? "!" : "");
    }
    board.press(chosen);
    board.enterAt(chosen ?? cursor ?? [0, 0]);
    return board;
  }
}
