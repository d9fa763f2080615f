// Writes module/generated.ts from the Rust structs. With --check, it fails if that file is out of date.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { format } from "prettier";

const FILE = "module/generated.ts";

const cargo = "run --quiet --locked --example schemas --features schema --target-dir ../target".split(" ");
const definitions = JSON.parse(
  execFileSync("cargo", cargo, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }),
);
const anyOf = Object.keys(definitions).map((name) => ({ $ref: `#/definitions/${name}` }));
const declarations = await compile({ anyOf, definitions }, "Any", {
  additionalProperties: false,
  bannerComment: "// Generated from the Rust structs by `npm run types`. Do not edit.",
  format: false,
});
const types = await format(declarations, { parser: "typescript", printWidth: 120 });

if (!process.argv.includes("--check")) {
  writeFileSync(FILE, types);
} else if (readFileSync(FILE, "utf8") !== types) {
  console.error(`error: web/${FILE} is out of date; run \`npm run types\` in web/`);
  process.exitCode = 1;
}
