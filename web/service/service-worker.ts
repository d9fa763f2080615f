// Keeps one whole version of the app for use offline, and takes the pictures that are shared to it.
// It never touches what users have stored.

import { leaveInInbox } from "../app/stored/inbox.js";
import { bestEngine, ENGINES } from "../module/simd.js";

declare const self: ServiceWorkerGlobalScope;
/** These three come from the build. */
declare const VERSION: string;
/** Each file's name, with its hash as `integrity` takes it. */
declare const HASHES: Record<string, string>;
declare const KEPT_ONCE_USED: string[];

const SCOPE = self.registration.scope;
// Another copy of the app may live under another path of this host.
const PREFIX = `ruzzle ${SCOPE} `;
const CACHE = PREFIX + VERSION;

const addressOf = (file: string): string => new URL(file, SCOPE).href;

/**
 * It fails unless the host sends this version's very bytes. A CDN may be stale, an upload half done,
 * or a missing file answered with the front page.
 */
const requestFor = (file: string): Request => new Request(file, { cache: "no-cache", integrity: HASHES[file] });

async function install(): Promise<void> {
  const otherEngine = ENGINES.find((engine) => engine !== bestEngine());
  const files = [];
  for (const file of Object.keys(HASHES)) {
    if (file === `module/${otherEngine}`) continue;
    if (!KEPT_ONCE_USED.includes(file) || (await caches.match(addressOf(file)))) files.push(file);
  }
  const responses = await Promise.all(files.map((file) => fetch(requestFor(file))));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(file: string): Promise<Response> {
  const kept = await caches.match(addressOf(file), { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(requestFor(file));
  // With no room to keep it, the file is still good for now.
  await (await caches.open(CACHE)).put(file, response.clone()).catch(() => {});
  return response;
}

/** The manifest's `share_target` posts here. */
async function takeShare(request: Request): Promise<Response> {
  try {
    const picture = (await request.formData()).get("picture");
    if (picture instanceof Blob) await leaveInInbox(SCOPE, picture);
  } catch {
    // The page then finds nothing, and says so.
  }
  return Response.redirect(addressOf("./#shared"), 303);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page says when it is ready to be reloaded.
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  const file = Object.keys(HASHES).find((known) => addressOf(known) === address);
  if (address === addressOf("share") && event.request.method === "POST") event.respondWith(takeShare(event.request));
  else if (file) event.respondWith(answer(file));
});

export type { self };
