// Gathers the credits and licences of everything in a build.
// `node tools/packaging/licences.mjs TARGET` prints the program's, and with `python` after it the Python module's.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{name: string, version: string, license: string, authors: string[], manifest_path: string}} Crate */

const SCRIPT = fileURLToPath(import.meta.url);
const ROOT = resolve(dirname(SCRIPT), "../..");

/** @param {string} path */
const read = (path) => readFileSync(resolve(ROOT, path), "utf8").trim();

/** @param {string} title @param {string} text */
const section = (title, text) => `\f${title}\n\n${text}\n\n`;

/** The crates that are linked in. @param {string} crate @param {string} target @returns {Crate[]} */
function crates(crate, target) {
  /** @param {string} command */
  const cargo = (command) =>
    execFileSync("cargo", command.split(" "), { cwd: join(ROOT, crate), encoding: "utf8", maxBuffer: 1 << 26 });
  const tree = cargo(`tree --locked --target ${target} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {Crate[]} */
  const all = JSON.parse(cargo(`metadata --locked --format-version 1 --filter-platform ${target}`)).packages;
  return all.filter(({ name, version }) => linked.has(`${name} v${version}`) && !name.startsWith("ruzzle"));
}

/** Each different text comes once, after the names of all the crates that have it. @param {Crate[]} linked */
function crateLicences(linked) {
  /** @type {Map<string, string[]>} */
  const owners = new Map();
  const credits = linked.map(({ name, version, license, authors, manifest_path }) => {
    const folder = dirname(manifest_path);
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|copyright)/i.test(file));
    // Where there is a choice of licence, the short one is taken.
    const mit =
      /MIT( OR |\/)|( OR |\/)MIT/.test(license) && !license.includes(" AND ")
        ? files.filter((file) => /mit/i.test(file))
        : [];
    for (const text of (mit.length > 0 ? mit : files).map((file) => read(join(folder, file)))) {
      owners.set(text, [...(owners.get(text) ?? []), name]);
    }
    return `${name} ${version}: ${license}. ${authors.map((author) => author.replace(/ <.*/, "")).join(", ")}`;
  });
  const rust = "Rust's standard library: MIT OR Apache-2.0. The Rust Project Developers";
  const texts = [...owners].map(([text, names]) => section(names.join(", "), text));
  return section("Rust crates", [rust, ...credits].join("\n")) + texts.join("");
}

/** @param {string} crate The folder of its manifest, from the project's root. @param {string} target */
export function licences(crate, target) {
  const sources = read("dictionaries/README.md").split("## Sources\n")[1].split("\n## ")[0].trim();
  const fonts = read("tools/classifier/fonts.csv")
    .split("\n")
    .filter((row) => row.includes(",train,"));
  const folder = "dictionaries/licenses";
  return [
    section("ruzzle", read("LICENSE")),
    section("Dictionaries and lexicons", sources),
    section(
      "Fonts that the screenshot reader learned from",
      fonts.map((row) => row.replace(/,.*,train,(.*?),(.*),\w+$/, ": $1. $2")).join("\n"),
    ),
    crateLicences(crates(crate, target)),
    ...readdirSync(join(ROOT, folder)).map((file) => section(`licenses/${file}`, read(join(folder, file)))),
  ].join("");
}

if (process.argv[1] === SCRIPT) process.stdout.write(licences(process.argv[3] ?? ".", process.argv[2]));
