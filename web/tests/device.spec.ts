// Installing, and what is kept on the device.

import { readFileSync } from "node:fs";
import { expect, job, test } from "./app.js";
import { inProject } from "./program.js";

const FOLLOW = "#follow?grid=abcdefghilmnopqr";

test("the first Italian answer is small, and brings no English and no second engine", async ({ app }) => {
  await app.open(FOLLOW);
  await expect(app.totals).toContainText("58 left");
  await app.isKept();
  // The service worker fetches the licences after the answer, to keep them offline.
  const needed = app.host.sent.filter(({ name }) => !name.endsWith("licences.txt"));
  expect(needed.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(3_600_000);
  expect(app.host.sent.filter(({ name }) => name.includes("/en.") || name.includes("/plain."))).toEqual([]);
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
  await app.tap(app.link("Storico"));
  await expect(app.totals).toHaveText("2 partite: 1 vinta, 0 perse");
  await app.tap(app.link("Allenati"));
  await app.tap(app.button("Riprendi"));
  await expect(page.locator(".side strong").first()).toHaveText("54");
  await app.tap(app.link("Risolvi"));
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
    await expect(app.notices).toContainText(message);
    await app.tap(app.button("Close"));
    await app.tap(app.button("Reject"));
    await app.tap(app.button("Close"));
    await app.tap(app.link("List"));
    await expect(app.totals).toContainText("57 words");
    await app.tap(app.link("Settings"));
    await page
      .getByLabel("Add your own list")
      .setInputFiles({ name: "mine", mimeType: "text/plain", buffer: Buffer.from("fine\nlo\n") });
    await expect(page.locator(".added")).toContainText("could not be saved");
    await app.tap(app.link("Solve"));
    await expect(app.totals).toContainText("1 word,");
  });
}

test("a round that version 1 kept in its tab goes on", async ({ app, page }) => {
  const place = JSON.parse(readFileSync(inProject("tests/fixtures/format-1/browser-place.json"), "utf8"));
  await page.clock.install({ time: place.started + 40_000 });
  await app.open("icon.svg");
  await page.evaluate((value) => sessionStorage.setItem("ruzzle/1/place", value), JSON.stringify(place));
  await app.open(FOLLOW);
  await expect(app.totals).toHaveText("1 done · 22 points · 57 left");
  await expect(page.locator(".clock")).toHaveText(/^(0:|1:[012])/);
});

test("the notice of full storage goes once there is room, and nothing is lost", async ({ app, page }) => {
  await app.follow("abcdefghilmnopqr");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.makeRoom = () => (Storage.prototype.setItem = setItem);
    Storage.prototype.setItem = () => {
      throw new DOMException("refused", "QuotaExceededError");
    };
  });
  await app.tap(app.button("Reject"));
  await expect(app.notices).toContainText("Storage is full");
  await page.evaluate(() => void window.makeRoom());
  await app.tap(app.button("Done, next"));
  await expect(app.notices).toBeEmpty();
  expect((await app.stored())["ruzzle/1/corrections/it"]).toContain("reject GLEBA");
});

test("damaged data is told of, and is not written over", async ({ app, page }) => {
  await app.open();
  const damaged = { "ruzzle/1/corrections/it": "format 9\n", "ruzzle/1/history": "{", "ruzzle/1/match": '{"plan": 1}' };
  await page.evaluate((entries) => Object.assign(localStorage, entries) && null, damaged);
  await app.open(FOLLOW);
  await expect(app.notices).toContainText("rejected words cannot be read");
  await expect(app.word).toHaveText(/./);
  await app.tap(app.button("Reject"));
  await app.tap(app.link("History"));
  await expect(page.getByText("1 round is damaged")).toBeVisible();
  await app.tap(app.link("Practise"));
  await expect(app.heading("The match could not be opened")).toBeVisible();
  expect(await app.stored()).toMatchObject(damaged);
});

job("the licences are shown", async (app, page) => {
  await app.tap(app.link("Settings"));
  await app.tap(app.link("Licences"));
  for (const [title, text] of [
    ["licenses/GPL-3.0.txt", "GNU GENERAL PUBLIC LICENSE"],
    ["Rust crates", "wasm-bindgen"],
    ["Dictionaries and lexicons", "Hermit Dave"],
  ]) {
    await app.tap(page.getByText(title, { exact: true }));
    await expect(page.locator("details[open] pre", { hasText: text })).toBeVisible();
  }
});
