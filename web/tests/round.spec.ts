// Following a round: its views, its pace, and the slips that must not lose it.

import { expect, test } from "./app.js";
import { ROUND_3, inPace } from "./program.js";

const OTHER = "abcdefghilmnopqr";
const words = inPace(ROUND_3);

const clockOf = (page) => page.locator(".clock");
const rejectedOf = async (app) =>
  [...((await app.stored())["ruzzle/1/corrections/it"] ?? "").matchAll(/^reject (.*)/gm)].map(([, word]) => word);

/** Ten words and a minute into a round. It gives a check that both are still there. */
async function halfWay(app, page) {
  await page.clock.install();
  await app.follow(ROUND_3, 10);
  await page.clock.fastForward(61_000);
  return async (where = page) => {
    await expect(where.locator(".totals")).toContainText("10 done");
    await expect(clockOf(where)).toHaveText(/^0:/);
  };
}

test("the round outlasts every tab, Back and a closed app", async ({ app, page, context }) => {
  const isThere = await halfWay(app, page);
  await app.tap(app.link("Solve"));
  await isThere();
  for (const name of ["New", "Edit", "List", "Practise", "History", "Settings"]) {
    await app.tap(app.link(name));
    await expect(clockOf(page)).toHaveCount(0);
    await page.goBack();
    await isThere();
  }
  for (const name of ["Back to the round", "Solve"]) {
    await app.tap(app.link("New"));
    await page.getByLabel("Type the letters").fill("ab");
    await app.tap(app.link(name));
    await isThere();
  }
  await page.close();
  const reopened = await context.newPage();
  await reopened.goto(app.host.address);
  await isThere(reopened);
  await expect(reopened.locator(".highlight strong")).toHaveText(words[10].spelling);
});

test("the round outlasts a mended tile and a bonus, and Back keeps them", async ({ app, page }) => {
  const isThere = await halfWay(app, page);
  await app.tap(app.link("Edit"));
  await app.tap(app.tile([0, 0]));
  await page.keyboard.type("s");
  await app.tap(app.button(/^TW/));
  const mended = await app.grid();
  await app.tap(app.button("Solve"));
  await isThere();
  await page.goBack();
  await page.goBack();
  await isThere();
  expect(await app.grid()).toBe(mended);
});

test("another grid ends the round, and that can be undone", async ({ app, page }) => {
  const isThere = await halfWay(app, page);
  await app.tap(app.link("New"));
  await page.getByLabel("Type the letters").fill(OTHER);
  await app.tap(app.button("Solve"));
  await expect(app.totals).toHaveText("0 done · 0 points · 58 left");
  await expect(clockOf(page)).toHaveText(/^(2:00|1:)/);
  await app.tap(app.button("Undo"));
  await isThere();
  await app.tap(app.button("Close"));
  await app.tap(clockOf(page));
  await app.tap(app.button("Go to the grid before"));
  await expect(app.totals).toContainText("58 left");
});

test("a tap on the clock changes nothing, and a restart can be undone", async ({ app, page }) => {
  const isThere = await halfWay(app, page);
  for (const [restart, totals] of [
    ["Restart the clock", "10 done"],
    ["Start the round again", /^0 done/],
  ]) {
    await app.doubleTap(clockOf(page));
    await isThere();
    await app.tap(app.button(restart));
    await expect(clockOf(page)).toHaveText(/^(2:00|1:)/);
    await expect(app.totals).toContainText(totals);
    await app.tap(app.button("Undo"));
    await isThere();
  }
});

test("two tabs of the browser share the round", async ({ app, page, context }) => {
  await app.follow(ROUND_3, 2);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator(".totals")).toContainText("2 done");
  await other.getByRole("button", { name: "Done, next" }).tap();
  await expect(app.totals).toContainText("3 done");
});

test("a double tap counts once, and each rejection can be undone", async ({ app, page }) => {
  await app.follow(ROUND_3);
  await app.doubleTap(app.button("Done, next"));
  await app.doubleTap(app.button("Reject"));
  await expect(app.notices).toContainText(`${words[1].word} is rejected`);
  await app.doubleTap(app.button("Close"));
  await expect(app.word).toHaveText(words[2].spelling);
  await expect(app.totals).toContainText("1 done");
  await app.tap(app.button("Reject"));
  await expect.poll(() => rejectedOf(app)).toEqual([words[1].word, words[2].word]);

  await page.reload();
  for (const { word, spelling } of words.slice(1, 3)) {
    await app.tap(clockOf(page));
    await app.tap(app.button(`Restore ${word}`));
    await expect(app.word).toHaveText(spelling);
  }
  expect(await rejectedOf(app)).toEqual([]);
});

test("Reject in the list stays in its place, and leaves no word under the button", async ({ app, page }) => {
  await app.open(`#list?grid=${ROUND_3}`);
  await app.tap(app.button("More words"));
  const scrolled = () => page.locator(".word-list").evaluate((list) => list.scrollTop);
  const rejected = [];
  for (const place of [200, 201]) {
    await app.tap(page.locator("button.word").nth(place));
    const before = await scrolled();
    rejected.push(await app.word.textContent());
    await app.doubleTap(app.button("Reject"));
    await expect(app.totals).toContainText(`${312 - rejected.length} words`);
    await expect(app.button("Reject")).toBeDisabled();
    expect(await scrolled()).toBe(before);
  }
  for (const word of rejected.toReversed()) {
    await app.tap(app.button("Undo"));
    await expect(app.word).toHaveText(word);
  }
  await expect(app.totals).toContainText("312 words");
});

test("Restore and a changed setting leave the page where it is", async ({ app, page }) => {
  await app.open("icon.svg");
  const text = words
    .slice(0, 30)
    .map(({ word }) => `reject ${word}\n`)
    .join("");
  await page.evaluate((value) => localStorage.setItem("ruzzle/1/corrections/it", value), text);
  await app.open("#settings");
  const restore = app.button(/^Restore/).nth(20);
  await restore.scrollIntoViewIfNeeded();
  const scrolled = () => page.locator("main").evaluate((main) => main.scrollTop);
  const before = await scrolled();
  expect(before).toBeGreaterThan(500);
  await app.doubleTap(restore);
  expect(await rejectedOf(app)).toHaveLength(29);
  expect(await scrolled()).toBe(before);
  await page.evaluate(() => document.querySelectorAll("select")[2].dispatchEvent(new Event("change")));
  await expect(app.button(/^Reject/)).toHaveCount(0);
  await expect.poll(scrolled).toBeGreaterThan(before - 100);
});

test("six words are shown at a glance, and are done together or up to one", async ({ app, page }) => {
  const shows = (first) =>
    expect(page.locator(".small-boards strong")).toHaveText(
      words.slice(first, first + 6).map(({ spelling }) => spelling),
    );
  await app.follow(ROUND_3, 1);
  await app.tap(app.link("By six"));
  await shows(1);
  await expect(page.locator(".small-boards li").last().locator(".lit")).toHaveCount(words[6].path.length);
  await app.doubleTap(app.button("All done, next"));
  await shows(7);
  await app.tap(page.locator(".small-boards button").nth(2));
  await shows(10);
  await app.tap(app.button("Back"));
  await shows(7);
  await app.tap(app.link("One by one"));
  await expect(app.word).toHaveText(words[7].spelling);
});

test("words move on by themselves, but not while hidden or after the time is up", async ({ app, page }) => {
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const isAt = async (place) => {
    await page.waitForTimeout(300);
    await expect(app.word).toHaveText(words[place].spelling);
  };
  await page.clock.install();
  await app.follow(ROUND_3);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await app.choose("Move on", "Every 3 s");
  await page.clock.runFor(2800);
  await isAt(0);
  await page.clock.runFor(400);
  await isAt(1);
  await app.tap(app.button("Reject"));
  await hide(true);
  await page.clock.runFor(20_000);
  await hide(false);
  await isAt(1);
  await page.clock.fastForward(120_000);
  await page.clock.runFor(10_000);
  await isAt(1);
  expect(await rejectedOf(app)).toEqual([]);
});

test("the screen stays awake during a round, and not after it", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: () => (lock.released = window.locks.delete(lock) || true) };
      window.locks.add(lock);
      return lock;
    };
  });
  const holds = (count) => expect.poll(() => page.evaluate(() => window.locks.size)).toBe(count);
  await page.clock.install();
  await app.follow(ROUND_3);
  await holds(1);
  await app.tap(app.link("Settings"));
  await holds(0);
  await app.tap(app.link("Solve"));
  await holds(1);
  await page.clock.fastForward(200_000);
  await holds(0);
});
