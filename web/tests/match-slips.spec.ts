// Slips in and around a match.

import { App, expect, test } from "./app.js";
import { ROUND_3, inPace } from "./program.js";

async function start(app, hash, choices = {}) {
  await app.open(hash);
  for (const [menu, choice] of Object.entries(choices)) await app.choose(menu, choice);
  await app.tap(app.button("New match"));
  await app.tap(app.button("Start"));
  await expect(app.page.getByRole("timer")).toBeVisible();
}

async function leave(app) {
  await app.tap(app.button("Pause"));
  await app.tap(app.button("Leave it for later"));
}

const say = (app, words) => app.page.getByLabel("Or type a word").fill(`${words} `);
const scoreOf = (app) => app.page.locator(".side strong").first();

test("Go on takes a match up as another tab left it", async ({ app, context }) => {
  await start(app, "#play?grid=caseromit", { Time: "No clock" });
  await say(app, "caro");
  await leave(app);
  await expect(app.page.locator(".two-lines")).toContainText("Ruzzle · caseromit");
  // This is the button as it was drawn before the other tab played.
  const goOn = await app.button("Go on").elementHandle();
  const other = new App(await context.newPage(), app.host);
  await other.open("#practise");
  await other.tap(other.button("Go on"));
  await say(other, "certosa");
  await expect(scoreOf(other)).toHaveText("32");
  await leave(other);
  await goOn.evaluate((button) => button.onclick());
  await expect(scoreOf(app)).toHaveText("32");
});

test("a swipe with many moves in each tile is kept from the browser from its start", async ({ app, page }) => {
  await start(app, "#play?grid=caseromit");
  await page.evaluate(() =>
    addEventListener("touchmove", (event) => (window.moves ??= []).push(event.defaultPrevented)),
  );
  const { x, y, width, height } = await app.tile([0, 0]).boundingBox();
  const finger = await page.context().newCDPSession(page);
  for (let step = 0; step <= 12; step++) {
    const touchPoints = [{ x: x + width * (0.5 + step / 6), y: y + height / 2 }];
    await finger.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await app.tap(app.button("Pause"));
  await expect(app.heading("Paused")).toBeVisible();
  expect(new Set(await page.evaluate(() => window.moves))).toEqual(new Set([true]));
});

test("with no clock, all the words found can be scrolled to", async ({ app, page }) => {
  await start(app, `#play?grid=${ROUND_3}`, { Time: "No clock" });
  const words = inPace(ROUND_3).slice(0, 30);
  for (const { word } of words) await say(app, word);
  await expect(page.locator(".found li")).toHaveCount(30);
  expect((await page.locator(".found").boundingBox()).height).toBeGreaterThan(90);
  await expect(page.locator(".found")).toHaveCSS("overflow-y", "auto");
});

test("a late tap cannot skip a review, which can be opened again", async ({ app, page }) => {
  await page.clock.install();
  await start(app, "#practise");
  await page.evaluate(() => {
    const note = () => (window.wasDisabled ??= document.querySelector(".browse .primary")?.disabled);
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.clock.fastForward(121_000);
  await app.tap(app.button("Next round"));
  expect(await page.evaluate(() => window.wasDisabled)).toBe(true);
  await app.tap(app.button("See the last round’s words"));
  await expect(app.button("Missed")).toBeVisible();

  await app.tap(app.button("Next round"));
  page.once("dialog", (dialog) => dialog.accept());
  await app.tap(app.button("Give up the match"));
  await expect(app.heading("Given up")).toBeVisible();
  await page.reload();
  await expect(app.heading("Given up")).toBeVisible();
  await app.tap(app.link("History"));
  await app.tap(page.locator(".linked a"));
  await expect(page.locator(".past-round")).toHaveCount(1);
});

test("See the words and Play again keep the match's settings", async ({ app, page }) => {
  await page.clock.install();
  await start(app, `#play?grid=${ROUND_3}`, { Opponent: "Level 7", Words: "Common words", Length: "5+ letters" });
  await page.clock.fastForward(121_000);
  await app.tap(app.button("Result"));
  await app.tap(app.link("History"));
  await expect(page.locator("td").nth(1)).toHaveCSS("overflow-wrap", "normal");
  await app.tap(page.locator(".linked a"));
  await app.tap(app.link("See the words"));
  await expect(app.totals).toContainText(`${inPace(ROUND_3, "--common", "--min-length", 5).length} words`);
  await page.goBack();
  await app.tap(app.button("Play again"));
  await expect(page.locator(".centred")).toContainText("Common words · 5+ letters");
  await expect(page.locator(".centred")).toContainText("level 7");
});
