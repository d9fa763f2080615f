// The seven languages, and how the app comes to use one.

import { expect, test } from "./app.js";
import { outside } from "./program.js";

const SPANISH = "#list?grid=niño casa gato rles&lang=es";
const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
const tab = (app) => app.link("Settings");

test("a language is loaded only when it is chosen, and then works offline", async ({ app, page, context }) => {
  const files = new Set();
  context.on("request", (request) => files.add(request.url().split("/").at(-1)));
  await app.open(SPANISH);
  await app.isKept("module/es.dict.pack", "module/es.lexicon.pack");
  expect([...files].filter((name) => /^(en|de|fr|nl|pt)\.|\.set$/.test(name))).toEqual([]);
  await app.goOffline();
  await page.getByRole("searchbox").fill("niño");
  await expect(page.locator(".word-list")).toContainText("NIÑO");
  await expect(tab(app)).toContainText("ES · Ruzzle");
});

test("every page names the language and the rules", async ({ app }) => {
  await app.open("#settings");
  await app.choose("Dictionary", "Dutch · built in");
  await app.choose("Rules", "Word Blitz");
  for (const page of ["edit", "practise", "history", "recent", "licences"]) {
    await app.open(`#${page}`);
    await expect(tab(app)).toContainText("NL · Word Blitz");
  }
});

test("a list is taken in its own language, and so is a compiled dictionary", async ({ app, page }) => {
  await app.open("#settings");
  const add = (...parts) => page.getByLabel("Add your own list").setInputFiles(file(...parts));
  await add("mis.txt", "niño\ncasa\ngato\nmujer\nventana\n");
  await expect(page.locator(".added")).toContainText("Its language is Spanish.");
  await expect(tab(app)).toContainText("ES");
  const module = await import("../dist/module/index.js");
  await module.start();
  await add("mots.dict", module.compileList(Buffer.from("zzz"), "fr").bytes);
  await expect(page.locator(".added")).toContainText("Its language is French.");
});

test("English has ENABLE2K as its published list", async ({ app, page }) => {
  await app.open("#settings");
  await app.choose("Dictionary", "English · built in");
  await expect(page.getByText("ENABLE2K")).toBeVisible();
  await page.getByLabel("Open a copy").setInputFiles(outside("RUZZLE_REFERENCE", "enable2k.txt.gz"));
  await expect(page.locator(".added")).toContainText("enable2k is now in use, with 173,528 words");
});

test.describe("a new user", () => {
  test.use({ isNewUser: true, locale: "fr-CA" });

  test("is asked once, with the browser's language and Italian first", async ({ app, page }) => {
    await app.open("#practise");
    await expect(app.heading("Which language")).toBeVisible();
    await app.tap(app.link("Solve"));
    const choices = page.locator(".choices button");
    await expect(choices).toHaveText(["French", "Italian", "English", "German", "Spanish", "Dutch", "Portuguese"]);
    expect(await app.faults()).toEqual([]);
    await app.tap(app.button("French"));
    await expect(app.tiles).toHaveCount(16);
    await page.reload();
    await expect(app.tiles).toHaveCount(16);
    await expect(tab(app)).toContainText("FR");
  });

  test("is still asked after following a link to a grid", async ({ app }) => {
    await app.follow("cas ero mit&lang=it");
    await app.tap(app.link("New"));
    await expect(app.heading("Which language")).toBeVisible();
  });

  test("is not someone who has stored something with an earlier version", async ({ app, context }) => {
    await context.addInitScript(() => location.host && localStorage.setItem("ruzzle/1/side", "5"));
    await app.open();
    await expect(app.tiles).toHaveCount(25);
    await expect(tab(app)).toContainText("IT");
  });
});

test.describe("a new user with an Italian browser", () => {
  test.use({ isNewUser: true, locale: "it-CH" });

  test("gets Italian", async ({ app, page }) => {
    await app.open();
    await expect(app.tiles).toHaveCount(16);
    await expect(page.locator("header small")).toHaveText("IT · Ruzzle");
  });
});
