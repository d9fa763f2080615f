// New versions, and hosts that send the wrong files.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "./app.js";
import { inProject } from "./program.js";

const GRID = "abcdefghilmnopqr";
const built = (name) => readFileSync(inProject(`web/dist/${name}`), "utf8");
const hashOf = (text) => createHash("sha256").update(text).digest("base64");

/** The files that differ in a version whose page is marked. */
function newerFiles(cacheName) {
  const page = built("index.html").replace("<body>", '<body id="newer">');
  const worker = built("service-worker.js").replace(cacheName.slice(-16), "newer");
  return { "index.html": page, "service-worker.js": worker.replace(hashOf(built("index.html")), hashOf(page)) };
}

const serve = (app, files) => (app.host.change = (name, bytes) => (files[name] ? Buffer.from(files[name]) : bytes));
const cacheNames = (page) => page.evaluate(() => caches.keys());
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("an open app finds a new version when it is looked at, and keeps the round and English", async ({ app, page }) => {
  await app.follow(`${GRID}&lang=en`, 3);
  await app.isKept("module/en.dict.pack", "module/en.lexicon.pack");
  await app.tap(app.button("Reject"));
  await expect(app.notices).toContainText("is rejected");
  const [totals, word] = [await app.totals.textContent(), await app.word.textContent()];
  const [old] = await cacheNames(page);

  serve(app, newerFiles(old));
  await comeBack(page);
  await app.tap(app.button("Update"));
  await expect(page.locator("#newer")).toBeVisible();
  await expect.poll(() => cacheNames(page)).toEqual([old.slice(0, -16) + "newer"]);
  await app.goOffline();
  await expect(app.totals).toHaveText(totals);
  await expect(app.word).toHaveText(word);
});

test("a version that is half uploaded is not installed until it is whole", async ({ app, page }) => {
  await app.follow(GRID);
  await app.isKept();
  const [old] = await cacheNames(page);
  const files = newerFiles(old);
  serve(app, { "service-worker.js": files["service-worker.js"] });
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
  });
  expect(outcome).toBe("redundant");
  expect(await cacheNames(page)).toEqual([old]);

  serve(app, files);
  await comeBack(page);
  await expect(app.button("Update")).toBeVisible();
});

test("a front page that comes in place of a dictionary is not kept", async ({ app, page }) => {
  await app.follow(GRID);
  await app.isKept();
  serve(app, { "module/en.dict.pack": built("index.html") });
  await app.open(`#list?grid=${GRID}&lang=en`);
  await expect(app.notices).toContainText("could not be loaded");
  expect(await page.evaluate(() => caches.match("module/en.dict.pack").then(Boolean))).toBe(false);
  serve(app, {});
  await app.tap(app.button("Try again"));
  await expect(app.totals).toContainText(/\d+ words/);
});

test("an app that could not be kept at first is kept later", async ({ app, page }) => {
  serve(app, { "licences.txt": "stale" });
  await app.follow(GRID);
  await expect(app.notices).toContainText("could not be kept");
  serve(app, {});
  await comeBack(page);
  await app.isKept("licences.txt");
  await expect(app.notices).toBeEmpty();
});
