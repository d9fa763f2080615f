// The page where a grid is typed, or read from a picture and mended. It is then solved or played.

import { type Bonus, type Draft, Editor, type Position, isSameBoard } from "ruzzle";
import { type Address, type Visit, go, link } from "../address.js";
import { installLink, isInstalled } from "../device/installed.js";
import { button, cameraButton, element, fileButton, fill, heading, letterField, select, write } from "../dom.js";
import { engines, wordsOf } from "../engine/client.js";
import { dismiss, report, tell } from "../notices.js";
import { type Board, describeTile, isAt, showBoard } from "../parts/board.js";
import { readClipboard } from "../parts/clipboard.js";
import { CloseUps } from "../parts/close-ups.js";
import { PICTURE_TYPES, acceptPictures, lastPicture, pictureViewer, readPicture } from "../parts/pictures.js";
import { settingLink } from "../parts/setting-line.js";
import { addressOfRound, remember, stay } from "../returning.js";
import { confirmed } from "../stored/identity.js";
import { rounds } from "../stored/rounds.js";
import { SIZES, settings } from "../stored/settings.js";
import { errorText } from "../text/errors.js";
import { text } from "../text/index.js";

const BONUSES: Bonus[] = ["DL", "TL", "DW", "TW"];

const tileCount = ({ tiles, empty }: Draft): number => tiles.cells.length - empty.length;

export function editPage(visit: Visit): void {
  new EditPage(visit).show();
}

class EditPage {
  readonly #visit: Visit;
  readonly #editor: Editor;
  readonly #isForPlay: boolean;
  readonly #letters = letterField(text.typeLetters);
  readonly #room = element("div", "board-room");
  readonly #advice = element("p", { className: "advice", role: "status" });
  readonly #viewer = pictureViewer();
  readonly #closeUps = new CloseUps(lastPicture()?.unsure ?? [], {
    replace: (at, tile) => this.#change((editor) => editor.replace(...at, tile)),
    choose: (at) => this.#choose(at),
  });
  readonly #size = select(SIZES, 4, (side) => this.#resize(side));
  readonly #bonuses = BONUSES.map((bonus) => {
    const made = button(bonus, () => this.#change((editor) => editor.toggleBonus(bonus)), `bonus-key ${bonus}`);
    return Object.assign(made, { ariaLabel: `${bonus}, ${text.bonuses[bonus]}` });
  });

  constructor(visit: Visit) {
    this.#visit = visit;
    this.#isForPlay = visit.address.page === "compose";
    const { grid, language, rules, empty, unsure } = visit.address;
    this.#editor = new Editor(language, rules);
    this.#editor.resize(settings.side.get());
    try {
      if (grid) this.#editor.restore(grid, empty, unsure);
    } catch (error) {
      report(error, text.badLink);
    }
  }

  show(): void {
    const { address, main } = this.#visit;
    const form = element(
      "form",
      "row",
      this.#letters,
      !this.#isForPlay && button(text.players, () => this.#goTo("players"), "to-players"),
      element("button", "primary", this.#isForPlay ? text.play : text.solve),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#goTo(this.#isForPlay ? "play" : settings.view.get());
    });
    this.#listenToLetters();
    const remove = button("⌫", () => this.#erase(), "repeats");
    const insert = button("⇥", () => this.#change((editor) => editor.insertCell()));
    insert.ariaLabel = insert.title = text.insertTile;
    remove.ariaLabel = remove.title = text.removeTile;
    const keys = element(
      "div",
      { className: "row even keys", role: "group", ariaLabel: text.bonus },
      ...this.#bonuses,
      insert,
      remove,
    );
    // The phone's keyboard must stay up while tiles and bonuses are tapped.
    for (const part of [keys, this.#room]) part.addEventListener("mousedown", (event) => event.preventDefault());
    const links = element("div", "row links", !this.#isForPlay && this.#wayOn(), settingLink(address));
    main.className = "split editor";
    fill(
      main,
      element(
        "div",
        "top",
        heading(text.enterGrid, "wide-only"),
        links,
        element("div", "row", this.#advice, this.#viewer),
      ),
      element("div", "stage", this.#room),
      element("div", "panel", this.#closeUps.element, keys, form, this.#tools()),
    );
    acceptPictures(this.#visit);
    this.#draw();
    if (!address.grid || matchMedia("(hover: hover)").matches) this.#letters.focus();
    // The dictionary loads while the grid is typed.
    void engines.solving.use(wordsOf(address.language));
  }

  /** Back to the last round or, for a newcomer, to the quick way in for a screenshot. */
  #wayOn(): HTMLElement | false {
    const [round] = rounds();
    if (!round) return !isInstalled() && installLink();
    const back = element("a", { href: link(addressOfRound(round)) }, text.backToRound);
    back.addEventListener("click", (event) => {
      // The round may have been mended since this link was made.
      event.preventDefault();
      go(addressOfRound(rounds()[0] ?? round));
    });
    return back;
  }

  #tools(): HTMLElement {
    const picture = fileButton(text.chooseScreenshot, PICTURE_TYPES, (file) => readPicture(file, this.#visit));
    const clear = button(text.clear, () => {
      this.#dropTiles(text.cleared, (editor) => {
        editor.clear();
        editor.resize(settings.side.get());
      });
      this.#letters.focus();
    });
    this.#size.ariaLabel = text.size;
    return element(
      "div",
      "row tools",
      cameraButton(text.takePhoto, (file) => readPicture(file, this.#visit, { isPhoto: true })),
      picture,
      button(text.paste, () => this.#pasteClipboard()),
      this.#size,
      clear,
    );
  }

  #listenToLetters(): void {
    const letters = this.#letters;
    letters.enterKeyHint = "go";
    letters.addEventListener("input", () => this.#type());
    letters.addEventListener("keydown", (event) => {
      if (event.key === "Backspace" && letters.value === "") this.#change((editor) => editor.backspace());
      // The keyboard's Go, after a die is mended, must not give the words away.
      if (event.key === "Enter" && lastPicture()?.isPhoto && !this.#viewer.hidden) {
        event.preventDefault();
        letters.blur();
      }
    });
    letters.addEventListener("paste", (event) => {
      // Four letters would make a whole grid too, but are more likely a row.
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.trim().length < 9) return;
      event.preventDefault();
      this.#pasteText(pasted);
    });
  }

  async #pasteClipboard(): Promise<void> {
    const copied = await readClipboard().catch((error) => report(error, text.pasteRefused));
    if (this.#visit.signal.aborted) return;
    if (copied instanceof Blob) await readPicture(copied, this.#visit);
    else if (copied) this.#pasteText(copied);
    else if (copied === "") report(null, text.nothingToPaste);
  }

  #pasteText(pasted: string): void {
    this.#change((editor) => editor.paste(pasted), text.notAGrid);
  }

  /** A letter that the board refused is only in the field, so that is all that there is to erase. */
  #erase(): void {
    const wasRefused = this.#letters.ariaInvalid === "true";
    this.#change((editor) => !wasRefused && editor.removeTile());
  }

  #resize(side: number): void {
    const chosenBefore = settings.side.get();
    settings.side.set(side);
    this.#dropTiles(
      text.tilesDropped,
      (editor) => editor.resize(side),
      () => settings.side.set(chosenBefore),
    );
  }

  /** Makes a change that can be undone if it loses tiles. */
  #dropTiles(message: string, change: (editor: Editor) => void, undoTheRest?: () => void): void {
    const before = this.#editor.state();
    this.#change(change);
    if (tileCount(this.#editor.state()) >= tileCount(before)) return;
    const undo = (): void => {
      undoTheRest?.();
      this.#change((editor) => editor.restore(before.grid, before.empty, before.unsure));
    };
    tell(message, [text.undo, undo]);
  }

  /** Tells whether the editor took the change. If not, it says why. */
  #attempt(change: (editor: Editor) => void, otherwise: string): boolean {
    dismiss("page", "news");
    let problem: string | undefined;
    try {
      change(this.#editor);
    } catch (error) {
      problem = errorText(error) ?? otherwise;
    }
    this.#draw(problem);
    return !problem;
  }

  #change(change: (editor: Editor) => void, otherwise = text.failed): void {
    this.#letters.value = "";
    this.#letters.ariaInvalid = "false";
    this.#attempt(change, otherwise);
  }

  /** Tells whether all that is in the field went on the board. */
  #type(): boolean {
    const isTaken = this.#attempt((editor) => editor.type(this.#letters.value), text.notATile);
    this.#letters.ariaInvalid = String(!isTaken);
    return isTaken;
  }

  #goTo(page: Address["page"]): void {
    if (!this.#type()) return;
    const address = this.#address();
    if (address.empty.length === 0) {
      const next = this.#isForPlay ? address : confirmed(address);
      // Back then comes to the editor of this round.
      if (!this.#isForPlay) stay(next);
      // Players keeps the marks, since a misread die is found out only by the words.
      return go({ ...next, page, unsure: page === "players" ? next.unsure : [] });
    }
    this.#change((editor) => editor.finish());
    this.#letters.focus();
  }

  #choose(at: Position): void {
    this.#change((editor) => editor.moveTo(...at));
    this.#letters.focus();
  }

  #address(): Address {
    const draft = this.#editor.state();
    const { empty, unsure } = draft;
    return { ...this.#visit.address, grid: tileCount(draft) > 0 ? draft.grid : "", empty, unsure };
  }

  #draw(problem?: string): void {
    const draft = this.#editor.state();
    const { tiles, unsure, chosen } = draft;
    const board = this.#drawBoard(draft);
    const bonus = chosen && board.tileAt(chosen).bonus;
    for (const [index, key] of this.#bonuses.entries()) key.ariaPressed = String(BONUSES[index] === bonus);
    this.#size.value = String(tiles.rows);

    this.#advice.classList.toggle("bad", Boolean(problem) || unsure.length > 0);
    let advice = text.tapForBonus;
    if (unsure.length > 0) advice = text.checkUnsure(unsure.length);
    else if (tileCount(draft) === 0) advice = text.howToStart;
    write(this.#advice, problem ?? advice);

    const address = this.#address();
    this.#drawPicture(address, board);
    if (this.#isForPlay) stay(address);
    else remember(address);
  }

  #drawPicture({ grid, language, rules, empty, unsure }: Address, board: Board): void {
    const picture = lastPicture();
    const isOfThePicture = isSameBoard(picture?.grid ?? "", grid, language, rules);
    this.#viewer.hidden = !isOfThePicture;
    // Once a tile is taken out, the later ones are no longer where the picture has them.
    this.#closeUps.element.hidden = !isOfThePicture || !picture?.unsure.length || empty.length > 0;
    if (!isOfThePicture) return;
    this.#closeUps.show((at) => (unsure.some((cell) => isAt(cell, at)) ? undefined : board.tileAt(at)));
  }

  #drawBoard(draft: Draft): Board {
    const { tiles, empty, unsure, cursor, chosen } = draft;
    const isEmpty = (at: Position): boolean => empty.some((cell) => isAt(cell, at));
    const isUnsure = (at: Position): boolean => unsure.some((cell) => isAt(cell, at));
    const board = showBoard(this.#room, tiles, {
      choose: (at) => this.#choose(at),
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
