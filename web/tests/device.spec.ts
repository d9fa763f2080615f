// Installing, updating, and what is kept on the device.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { expect, job, test } from "./app.js";
import { inProject } from "./program.js";

const FOLLOW = "#follow?grid=abcdefghilmnopqr";

test("the first Italian answer is small, and brings no English", async ({ app }) => {
  await app.open(FOLLOW);
  await expect(app.totals).toContainText("58 left");
  const total = () => app.host.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  const forTheAnswer = total();
  await app.isKept();
  const files = readdirSync(inProject("web/dist"), { recursive: true }).map((name) =>
    statSync(inProject(`web/dist/${name}`)),
  );
  const whole = files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
  console.log(`${forTheAnswer} bytes for the first answer, ${total()} to be kept offline, ${whole} in web/dist`);
  expect(total()).toBeLessThanOrEqual(3_500_000);
  expect(whole).toBeLessThanOrEqual(7_000_000);
  expect(app.host.sent.filter(({ name }) => name.includes("/en."))).toEqual([]);
});

test("it can be installed", async ({ app, playwright, launchOptions }, { outputDir }) => {
  // A private window never installs anything.
  const browser = await playwright.chromium.launchPersistentContext(outputDir, launchOptions);
  const page = await browser.newPage();
  await page.goto(app.host.address);
  const tools = await browser.newCDPSession(page);
  expect((await tools.send("Page.getAppManifest")).manifest.startUrl).toBe(app.host.address);
  expect((await tools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await browser.close();
});

test("a new version replaces the old one, and keeps the data and English", async ({ app, page }) => {
  await app.open(`${FOLLOW}&lang=en`);
  await app.isKept("module/en.dict.pack", "module/en.lexicon.pack");
  await expect(app.word).toBeVisible();
  await app.button("Reject").tap();
  const [left] = (
    await app
      .button(/^Restore/)
      .waitFor()
      .then(() => app.totals.textContent())
  ).match(/\d+ left/);
  const [old] = await page.evaluate(() => caches.keys());

  const changes = { "service-worker.js": [old.slice(-16), "newer"], "index.html": ["<body>", '<body id="newer">'] };
  app.host.change = (name, bytes) => (changes[name] ? Buffer.from(String(bytes).replace(...changes[name])) : bytes);
  await page.reload();
  await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()));
  await app.button("Update").tap();
  await expect(page.locator("#newer")).toBeVisible();
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([old.slice(0, -16) + "newer"]);
  await app.goOffline();
  await expect(app.totals).toContainText(left);
});

test("what version 1 stored opens whole", async ({ app, page }) => {
  const stored = JSON.parse(readFileSync(inProject("tests/fixtures/format-1/browser-storage.json"), "utf8"));
  const dictionary = [...readFileSync(inProject("tests/fixtures/format-1/italian.dict"))];
  await app.open("icon.svg");
  await page.evaluate(
    async ([entries, bytes]) => {
      Object.entries(entries).forEach(([key, value]) => localStorage.setItem(key, value));
      const opening = indexedDB.open("ruzzle", 1);
      opening.addEventListener("upgradeneeded", () =>
        opening.result.createObjectStore("lists").put(new Uint8Array(bytes), ["it", "mie.txt"]),
      );
      await new Promise((resolve) => opening.addEventListener("success", resolve));
    },
    [stored, dictionary],
  );

  await app.open("#settings");
  await expect(page.locator("option:checked")).toHaveText(["Italiano", "Italiano · mie.txt", "Boggle"]);
  await expect(app.button("Ripristina CASO")).toBeVisible();
  await app.link("Storico").tap();
  await expect(app.totals).toHaveText("2 partite: 1 vinta, 0 perse");
  await app.link("Allenati").tap();
  await app.button("Riprendi").tap();
  await expect(page.locator(".side strong").first()).toHaveText("54");
  await app.link("Risolvi").tap();
  await expect(app.tiles).toHaveCount(9);
  await app.open("#list?grid=caseromit");
  await expect(app.totals).toHaveText("4 parole, 4 punti");
});

for (const [name, message] of [
  ["SecurityError", "blocks storage"],
  ["QuotaExceededError", "Storage is full"],
]) {
  test(`storage that fails with ${name} is told of, and the app goes on`, async ({ app, page }) => {
    await page.addInitScript((type) => {
      const refuse = () => {
        throw new DOMException("refused", type);
      };
      if (type === "SecurityError")
        ["localStorage", "indexedDB"].forEach((key) => Object.defineProperty(window, key, { get: refuse }));
      else Storage.prototype.setItem = IDBObjectStore.prototype.put = refuse;
    }, name);
    await app.open(FOLLOW);
    await expect(app.word).toHaveText(/./);
    await app.button("Reject").tap();
    await expect(app.notices).toContainText(message);
    await app.button("Close").tap();
    await app.link("List").tap();
    await expect(app.totals).toContainText("57 words");
    await app.link("Settings").tap();
    await page
      .getByLabel("Add your own list")
      .setInputFiles({ name: "mine", mimeType: "text/plain", buffer: Buffer.from("fine\nlo\n") });
    await expect(app.notices).toContainText("could not be saved");
    await app.link("Solve").tap();
    await expect(app.totals).toContainText("1 word,");
  });
}

test("damaged data is told of, and is not written over", async ({ app, page }) => {
  await app.open();
  const damaged = { "ruzzle/1/corrections/it": "format 9\n", "ruzzle/1/history": "{", "ruzzle/1/match": '{"plan": 1}' };
  await page.evaluate((entries) => Object.assign(localStorage, entries) && null, damaged);
  await app.open(FOLLOW);
  await expect(app.notices).toContainText("rejected words cannot be read");
  await expect(app.word).toHaveText(/./);
  await app.button("Reject").tap();
  await app.link("History").tap();
  await expect(page.getByText("1 round is damaged")).toBeVisible();
  await app.link("Practise").tap();
  await expect(app.heading("The match could not be opened")).toBeVisible();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(damaged);
});

job("the licences are shown", async (app, page) => {
  await app.link("Settings").tap();
  await app.link("Licences").tap();
  for (const [title, text] of [
    ["licenses/GPL-3.0.txt", "GNU GENERAL PUBLIC LICENSE"],
    ["Rust crates", "wasm-bindgen"],
    ["Dictionaries and lexicons", "Hermit Dave"],
  ]) {
    await page.getByText(title, { exact: true }).tap();
    await expect(page.locator("details[open] pre", { hasText: text })).toBeVisible();
  }
});
