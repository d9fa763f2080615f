// The module on its own, under Node.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { compileList, open, read, Solver, start } from "../dist/module/index.js";
import { BOARD, inProject, outside, program, programJson } from "./program.js";

const OPTIONS = [
  {},
  { details: true, top: 7 },
  { rules: "boggle", sort: "word" },
  { rules: "word-hunt", min_length: 4, max_length: 6 },
  { rules: "wordament" },
  { rules: "word-blitz" },
  { common: true, sort: "family" },
  { matching: "*a?", through: [1, 1] },
  { all_paths: true, top: 20, no_scores: true },
];

const flags = (options) =>
  Object.entries(options).flatMap(([key, value]) => [`--${key.replace("_", "-")}`, ...(value === true ? [] : [value])]);

test("on 200 seeded grids, its JSON is the program's", async () => {
  let count = 0;
  for (const language of ["it", "en"]) {
    const solver = await open(language);
    for (const side of [3, 4, 5, 6]) {
      for (const made of programJson(
        "generate",
        "--lang",
        language,
        "--size",
        `${side}x${side}`,
        "--round",
        3,
        "--seed",
        side,
        "--count",
        25,
      ).grids) {
        const grid = made.replace(/^\w/, (first) => ["?", "[U/M]", "[RE-]"][count % 10] ?? first);
        const options = OPTIONS[count++ % OPTIONS.length];
        expect(JSON.stringify(solver.solve(grid, options))).toBe(
          program("solve", grid, "--lang", language, "--json", ...flags(options)),
        );
      }
    }
  }
  expect(count).toBe(200);
});

test("it explains words, and fails, as the program does", async () => {
  const solver = await open();
  for (const word of ["certosa", "casa", "xyz"])
    expect(solver.explain(word, "c3las ero mit")).toEqual(programJson("explain", word, "c3las ero mit"));
  const { error, kind } = programJson("solve", "abcde");
  expect(() => solver.solve("abcde")).toThrow(expect.objectContaining({ message: error, kind }));
  expect(() => solver.solve("?".repeat(36), { timeout: 0.05 })).toThrow(expect.objectContaining({ kind: "timeout" }));
  for (const options of [
    { tops: 1 },
    { top: -1 },
    { timeout: -1 },
    { rules: "chess" },
    { min_length: 5, max_length: 4 },
  ]) {
    expect(() => solver.solve("caseromit", options)).toThrow(expect.objectContaining({ kind: "input" }));
  }
  await expect(open("la")).rejects.toThrow("not a built-in dictionary");
});

test("it compiles a list to the program's bytes", async () => {
  await start();
  const [list, dictionary] = ["txt", "dict"].map((ending) =>
    readFileSync(inProject(`tests/fixtures/format-1/italian.${ending}`)),
  );
  const { bytes } = compileList(list, "it");
  expect(Buffer.from(bytes).equals(dictionary)).toBe(true);
  expect(new Solver(bytes, "italian").solve("caseromit")).toEqual(
    programJson("solve", "caseromit", "--dict", inProject("tests/fixtures/format-1/italian.dict")),
  );
  expect(() => compileList(dictionary, "en")).toThrow("for `it`");
});

test("it reads real screenshots as the program does", async () => {
  await start();
  const labels = readFileSync(outside("RUZZLE_SCREENSHOTS", "labels.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(labels.some(({ game }) => game === "ruzzle")).toBe(true);
  for (const { file, game, grid } of labels) {
    const path = outside("RUZZLE_SCREENSHOTS", file);
    const reading = read(readFileSync(path));
    expect(reading, file).toEqual(programJson("read", path));
    if (game === "ruzzle") expect(reading.grid).toBe(grid);
  }
  expect(read(readFileSync(BOARD))).toEqual(programJson("read", BOARD));
});

test("totals are those of solve, and a bad grid is named by its index", async () => {
  const solver = await open("it");
  const grids = [...solver.generate({ seed: 1, count: 100, round: 3 }).grids, "c?s ero"];
  for (const options of [{}, { common: true }, { rules: "boggle" }]) {
    const answers = grids.map((grid) => solver.solve(grid, options));
    expect(solver.totals(grids.values(), options)).toEqual({
      word_count: answers.map((answer) => answer.word_count),
      total_score: answers.map((answer) => answer.total_score),
    });
  }
  expect(solver.totals([["cas", "ero"]])).toEqual(solver.totals(["cas ero"]));
  expect(solver.totals([])).toEqual({ word_count: [], total_score: [] });
  expect(() => solver.totals(["caro", "c9"])).toThrow(/index 1/);
  expect(() => solver.totals("cas ero mit")).toThrow(/must be an array/);
  expect(() => solver.totals(["caro"], { top: 1 })).toThrow(/top/);
});

test("words are those of solve, in columns", async () => {
  const solver = await open("it");
  const grids = ["cas ero mit", "zz/zz", "c?/ro"];
  const rows = grids.flatMap((grid, index) => solver.solve(grid, { top: 3 }).words.map((word) => ({ index, ...word })));
  expect(solver.words(grids, { top: 3 })).toEqual({
    grid: rows.map((row) => row.index),
    word: rows.map((row) => row.word),
    score: rows.map((row) => row.score),
    length: rows.map((row) => row.word.length),
  });
});

test("it takes the engine with SIMD where there is any, and gives the same totals without", () => {
  const script = (setup) => `
    ${setup}
    const { open } = await import(${JSON.stringify(new URL("../dist/module/index.js", import.meta.url))});
    const compile = WebAssembly.compile;
    WebAssembly.compile = (bytes) => {
      // Node compiles a small module of its own too.
      if (bytes.length > 1e6) console.log(String(bytes.length));
      return compile(bytes);
    };
    const solver = await open("it");
    for (const size of ["4x4", "5x5", "9x9"]) {
      console.log(JSON.stringify(solver.totals(solver.generate({ seed: 1, count: 21, round: 3, size }).grids)));
    }`;
  const run = (setup) =>
    execFileSync(process.execPath, ["--input-type=module", "--eval", script(setup)], { encoding: "utf8" }).split("\n");
  const sizeOf = (engine) => String(gunzipSync(readFileSync(inProject(`web/dist/module/${engine}.wasm.pack`))).length);
  const [size, ...totals] = run("");
  expect(size).toBe(sizeOf("simd"));
  expect(size).not.toBe(sizeOf("plain"));
  expect(run("WebAssembly.validate = () => false;")).toEqual([sizeOf("plain"), ...totals]);
});
