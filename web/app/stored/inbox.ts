// Where the service worker leaves a shared picture for the page. `folder` is the app's address.

const CACHE = "ruzzle-inbox";

const keyIn = (folder: string): string => new URL("shared-picture", folder).href;

export async function leaveInInbox(folder: string, picture: Blob): Promise<void> {
  const inbox = await caches.open(CACHE);
  await inbox.put(keyIn(folder), new Response(picture));
}

export async function takeFromInbox(folder: string): Promise<Blob | undefined> {
  const inbox = await caches.open(CACHE);
  const waiting = await inbox.match(keyIn(folder));
  // The bytes are copied, since a cache's own blob may be deleted with its entry.
  const bytes = await waiting?.arrayBuffer();
  await inbox.delete(keyIn(folder));
  return bytes && new Blob([bytes]);
}
