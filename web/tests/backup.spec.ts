// Export and import.

import { readFileSync } from "node:fs";
import { App, expect, test } from "./app.js";
import { ROUND_3, file, inProject } from "./program.js";

const fixture = (name) => readFileSync(inProject(`tests/fixtures/format-1/${name}`));

async function exported(app) {
  await app.open("#settings");
  const download = app.page.waitForEvent("download");
  await app.tap(app.button(/^(Export|Esporta)$/));
  return readFileSync(await (await download).path());
}

async function importing(app, bytes, outcome) {
  await app.open("#settings");
  await app.page.reload();
  await app.page.getByLabel(/^(Import|Importa)$/).setInputFiles(file("backup.json", bytes));
  await expect(app.notices).toContainText(outcome);
}

test("an export imports into an empty browser with nothing lost", async ({ app, page, browser }) => {
  await app.open("icon.svg");
  const released = {
    ...JSON.parse(fixture("browser-storage.json")),
    "ruzzle/1/page-language": "en",
    "ruzzle/1/list/it": "",
  };
  await page.evaluate(
    (entries) => Object.entries(entries).forEach(([key, value]) => value && localStorage.setItem(key, value)),
    released,
  );
  await app.follow(ROUND_3, 3);
  await app.tap(app.link("Settings"));
  await page.getByLabel("Add your own list").setInputFiles(file("mie.txt", "caro\ncero\ncaso"));
  await expect(page.locator(".added")).toBeVisible();
  const backup = await exported(app);

  const empty = new App(await (await browser.newContext()).newPage(), app.host);
  await importing(empty, backup, "was added");
  expect(await empty.stored()).toEqual(await app.stored());
  expect(JSON.parse(await exported(empty))).toEqual(JSON.parse(backup));
  await empty.open("#list?grid=caseromit");
  await expect(empty.totals).toContainText("2 words");
  await empty.page.context().close();
});

test("a backup of format 1 merges with what is there, and does so only once", async ({ app, page }) => {
  const backup = fixture("browser-backup.json");
  const [firstLine, ...others] = JSON.parse(backup).entries.history.trim().split("\n");
  await app.follow("abcdefghilmnopqr", 2);
  await app.tap(app.button("Reject"));
  await app.tap(app.link("Settings"));
  await app.choose("Rules", "Word Hunt");
  await page.getByLabel("Add your own list").setInputFiles(file("mie.txt", "ore"));
  await expect(page.locator(".added")).toBeVisible();
  await page.evaluate((line) => localStorage.setItem("ruzzle/1/history", `${line}\n`), firstLine);

  await importing(app, backup, "was added");
  await expect(page.locator("option:checked")).toHaveText(["English", "Italian · mie.txt", "Word Hunt"]);
  await expect(app.button(/^Remove/)).toHaveCount(2);
  await expect(app.button(/^Restore/)).toHaveCount(2);
  const merged = await app.stored();
  expect(merged["ruzzle/1/history"].trim().split("\n").toSorted()).toEqual([firstLine, ...others].toSorted());
  await importing(app, backup, "was added");
  await expect(app.button(/^Remove/)).toHaveCount(2);
  expect(await app.stored()).toEqual(merged);
  await app.open(`#follow?grid=${ROUND_3}`);
  await expect(app.totals).toContainText("3 done");
});

test("a bad file changes nothing", async ({ app }) => {
  const text = String(fixture("browser-backup.json"));
  const good = JSON.parse(text);
  const withEntry = (key, value) => JSON.stringify({ ...good, entries: { ...good.entries, [key]: value } });
  const withList = (changes) => JSON.stringify({ ...good, lists: [good.lists[0], { ...good.lists[0], ...changes }] });
  for (const [bad, why] of [
    ["", "another kind of file"],
    ["[1]", "another kind of file"],
    [text.slice(0, -50), "damaged"],
    [JSON.stringify({ ...good, format: 2 }), "newer version"],
    [withEntry("side", 3), "damaged"],
    [withEntry("rounds", "[{}]"), "damaged"],
    [withEntry("match", "{}"), "damaged"],
    [withEntry("corrections/en", "delete CASA"), "Line 1"],
    [withList({ base64: good.lists[0].base64.slice(0, 200) }), "damaged"],
    [withList({ base64: "%" }), "nothing has changed"],
    [withList({ language: "en" }), "another language"],
  ]) {
    await importing(app, bad, why);
    expect(await app.stored()).toEqual({});
  }
  await app.page.reload();
  await expect(app.heading("Backup")).toBeVisible();
  await expect(app.button(/^Remove/)).toHaveCount(0);
});

test("in Safari, the history says that it may be deleted", async ({ app, page }) => {
  await app.open("#history");
  await expect(app.heading("History")).toBeVisible();
  await expect(page.getByText("seven days")).toHaveCount(0);
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  await page.reload();
  await expect(page.getByText("seven days")).toBeVisible();
});
