// A photo of dice: taking it, settling its unsure tiles, and scoring the players at the table.

import { readFileSync } from "node:fs";
import { expect, job, test } from "./app.js";
import { BOARD, ROUND_3, TRAY, UNSURE_TRAY, file, outside, programJson } from "./program.js";

const DICE = "C A S E/M I T O/R U N P/L A V E";
const camera = (page) => page.getByLabel("Camera", { exact: true });
const offer = (page, name) =>
  page.getByRole("group", { name: "row 3, column 3" }).getByRole("button", { name, exact: true });
const wordsOf = (page, place) => page.getByLabel(`Words of Player ${place}`);
const scores = (page) => page.locator(".player .score");

job("one tap opens the camera, and an unsure die is settled by another", async (app, page) => {
  const dice = DICE.replace("M", "R");
  const opened = page.waitForEvent("filechooser");
  await app.tap(page.locator("label.button", { hasText: "Camera" }));
  const chooser = await opened;
  expect(await chooser.element().getAttribute("capture")).toBe("environment");
  await chooser.setFiles(UNSURE_TRAY);
  await app.answerItalian();
  await expect.poll(() => app.grid()).toBe(dice);
  const shades = await page.locator(".piece canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((_, at) => at % 4 === 0).toSorted();
  });
  expect(Object.values(shades).at(-1) - shades[0]).toBeGreaterThan(150);

  const before = await app.tile([0, 0]).boundingBox();
  await app.doubleTap(offer(page, "Z"));
  await expect(page.locator(".unsure")).toHaveCount(0);
  expect(await app.grid()).toBe(dice.replace("N", "Z"));
  expect(await app.tile([0, 0]).boundingBox()).toEqual(before);
  await app.tap(offer(page, "N"));
  await expect(offer(page, "N")).toHaveAttribute("aria-pressed", "true");
  expect(await app.grid()).toBe(dice);

  await app.tap(app.button("Type another letter for row 3, column 3"));
  await page.keyboard.type("b");
  expect(await app.grid()).toBe(dice.replace("N", "B"));
  await expect(offer(page, "N")).toHaveAttribute("aria-pressed", "false");
  await app.tap(app.button("Clear"));
  await expect(page.locator(".close-ups")).toBeHidden();
});

test("a photo with nothing unsure still waits in the editor", async ({ app, page }) => {
  await app.open();
  await camera(page).setInputFiles(BOARD);
  await expect.poll(() => app.grid()).toBe(ROUND_3);
  await expect(app.button("Players")).toBeVisible();
  await expect(page.locator(".close-ups")).toBeHidden();
});

test("on a small phone, a close-up that is cut in half shows that there are more", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.open();
  await camera(page).setInputFiles(outside("RUZZLE_SCREENSHOTS", "harder/tray-01.jpg"));
  await app.answerItalian();
  const rows = page.locator(".close-ups li");
  await expect(rows).toHaveCount(5);
  await expect(rows.nth(2)).toBeInViewport({ ratio: 0.3 });
  await expect(rows.nth(2)).not.toBeInViewport({ ratio: 0.8 });
});

test("a photo of 48 megapixels is read", async ({ app, page }) => {
  await app.open();
  const bytes = await page.evaluate(
    async (tray) => {
      const canvas = new OffscreenCanvas(8064, 6048);
      const image = await createImageBitmap(new Blob([new Uint8Array(tray)]));
      canvas.getContext("2d").drawImage(image, 1000, 0, 6048, 6048);
      const photo = await canvas.convertToBlob({ type: "image/jpeg" });
      return [...new Uint8Array(await photo.arrayBuffer())];
    },
    [...readFileSync(TRAY)],
  );
  await camera(page).setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer: Buffer.from(bytes) });
  await app.answerItalian();
  await expect.poll(() => app.grid(), { timeout: 60_000 }).toBe(DICE);
});

test("a HEIC photo gets the settings to change", async ({ app, page }) => {
  await app.open();
  await camera(page).setInputFiles(file("photo.heic", "\0\0\0\x18ftypheic\0\0\0\0mif1heic"));
  await expect(app.notices).toContainText("Most Compatible");
});

job("the players' scores are those of review", async (app, page) => {
  const lists = ["casa, mito casa\nsito xyz ruvi", "MITO tese amica stima", "<b>uva</b> la"];
  const review = (...flags) => {
    const players = lists.flatMap((words, place) => ["--player", `${place}=${words}`]);
    return programJson("review", DICE, "--rules", "boggle", ...players, ...flags).players;
  };
  const points = (players) => players.map(({ score }) => new RegExp(`^${score} point`));
  await camera(page).setInputFiles(TRAY);
  await app.answerItalian();
  await expect.poll(() => app.grid()).toBe(DICE);
  await app.tap(app.button("Players"));
  await app.choose("Rules", "Boggle");
  await app.doubleTap(app.button("Add a player"));
  // Two may have one name.
  for (const place of [1, 2]) await page.getByLabel(`Name of Player ${place}`).fill("Anna");
  for (const [index, words] of lists.entries()) await wordsOf(page, index + 1).fill(words);

  const cancelled = review();
  await expect(scores(page)).toHaveText(points(cancelled));
  await expect(page.locator(".verdicts li")).toHaveCount(cancelled.flatMap(({ words }) => words).length);
  await expect(page.getByText("MITO shared")).toHaveCount(2);
  await expect(page.locator("main b")).toHaveCount(0);
  await app.tap(app.button("Shared words do not count"));
  await expect(scores(page)).toHaveText(points(review("--keep-shared")));
  expect(review("--keep-shared")[0].score).toBeGreaterThan(cancelled[0].score);
});

test("shared words count unless the rules or the table say otherwise", async ({ app, page }) => {
  await app.open("#players?grid=cas/ero/mit&rules=ruzzle");
  for (const player of [1, 2]) await wordsOf(page, player).fill("caro");
  await expect(scores(page)).toHaveText([/^6 /, /^6 /]);
  await app.choose("Rules", "Boggle");
  await expect(scores(page)).toHaveText([/^0 /, /^0 /]);

  // An older version stored one choice for all rules.
  await page.evaluate(() => localStorage.setItem("ruzzle/1/shared-words", "keep"));
  await page.reload();
  await expect(scores(page)).toHaveText([/^1 /, /^1 /]);
  await app.choose("Rules", "Big Boggle");
  await expect(scores(page)).toHaveText([/^0 /, /^0 /]);
});

test("the players' words outlast a mend and a closed app, and their names a new grid", async ({ app, page }) => {
  await app.open(`#players?grid=${DICE}`);
  await page.getByLabel("Name of Player 2").fill("Ugo");
  await wordsOf(page, 2).fill("mito");
  await expect(app.totals).toContainText(/Ahead.*Ugo/);
  await app.tap(app.link("Edit"));
  await app.tap(app.tile([3, 3]));
  await page.keyboard.type("o");
  await app.tap(app.button("Players"));
  await expect(wordsOf(page, 2)).toHaveValue("mito");
  await page.goto("about:blank");
  await app.open();
  await expect(wordsOf(page, 2)).toHaveValue("mito");

  await app.open(`#players?grid=${ROUND_3}`);
  await expect(wordsOf(page, 2)).toHaveValue("");
  await expect(page.getByLabel("Name of Player 2")).toHaveValue("Ugo");
  await wordsOf(page, 1).fill("treni");
  await page.goBack();
  await expect(wordsOf(page, 2)).toHaveValue("mito");
});
