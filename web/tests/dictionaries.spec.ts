import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, job, test } from "./app.js";
import { outside, programJson } from "./program.js";

const GRID = "abcdefghilmnopqr";
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text, "latin1") });
const largeList = () => outside("RUZZLE_REFERENCE", "it-661k.txt.gz");

async function expectWords(app, grid, count) {
  await app.open(`#list?grid=${grid}`);
  await app.page.reload();
  await expect(app.totals).toContainText(new RegExp(`^${count} `));
}

async function fetchEnglish(app) {
  await app.open(`#list?grid=${GRID}&lang=en`);
  await app.isKept("module/en.dict.pack", "module/en.lexicon.pack");
}

job(
  "the languages and the rules are chosen",
  async (app, page) => {
    await app.link("Settings").tap();
    await app.choose("Dictionary", "English · built in");
    await app.choose("Rules", "Boggle");
    await app.choose("Language", "Italiano");
    await expect(app.heading("Opzioni")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "it");
    const grid = "qitesnalrpedocbhumtsaergi";
    const { word_count: count, total_score: points } = programJson("solve", grid, "--lang", "en", "--rules", "boggle");
    await expectWords(app, grid, count);
    await expect(app.totals).toHaveText(`${count.toLocaleString("it")} parole, ${points.toLocaleString("it")} punti`);
    await expect(app.tiles.first()).toHaveText(/^QU/);
  },
  fetchEnglish,
);

job("a list of one's own is kept, used and removed", async (app, page) => {
  await app.link("Settings").tap();
  await page.getByLabel("Add your own list").setInputFiles(file("numbers.txt", "1\n2\n"));
  await expect(app.notices).toContainText("not a word list");
  await page.getByLabel("Add your own list").setInputFiles(file("<i>mine.txt", "casa\r\ncaro\r\ncer\xf2\r\nr2d2\r\n"));
  await expect(app.notices).toContainText("<i>mine.txt is now in use, with 3 words. 1 entry cannot be played.");
  await expectWords(app, "caseromit", 2);
  await app.link("Settings").tap();
  page.once("dialog", (dialog) => dialog.accept());
  await app.button(/^Remove/).tap();
  await expect(app.button(/^Remove/)).toHaveCount(0);
  await expectWords(app, "caseromit", 173);
});

test("a new list with an old one's name is not taken for it", async ({ app, page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await app.open("#list?grid=caseromit");
  for (const [words, totals] of [
    ["caro", "1 word,"],
    ["caro\ncero", "2 words,"],
  ]) {
    await app.link("Settings").tap();
    await page.getByLabel("Add your own list").setInputFiles(file("mine", words));
    await expect(app.notices).toContainText("now in use");
    await app.link("Solve").tap();
    await expect(app.totals).toContainText(totals);
    await app.link("Settings").tap();
    await app.button(/^Remove/).tap();
    await expect(app.button(/^Remove/)).toHaveCount(0);
  }
});

job("the large list is taken from a file only if its checksum is right", async (app, page) => {
  await app.link("Settings").tap();
  await page.getByLabel("Open a copy").setInputFiles(file("other.txt", "casa\n"));
  await expect(app.notices).toContainText("SHA-256");
  await page.getByLabel("Open a copy").setInputFiles(largeList());
  await expect(app.notices).toContainText("661,563 words");
  await expectWords(app, GRID, 79);
});

test("the large list comes from its address, and stays offline", async ({ app, context }) => {
  const list = gunzipSync(readFileSync(largeList()));
  const bodies = [list.subarray(0, -1), list];
  // The browser is answered from here, so the request goes nowhere.
  await context.route(/660000_parole_italiane/, (route) =>
    route.fulfill({ body: bodies.shift(), headers: { "access-control-allow-origin": "*" } }),
  );
  const module = await import("../dist/module/index.js");
  await module.start();
  app.mocked = module.largeListAddress();
  await app.open("#settings");
  await app.button("Download it").tap();
  await expect(app.notices).toContainText("did not arrive whole");
  await app.button("Download it").tap();
  await expect(app.notices).toContainText("661,563 words");
  await app.goOffline();
  await expectWords(app, GRID, 79);
});

test("English that was never loaded is missed offline, with a message", async ({ app }) => {
  await app.open();
  await app.goOffline();
  await app.open(`#list?grid=${GRID}&lang=en`);
  await expect(app.notices).toContainText("needs a connection");
  await expectWords(app, GRID, 58);
});
