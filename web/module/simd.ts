// Chooses between the two builds of the engine. One with vector instructions cannot even be loaded
// where they are unknown.

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** A section of one type: a function that takes nothing, and returns a vector. */
const VECTOR_TYPE = [1, 5, 1, 0x60, 0, 1, 0x7b];

export const ENGINES = ["plain.wasm.pack", "simd.wasm.pack"] as const;

export function bestEngine(): (typeof ENGINES)[number] {
  const hasSimd = WebAssembly.validate(new Uint8Array([...HEADER, ...VECTOR_TYPE]));
  return hasSimd ? "simd.wasm.pack" : "plain.wasm.pack";
}
