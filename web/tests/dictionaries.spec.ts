import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, job, test } from "./app.js";
import { file, outside, programJson } from "./program.js";

const GRID = "abcdefghilmnopqr";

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
    await app.tap(app.link("Settings"));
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
  await app.tap(app.link("Settings"));
  await page.getByLabel("Add your own list").setInputFiles(file("numbers.txt", "1\n2\n"));
  await expect(app.notices).toContainText("not a word list");
  await page.getByLabel("Add your own list").setInputFiles(file("<i>mine.txt", "casa\r\ncaro\r\ncer\xf2\r\nr2d2\r\n"));
  await expect(page.locator(".added")).toContainText(
    /<i>mine.txt is now in use, with 3 words. Its language .* Italian. 1 entry cannot be played./,
  );
  await expectWords(app, "caseromit", 2);
  await app.tap(app.link("Settings"));
  page.once("dialog", (dialog) => dialog.accept());
  await app.tap(app.button(/^Remove/));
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
    await app.tap(app.link("Settings"));
    await page.getByLabel("Add your own list").setInputFiles(file("mine", words));
    await expect(page.locator(".added")).toContainText("now in use");
    await app.tap(app.link("Solve"));
    await expect(app.totals).toContainText(totals);
    await app.tap(app.link("Settings"));
    await app.tap(app.button(/^Remove/));
    await expect(app.button(/^Remove/)).toHaveCount(0);
  }
});

job("the large list is taken from a file only if its checksum is right", async (app, page) => {
  await app.tap(app.link("Settings"));
  await page.getByLabel("Open a copy").setInputFiles(file("other.txt", "casa\n"));
  await expect(app.notices).toHaveText(
    /^The list did not arrive whole, or is another file. Nothing has changed; try again.×$/,
  );
  await page.getByLabel("Open a copy").setInputFiles(largeList());
  await expect(app.page.locator(".added")).toContainText("661,563 words");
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
  app.mocked = module.publishedListAddress("it");
  await app.open("#settings");
  await app.tap(app.button("Download it"));
  await expect(app.notices).toContainText("did not arrive whole");
  await app.tap(app.button("Download it"));
  await expect(app.page.locator(".added")).toContainText("661,563 words");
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

test("a list's first words are shown, and a header among them can be skipped", async ({ app, page }) => {
  await app.open("#settings");
  await page.getByLabel("Add your own list").setInputFiles(file("mine.txt", "Tavola\ncaro\ncero\n"));
  await expect(page.locator(".added")).toContainText("Its language is Italian. It starts with: Tavola, caro, cero.");
  await expect(page.locator(".added")).toBeInViewport();
  await app.tap(app.button("The first line is a header"));
  await expect(page.locator(".added")).toContainText("mine.txt is now in use, with 2 words.");
  await expect(app.button(/^Remove/)).toHaveCount(1);
  await expectWords(app, "tavola/", 0);
});

test("other settings apply after Back, and the page names them", async ({ app, page }) => {
  await app.open(`#list?grid=${GRID}&lang=it&rules=ruzzle`);
  await expect(page.locator(".setting")).toHaveText("Ruzzle · Italian");
  await app.tap(app.link("One by one"));
  await app.tap(app.link("Settings"));
  await app.choose("Dictionary", "English · built in");
  await app.choose("Rules", "Word Hunt");
  const { word_count: count } = programJson("solve", GRID, "--lang", "en", "--rules", "word-hunt");
  for (const totals of [`${count} left`, `${count} words`]) {
    await page.goBack();
    await expect(page.locator(".setting")).toHaveText("Word Hunt · English");
    await expect(app.totals).toContainText(totals);
  }
  // A friend's link keeps its own.
  await app.open(`#follow?grid=caseromit&lang=it&rules=ruzzle`);
  await page.reload();
  await expect(app.totals).toContainText("173 left");
});

test("the notice of a missing dictionary goes when the connection is back", async ({ app, context }) => {
  await app.open();
  await app.goOffline();
  await app.open(`#list?grid=${GRID}&lang=en`);
  await expect(app.notices).toContainText("needs a connection");
  app.host.isDown = false;
  await context.setOffline(false);
  await expect(app.totals).toContainText(/\d+ words/);
  await expect(app.notices).toBeEmpty();
});

test.describe("in Italian", () => {
  test.use({ locale: "it-IT" });

  test("each error is worded wholly in Italian", async ({ app, page }) => {
    const says = (message) => expect(app.notices.locator("p").last()).toHaveText(message);
    await app.open("#edit?grid=abc/de");
    await says(/^La griglia di questo link non è leggibile. La riga \d è lunga \d, e le altre \d. Rendile uguali.$/);
    await page.getByLabel("Screenshot", { exact: true }).setInputFiles(file("a.png", "casa"));
    await says("Non trovo una griglia. Non è un’immagine PNG, JPEG o WebP.");
    await app.tap(app.link("Opzioni"));
    await page.getByLabel("Aggiungi un tuo elenco").setInputFiles(file("a.txt", "1\n2\n"));
    await says("Quel file non è un elenco di parole. Ha troppo poche parole giocabili. Mettine una per riga.");
    await page.getByLabel("Apri una copia").setInputFiles(file("a.txt", "casa"));
    await says("L’elenco non è arrivato intero, o è un altro file. Non è cambiato nulla; riprova.");
    app.host.isDown = true;
    await app.open(`#list?grid=${GRID}&lang=en`);
    await says("Non riesco a caricare il dizionario. La prima volta serve una connessione.");
  });
});
