// Times `totals` with WebAssembly's vector instructions and without, on the same grids and in turns.
// Run `web/run build`, and then `node web/tools/speed-simd.js`.

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync } from "node:zlib";

const TURNS = 9;
const MODULE = new URL("../dist/module/", import.meta.url);

/** Each name in the address gives a copy of the module, with an engine of its own. @param {string} engine */
async function solverOn(engine) {
  /** @type {typeof import("../module/engine.js")} */
  const { initSync, Solver } = await import(new URL(`engine.js?${engine}`, MODULE).href);
  initSync({ module: gunzipSync(readFileSync(new URL(engine, MODULE))) });
  return new Solver(readFileSync(new URL("../../dictionaries/it.dict", import.meta.url)), "it");
}

const solvers = [await solverOn("plain.wasm.pack"), await solverOn("simd.wasm.pack")];
for (const [size, count] of Object.entries({ "4x4": 10_000, "6x6": 1000, "10x10": 200 })) {
  const { grids } = solvers[0].generate({ seed: 1, round: 3, size, count });
  if (!isDeepStrictEqual(solvers[0].totals(grids), solvers[1].totals(grids))) throw new Error("the totals differ");
  const bests = [Infinity, Infinity];
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, solver] of solvers.entries()) {
      const start = performance.now();
      solver.totals(grids);
      bests[index] = Math.min(bests[index], performance.now() - start);
    }
  }
  const [plain, simd] = bests.map((best) => ((best * 1000) / count).toFixed(1));
  console.log(`${size}: ${plain} µs a grid without SIMD, ${simd} with, ratio ${(bests[0] / bests[1]).toFixed(2)}`);
}
