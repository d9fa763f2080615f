// Text that is kept on the device. `docs/web.md` lists the keys.

import { notify } from "../notices.js";
import { text } from "../text/index.js";

/** The number is the version of the format. */
const PREFIX = "ruzzle/1/";

/** What the browser refused to keep. It still holds until the page is closed. */
const unsaved = new Map<string, string>();
const told = new Set<string>();

/** Blocked storage fails at every use, so each kind of failure is told once. */
export function tellOfStorage(error: unknown): void {
  const message = (error as Error | null)?.name === "QuotaExceededError" ? text.storageFull : text.storageBlocked;
  if (!told.has(message)) notify("storage", { message });
  told.add(message);
}

/** Gives "" for a key that has no value. */
export function load(key: string): string {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "";
  } catch (error) {
    tellOfStorage(error);
    return "";
  }
}

export function save(key: string, value: string): void {
  try {
    if (value) localStorage.setItem(PREFIX + key, value);
    else localStorage.removeItem(PREFIX + key);
    unsaved.delete(key);
  } catch (error) {
    unsaved.set(key, value);
    tellOfStorage(error);
  }
}
