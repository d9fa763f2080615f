// The card where the user adds and removes word lists.

import { type Language, largeListAddress, largeListName } from "ruzzle";
import { button, element, fileButton, removable, write } from "../../dom.js";
import { engines, wordsOf } from "../../engine/client.js";
import { notify, report } from "../../notices.js";
import { type ListKey, listKeys, removeList, saveList } from "../../stored/lists.js";
import { settings } from "../../stored/settings.js";
import { text } from "../../text/index.js";

/** A phone may not have the memory to compile more. */
const MOST_LIST_BYTES = 64 * 2 ** 20;

/** It is loaded at once, so that it is there when the network is not. */
export function choose([language, name]: ListKey): void {
  settings.language.set(language);
  settings.list(language).set(name);
  void engines.solving.use(wordsOf(language));
}

export function listsCard(language: Language, lists: ListKey[], changed: () => void): HTMLElement {
  const progress = element("p", { role: "status", className: "totals" });

  async function add(getFile: () => Promise<Blob>, ownName?: string): Promise<void> {
    write(progress, text.loadingList);
    try {
      const file = await getFile();
      if (file.size > MOST_LIST_BYTES) return report(null, text.listTooLarge);
      const list = await engines.solving.call(
        "compile",
        new Uint8Array(await file.arrayBuffer()),
        ownName ? language : undefined,
      );
      const key: ListKey = ownName ? [language, await unusedName(language, ownName)] : ["it", largeListName()];
      const isKept = await saveList(key, list.bytes);
      for (const engine of Object.values(engines)) engine.forgetDictionary();
      choose(key);
      changed();
      const notes = [
        text.listLoaded(key[1], list.wordCount),
        list.skipped > 0 && text.entriesSkipped(list.skipped),
        list.header && text.headerSkipped(list.header),
        list.otherText && text.columnsDropped(list.otherText),
        !isKept && text.listNotKept,
      ];
      notify("page", { message: notes.filter(Boolean).join(" ") });
    } catch (error) {
      report(error, ownName ? text.listFailed : text.largeListFailed);
    } finally {
      write(progress, "");
    }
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
    button(text.download, () => add(downloadLargeList)),
    fileButton(text.largeListFromFile, "", (file) => add(async () => file)),
  );
  return element(
    "section",
    "card",
    element("h2", "", text.wordLists),
    rows.length > 0 && element("ul", "removables", ...rows),
    element("p", "quiet", text.aboutLargeList),
    large,
    element("p", "quiet", text.aboutOwnList(text.languages[language])),
    fileButton(text.addOwnList, "", (file) => add(async () => file, file.name)),
    progress,
  );
}

async function downloadLargeList(): Promise<Blob> {
  const response = await fetch(largeListAddress(), { referrerPolicy: "no-referrer" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.blob();
}

/** A list never replaces another of the same name. */
async function unusedName(language: Language, wanted: string): Promise<string> {
  const taken = (await listKeys()).filter(([owner]) => owner === language).map(([, name]) => name);
  let name = wanted;
  for (let copy = 2; taken.includes(name) || name === largeListName(); copy++) name = `${wanted} (${copy})`;
  return name;
}
