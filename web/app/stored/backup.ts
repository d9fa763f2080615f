// All that is stored, as one file. `docs/web.md` describes it.

import { type Language, mergeCorrections, mergeHistories } from "ruzzle";
import { type ListKey, listKeys, loadList, saveList, unusedName } from "./lists.js";
import { load, loadAll, save } from "./local.js";
import { OWNER_KEY, addMatches, isMatch } from "./match.js";
import { addRounds, isRound } from "./rounds.js";
import { LANGUAGES } from "./settings.js";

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
 * Adds what a backup has to what is here. Where the two differ, what is here stays. All is checked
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
  const { rounds: roundsText = "[]", shelf = "[]", ...others } = entries;
  const matches: unknown[] = [JSON.parse(shelf), others.match ? JSON.parse(others.match) : []].flat();
  if (!matches.every(isMatch)) throw refusal("damaged");
  const rounds: unknown = JSON.parse(roundsText);
  if (!Array.isArray(rounds) || !rounds.every(isRound)) throw refusal("damaged");
  const merged = new Map(Object.entries(others).map(([key, value]) => [key, mergedValue(key, value)]));

  for (const [[language, name], bytes] of dictionaries) {
    const nameHere = await addList([language, name], bytes);
    const chosen = `list/${language}`;
    if (!load(chosen) && entries[chosen] === name) merged.set(chosen, nameHere);
  }
  for (const [key, value] of merged) save(key, value);
  addRounds(rounds);
  addMatches(matches);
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

/** Throws if the value is damaged. */
function mergedValue(key: string, value: string): string {
  const here = load(key);
  const language = LANGUAGES.find((code) => key === `corrections/${code}`);
  if (language) return mergeCorrections(here, value, language);
  if (key === "history" && here) return mergeHistories(here, value);

  return here || value;
}

/** Gives the name that the list has here. One that is here already is not added again. */
async function addList([language, name]: ListKey, bytes: Uint8Array): Promise<string> {
  const namesHere = (await listKeys()).filter(([owner]) => owner === language).map(([, other]) => other);
  for (const other of namesHere.filter((one) => one === name || one.startsWith(`${name} (`))) {
    const bytesHere = await loadList([language, other]);
    const isSame = bytesHere?.length === bytes.length && bytesHere.every((byte, index) => byte === bytes[index]);
    if (isSame) return other;
  }
  const freeName = namesHere.includes(name) ? await unusedName([language, name]) : name;
  await saveList([language, freeName], bytes);
  return freeName;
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
