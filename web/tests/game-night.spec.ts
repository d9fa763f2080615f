// A table of players over several rounds, and in two tabs.

import { App, expect, test } from "./app.js";

const wordsOf = (page, place) => page.getByLabel(`Words of Player ${place}`);

test("Next round keeps the players and their totals, and New only the players", async ({ app, page }) => {
  async function enter(letters) {
    await page.getByLabel("Type the letters").fill(letters);
    await app.tap(app.button("Players"));
  }
  await app.open("#players?grid=caseromit");
  await page.getByLabel("Name of Player 2").fill("Ugo");
  await wordsOf(page, 2).fill("certosa");
  await app.tap(app.button("Next round"));
  await enter("abcdefghilmnopqr");
  await wordsOf(page, 1).fill("gleba");
  await expect(page.locator(".night-total")).toHaveText(["23 points in 2 rounds", "26 points in 2 rounds"]);
  await expect(app.totals).toHaveText("Ahead with 26 points: Ugo");

  await app.tap(app.button("Remove Player 1"));
  await expect(page.locator(".night-total")).toHaveText(["26 points in 2 rounds"]);
  await app.tap(app.button("Undo"));
  await expect(wordsOf(page, 1)).toHaveValue("gleba");

  await app.tap(app.link("New"));
  await enter("zteeinriiamuacaz");
  await expect(page.getByLabel("Name of Player 2")).toHaveValue("Ugo");
  await expect(page.locator(".player .score")).toHaveText(["0 points", "0 points"]);
  await expect(page.locator(".night-total")).toHaveText(["", ""]);
});

test("a word can be accepted, a rejected one is called so, and the dictionary can be chosen", async ({ app, page }) => {
  await app.open("icon.svg");
  await page.evaluate(() => localStorage.setItem("ruzzle/1/corrections/it", "reject CARO\n"));
  await app.open("#players?grid=caseromit");
  await wordsOf(page, 1).fill("caro srime xyz timer");
  await expect(page.getByText("CARO rejected")).toBeVisible();
  await expect(app.button("Accept XYZ")).toHaveCount(0);
  await app.tap(app.button("Accept SRIME"));
  await expect(page.locator(".verdicts .good").first()).toContainText("SRIME");
  await app.choose("Dictionary", "English · built in");
  await expect(page.locator(".verdicts .good")).toHaveText([/^TIMER/]);
});

test("two tabs on one table keep each other's words", async ({ app, page, context }) => {
  await app.open("#players?grid=caseromit");
  await expect(wordsOf(page, 1)).toBeVisible();
  const other = new App(await context.newPage(), app.host);
  await other.page.goto(page.url());
  await wordsOf(page, 1).fill("caro");
  await expect(wordsOf(other.page, 1)).toHaveValue("caro");
  await wordsOf(other.page, 2).fill("mito");
  await expect(page.locator(".player .score")).toHaveText(["6 points", "7 points"]);
});
