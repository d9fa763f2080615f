import { expect, job, test } from "./app.js";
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
  const [verdict, score] = [page.locator(".spotlight p"), page.locator(".side strong").first()];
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
  await app.tap(app.button("Buy a hint"));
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
  await app.tap(app.button("Give up the match"));
  await expect(app.button("New match")).toBeVisible();
});
