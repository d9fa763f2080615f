// Pictures that are taken, shared, chosen, pasted or dropped.

import { type Read, type UnsureCell, isSameBoard } from "ruzzle";
import { type Address, type Visit, go } from "../address.js";
import { button, element } from "../dom.js";
import { engines } from "../engine/client.js";
import { notify, report, tell } from "../notices.js";
import { addressOfRound } from "../returning.js";
import { isOn } from "../stored/clock.js";
import { newId, rounds } from "../stored/rounds.js";
import { settings } from "../stored/settings.js";
import { text } from "../text/index.js";

/** One byte over the reader's limit is enough for it to say so. */
const MOST_PICTURE_BYTES = 64 * 2 ** 20 + 1;

export const PICTURE_TYPES = "image/png,image/jpeg,image/webp";

interface Source {
  url: string;
  grid: string;
  unsure: UnsureCell[];
  /** Whether its players may want their scores, and must not be shown the words unasked. */
  isPhoto: boolean;
}

/** The picture that was last read. */
let source: Source | undefined;

function keepPicture(file: Blob, grid: string, unsure: UnsureCell[], isPhoto: boolean): void {
  if (source) URL.revokeObjectURL(source.url);
  source = { url: URL.createObjectURL(file), grid, unsure, isPhoto };
}

export const lastPicture = (): Source | undefined => source;

interface Opening {
  /** How to go to the next page. */
  show?: typeof go;
  /** A photo, like any picture of dice, stops in the editor: its players may want their scores, and not the words. */
  isPhoto?: boolean;
}

/** Shows that picture over the page, so that a tile can be checked without leaving the app. */
export function pictureViewer(): HTMLElement {
  const dialog: HTMLDialogElement = element(
    "dialog",
    { className: "picture", ariaLabel: text.picture, onclick: () => dialog.close() },
    source && element("img", { src: source.url, alt: text.picture }),
    button(text.close, () => dialog.close(), "primary"),
  );
  return element(
    "div",
    "viewer",
    button(text.seePicture, () => dialog.showModal()),
    dialog,
  );
}

/** Goes to the picture's first word, or to the editor if its grid needs a look. Throws if it has none. */
export async function openPicture(
  file: Blob,
  { address, signal }: Visit,
  { show = go, isPhoto = false }: Opening = {},
): Promise<void> {
  const { language, rules } = address;
  notify("page", { message: text.readingPicture });
  engines.solving.giveUpLongSearch();
  const bytes = new Uint8Array(await file.slice(0, MOST_PICTURE_BYTES).arrayBuffer());
  const { read, unsure, showsDice } = await engines.solving.call("inspect", bytes, language, rules);
  if (signal.aborted) return;
  isPhoto ||= showsDice;
  keepPicture(file, read.grid, unsure, isPhoto);
  showReading(
    read,
    {
      ...address,
      page: address.page === "compose" ? "compose" : "edit",
      grid: read.grid,
      unsure: read.unsure,
      empty: [],
      round: undefined,
    },
    { show, isPhoto },
  );
}

function showReading(
  { grid, unsure, rows, cols, assumed = [] }: Read,
  inEditor: Address,
  { show, isPhoto }: Required<Opening>,
): void {
  // The words of a grid that is to be played must not be given away.
  const isForPlay = inEditor.page === "compose";
  const [round] = rounds();
  const isOfThisRound = round && isOn(round) && isSameBoard(round.first, grid, inEditor.language, inEditor.rules);
  if (isOfThisRound && !isForPlay && !isPhoto) {
    // A second screenshot must not undo what was mended, and one taken in mid-swipe may hide a bonus.
    show(addressOfRound(round));
    const differs = grid !== round.first && grid !== round.grid;
    if (differs) tell(text.sameBoard, [text.useThePicture, () => go({ ...inEditor, round: round.id })]);
  } else if (rows !== cols) {
    show(inEditor);
    notify("page", { message: text.notSquare(rows, cols) });
  } else if (assumed.length > 0) {
    show({ ...inEditor, unsure: [...unsure, ...assumed] });
    notify("page", { message: text.valueAssumed });
  } else {
    show(
      isForPlay || isPhoto || unsure.length > 0 ? inEditor : { ...inEditor, page: settings.view.get(), round: newId() },
    );
  }
}

export function readPicture(file: Blob, visit: Visit, opening?: Opening): Promise<void> {
  return openPicture(file, visit, opening).catch((error) => report(error, text.pictureFailed));
}

export function acceptPictures(visit: Visit): void {
  const { signal } = visit;
  const take = (event: Event, [file]: Iterable<File> = []): void => {
    if (!file) return;
    event.preventDefault();
    void readPicture(file, visit);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData?.files), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer?.files), { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
}
