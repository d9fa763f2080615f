// What the Paste button finds. An iPhone cannot share to a web app, but it can copy a screenshot.

/** A picture if there is one, or else the text, which may be empty. Throws if the browser refuses. */
export async function readClipboard(): Promise<Blob | string> {
  let copied = "";
  for (const item of await navigator.clipboard.read()) {
    const picture = item.types.find((type) => type.startsWith("image/"));
    if (picture) return item.getType(picture);
    if (item.types.includes("text/plain")) copied = await (await item.getType("text/plain")).text();
  }
  return copied.trim();
}
