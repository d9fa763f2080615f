// Loads a file that lies beside the module. The npm package has `embedded.ts` in place of this.

import type { Language } from "./types.js";

export type FileName = `${"plain" | "simd"}.wasm.pack` | `${Language}.${"dict" | "lexicon"}.pack`;

export async function file(name: FileName): Promise<Response> {
  const address = new URL(name, import.meta.url);
  if (address.protocol === "file:") {
    // In a variable, the name is out of sight of bundlers for the browser.
    const nodeFiles = "node:fs/promises";
    return new Response(await (await import(nodeFiles)).readFile(address));
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`cannot load ${address}: the server answered ${response.status}`);
  return response;
}
