// The app as a user handles it. Every test also checks for page errors and for outside requests.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { Host } from "./host.js";

export { expect };

/** The app takes two taps in one place for one, unless this long lies between them. */
const UNHURRIED_MILLISECONDS = 450;

/** The page may be drawn afresh while it is measured, and is then measured again. */
async function middleOf(target) {
  let middle;
  await expect(async () => {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    middle = { x: x + width / 2, y: y + height / 2 };
  }).toPass({ timeout: 30_000 });
  return middle;
}

export class App {
  #lastTap = { x: 0, y: 0, at: 0 };

  constructor(page, host) {
    Object.assign(this, { page, host, tiles: page.locator(".cell"), notices: page.getByRole("alert") });
    Object.assign(this, { word: page.locator(".highlight strong"), totals: page.locator(".totals").first() });
  }

  open(hash = "") {
    return this.page.goto(this.host.address + hash);
  }

  /** The app in a browser that has stored nothing but the choice of Italian. */
  async onAnotherDevice(browser) {
    const context = await browser.newContext();
    await context.addInitScript(chooseItalian);
    return new App(await context.newPage(), this.host);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** Dice do not tell their language, so a photo of them asks for it. */
  answerItalian() {
    return this.tap(this.page.getByRole("dialog").getByRole("button", { name: /^Italian/ }), "click");
  }

  link(name) {
    // The tab of the settings also names the language and the rules.
    const isSettings = name === "Settings" || name === "Opzioni";
    return this.page.getByRole("link", { name: isSettings ? new RegExp(`^${name}( |$)`) : name, exact: true });
  }

  heading(name) {
    return this.page.getByRole("heading", { name });
  }

  tile([row, col]) {
    return this.page.getByRole("button", { name: new RegExp(`row ${row + 1}, column ${col + 1}`) });
  }

  /** As a careful user taps. `press` may be a click, for a screen with no touch. */
  async tap(target, press = "tap") {
    const middle = await middleOf(target);
    const last = this.#lastTap;
    if (Math.hypot(middle.x - last.x, middle.y - last.y) < 60) await this.pause();
    await target[press]();
    this.#lastTap = { ...middle, at: Date.now() };
  }

  /** Waits until another tap would not be the second half of the last. */
  pause() {
    return this.page.waitForTimeout(Math.max(0, this.#lastTap.at + UNHURRIED_MILLISECONDS - Date.now()));
  }

  /** Two taps in one place, whatever is there by the second. They carry their times, so a slow machine cannot part them. */
  doubleTap(target) {
    return this.tapRepeatedly(target, 2, 150);
  }

  async tapRepeatedly(target, times, millisecondsApart) {
    await this.pause();
    const point = await middleOf(target);
    const start = Date.now() / 1000;
    this.finger ??= await this.page.context().newCDPSession(this.page);
    for (let tap = 0; tap < times; tap++) {
      const timestamp = start + (tap * millisecondsApart) / 1000;
      await this.finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await this.finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await this.page.waitForTimeout(millisecondsApart);
    }
    this.#lastTap = { ...point, at: Date.now() };
  }

  /** All of local storage. */
  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  choose(menu, label) {
    return this.page.getByRole("combobox", { name: menu }).selectOption({ label });
  }

  /** The board as canonical text. */
  async grid() {
    const tiles = await this.tiles.evaluateAll((cells) =>
      cells.map((cell) => [...cell.querySelectorAll(".letters, .bonus")].map((part) => part.textContent).join(":")),
    );
    const side = Math.sqrt(tiles.length);
    return tiles.map((tile, at) => (at === 0 ? "" : at % side ? " " : "/") + tile).join("");
  }

  async follow(grid, words = 0) {
    await this.open(`#follow?grid=${grid}`);
    await expect(this.word).toBeVisible();
    await this.page.keyboard.type(" ".repeat(words));
    await expect(this.totals).toContainText(new RegExp(`^${words} `));
  }

  async swipe(path) {
    const boxes = await Promise.all(path.map((at) => this.tile(at).boundingBox()));
    const points = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    this.finger ??= await this.page.context().newCDPSession(this.page);
    for (const [step, point] of points.entries()) {
      await this.finger.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await this.finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Waits until the service worker has the app, and these files too. */
  async isKept(...files) {
    const hasAll = (wanted) =>
      Promise.all(wanted.map((file) => caches.match(file))).then(
        (kept) => kept.every(Boolean) && !!navigator.serviceWorker.controller,
      );
    await expect.poll(() => this.page.evaluate(hasAll, files)).toBe(true);
  }

  async goOffline() {
    await this.isKept();
    this.host.isDown = true;
    await this.page.context().setOffline(true);
    await this.page.reload();
  }

  /** Each finding of axe, whatever its weight, and anything that sticks out sideways. */
  async faults() {
    await this.page.evaluate(axe.source);
    return this.page.evaluate(async () => {
      // axe takes any `#` link below the fold for a skip link, and here those are the pages.
      const { violations } = await window.axe.run({ rules: { "skip-link": { enabled: false } } });
      const tooWide = [...document.querySelectorAll("html, main")].filter(
        (part) => part.scrollWidth > part.clientWidth,
      );
      return [
        ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        ...tooWide.map((part) => `${part.tagName} is too wide`),
      ];
    });
  }
}

function chooseItalian() {
  try {
    localStorage["ruzzle/1/language"] ??= "it";
  } catch {
    // A blank page has no storage.
  }
}

export const test = base.extend({
  /** Any other user has been asked for a language, and has chosen Italian. */
  isNewUser: [false, { option: true }],
  app: async ({ page, context, isNewUser }, use) => {
    if (!isNewUser) await context.addInitScript(chooseItalian);
    const [host, problems] = [await new Host().start(), []];
    const app = new App(page, host);
    page.on("pageerror", (error) => problems.push(error.message));
    const isExpected = (url) => url.startsWith("blob:") || url.startsWith(host.address) || url === app.mocked;
    context.on("request", (request) => isExpected(request.url()) || problems.push(request.url()));
    await use(app);
    host.stop();
    expect(problems).toEqual([]);
  },
});

/** Runs a job once online, and once offline after a reload. */
export function job(name, work, prepare = async () => {}) {
  for (const isOffline of [false, true]) {
    test(isOffline ? `${name}, offline` : name, async ({ app, page }) => {
      await app.open();
      if (isOffline) {
        await prepare(app);
        await app.goOffline();
      }
      await work(app, page);
    });
  }
}
