// The app as a user handles it. Every test also checks for page errors and for outside requests.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { Host } from "./host.js";

export { expect };

class App {
  constructor(page, host) {
    Object.assign(this, { page, host, tiles: page.locator(".cell"), notices: page.getByRole("alert") });
    Object.assign(this, { word: page.locator(".spotlight strong"), totals: page.locator(".totals").first() });
  }

  open(hash = "") {
    return this.page.goto(this.host.address + hash);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  heading(name) {
    return this.page.getByRole("heading", { name });
  }

  tile([row, col]) {
    return this.page.getByRole("button", { name: new RegExp(`row ${row + 1}, column ${col + 1}`) });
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
      const { violations } = await window.axe.run();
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

export const test = base.extend({
  app: async ({ page, context }, use) => {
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
