// The card where the user adds and removes word lists.

import { type Language, largeListAddress, largeListName } from "ruzzle";
import { safariWarning } from "../../device/installed.js";
import { button, element, fileButton, removable, write } from "../../dom.js";
import { engines, wordsOf } from "../../engine/client.js";
import { dismiss, report } from "../../notices.js";
import { type ListKey, removeList, saveList, unusedName } from "../../stored/lists.js";
import { settings } from "../../stored/settings.js";
import { text } from "../../text/index.js";

/** A phone may not have the memory to compile more. */
const MOST_LIST_BYTES = 64 * 2 ** 20;

/** A list that was just added, with its file, so that it can be read again in another way. */
interface Added {
  key: ListKey;
  file: Blob;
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

  async function add(getFile: () => Promise<Blob>, getKey: () => Promise<ListKey>, hasHeader = false): Promise<void> {
    dismiss("page");
    write(progress, text.loadingList);
    const key = await getKey();
    const isOwn = key[1] !== largeListName();
    try {
      const file = await getFile();
      if (file.size > MOST_LIST_BYTES) return report(null, text.listTooLarge);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const list = await engines.solving.call("compile", bytes, isOwn ? language : undefined, hasHeader);
      const isKept = await saveList(key, list.bytes);
      for (const engine of Object.values(engines)) engine.forgetDictionary();
      choose(key);
      const notes = [
        text.listLoaded(key[1], list.wordCount),
        list.skipped > 0 && text.entriesSkipped(list.skipped),
        list.header && text.headerSkipped(list.header),
        list.otherText && text.columnsDropped(list.otherText),
        list.firstWords.length > 0 && text.startsWith(list.firstWords),
        !isKept && text.listNotKept,
      ];
      const canSkipFirst = list.firstWords.length > 1 && !list.header;
      justAdded = { key, file, notes: notes.filter(Boolean).join(" "), canSkipFirst };
      changed();
    } catch (error) {
      // All that can be wrong with the large list is that it is not that list.
      if (isOwn) report(error, text.listFailed);
      else report(null, text.largeListFailed);
    } finally {
      write(progress, "");
    }
  }

  const addLarge = (getFile: () => Promise<Blob>): Promise<void> => add(getFile, async () => ["it", largeListName()]);
  const addOwn = (file: File): Promise<void> =>
    add(
      async () => file,
      async () => [language, await unusedName([language, file.name])],
    );

  function aboutAdded({ key, file, notes, canSkipFirst }: Added): HTMLElement {
    const skipFirst = (): Promise<void> =>
      add(
        async () => file,
        async () => key,
        true,
      );
    return element(
      "div",
      { className: "added", role: "status" },
      element("p", "", notes),
      canSkipFirst && button(text.skipHeader, skipFirst),
    );
  }

  async function remove([owner, name]: ListKey): Promise<void> {
    if (!confirm(text.reallyRemove(name))) return;
    await removeList([owner, name]);
    if (settings.list(owner).get() === name) settings.list(owner).set("");
    changed();
  }

  const rows = lists.map((key) => removable(`${text.languages[key[0]]} · ${key[1]}`, text.remove, () => remove(key)));
  const large = element(
    "div",
    "row even",
    button(text.download, () => addLarge(downloadLargeList)),
    fileButton(text.largeListFromFile, "", (file) => addLarge(async () => file)),
  );
  const added = justAdded && aboutAdded(justAdded);
  justAdded = undefined;
  return element(
    "section",
    "card",
    element("h2", "", text.wordLists),
    rows.length > 0 && element("ul", "removables", ...rows),
    element("p", "quiet", text.aboutLargeList),
    large,
    element("p", "quiet", text.aboutOwnList(text.languages[language])),
    fileButton(text.addOwnList, "", addOwn),
    progress,
    added,
    lists.length > 0 && safariWarning(),
  );
}

async function downloadLargeList(): Promise<Blob> {
  const response = await fetch(largeListAddress(), { referrerPolicy: "no-referrer" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.blob();
}
