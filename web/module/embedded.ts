// The npm package's `files.ts`. Bundlers differ on how to name a binary file, but each can follow
// an `import`, so here every file is a module that holds its bytes in Base64.

import type { FileName } from "./files.js";

const MODULES: Record<FileName, () => Promise<{ default: string }>> = {
  "plain.wasm.pack": () => import("./plain.wasm.pack.base64.js"),
  "simd.wasm.pack": () => import("./simd.wasm.pack.base64.js"),
  "it.dict.pack": () => import("./it.dict.pack.base64.js"),
  "it.lexicon.pack": () => import("./it.lexicon.pack.base64.js"),
  "en.dict.pack": () => import("./en.dict.pack.base64.js"),
  "en.lexicon.pack": () => import("./en.lexicon.pack.base64.js"),
  "de.dict.pack": () => import("./de.dict.pack.base64.js"),
  "de.lexicon.pack": () => import("./de.lexicon.pack.base64.js"),
  "es.dict.pack": () => import("./es.dict.pack.base64.js"),
  "es.lexicon.pack": () => import("./es.lexicon.pack.base64.js"),
  "fr.dict.pack": () => import("./fr.dict.pack.base64.js"),
  "fr.lexicon.pack": () => import("./fr.lexicon.pack.base64.js"),
  "nl.dict.pack": () => import("./nl.dict.pack.base64.js"),
  "nl.lexicon.pack": () => import("./nl.lexicon.pack.base64.js"),
  "pt.dict.pack": () => import("./pt.dict.pack.base64.js"),
  "pt.lexicon.pack": () => import("./pt.lexicon.pack.base64.js"),
};

export async function file(name: FileName): Promise<Response> {
  const module = await MODULES[name]();
  const characters = atob(module.default);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = characters.charCodeAt(index);
  }
  return new Response(bytes);
}
