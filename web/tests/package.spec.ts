// The npm package, installed into an empty folder.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";
import { inProject } from "./program.js";

const [, EXAMPLE, OUTPUT] = readFileSync(inProject("docs/web.md"), "utf8").match(
  /```js\n(.*?)```.*?```text\n(.*?)```/s,
);

let folder;
const node = (...words) => execFileSync(process.execPath, words, { cwd: folder, env: {}, encoding: "utf8" });

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "ruzzle-user-"));
  execFileSync(process.execPath, ["tools/pack.js", folder], { cwd: inProject("web") });
  const [file] = readdirSync(folder);
  execFileSync("npm", ["install", "--offline", "--no-audit", "--prefix", ".", `./${file}`], { cwd: folder });
  writeFileSync(join(folder, "example.mjs"), EXAMPLE);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("the example in the docs prints what they show", () => {
  expect(node("example.mjs")).toBe(OUTPUT);
});

test("the example type-checks, and a wrong option does not", () => {
  const check = (source) => {
    writeFileSync(join(folder, "example.mts"), source);
    const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
    node(inProject("web/node_modules/typescript/bin/tsc"), ...options, "example.mts");
  };
  check(EXAMPLE);
  expect(() => check(EXAMPLE.replace("top: 2", "top: 'two'"))).toThrow();
});

test("a bundle of the example runs in a browser, with no other file", async ({ page }) => {
  const { outputFiles } = buildSync({
    entryPoints: [join(folder, "example.mjs")],
    bundle: true,
    format: "esm",
    write: false,
  });
  let printed = "";
  page.on("console", (message) => (printed += `${message.text()}\n`));
  await page.addScriptTag({ type: "module", content: outputFiles[0].text });
  await expect.poll(() => printed).toBe(OUTPUT);
});
