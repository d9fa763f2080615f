// Makes the npm package of web/dist/module, in the folder that is named: `node tools/pack.js FOLDER`.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";

/** @param {string} key */
function fromCargo(key) {
  const manifest = readFileSync("../Cargo.toml", "utf8");
  return manifest.match(new RegExp(`^${key} = "(.*)"`, "m"))?.[1];
}

/** @param {string} folder */
function writeModule(folder) {
  for (const file of readdirSync("dist/module")) {
    if (file.endsWith(".pack")) {
      const text = readFileSync(`dist/module/${file}`, "base64");
      writeFileSync(join(folder, `${file}.base64.js`), `export default "${text}";\n`);
    } else {
      cpSync(`dist/module/${file}`, join(folder, file));
    }
  }
  const outfile = join(folder, "files.js");
  buildSync({ entryPoints: ["module/embedded.ts"], outfile, format: "esm", logLevel: "warning" });
}

/** @param {string} folder */
function describe(folder) {
  const description = {
    name: "ruzzle",
    version: fromCargo("version"),
    description: fromCargo("description"),
    license: fromCargo("license"),
    type: "module",
    exports: "./index.js",
    types: "./index.d.ts",
    engines: { node: ">=20" },
  };
  writeFileSync(join(folder, "package.json"), JSON.stringify(description, null, 2));
  cpSync("dist/licences.txt", join(folder, "licences.txt"));
  cpSync("../tools/packaging/npm-readme.md", join(folder, "README.md"));
}

const destination = resolve(process.argv[2]);
const folder = mkdtempSync(join(tmpdir(), "ruzzle-"));
try {
  writeModule(folder);
  describe(folder);
  execFileSync("npm", ["pack", "--loglevel", "warn", "--pack-destination", destination], { cwd: folder });
} finally {
  rmSync(folder, { recursive: true });
}
