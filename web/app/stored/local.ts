// Text that is kept on the device. `CONTRIBUTING.md` lists the keys.

import { dismiss, notify } from "../notices.js";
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

/** Gives `null` for a key that has no value, or a damaged one. */
export function loadJson(key: string): unknown {
  try {
    return JSON.parse(load(key));
  } catch {
    return null;
  }
}

export function loadAll(): Record<string, string> {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch (error) {
    tellOfStorage(error);
  }
  return Object.fromEntries([...keys].map((key) => [key, load(key)]));
}

/** The keys of what the user has made, and would miss. The others are settings. */
const isUserData = (key: string): boolean => /^(rounds|sheets|match|shelf|history|corrections\/.*)$/.test(key);

let hasAskedToPersist = false;

/** Without this, a browser that is short of room may delete all that is stored. */
export function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** It also tries again whatever the browser refused before. */
export function save(key: string, value: string): void {
  if (value && isUserData(key)) askToPersist();
  const wasRefused = unsaved.size > 0;
  unsaved.set(key, value);
  for (const [waiting, latest] of unsaved) {
    try {
      if (latest) localStorage.setItem(PREFIX + waiting, latest);
      else localStorage.removeItem(PREFIX + waiting);
      unsaved.delete(waiting);
    } catch (error) {
      tellOfStorage(error);
    }
  }
  if (wasRefused && unsaved.size === 0) {
    told.clear();
    dismiss("storage");
  }
}

/** Calls `changed` when another tab changes a key that fits `keys`, or has done so while this one was hidden. */
export function watch(keys: RegExp, changed: () => unknown, signal: AbortSignal): void {
  const values = (): string =>
    JSON.stringify(
      Object.entries(loadAll())
        .filter(([key]) => keys.test(key))
        .toSorted(),
    );
  let whenHidden = values();
  addEventListener("storage", ({ key }) => (key === null || keys.test(key.slice(PREFIX.length))) && changed(), {
    signal,
  });
  // A tab that was frozen has heard nothing.
  const check = (): void => {
    if (document.hidden) whenHidden = values();
    else if (values() !== whenHidden) changed();
  };
  document.addEventListener("visibilitychange", check, { signal });
}
