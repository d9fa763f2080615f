// Export and import.

import { readFileSync } from "node:fs";
import { expect, test } from "./app.js";
import { ROUND_3, file, inProject } from "./program.js";

const fixture = (name) => readFileSync(inProject(`tests/fixtures/format-1/${name}`));

async function exported(app) {
  await app.open("#settings");
  const download = app.page.waitForEvent("download");
  await app.tap(app.button(/^(Export|Esporta)$/));
  return readFileSync(await (await download).path());
}

/** What the user has made. A match in progress arrives as one that was left for later. */
async function dataOf(app) {
  const stored = await app.stored();
  const list = (key) => [JSON.parse(stored[`ruzzle/1/${key}`] ?? "[]")].flat();
  return {
    rounds: list("rounds"),
    tables: list("sheets"),
    matches: [...list("shelf"), ...list("match")].map(({ plan, rounds }) => [plan.started, rounds]).toSorted(),
    history: stored["ruzzle/1/history"]?.trim().split("\n").toSorted(),
    corrections: stored["ruzzle/1/corrections/it"],
  };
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

  const empty = await app.onAnotherDevice(browser);
  await importing(empty, backup, "was added");
  expect(await dataOf(empty)).toEqual(await dataOf(app));
  expect(JSON.parse(await exported(empty)).lists).toEqual(JSON.parse(backup).lists);
  const settings = Object.keys(await empty.stored()).filter((key) => !/rounds|history|shelf|corrections/.test(key));
  expect(settings).toEqual(["ruzzle/1/language"]);
  await empty.choose("Dictionary", "Italian · mie.txt");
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
  await app.choose("Dictionary", "Italian · built in");
  await app.open("#recent");
  await app.tap(app.link("ZTEE INRI IAMU ACAZ"));
  await expect(app.totals).toContainText("3 done");
});

test("two devices that import each other's exports have the same data", async ({ app, browser }) => {
  const other = await app.onAnotherDevice(browser);
  const write = async (device, words) => {
    await device.open("#players?grid=caseromit");
    await device.page.getByLabel("Words of Player 1").fill(words);
  };
  await write(app, "caro");
  await importing(other, await exported(app), "was added");
  // The one table goes a different way on each.
  await write(app, "caro mito");
  await write(other, "caro orme");
  for (const [device, grids] of [
    [app, ["abcdefghi", "lmnopqrae", "tanerosil", "portacine", "melagrino", "vitesanol"]],
    [other, [ROUND_3]],
  ]) {
    for (const grid of grids) await device.follow(grid, 1);
    await device.open("#practise");
    await device.tap(device.button("New match"));
    await device.tap(device.button("Start"));
    await expect(device.page.getByRole("timer")).toBeVisible();
  }
  const ours = await exported(app);
  const theirs = await exported(other);
  await importing(app, theirs, "was added");
  await importing(other, ours, "was added");
  const data = await dataOf(app);
  expect(await dataOf(other)).toEqual(data);
  expect([data.rounds.length, data.matches.length]).toEqual([7, 2]);
  expect(data.tables.map(({ players }) => players[0].words)).toEqual(["caro orme", "caro mito"]);
  await other.page.context().close();
});

test("the rounds and tables of format 1 open whole, stored or exported", async ({ app, page }) => {
  const entries = JSON.parse(fixture("browser-tables.json"));
  const backup = JSON.stringify({ kind: "ruzzle backup", format: 1, entries, lists: [] });
  const store = (all) => Object.entries(all).forEach(([key, value]) => localStorage.setItem(`ruzzle/1/${key}`, value));
  for (const bringIn of [() => page.evaluate(store, entries), () => importing(app, backup, "was added")]) {
    await app.open("icon.svg");
    await page.evaluate(() => localStorage.clear());
    await bringIn();
    await app.open("#recent");
    await app.tap(page.getByRole("list", { name: "Rounds" }).getByRole("link"));
    await expect(app.totals).toContainText("3 done · 33 points");
    await app.tap(page.locator("button.clock"));
    await app.tap(app.button("Score a table of players"));
    await expect(page.getByLabel("Words of Player 1")).toHaveValue("macine treni");
    await app.open("#players?grid=C+A+S/E+R+O/M+I+T&lang=it&rules=ruzzle");
    await expect(page.getByLabel("Name of Player 2")).toHaveValue("Ugo");
    await expect(page.getByLabel("Words of Player 2")).toHaveValue("caro orme");
  }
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
    [withEntry("sheets", "[{}]"), "damaged"],
    [withEntry("corrections/en", "delete CASA"), "Line 1"],
    [withList({ base64: good.lists[0].base64.slice(0, 200) }), "damaged"],
    [withList({ base64: "%" }), "nothing has changed"],
    [withList({ language: "en" }), "another language"],
  ]) {
    await importing(app, bad, why);
    expect(await app.stored()).toEqual({ "ruzzle/1/language": "it" });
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
