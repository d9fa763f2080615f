// All that is stored, as one file. `CONTRIBUTING.md` describes it.

import { type Language, mergeCorrections, mergeHistories } from "ruzzle";
import { type ListKey, listKeys, loadList, saveList, unusedName } from "./lists.js";
import { load, loadAll, save } from "./local.js";
import { OWNER_KEY, addMatches, isMatch } from "./match.js";
import { addRounds, isRound, withId } from "./rounds.js";
import { LANGUAGES } from "./settings.js";
import { addTables, isTable, upgraded } from "./tables.js";

const KIND = "ruzzle backup";
const FORMAT = 1;

interface Backup {
  kind: typeof KIND;
  format: number;
  /** Local storage, without the keys' prefix. */
  entries: Record<string, string>;
  lists: { language: Language; name: string; base64: string }[];
}

/** It has a `cause` as the library's errors do, so that it is worded in the same way. */
const refusal = (code: "malformed" | "damaged" | "newer-format"): Error =>
  new Error("this is not a backup that can be read", { cause: { code } });

export async function exportBackup(): Promise<Blob> {
  const backup: Backup = { kind: KIND, format: FORMAT, entries: loadAll(), lists: [] };
  delete backup.entries[OWNER_KEY];
  for (const [language, name] of await listKeys()) {
    const bytes = await loadList([language, name]);
    if (!bytes) throw new Error(`the list ${name} cannot be read`);
    backup.lists.push({ language, name, base64: await toBase64(bytes) });
  }
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

/**
 * Adds what a backup has to what is here. The device's settings stay as they are. All is checked
 * before anything is written, and `checkList` throws if some bytes are no dictionary of that language.
 */
export async function importBackup(
  file: Blob,
  checkList: (bytes: Uint8Array, language: Language) => Promise<unknown>,
): Promise<void> {
  const { entries, lists } = readBackup(await file.text());
  const dictionaries: [ListKey, Uint8Array][] = [];
  for (const { language, name, base64 } of lists) {
    const bytes = fromBase64(base64);
    await checkList(bytes, language);
    dictionaries.push([[language, name], bytes]);
  }
  const followed = recordsIn(entries.rounds, isRound).map(withId);
  const tables = recordsIn(entries.sheets, isTable).map((table) => upgraded(table, followed));
  const matches = [...recordsIn(entries.shelf, isMatch), ...recordsIn(`[${entries.match ?? ""}]`, isMatch)];
  // A damaged history or corrections file throws here, before anything is written. The merge is done
  // again below, since another tab may change them while the lists are saved.
  mergedTexts(entries);

  for (const [key, bytes] of dictionaries) await addList(key, bytes);
  for (const [key, text] of mergedTexts(entries)) save(key, text);
  addRounds(followed);
  addTables(tables);
  addMatches(matches);
}

/** The history and the corrections of a backup, each merged with the device's own. */
function mergedTexts(entries: Backup["entries"]): Map<string, string> {
  const texts = new Map([["history", mergeHistories(load("history"), entries.history ?? "")]]);
  for (const language of LANGUAGES) {
    const key = `corrections/${language}`;
    if (entries[key]) texts.set(key, mergeCorrections(load(key), entries[key], language));
  }
  return texts;
}

function recordsIn<Item>(json: string | undefined, isItem: (value: unknown) => value is Item): Item[] {
  const records: unknown = JSON.parse(json || "[]");
  if (!Array.isArray(records) || !records.every(isItem)) throw refusal("damaged");
  return records;
}

function readBackup(json: string): Backup {
  let backup: Backup | null;
  try {
    backup = JSON.parse(json);
  } catch {
    throw refusal(json.includes(KIND) ? "damaged" : "malformed");
  }
  if (backup?.kind !== KIND) throw refusal("malformed");
  if (backup.format !== FORMAT) throw refusal(backup.format > FORMAT ? "newer-format" : "damaged");
  const { entries, lists } = backup;
  const areEntries =
    entries?.constructor === Object && Object.values(entries).every((value) => typeof value === "string");
  const isList = (list: Backup["lists"][number] | null): boolean =>
    typeof list?.name === "string" &&
    list.name !== "" &&
    typeof list.base64 === "string" &&
    LANGUAGES.includes(list.language);
  if (!areEntries || !Array.isArray(lists) || !lists.every(isList)) throw refusal("damaged");
  return backup;
}

/** A list that is here already is not added again. */
async function addList([language, name]: ListKey, bytes: Uint8Array): Promise<void> {
  const namesHere = (await listKeys()).filter(([owner]) => owner === language).map(([, other]) => other);
  for (const other of namesHere.filter((one) => one === name || one.startsWith(`${name} (`))) {
    const bytesHere = await loadList([language, other]);
    if (bytesHere?.length === bytes.length && bytesHere.every((byte, index) => byte === bytes[index])) return;
  }
  await saveList([language, namesHere.includes(name) ? await unusedName([language, name]) : name], bytes);
}

function toBase64(bytes: Uint8Array): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes as BlobPart]));
  return new Promise((resolve, reject) => {
    reader.addEventListener("load", () => resolve(String(reader.result).split(",")[1]));
    reader.addEventListener("error", () => reject(reader.error));
  });
}

function fromBase64(base64: string): Uint8Array {
  const characters = atob(base64);
  return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
}
