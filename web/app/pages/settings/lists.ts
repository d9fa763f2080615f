// The card where the user adds and removes word lists.

import { type Language, publishedListAddress, publishedListName } from "ruzzle";
import { safariWarning } from "../../device/installed.js";
import { button, element, fileButton, removable, write } from "../../dom.js";
import { engines, wordsOf } from "../../engine/client.js";
import type { Compiled } from "../../engine/jobs.js";
import { dismiss, report } from "../../notices.js";
import { type ListKey, removeList, saveList, unusedName } from "../../stored/lists.js";
import { settings } from "../../stored/settings.js";
import { text } from "../../text/index.js";

/** A phone may not have the memory to compile more. */
const MOST_LIST_BYTES = 64 * 2 ** 20;

/** A list that was just added, with its file, so that it can be read again in another way. */
interface Added {
  key: ListKey;
  file: Uint8Array;
  notes: string;
  /** Whether its first word could be a header. */
  canSkipFirst: boolean;
}

/** It is shown once, when the page is drawn afresh. */
let justAdded: Added | undefined;

/** It is loaded at once, so that it is there when the network is not. */
export function choose([language, name]: ListKey): void {
  settings.language.set(language);
  settings.list(language).set(name);
  void engines.solving.use(wordsOf(language));
}

export function listsCard(language: Language, lists: ListKey[], changed: () => void): HTMLElement {
  const progress = element("p", { role: "status", className: "totals" });

  /** `failure` tells the user of an error. */
  async function withProgress(work: () => Promise<void>, failure: (error: unknown) => void): Promise<void> {
    dismiss("page");
    write(progress, text.loadingList);
    await work().catch(failure);
    write(progress, "");
  }

  async function keep(key: ListKey, list: Compiled, file: Uint8Array, aboutLanguage?: string): Promise<void> {
    const isKept = await saveList(key, list.bytes);
    for (const engine of Object.values(engines)) engine.forgetDictionary();
    choose(key);
    const notes = [
      text.listLoaded(key[1], list.wordCount),
      aboutLanguage,
      list.skipped > 0 && text.entriesSkipped(list.skipped),
      list.header && text.headerSkipped(list.header),
      list.otherText && text.columnsDropped(list.otherText),
      list.firstWords.length > 0 && text.startsWith(list.firstWords),
      !isKept && text.listNotKept,
    ];
    const canSkipFirst = list.firstWords.length > 1 && !list.header;
    justAdded = { key, file, notes: notes.filter(Boolean).join(" "), canSkipFirst };
    changed();
  }

  const ownListFailed = (error: unknown): void => report(error, text.listFailed);

  async function addOwn(file: File): Promise<void> {
    if (file.size > MOST_LIST_BYTES) return report(null, text.listTooLarge);
    const bytes = await bytesOf(file);
    const found = await engines.solving.call("languageOf", bytes, language);
    const owner = found ?? language;
    const list = await engines.solving.call("compile", bytes, owner, false);
    const aboutLanguage = (found ? text.listIsIn : text.languageNotChecked)(text.languages[owner]);
    await keep([owner, await unusedName([owner, file.name])], list, bytes, aboutLanguage);
  }

  function publishedList(): HTMLElement[] {
    const name = publishedListName(language);
    const address = publishedListAddress(language);
    if (!name || !address) return [];
    const add = (getFile: () => Promise<Blob>): Promise<void> =>
      withProgress(
        async () => {
          const bytes = await bytesOf((await getFile()).slice(0, MOST_LIST_BYTES));
          await keep([language, name], await engines.solving.call("compilePublished", bytes, language), bytes);
        },
        // All that can be wrong with such a list is that it is not that list.
        () => report(null, text.publishedListFailed),
      );
    const buttons = element(
      "div",
      "row even",
      button(text.download, () => add(() => download(address))),
      fileButton(text.publishedListFromFile, "", (file) => add(async () => file)),
    );
    return [element("p", "quiet", text.aboutPublishedList[name]), buttons];
  }

  function aboutAdded({ key, file, notes, canSkipFirst }: Added): HTMLElement {
    const skipFirst = async (): Promise<void> =>
      keep(key, await engines.solving.call("compile", file, key[0], true), file);
    return element(
      "div",
      { className: "added", role: "status" },
      element("p", "", notes),
      canSkipFirst && button(text.skipHeader, () => withProgress(skipFirst, ownListFailed)),
    );
  }

  async function remove([owner, name]: ListKey): Promise<void> {
    if (!confirm(text.reallyRemove(name))) return;
    await removeList([owner, name]);
    if (settings.list(owner).get() === name) settings.list(owner).set("");
    changed();
  }

  const rows = lists.map((key) => removable(`${text.languages[key[0]]} · ${key[1]}`, text.remove, () => remove(key)));
  const added = justAdded && aboutAdded(justAdded);
  justAdded = undefined;
  return element(
    "section",
    "card",
    element("h2", "", text.wordLists),
    rows.length > 0 && element("ul", "removables", ...rows),
    ...publishedList(),
    element("p", "quiet", text.aboutOwnList),
    fileButton(text.addOwnList, "", (file) => withProgress(() => addOwn(file), ownListFailed)),
    progress,
    added,
    lists.length > 0 && safariWarning(),
  );
}

const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

async function download(address: string): Promise<Blob> {
  const response = await fetch(address, { referrerPolicy: "no-referrer" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.blob();
}
