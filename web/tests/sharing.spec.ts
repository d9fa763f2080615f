// A screenshot on its way in: shared to the app, or pasted by its button.

import { readFileSync } from "node:fs";
import { expect, job, test } from "./app.js";
import { BOARD, ROUND_3, inPace, inProject, outside, smudgedBoard } from "./program.js";

/** Posts a file as the manifest tells Android to. */
async function share(app, bytes) {
  const { action, method, enctype, params } = JSON.parse(
    readFileSync(inProject("web/dist/manifest.json"), "utf8"),
  ).share_target;
  await app.isKept();
  const loaded = app.page.waitForEvent("load");
  await app.page.evaluate(
    ([attributes, name, content]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(content)], "shot.png", { type: "image/png" }));
      const form = Object.assign(document.createElement("form"), attributes);
      form.append(Object.assign(document.createElement("input"), { type: "file", name, files: data.files }));
      document.body.appendChild(form).submit();
    },
    [{ action, method, enctype }, params.files[0].name, [...bytes]],
  );
  await loaded;
}

job("a shared picture reaches its first word with no tap", async (app, page) => {
  await share(app, readFileSync(BOARD));
  const [first] = inPace(ROUND_3);
  await expect(app.word).toHaveText(first.spelling);
  await expect(page.locator(".cell.lit")).toHaveCount(first.path.length);
  await page.reload();
  await expect(app.word).toHaveText(first.spelling);
});

test.describe("a new user", () => {
  test.use({ isNewUser: true });

  for (const [name, setting, word, score] of [
    ["ruzzle-02.png", "EN · Ruzzle", "REDDEST", 71],
    ["wordblitz-03.png", "EN · Word Blitz"],
    ["wordblitz-07.png", "FR · Word Blitz"],
    ["wordament-01.jpg", "EN · Wordament"],
    ["wordament-04.jpg", "EN · Wordament", "PLUGS", 49],
    ["harder/italian-01.png", "IT · Ruzzle", "TERRA", 29],
  ]) {
    test(`gets the game and the language of ${name} with no tap`, async ({ app, page }) => {
      await app.open();
      await share(app, readFileSync(outside("RUZZLE_SCREENSHOTS", name)));
      await expect(app.link("Settings")).toContainText(setting);
      await expect(app.word).toBeVisible();
      if (!word) return;
      await app.tap(app.link("List"));
      await page.getByRole("searchbox").fill(word);
      await expect(page.locator(".word-list")).toContainText(new RegExp(`${word}\\D*${score}`));
    });
  }
});

test("what a picture does not tell is asked, and remembered on request", async ({ app, page }) => {
  await app.open();
  const plain = readFileSync(inProject("tests/fixtures/plain-board.png"));
  await share(app, plain);
  await expect(app.heading("Which game is this?")).toBeVisible();
  expect(await app.faults()).toEqual([]);
  await app.tap(app.button("Close"));
  await expect(app.tiles).toHaveCount(16);

  await share(app, plain);
  await page.getByRole("checkbox").check();
  await app.tap(app.button("Boggle"));
  await app.tap(app.button("English"));
  await expect(app.link("Settings")).toContainText("EN · Boggle");
  await share(app, readFileSync(inProject("docs/tray.jpg")));
  await expect(app.heading("Which language is this?")).toBeVisible();
  await app.open("#settings");
  await app.tap(app.button("Forget my answers about pictures"));
  await expect(app.button("Forget my answers about pictures")).toBeHidden();
});

test("a second picture of the board keeps what was mended and done", async ({ app, page }) => {
  await app.open();
  const smudged = await smudgedBoard(page);
  await share(app, smudged);
  await app.tap(app.button(/unsure/));
  await page.keyboard.type("z");
  await app.tap(app.button("Solve"));
  await expect(app.word).toBeVisible();
  await app.tap(app.button("Done, next"));
  await expect(app.totals).toContainText("1 done");
  const mended = await app.grid();

  await share(app, smudged);
  await expect(app.totals).toContainText("1 done");
  expect(await app.grid()).toBe(mended);
});

test("a shared file that is no picture is told of, and the round goes on", async ({ app }) => {
  await app.follow(ROUND_3, 2);
  await share(app, Buffer.from("casa"));
  await expect(app.notices).toContainText("It is not a PNG");
  await expect(app.totals).toContainText("2 done");
});

test("a share that brings no file offers to choose the screenshot", async ({ app, page }) => {
  await app.open("#shared");
  const chooser = page.waitForEvent("filechooser");
  await app.tap(app.notices.getByRole("button", { name: "Screenshot" }));
  await (await chooser).setFiles(BOARD);
  await expect(app.word).toHaveText(inPace(ROUND_3)[0].spelling);
});

test("the Licences page links to the source, if the build was given its address", async ({ app }) => {
  await app.open("#licences");
  await expect(app.heading("Licences")).toBeVisible();
  const addresses = await app.link("The source code").evaluateAll((links) => links.map(({ href }) => href));
  expect(addresses).toEqual([process.env.RUZZLE_SOURCE_URL].filter(Boolean));
});

test("the Paste button takes a picture or a grid, and says when there is neither", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await app.tap(app.button("Paste"));
  await expect(app.notices).toContainText("nothing to paste");
  await page.evaluate(() => navigator.clipboard.writeText("cas ero mit"));
  await app.tap(app.button("Paste"));
  await expect.poll(() => app.grid()).toBe("C A S/E R O/M I T");
  await expect(app.notices).toBeEmpty();

  await page.evaluate(
    (bytes) =>
      navigator.clipboard.write([
        new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) }),
      ]),
    [...readFileSync(BOARD)],
  );
  await app.tap(app.button("Paste"));
  await expect(app.word).toHaveText(inPace(ROUND_3)[0].spelling);
});

test("the app says how to install it on each phone", async ({ app }) => {
  await app.open();
  await app.tap(app.link("Install the app"));
  await expect(app.page.locator("h2")).toHaveText(["Android", "iPhone"]);
});
