// Has the service worker keep the app, and brings in a new version when one is ready.

import type { Language } from "ruzzle";
import { dismiss, notify } from "./notices.js";
import { text } from "./text/index.js";

const wanted = new Set<Language>();
let registration: Promise<void> | undefined;

/** Called once a dictionary has loaded, so that this never holds up the first answer. */
export function keepOffline(language: Language): void {
  wanted.add(language);
  void startOffline().then(keepDictionaries);
}

export function startOffline(): Promise<void> {
  registration ??= register().catch(() => {
    if (navigator.onLine) notify("offline", { message: isSecureContext ? text.notOffline : text.needsHttps });
  });
  return registration;
}

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;

  let isControlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    // This page's files are gone with its version. All that matters is stored or in the address.
    if (isControlled) location.reload();
    isControlled = true;
    dismiss("offline");
    keepDictionaries();
  });

  await install();
  // A phone keeps an app open for weeks, and a browser looks for an update only when a page loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) lookForUpdate().catch(() => {});
  });
}

async function install(): Promise<void> {
  const known = await navigator.serviceWorker.register("service-worker.js");
  const offer = (worker: ServiceWorker): void => {
    if (!navigator.serviceWorker.controller) return;
    notify("version", { message: text.newVersion, action: [text.update, () => worker.postMessage("take over", [])] });
  };
  const watch = (worker: ServiceWorker | null): void =>
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed") offer(worker);
      if (worker.state === "redundant" && !known.active) notify("offline", { message: text.notOffline });
    });
  if (known.waiting) offer(known.waiting);
  watch(known.installing);
  known.addEventListener("updatefound", () => watch(known.installing));
}

/** If the first version never installed, the browser has forgotten the app. */
async function lookForUpdate(): Promise<void> {
  const known = await navigator.serviceWorker.getRegistration();
  if (known?.active) await known.update();
  else await install();
}

/** Only Italian is kept unasked. Another language may have been loaded before the service worker began. */
function keepDictionaries(): void {
  if (!navigator.serviceWorker?.controller) return;
  for (const language of [...wanted].filter((code) => code !== "it")) {
    for (const file of ["dict", "lexicon"]) fetch(`module/${language}.${file}.pack`).catch(() => {});
  }
}
