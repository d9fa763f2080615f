// Typing a grid in a hurry.

import { expect, test } from "./app.js";

test.beforeEach(async ({ app, page }) => {
  await app.open();
  await expect(page.getByLabel("Type the letters")).toBeFocused();
});

test("after bonuses and a mended typo, typing goes on at the first empty cell", async ({ app, page }) => {
  await page.keyboard.type("ztee");
  for (const [col, bonus] of [
    [0, "TL"],
    [2, "DW"],
    [3, "DL"],
  ]) {
    await app.tap(app.tile([0, col]));
    await app.tap(app.button(new RegExp(`^${bonus}`)));
  }
  await page.keyboard.type("xnri");
  await page.evaluate(() => document.activeElement.blur());
  await app.tap(app.tile([1, 0]));
  await expect(page.getByLabel("Type the letters")).toBeFocused();
  await page.keyboard.type("iiamuacaz");
  expect(await app.grid()).toBe("Z:TL T E:DW E:DL/I N R I/I A M U/A C A Z");
});

test("a letter too many is refused at the end, and can be taken out of the middle", async ({ app, page }) => {
  await page.keyboard.type("abxcdefghilmnopqr");
  await expect(page.getByText("The grid is full")).toBeVisible();
  await expect(app.tiles).toHaveCount(16);
  await app.tap(app.tile([0, 2]));
  await app.doubleTap(app.button("Take out this letter"));
  await page.keyboard.type("r");
  expect(await app.grid()).toBe("A B C D/E F G H/I L M N/O P Q R");
});

test("Clear and the menu go back to a smaller size, and can be undone", async ({ app }) => {
  await app.open(`#edit?grid=${"abcde".repeat(5)}`);
  await expect(app.tiles).toHaveCount(25);
  const large = await app.grid();
  for (const shrink of [() => app.doubleTap(app.button("Clear")), () => app.choose("Size", "4×4")]) {
    await shrink();
    await expect(app.tiles).toHaveCount(16);
    await app.tap(app.button("Undo"));
    expect(await app.grid()).toBe(large);
  }
});

test("after a letter too many, the erase key keeps the last tile", async ({ app, page }) => {
  await page.keyboard.type("abcdefghilmnopqrs");
  await app.tap(app.button("Take out this letter"));
  expect(await app.grid()).toBe("A B C D/E F G H/I L M N/O P Q R");
});

test("each deliberate tap on the erase key counts", async ({ app, page }) => {
  await page.keyboard.type("abcdefghilmn");
  await app.tapRepeatedly(app.button("Take out this letter"), 10, 250);
  await expect(page.locator(".cell:not(.empty)")).toHaveCount(2);
});

test("a skipped letter can be inserted, and under Boggle qu is one tile", async ({ app, page }) => {
  await app.open("#edit?rules=boggle");
  await page.getByLabel("Type the letters").fill("quacdefghilmnopr");
  await app.tap(app.tile([0, 2]));
  await app.tap(app.button("Make room for a letter before this one"));
  await page.keyboard.type("b");
  expect(await app.grid()).toMatch(/^QU A B C\/D E F G\/H I L M\/N O P R$/i);
});

test("a notice goes with its cause", async ({ app, page }) => {
  await app.open("#edit?grid=abc");
  await expect(app.notices).toContainText("cannot be read");
  await page.getByLabel("Type the letters").fill("a");
  await expect(app.notices).toBeEmpty();
});
