// Screenshots that are chosen, pasted or dropped.

import { currentAddress, go } from "../address.js";
import { button, element } from "../dom.js";
import { engines } from "../engine/client.js";
import { notify, report } from "../notices.js";
import { text } from "../text/index.js";

/** One byte over the reader's limit is enough for it to say so. */
const MOST_PICTURE_BYTES = 64 * 2 ** 20 + 1;

/** The picture that the editor's grid came from. */
let source: string | undefined;

export function forgetPicture(): void {
  if (source) URL.revokeObjectURL(source);
  source = undefined;
}

/** Shows that picture over the page, so that a tile can be checked without leaving the app. */
export function pictureViewer(): HTMLElement {
  const dialog: HTMLDialogElement = element(
    "dialog",
    { className: "picture", ariaLabel: text.picture, onclick: () => dialog.close() },
    source && element("img", { src: source, alt: text.picture }),
    button(text.close, () => dialog.close(), "primary"),
  );
  return element(
    "div",
    { hidden: !source },
    button(text.seePicture, () => dialog.showModal()),
    dialog,
  );
}

export async function readPicture(file: Blob, signal: AbortSignal): Promise<void> {
  const { language, rules } = currentAddress();
  notify("page", { message: text.readingPicture });
  try {
    engines.solving.giveUpLongSearch();
    const bytes = new Uint8Array(await file.slice(0, MOST_PICTURE_BYTES).arrayBuffer());
    const { grid, unsure, rows, cols } = await engines.solving.call("read", bytes, language, rules);
    if (signal.aborted) return;
    forgetPicture();
    source = URL.createObjectURL(file);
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
