import { App, expect, job, test } from "./app.js";
import { programJson } from "./program.js";

async function begin(app, page, choices = {}) {
  await app.tap(app.link("Practise"));
  for (const [menu, label] of Object.entries(choices)) await app.choose(menu, label);
  await page.getByLabel("Seed").fill("7");
  await app.tap(app.button("New match"));
  await app.tap(app.button("Start"));
  await expect(page.getByRole("timer")).toBeVisible();
  return programJson("solve", await app.grid(), "--details").words;
}

job("a match is swiped, reloaded, reviewed and recorded", async (app, page) => {
  await page.clock.install();
  const words = await begin(app, page);
  const verdict = page.locator(".highlight p");
  const score = page.locator(".side strong").first();
  await app.swipe(words[0].path);
  await expect(verdict).toHaveText(`${words[0].word}: ${words[0].score} points`);
  await app.swipe(words[0].path);
  await expect(verdict).toContainText("already found");
  for (const at of words[1].path) await app.tap(app.tile(at));
  await expect(app.word).toHaveText(words[1].word);
  await app.tap(app.button("Send"));
  await page.getByLabel("Or type a word").fill(words[2].word.toLowerCase());
  await page.keyboard.press("Enter");
  await expect(score).toHaveText(String(words[0].score + words[1].score + words[2].score));
  await app.tap(app.button(/^Hint/));
  await expect(verdict).toContainText("Hint:");

  await page.clock.fastForward(40_000);
  const [grid, points] = [await app.grid(), await score.textContent()];
  await page.reload();
  await expect(app.heading("Paused")).toBeVisible();
  await expect(app.tiles).toHaveCount(0);
  await page.clock.fastForward(600_000);
  await app.tap(app.button("Go on"));
  await expect(score).toHaveText(points);
  await expect(page.getByRole("timer")).toHaveText(/^(0:|1:[01])/);
  await expect(page.locator(".side strong").last()).not.toHaveText("0");
  expect(await app.grid()).toBe(grid);

  await page.clock.fastForward(120_000);
  await expect(page.getByText(`You found 3 of ${words.length} words`)).toBeVisible();
  await page.reload();
  await app.tap(app.button("Yours"));
  await expect(app.word).toHaveText(words[0].spelling);
  await app.tap(app.button("Opponent’s"));
  await expect(page.locator(".cell.lit").first()).toBeVisible();
  for (const round of [2, 3]) {
    await app.tap(app.button("Next round"));
    await expect(app.heading(`Round ${round} of 3`)).toBeVisible();
    await app.tap(app.button("Start"));
    await expect(page.getByRole("timer")).toBeVisible();
    await page.clock.fastForward(120_000);
  }
  await app.tap(app.button("Result"));
  await expect(app.heading("You lose")).toBeVisible();
  await expect(page.getByRole("row", { name: /^Total 3/ })).toContainText(points);
  await app.tap(app.button("Another match"));
  await app.tap(app.link("History"));
  await expect(app.totals).toHaveText("1 match: 0 won, 1 lost");
  await expect(page.getByRole("row").last()).toContainText(points);
});

test("a seed gives the grid of the program", async ({ app, page }) => {
  await app.open();
  await begin(app, page);
  expect(await app.grid()).toBe(programJson("generate", "--seed", 7, "--round", 1, "--min-words", 128).grids[0]);
});

test("a match alone on a large board pauses when it is left, and can be given up", async ({ app, page }) => {
  await app.open();
  const [best] = await begin(app, page, { Size: "6×6", Opponent: "None", Rounds: "1" });
  await expect(app.tiles).toHaveCount(36);
  await app.swipe(best.path);
  await expect(page.locator(".side strong")).toHaveText([String(best.score)]);
  await app.tap(app.link("History"));
  await app.tap(app.link("Practise"));
  page.once("dialog", (dialog) => dialog.accept());
  await app.tap(app.button("Give up the match"));
  await app.tap(app.button("Result"));
  await expect(app.heading("Given up")).toBeVisible();
});

const say = (page, keys) => page.getByLabel("Or type a word").pressSequentially(keys);
const scoreOf = (page) => page.locator(".side strong").first();

test("Space sends a word", async ({ app, page }) => {
  await app.open();
  const [first, second] = await begin(app, page);
  await say(page, `${first.word}  ${second.word} ab`);
  await expect(scoreOf(page)).toHaveText(String(first.score + second.score));
  await expect(page.getByLabel("Or type a word")).toHaveValue("ab");
});

test("a swipe keeps its turns when a busy page gets its moves as one", async ({ app, page }) => {
  await app.open();
  const { word, path, score } = (await begin(app, page)).find((found) => found.word === "IMPOSTO");
  const boxes = await Promise.all(path.map((at) => app.tile(at).boundingBox()));
  const [start, ...others] = boxes.map(({ x, y, width, height }) => ({
    clientX: x + width / 2,
    clientY: y + height / 2,
  }));
  await page.mouse.move(start.clientX, start.clientY);
  await page.mouse.down();
  await page.locator(".cells").evaluate((cells, points) => {
    const move = (point, more) => new PointerEvent("pointermove", { ...point, pointerId: 1, buttons: 1, ...more });
    cells.dispatchEvent(move(points.at(-1), { coalescedEvents: points.map((point) => move(point)) }));
    cells.dispatchEvent(new PointerEvent("pointerup", { pointerId: 1 }));
  }, others);
  await expect(page.locator(".highlight p")).toHaveText(`${word}: ${score} points`);
});

test("one tab owns a match, and the other says so", async ({ app, page, context }) => {
  await app.open();
  const [first, second] = await begin(app, page, { Rounds: "1" });
  await say(page, `${first.word} `);
  await expect(scoreOf(page)).toHaveText(String(first.score));
  const other = new App(await context.newPage(), app.host);
  await other.open("#practise");
  await expect(app.heading("In another tab")).toBeVisible();
  await other.tap(other.button("Go on"));
  await say(other.page, `${second.word} `);
  await expect(scoreOf(other.page)).toHaveText(String(first.score + second.score));

  await app.tap(app.button("Play it here"));
  await expect(other.heading("In another tab")).toBeVisible();
  await app.tap(app.button("Go on"));
  await expect(scoreOf(page)).toHaveText(String(first.score + second.score));
});

test("a tab that has heard nothing cannot replace a newer match", async ({ app, page }) => {
  await app.open();
  const [first] = await begin(app, page);
  const newer = await page.evaluate(() => {
    const match = localStorage["ruzzle/1/match"].replace('"seed":7', '"seed":8');
    Object.assign(localStorage, { "ruzzle/1/match": match, "ruzzle/1/match-tab": "another" });
    return match;
  });
  await say(page, `${first.word} `);
  await expect(scoreOf(page)).toHaveText(String(first.score));
  expect((await app.stored())["ruzzle/1/match"]).toBe(newer);
});

test("giving up takes a yes, and History tells it from a match in progress", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#practise");
  await app.doubleTap(app.button("New match"));
  await app.tap(app.button("Start"));
  await expect(page.getByRole("timer")).toBeVisible();
  await page.clock.fastForward(121_000);
  await app.tap(app.button("Next round"));
  page.once("dialog", (dialog) => dialog.dismiss());
  await app.tap(app.button("Give up the match"));
  await app.tap(app.link("History"));
  await expect(page.getByRole("row").last()).toContainText("in progress");
  await app.tap(app.link("Practise"));
  page.once("dialog", (dialog) => dialog.accept());
  await app.tap(app.button("Give up the match"));
  await expect(app.heading("Given up")).toBeVisible();
  await app.tap(app.link("History"));
  await expect(page.getByRole("row").last()).toContainText("given up");
  await expect(page.locator(".chart")).toHaveCount(0);
});

test("a hint has its price first, shows its debt, and has a line in the review", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  const words = await begin(app, page);
  const hint = app.button(/^Hint/);
  const priceNow = async () => Number((await hint.textContent()).match(/\d+/));
  let paid = await priceNow();
  await app.doubleTap(hint);
  await expect(scoreOf(page)).toHaveText(`-${paid}`);
  const first = words.find(({ commonness }) => commonness === "common");
  for (let tiles = 2; tiles < first.path.length; tiles++) {
    paid += await priceNow();
    await app.tap(hint);
    await expect(scoreOf(page)).toHaveText(`-${paid}`);
  }
  await expect(app.word).toHaveText(/^[A-Z]{2}_+$/);
  const found = words.slice(0, 4);
  const earned = found.reduce((sum, { score }) => sum + score, 0);
  await say(page, found.map(({ word }) => `${word} `).join(""));
  await expect(scoreOf(page)).toHaveText(String(earned - paid));
  await page.clock.fastForward(121_000);
  await expect(page.getByText(`Words ${earned} − hints ${paid} = ${earned - paid}`)).toBeVisible();
});

test("the review heads its groups, links to meanings, and accepts a word", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await begin(app, page);
  await say(page, "ersu zzz ");
  await expect(page.locator(".highlight p")).toContainText("ZZZ");
  await page.clock.fastForward(121_000);
  await expect(page.locator(".group")).toHaveText(["Common words", "Less common words"]);
  await expect(page.getByText("* marks a rare word")).toBeVisible();
  await app.tap(app.button(/^ROMPI/));
  await expect(app.link("Meaning")).toHaveAttribute("href", "https://it.wiktionary.org/w/index.php?search=rompere");
  await app.tap(app.button("Yours"));
  await app.tap(app.button(/^ZZZ/));
  await expect(app.button("Accept")).toBeHidden();
  await app.tap(app.button(/^ERSU/));
  await app.tap(app.button("Accept"));
  await app.open(`#list?grid=${await app.grid()}`);
  await page.getByRole("searchbox").fill("ersu");
  await expect(app.totals).toContainText("1 word,");
  await app.tap(app.link("Settings"));
  await expect(app.button("Remove ERSU")).toBeVisible();
});
