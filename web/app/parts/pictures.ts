// Pictures that are taken, shared, chosen, pasted or dropped.

import {
  type Failure,
  type Inspection,
  type Language,
  type PictureAnswers,
  type Rules,
  type UnsureCell,
  isSameBoard,
} from "ruzzle";
import { type Address, type Visit, go } from "../address.js";
import { button, element } from "../dom.js";
import { engines } from "../engine/client.js";
import { dismiss, notify, report, tell } from "../notices.js";
import { addressOfRound } from "../returning.js";
import { isOn } from "../stored/clock.js";
import { pictureAnswers, withAnswer } from "../stored/picture-answers.js";
import { type FollowedRound, newId, rounds } from "../stored/rounds.js";
import { settings } from "../stored/settings.js";
import { text } from "../text/index.js";
import { ask, isQuestion } from "./picture-question.js";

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
  /** Called if the user closes a question about the picture. */
  gaveUp?: () => void;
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
  { show = go, isPhoto = false, gaveUp }: Opening = {},
): Promise<void> {
  notify("page", { message: text.readingPicture });
  engines.solving.giveUpLongSearch();
  const bytes = new Uint8Array(await file.slice(0, MOST_PICTURE_BYTES).arrayBuffer());
  await engines.solving.call("scan", bytes);
  // The words of a grid that is to be played must not be given away.
  const isForPlay = address.page === "compose";
  const round = isForPlay || isPhoto ? undefined : await roundInPicture();
  const inspection = await inspect(round ?? address, round && answersOf(round), signal);
  if (signal.aborted) return;
  if (!inspection) return gaveUp?.();
  const { read, unsure, showsDice } = inspection;
  isPhoto ||= showsDice;
  keepPicture(file, read.grid, unsure, isPhoto);
  const inEditor: Address = {
    ...address,
    page: isForPlay ? "compose" : "edit",
    language: inspection.language as Language,
    rules: inspection.rules as Rules,
    grid: read.grid,
    unsure: read.unsure,
    empty: [],
    round: undefined,
  };
  if (round && !isPhoto) {
    // A second screenshot must not undo what was mended, and one taken in mid-swipe may hide a bonus.
    show(addressOfRound(round));
    const differs = read.grid !== round.first && read.grid !== round.grid;
    if (differs) tell(text.sameBoard, [text.useThePicture, () => go({ ...inEditor, round: round.id })]);
  } else if (read.rows !== read.cols) {
    show(inEditor);
    notify("page", { message: text.notSquare(read.rows, read.cols) });
  } else if (isForPlay || isPhoto || unsure.length > 0) {
    show(inEditor);
  } else {
    show({ ...inEditor, page: settings.view.get(), round: newId() });
  }
}

/** The round in progress, if the picture that was scanned is of its board. */
async function roundInPicture(): Promise<FollowedRound | undefined> {
  const [round] = rounds();
  if (!round || !isOn(round)) return undefined;
  const grid = await engines.solving.call("gridInPicture", round.language, round.rules);
  return isSameBoard(round.first, grid, round.language, round.rules) ? round : undefined;
}

const answersOf = ({ language, rules }: FollowedRound): PictureAnswers => ({ rules, languages: { [rules]: language } });

/** Asks for whatever the scanned picture does not tell. Gives `undefined` if the user does not answer. */
async function inspect(
  { language, rules }: Pick<Address, "language" | "rules">,
  known: PictureAnswers | undefined,
  signal: AbortSignal,
): Promise<Inspection | undefined> {
  let answers = withAnswer(pictureAnswers(), known ?? {});
  for (;;) {
    try {
      return await engines.solving.call("inspect", language, rules, answers);
    } catch (error) {
      const { cause } = error as Failure;
      if (!isQuestion(cause)) throw error;
      dismiss("page");
      const answer = signal.aborted ? undefined : await ask(cause, signal);
      if (!answer) return undefined;
      answers = withAnswer(answers, answer);
    }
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
