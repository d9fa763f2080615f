// Fills web/dist. `web/run` first builds the engine twice, with SIMD and without.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { build } from "esbuild";
import { gzip } from "libdeflate";
import { licences } from "../../tools/packaging/licences.mjs";

/** @type {import("esbuild").BuildOptions} */
const BUNDLING = { bundle: true, minify: true, outdir: "dist", target: ["es2022", "safari16.4"], logLevel: "warning" };

/** libdeflate's highest level makes smaller files than zlib's, and any browser reads them. */
const SMALLEST = 12;
/** Where a dictionary's header gives the length of its last part, the word set. */
const SET_BYTES_OFFSET = 24;

/** @param {Uint8Array} bytes @param {string} name */
function pack(bytes, name) {
  writeFileSync(`dist/module/${name}.pack`, gzip(bytes, SMALLEST));
}

function buildModule() {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "module"], { stdio: "inherit" });
  for (const file of ["engine.js", "engine.d.ts"]) cpSync(`module/${file}`, `dist/module/${file}`);
  for (const kind of ["plain", "simd"])
    pack(readFileSync(`../target/web/${kind}/bound/engine_bg.wasm`), `${kind}.wasm`);
  const description = { name: "ruzzle", private: true, type: "module", exports: "./index.js", types: "./index.d.ts" };
  writeFileSync("dist/module/package.json", JSON.stringify(description));
}

/** Every dictionary is compiled here, so that no phone has to do it while a round's clock runs. */
async function buildDictionaries() {
  const { LANGUAGES, compileSet, start } = await import(new URL("../dist/module/index.js", import.meta.url).href);
  await start();
  for (const code of LANGUAGES) {
    const source = `../dictionaries/${code}`;
    const isCompiled = existsSync(`${source}.dict`);
    const dictionary = Buffer.from(
      isCompiled ? readFileSync(`${source}.dict`) : compileSet(readFileSync(`${source}.set`), code),
    );
    pack(dictionary, `${code}.dict`);
    pack(readFileSync(`${source}.lexicon`), `${code}.lexicon`);
    // The app tells a list's language by these.
    writeFileSync(`dist/${code}.set`, dictionary.subarray(-dictionary.readUInt32LE(SET_BYTES_OFFSET)));
  }
}

async function buildApp() {
  /** @type {import("esbuild").Plugin} */
  const moduleStaysApart = {
    name: "module stays apart",
    setup: ({ onResolve }) => onResolve({ filter: /^ruzzle$/ }, () => ({ path: "./module/index.js", external: true })),
  };
  const entryPoints = { main: "app/main.ts", worker: "app/engine/worker.ts", style: "app/style/all.css" };
  const define = { SOURCE_ADDRESS: JSON.stringify(process.env.RUZZLE_SOURCE_URL ?? "") };
  await build({ ...BUNDLING, define, entryPoints, format: "esm", plugins: [moduleStaysApart] });
  cpSync("app/public", "dist", { recursive: true });
  for (const width of [192, 512]) {
    const icon = new Resvg(readFileSync("dist/icon.svg"), {
      fitTo: { mode: "width", value: width },
      font: { loadSystemFonts: false },
    });
    writeFileSync(`dist/icon-${width}.png`, icon.render().asPng());
  }
  writeFileSync("dist/licences.txt", licences("web", "wasm32-unknown-unknown"));
}

/** It comes last, since it holds the hashes of all the rest. */
async function buildServiceWorker() {
  const files = [...readdirSync("dist"), ...readdirSync("dist/module").map((file) => `module/${file}`)]
    .filter((file) => !/^module$|\.d\.ts$|package\.json$|types\.js$/.test(file))
    .toSorted();
  /** @type {Record<string, string>} */
  const hashes = {};
  for (const file of files) {
    const hash = createHash("sha256")
      .update(readFileSync(`dist/${file}`))
      .digest("base64");
    hashes[file === "index.html" ? "./" : file] = `sha256-${hash}`;
  }
  const version = createHash("sha256").update(JSON.stringify(hashes)).digest("hex").slice(0, 16);
  const define = {
    VERSION: JSON.stringify(version),
    HASHES: JSON.stringify(hashes),
    KEPT_ONCE_USED: JSON.stringify(files.filter((file) => /\.set$|^module\/(?!it)\w\w\./.test(file))),
  };
  await build({ ...BUNDLING, entryPoints: ["service/service-worker.ts"], define });
}

rmSync("dist", { recursive: true, force: true });
buildModule();
await buildDictionaries();
await buildApp();
await buildServiceWorker();
console.error("Built web/dist.");
