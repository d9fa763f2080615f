// The user's word lists, compiled. They are too large for anything but IndexedDB.

import { type Language, publishedListName } from "ruzzle";
import { askToPersist, tellOfStorage } from "./local.js";

export type ListKey = [language: Language, name: string];

/** What the browser refused to keep. It still holds until the page is closed. */
const unsaved = new Map<string, Uint8Array>();

/** Gives `undefined`, and a notice, if the browser refuses. */
async function withStore<Result>(
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result | undefined> {
  try {
    const database = await new Promise<IDBDatabase>((resolve, reject) => {
      const opening = indexedDB.open("ruzzle", 1);
      opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("lists"));
      opening.addEventListener("success", () => resolve(opening.result));
      opening.addEventListener("error", () => reject(opening.error));
    });
    return await new Promise((resolve, reject) => {
      const transaction = database.transaction("lists", mode);
      // It closes once this transaction ends.
      database.close();
      const request = ask(transaction.objectStore("lists"));
      transaction.addEventListener("complete", () => resolve(request.result));
      transaction.addEventListener("abort", () => reject(transaction.error));
    });
  } catch (error) {
    tellOfStorage(error);
    return undefined;
  }
}

export async function listKeys(): Promise<ListKey[]> {
  const kept = ((await withStore("readonly", (store) => store.getAllKeys())) ?? []).map((key) => JSON.stringify(key));
  return [...new Set([...kept, ...unsaved.keys()])].map((key) => JSON.parse(key));
}

export async function loadList(key: ListKey): Promise<Uint8Array | undefined> {
  return unsaved.get(JSON.stringify(key)) ?? withStore("readonly", (store) => store.get(key));
}

/** Tells whether it is kept. */
export async function saveList(key: ListKey, dictionary: Uint8Array): Promise<boolean> {
  askToPersist();
  const isKept = (await withStore("readwrite", (store) => store.put(dictionary, key))) !== undefined;
  if (!isKept) unsaved.set(JSON.stringify(key), dictionary);
  return isKept;
}

export async function removeList(key: ListKey): Promise<void> {
  if (!unsaved.delete(JSON.stringify(key))) await withStore("readwrite", (store) => store.delete(key));
}

/** A list never replaces another of the same name. */
export async function unusedName([language, wanted]: ListKey): Promise<string> {
  const taken = (await listKeys()).filter(([owner]) => owner === language).map(([, name]) => name);
  let name = wanted;
  for (let copy = 2; taken.includes(name) || name === publishedListName(language); copy++) name = `${wanted} (${copy})`;
  return name;
}
