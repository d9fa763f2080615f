// Times the module beside the program's portable kernel, on the same grids and in turns.
// Run `web/run build` and `cargo build --release`, and then `node web/tools/speed.js`.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const GRIDS = 2000;
const RUNS = 5;
const program = fileURLToPath(new URL("../../target/release/ruzzle", import.meta.url));
/** @type {typeof import("ruzzle")} */
const { open } = await import(new URL("../dist/module/index.js", import.meta.url).href);

/** @param {string} command @param {string} [input] */
function run(command, input) {
  const env = { ...process.env, RUZZLE_KERNEL: "portable" };
  return execFileSync(program, command.split(" "), { input, env, encoding: "utf8", maxBuffer: 1 << 30 });
}

/** @param {() => unknown} work */
function microsecondsEach(work) {
  const start = performance.now();
  work();
  return ((performance.now() - start) * 1000) / GRIDS;
}

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(1);

const grids = run(`generate --round 3 --seed 1 --count ${GRIDS} --dict it`);
const solver = await open("it");
const lines = grids.trim().split("\n");
for (const top of [10, undefined]) {
  const flags = `--dict it --threads 1 --words${top ? ` --top ${top}` : ""}`;
  const pairs = Array.from({ length: RUNS }, () => ({
    native: microsecondsEach(() => run(`batch ${flags}`, grids)),
    module: microsecondsEach(() => lines.forEach((grid) => solver.solve(grid, { top }))),
  }));
  const module = median(pairs.map((pair) => pair.module));
  const native = median(pairs.map((pair) => pair.native));
  const ratio = median(pairs.map((pair) => pair.module / pair.native));
  console.log(`${top ? `Best ${top}` : "All"} words: module ${module} µs a grid, native ${native} µs, ratio ${ratio}`);
}
