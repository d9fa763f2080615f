// What is shown follows the facts as they are now, and a new grid leaves the old round alone.

import { expect, test } from "./app.js";
import { ROUND_3, UNSURE_TRAY, inPace, programJson } from "./program.js";

const words = inPace(ROUND_3);

async function mend(app, at, change) {
  await app.tap(app.link("Edit"));
  await app.tap(app.tile(at));
  await change();
  const grid = await app.grid();
  await app.tap(app.button("Solve"));
  return grid;
}

test("the words done are scored afresh after a bonus, a tile or a rejection", async ({ app, page }) => {
  await app.follow(ROUND_3, 10);
  await expect(app.totals).toContainText("2,278 points");
  await mend(app, [2, 0], () => app.tap(app.button(/^DL/)));
  await expect(app.totals).toContainText("10 done · 926 points");

  const grid = await mend(app, [3, 1], () => page.keyboard.type("s"));
  const stillThere = words.slice(0, 10).filter(({ word }) => programJson("explain", word, grid).valid);
  await expect(app.totals).toContainText(new RegExp(`^${stillThere.length} done`));
  await mend(app, [3, 1], () => page.keyboard.type("c"));
  await expect(app.totals).toContainText("10 done · 926 points");

  await page.evaluate((word) => localStorage.setItem("ruzzle/1/corrections/it", `reject ${word}\n`), words[9].word);
  await page.reload();
  await expect(app.totals).toContainText(/^9 done/);
  await app.tap(app.button("Back"));
  await expect(app.word).toHaveText(words[8].spelling);
});

test("a grid that is typed over the old one is another round", async ({ app, page }) => {
  await app.follow(ROUND_3, 10);
  const typed = await mend(app, [0, 0], () => page.keyboard.type("abcdefghilmnopqr"));
  expect(typed).toBe("A B C D/E F G H/I L M N/O P Q R");
  await expect(app.totals).toContainText(/^0 done/);
  await app.tap(app.button("Undo"));
  await expect(app.totals).toContainText("10 done · 2,278 points");
  expect(await app.grid()).toBe(ROUND_3);
});

test("the same letters a day later are a new round, and History has both", async ({ app, page }) => {
  await page.clock.install();
  await app.follow(ROUND_3, 3);
  await app.open("#history");
  await page.clock.fastForward(24 * 3600_000);
  await app.follow(ROUND_3, 0);
  await expect(page.locator(".clock")).toHaveText(/^(2:00|1:)/);
  await app.tap(app.link("History"));
  await app.tap(app.link("Recent rounds and tables"));
  await expect(app.button(/^Remove/)).toHaveCount(2);
  page.once("dialog", (dialog) => dialog.accept());
  await app.tap(app.button(/^Remove/).first());
  await app.tap(app.link("ZTEE INRI IAMU ACAZ"));
  await expect(app.totals).toContainText("3 done");
});

test("the clock waits for the words", async ({ app, page, context }) => {
  const { promise: mayLoad, resolve: load } = deferred();
  await context.route("**/it.dict.pack", (route) => mayLoad.then(() => route.continue()));
  await page.clock.install();
  await app.open(`#follow?grid=${ROUND_3}`);
  await expect(page.locator(".clock")).toBeVisible();
  await page.clock.fastForward(70_000);
  load();
  await expect(app.word).toHaveText(words[0].spelling);
  await expect(page.locator(".clock")).toHaveText(/^(2:00|1:)/);
});

function deferred() {
  const made = {};
  made.promise = new Promise((resolve) => (made.resolve = resolve));
  return made;
}

test("Back in By six takes back one word after a change of view", async ({ app }) => {
  await app.follow(ROUND_3, 8);
  await app.tap(app.link("By six"));
  await expect(app.totals).toContainText("8 done");
  await app.tap(app.button("Back"));
  await expect(app.totals).toContainText("7 done");
});

test("the browser is asked to keep the storage once there is a round", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await app.open("#settings");
  await app.choose("Rules", "Boggle");
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await app.follow(ROUND_3);
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
});

test("dice wait in the editor, whichever button took them, and Go does not solve", async ({ app, page }) => {
  await app.open("#players?grid=case/mito/runp/lavo");
  await page.getByLabel("Words of Player 1").fill("mito");
  await app.tap(app.link("Edit"));
  await page.getByLabel("Screenshot", { exact: true }).setInputFiles(UNSURE_TRAY);
  await app.answerItalian();
  await expect(page.locator(".offer").first()).toBeVisible();
  await app.tap(app.button("Players"));
  await expect(page.locator(".preview .unsure")).toHaveCount(1);
  // The like board before it keeps its own table.
  await expect(page.getByLabel("Words of Player 1")).toHaveValue("");
  expect((await app.stored())["ruzzle/1/sheets"]).toContain("mito");

  await app.tap(app.link("Edit"));
  await app.tap(page.locator(".cell.unsure"));
  await page.keyboard.type("z\n");
  await expect(page.getByLabel("Type the letters")).not.toBeFocused();
  await expect(app.button("Players")).toBeVisible();
});
