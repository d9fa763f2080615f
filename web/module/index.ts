// The solver as a JavaScript module, for a browser, a worker or Node. Its files lie beside it.

import instantiate, { Solver } from "./engine.js";
import type { Language } from "./types.js";

export * from "./engine.js";
export type * from "./types.js";

let started: Promise<WebAssembly.Module> | undefined;

/**
 * Loads the WebAssembly, which every function but `open` needs first. It returns the compiled
 * module, and a worker can pass that here to save compiling it again.
 */
export function start(compiled?: WebAssembly.Module): Promise<WebAssembly.Module> {
  const load = async (): Promise<WebAssembly.Module> => {
    const module = compiled ?? (await WebAssembly.compile(await (await file("engine_bg.wasm")).arrayBuffer()));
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
  if (language !== "it" && language !== "en") throw new Error(`\`${language}\` is not a built-in dictionary (it, en)`);
  const [dictionary, lexicon] = await Promise.all([
    unpacked(`${language}.dict`),
    unpacked(`${language}.lexicon`),
    start(),
  ]);
  return Solver.builtin(dictionary, lexicon);
}

/** These are gzip files. Some hosts would unpack one named `.gz` on the way, and others would not. */
async function unpacked(name: string): Promise<Uint8Array> {
  const packed = await (await file(`${name}.pack`)).blob();
  const bytes = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return new Uint8Array(await bytes);
}

async function file(name: string): Promise<Response> {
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
