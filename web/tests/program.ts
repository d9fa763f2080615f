// The program, whose answers the app's must equal, and the files that tests read.

import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const ROUND_3 = "Z:TL T E:DW E:DL/I N R I/I:TW A:DW M U/A C:TL A Z";
export const BOARD = inProject("docs/board.png");

/** A file that is not part of the project, in the folder that a variable names. */
export function outside(variable, name) {
  if (!process.env[variable]) throw new Error(`set ${variable} to its folder`);
  return resolve(inProject(""), process.env[variable], name);
}

export const program = (...words) => run(words, "");

export const request = (keys) => JSON.parse(run(["batch"], JSON.stringify(keys)));

function run(words, input) {
  const env = { RUZZLE_DATA_DIR: inProject("web/test-results/no-data") };
  const ran = spawnSync(process.env.RUZZLE_PROGRAM ?? inProject("target/debug/ruzzle"), words.map(String), {
    env,
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (ran.error) throw new Error("run `cargo build` first, or set RUZZLE_PROGRAM", { cause: ran.error });
  return ran.stdout.trim() || ran.stderr.trim();
}

export const programJson = (...words) =>
  JSON.parse(
    program(...words, "--json", "--error-format", "json")
      .split("\n")
      .at(-1),
  );
