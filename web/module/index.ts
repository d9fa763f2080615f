// The solver as a JavaScript module, for a browser, a worker or Node.

// The engine's types name `Symbol.dispose`, which a user's own settings may lack.
/// <reference lib="esnext.disposable" preserve="true" />

import instantiate, { Solver } from "./engine.js";
import { file, type FileName } from "./files.js";
import { LANGUAGES } from "./languages.js";
import { bestEngine } from "./simd.js";
import type { Language } from "./types.js";

export * from "./engine.js";
export { LANGUAGES };
export type * from "./types.js";

let started: Promise<WebAssembly.Module> | undefined;

/**
 * Loads the WebAssembly, which every function but `open` needs first. It returns the compiled
 * module, and a worker can pass that here to save compiling it again.
 */
export function start(compiled?: WebAssembly.Module): Promise<WebAssembly.Module> {
  const load = async (): Promise<WebAssembly.Module> => {
    const module = compiled ?? (await WebAssembly.compile(await unpacked(bestEngine())));
    await instantiate({ module_or_path: module });
    return module;
  };
  started ??= load().catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  return started;
}

/** A solver with the built-in dictionary of a language. Only that language's files are loaded. */
export async function open(language: Language = "it"): Promise<Solver> {
  if (!LANGUAGES.includes(language)) {
    throw new Error(`\`${language}\` is not a built-in dictionary (${LANGUAGES.join(", ")})`);
  }
  const [dictionary, lexicon] = await Promise.all([
    unpacked(`${language}.dict.pack`),
    unpacked(`${language}.lexicon.pack`),
    start(),
  ]);
  return Solver.builtin(dictionary, lexicon);
}

/** These are gzip files. Some hosts would unpack one named `.gz` on the way, and others would not. */
async function unpacked(name: FileName): Promise<Uint8Array<ArrayBuffer>> {
  const packed = await (await file(name)).blob();
  const bytes = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return new Uint8Array(await bytes);
}
