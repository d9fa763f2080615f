// Keeps one whole version of the app for use offline. It never touches what users have stored.

declare const self: ServiceWorkerGlobalScope;
/** These three come from the build. */
declare const VERSION: string;
declare const ALWAYS_KEPT: string[];
declare const KEPT_ONCE_USED: string[];

// Another copy of the app may live under another path of this host.
const PREFIX = `ruzzle ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

const addressOf = (file: string): string => new URL(file, self.registration.scope).href;

async function install(): Promise<void> {
  const files = [...ALWAYS_KEPT];
  for (const file of KEPT_ONCE_USED) if (await caches.match(addressOf(file))) files.push(file);
  // The browser's own cache may hold a file of the last version.
  await (await caches.open(CACHE)).addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(file: string): Promise<Response> {
  const kept = await caches.match(addressOf(file), { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(file, { cache: "no-cache" });
  // With no room to keep it, the file is still good for now.
  if (response.ok) await (await caches.open(CACHE)).put(file, response.clone()).catch(() => {});
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page says when it is ready to be reloaded.
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  const file = [...ALWAYS_KEPT, ...KEPT_ONCE_USED].find((known) => addressOf(known) === address);
  if (file) event.respondWith(answer(file));
});

export type { self };
