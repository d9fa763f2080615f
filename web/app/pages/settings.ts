// Languages, rules, the user's own lists, and the words that they have rejected.

import { type Language, largeListAddress, largeListName, rejectedWords } from "ruzzle";
import { type Visit, go, link } from "../address.js";
import { button, element, field, fileButton, fill, heading, select, write } from "../dom.js";
import { engines, wordsOf } from "../engine/client.js";
import { notify, report } from "../notices.js";
import { type ListKey, listKeys, removeList, saveList } from "../stored/lists.js";
import { corrections, setRejected } from "../stored/records.js";
import { LANGUAGES, RULES, settings } from "../stored/settings.js";
import { text } from "../text/index.js";

/** A phone may not have the memory to compile more. */
const MOST_LIST_BYTES = 64 * 2 ** 20;

/** Draws the page afresh, and leaves the focus where it was. */
let focusedMenu = -1;
function redraw(signal: AbortSignal): void {
  if (signal.aborted) return;
  focusedMenu = [...document.querySelectorAll("select")].indexOf(document.activeElement as HTMLSelectElement);
  go({ page: "settings" });
}

export async function settingsPage({ main, signal }: Visit): Promise<void> {
  const [language, lists] = [settings.language.get(), await listKeys()];
  const dictionaries: ListKey[] = LANGUAGES.flatMap((code): ListKey[] => [
    [code, ""],
    ...lists.filter(([owner]) => owner === code),
  ]);
  const label = ([code, name]: ListKey): string => `${text.languages[code]} · ${name || text.builtIn}`;
  const indexOf = (name: string): number => dictionaries.findIndex((key) => key[0] === language && key[1] === name);
  const chosen = Math.max(indexOf(settings.list(language).get()), indexOf(""));
  const saving =
    <Value>(save: (value: Value) => unknown) =>
    (value: Value) => (save(value), redraw(signal));

  const general = element(
    "section",
    "card",
    heading(text.sections.settings),
    field(
      text.pageLanguage,
      select(
        [
          ["it", "Italiano"],
          ["en", "English"],
        ],
        settings.page.get(),
        saving(settings.page.set),
      ),
    ),
    field(
      text.dictionary,
      select(
        dictionaries.map((key, index) => [index, label(key)] as const),
        chosen,
        saving((index) => choose(dictionaries[index])),
      ),
    ),
    field(
      text.rulesLabel,
      select(
        RULES.map((rules) => [rules, text.rules[rules]] as const),
        settings.rules.get(),
        saving(settings.rules.set),
      ),
    ),
  );
  const about = element("a", { href: link({ page: "licences" }) }, text.licences);
  fill(main, general, listsCard(language, lists, signal), rejectedCard(language, signal), element("p", "card", about));
  main.querySelectorAll("select")[focusedMenu]?.focus();
  focusedMenu = -1;
}

/** It is loaded at once, so that it is there when the network is not. */
function choose([language, name]: ListKey): void {
  settings.language.set(language);
  settings.list(language).set(name);
  void engines.solving.use(wordsOf(language));
}

function listsCard(language: Language, lists: ListKey[], signal: AbortSignal): HTMLElement {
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
      Object.values(engines).forEach((engine) => engine.forgetDictionary());
      choose(key);
      redraw(signal);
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
    redraw(signal);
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

function rejectedCard(language: Language, signal: AbortSignal): HTMLElement {
  const card = element("section", "card", element("h2", "", text.rejectedWords));
  const restore = (word: string): void => (setRejected(language, word, false), redraw(signal));
  try {
    const words = rejectedWords(corrections(language), language);
    const rows = words.map((word) => removable(word, text.restore, () => restore(word)));
    card.append(rows.length > 0 ? element("ul", "removables", ...rows) : element("p", "quiet", text.noRejectedWords));
  } catch {
    card.append(element("p", "bad", text.correctionsDamaged));
  }
  return card;
}

function removable(name: string, verb: string, act: () => unknown): HTMLElement {
  return element(
    "li",
    "row spread",
    element("span", "", name),
    Object.assign(button(verb, act), { ariaLabel: `${verb} ${name}` }),
  );
}
