// Every option of every command, asked for in all four ways.

import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { open } from "../dist/module/index.js";
import { inProject, program, programJson, python, request } from "./program.js";

const GRID = "caseromitanebuli";
const PLAYERS = { ugo: ["caro", "ore", "ara"], anna: ["caro", "ser", "ramo"] };
const fileOf = (player) => inProject(`web/test-results/${player}.txt`);

/** Each command's inputs: as arguments, as the keys of a request, and as those of a call. */
const COMMANDS = {
  solve: {
    words: ["solve", GRID],
    keys: { grid: GRID },
    inputs: [GRID],
  },
  explain: {
    words: ["explain", "luno", GRID],
    keys: { grid: GRID, word: "luno" },
    inputs: ["luno", GRID],
  },
  review: {
    words: ["review", GRID, ...Object.keys(PLAYERS).flatMap((player) => ["--found", fileOf(player)])],
    keys: { grid: GRID, players: PLAYERS },
    inputs: [GRID, PLAYERS],
  },
  generate: {
    words: ["generate"],
    keys: {},
    inputs: [],
    // Its first draft has a cell that is only in short words, so the rules matter.
    always: { seed: 96 },
  },
  lookup: {
    words: ["dict", "lookup", "casa", "dogs"],
    keys: { words: ["casa", "dogs"] },
    inputs: [["casa", "dogs"]],
  },
};

/** For each option, a value that changes the answer of every command that takes it. */
const SAMPLES = {
  size: "2x8",
  dl: [
    [0, 2],
    [1, 1],
  ],
  tl: [[1, 1]],
  dw: [[1, 1]],
  tw: [[1, 1]],
  dict: "en",
  lang: "en",
  rules: "big-boggle",
  no_diagonals: true,
  timeout: 1e-9,
  min_length: 5,
  max_length: 3,
  through: [3, 3],
  common: true,
  matching: "c*",
  algorithm: "dfs-trie",
  top: 3,
  all: true,
  sort: "length",
  no_scores: true,
  all_paths: true,
  details: true,
  cancel_shared: true,
  keep_shared: true,
  count: 3,
  seed: 2,
  dice: "paroliere",
  round: 3,
  min_words: 400,
  max_words: 40,
  min_common_words: 150,
  contains: ["torta", "re"],
};

/** The options without which a sample would change nothing. */
const NEEDS = { keep_shared: { rules: "boggle" } };

/** These are only compared: an algorithm or `all` gives the usual answer, and a quick search may never look at its clock. */
const MAY_CHANGE_NOTHING = ["algorithm", "all", "timeout"];

/** Flags about where the input comes from, or how the answer is printed. */
const NOT_OPTIONS = [
  "file",
  "found",
  "player",
  "encoding",
  "threads",
  "draw",
  "format",
  "json",
  "color",
  "error_format",
  "help",
];
const ONLY_FOR_TEXT = { review: ["top", "all"] };

function flagsOf(command) {
  const name = COMMANDS[command].words.slice(0, command === "lookup" ? 2 : 1);
  const listed = program(...name, "--help").matchAll(/^ +(?:-\w, )?--([a-z-]+)(?: <|  )/gm);
  const flags = [...listed].map(([, flag]) => flag.replaceAll("-", "_"));
  return flags.filter((flag) => !NOT_OPTIONS.includes(flag) && !ONLY_FOR_TEXT[command]?.includes(flag));
}

function asFlags(options) {
  const words = [];
  for (const [name, value] of Object.entries(options)) {
    const flag = `--${name.replaceAll("_", "-")}`;
    const isRepeated = Array.isArray(value) && name !== "through";
    if (value === true) words.push(flag);
    else if (isRepeated) words.push(...value.flatMap((item) => [flag, item]));
    else words.push(flag, value);
  }
  return words;
}

async function askJavaScript(command, { dict, lang, ...options }) {
  const solver = await open(dict ?? lang);
  try {
    return solver[command](...COMMANDS[command].inputs, options);
  } catch (error) {
    return error;
  }
}

const askPython = (command, options) => python([command, COMMANDS[command].inputs, options]);

/** The program adds advice to an error's message, so an error counts by its kind and its cause. */
const gist = ({ line: _line, ...answer }) => (answer.kind ? { kind: answer.kind, cause: answer.cause } : answer);

const schema = JSON.parse(program("schema", "request"));

test("each command of a request is tested here", () => {
  const named = schema.oneOf.map((form) => form.properties.command.const).filter(Boolean);
  // JavaScript makes no puzzles.
  expect(named).toEqual([...Object.keys(COMMANDS), "puzzle"]);
});

for (const [command, { words, keys, always }] of Object.entries(COMMANDS)) {
  test(`each option of ${command} gives the same JSON as a flag, in a request, in JavaScript and in Python`, async () => {
    mkdirSync(inProject("web/test-results"), { recursive: true });
    for (const [player, found] of Object.entries(PLAYERS)) writeFileSync(fileOf(player), found.join(" "));
    const form = schema.oneOf.find(({ title }) => title === command);
    const names = Object.keys(form.properties.options.anyOf[0].properties);
    expect(flagsOf(command).toSorted()).toEqual(names.toSorted());

    for (const name of names) {
      expect(SAMPLES, "a new option needs a sample").toHaveProperty(name);
      const usual = programJson(...words, ...asFlags({ ...always, ...NEEDS[name] }));
      // The flag limits each grid that is generated, and a request all of them, so there it must not run out.
      const sample = command === "generate" && name === "timeout" ? 5 : SAMPLES[name];
      const options = { ...always, ...NEEDS[name], [name]: sample };
      const byFlag = gist(programJson(...words, ...asFlags(options)));
      expect(gist(request({ command, ...keys, options })), name).toEqual(byFlag);
      expect(gist(await askJavaScript(command, options)), name).toEqual(byFlag);
      expect(gist(askPython(command, options)), name).toEqual(byFlag);
      if (!MAY_CHANGE_NOTHING.includes(name)) expect(byFlag, name).not.toEqual(usual);
    }
  });
}
