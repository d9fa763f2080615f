// The program, whose answers the app's must equal, and the files that tests read.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const ROUND_3 = "Z:TL T E:DW E:DL/I N R I/I:TW A:DW M U/A C:TL A Z";
export const BOARD = inProject("docs/board.png");
export const TRAY = inProject("docs/tray.jpg");
/** The same with an R for its M. No die then has a line under its letter, so the N may be a Z. */
export const UNSURE_TRAY = inProject("tests/fixtures/unsure-tray.jpg");

/** A file that is not part of the project, in the folder that a variable names. */
export function outside(variable, name) {
  if (!process.env[variable]) throw new Error(`set ${variable} to its folder`);
  return resolve(inProject(""), process.env[variable], name);
}

export const program = (...words) => run(words, "");

export const request = (keys) => JSON.parse(run(["batch"], JSON.stringify(keys)));

const env = { RUZZLE_DATA_DIR: inProject("web/test-results/no-data") };

/** The Python module's answer to a call. The `python3` on the PATH must have the module. */
export function python(call) {
  const options = { env: { ...env, PATH: process.env.PATH }, input: JSON.stringify(call), encoding: "utf8" };
  return JSON.parse(execFileSync("python3", [inProject("web/tests/ask.py")], options));
}

function run(words, input) {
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

/** A picture of `ROUND_3` with a blot on its R, as bytes. */
export function smudgedBoard(page) {
  return page
    .evaluate(
      async (bytes) => {
        const canvas = new OffscreenCanvas(450, 450).getContext("2d");
        canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        canvas.fillRect(253, 153, 44, 44);
        return [...new Uint8Array(await (await canvas.canvas.convertToBlob()).arrayBuffer())];
      },
      [...readFileSync(BOARD)],
    )
    .then(Buffer.from);
}

export const file = (name, bytes) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(bytes, "latin1"),
});

/** The words of a grid in the order that they are followed. */
export const inPace = (grid, ...flags) => programJson("solve", grid, "--details", "--sort", "pace", ...flags).words;
