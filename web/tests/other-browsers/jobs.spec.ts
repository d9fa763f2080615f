// The app's main jobs in Firefox and in WebKit. With SCREENS set to a folder, pictures are saved there.

import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { Host } from "../host.js";
import { BOARD, ROUND_3, UNSURE_TRAY, inPace, inProject, programJson } from "../program.js";
import { firefox, webkit } from "./drivers.js";

const words = inPace(ROUND_3);

class App {
  constructor(browser, host, name) {
    Object.assign(this, { browser, host, name });
  }

  open(hash = "") {
    return this.browser.open(this.host.address + hash);
  }

  texts(selector) {
    return this.browser.run(
      (wanted) => [...document.querySelectorAll(wanted)].map((part) => part.textContent),
      selector,
    );
  }

  /** A page that is loading cannot be asked, and is asked again. */
  shows(selector, text) {
    return expect(async () => expect((await this.texts(selector)).join(" ")).toContain(text)).toPass({
      timeout: 60_000,
    });
  }

  async press(label) {
    await this.shows("a, button", label);
    // Otherwise it could be taken for half of a double tap.
    await sleep(450);
    await this.browser.click(`//*[self::a or self::button][.="${label}"]`);
  }

  async choose(label) {
    await this.shows("option", label);
    await this.browser.run((wanted) => {
      const option = [...document.querySelectorAll("option")].find((one) => one.textContent === wanted);
      option.selected = true;
      option.parentElement.dispatchEvent(new Event("change"));
    }, label);
  }

  async reload() {
    await this.browser.run(() => {
      document.body.replaceChildren();
      setTimeout(() => location.reload());
    });
    await this.shows("header", "Solve");
  }

  async chooseFile(label, bytes) {
    await this.shows("label", label);
    await this.browser.run(
      (wanted, content) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(content)], "file"));
        const input = [...document.querySelectorAll("label")].find((one) => one.textContent === wanted).control;
        input.files = data.files;
        input.dispatchEvent(new Event("change"));
      },
      label,
      [...bytes],
    );
  }

  /** The board and the main button are large, uncut, and inside the window. */
  async fits(screen) {
    const fitting = () =>
      this.browser.run(() =>
        [".board", "main > .panel .primary"].map((selector) => {
          const { left, top, right, bottom, width } = document.querySelector(selector).getBoundingClientRect();
          const room = document.querySelector(selector).parentElement.getBoundingClientRect();
          return (
            width > 60 &&
            bottom <= room.bottom + 1 &&
            left >= 0 &&
            top >= 0 &&
            right <= innerWidth &&
            bottom <= innerHeight
          );
        }),
      );
    await expect.poll(fitting, { message: screen }).toEqual([true, true]);
    if (process.env.SCREENS)
      writeFileSync(`${process.env.SCREENS}/${this.name}-${screen}.png`, await this.browser.screenshot());
  }
}

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  const test = base.extend({
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    app: async ({}, use) => {
      const [host, browser] = [await new Host().start(), await launch()];
      const app = new App(browser, host, name);
      await app.open();
      await app.press("Italian");
      await app.shows("h1", "Enter the grid");
      await use(app);
      await browser.close();
      host.stop();
    },
  });

  test(`${name}: a grid is typed and followed, and the round outlasts Back and a reload`, async ({ app }) => {
    await app.browser.type("//form/input", "z3lte2we2l inri i3wa2wmu ac3laz");
    await app.fits("edit");
    await app.browser.click("//form/button[@class='primary']");
    await app.shows(".highlight strong", words[0].spelling);
    await app.fits("follow");
    await app.press("Done, next");
    await app.press("Reject");
    await app.shows("#notices", `${words[1].word} is rejected`);
    await app.press("Undo");
    await app.press("New");
    await app.shows("h1", "Enter the grid");
    await app.browser.run(() => history.back());
    await app.shows(".totals", "1 done");
    await app.reload();
    await app.shows(".highlight strong", words[1].spelling);
    await app.press("By six");
    await app.shows(".small-boards", words[6].spelling);
    await app.fits("glance");
    await app.press("List");
    await app.shows(".totals", "312 words, 16,503 points");
  });

  test(`${name}: a screenshot is read with the host gone`, async ({ app }) => {
    await expect.poll(() => app.browser.run(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
    app.host.isDown = true;
    await app.reload();
    await app.chooseFile("Screenshot", readFileSync(BOARD));
    await app.shows(".highlight strong", words[0].spelling);
  });

  test(`${name}: a photo of dice is read, and a player's word is scored`, async ({ app }) => {
    await app.chooseFile("Camera", readFileSync(UNSURE_TRAY));
    await app.shows("dialog", "Italian");
    await app.press("Italian");
    await app.shows(".close-ups", "Z");
    await app.fits("close-ups");
    await app.press("Players");
    await app.browser.type("//textarea", "rito ");
    await app.shows(".verdicts", "RITO");
  });

  test(`${name}: a backup is imported, and its list, history and round are there`, async ({ app }) => {
    await app.open("#settings");
    await app.chooseFile("Import", readFileSync(inProject("tests/fixtures/format-1/browser-backup.json")));
    await app.shows("#notices", "was added");
    await app.reload();
    await app.press("History");
    await app.shows(".totals", "2 matches");
    await app.open("#recent");
    await app.press("ZTEE INRI IAMU ACAZ");
    await app.shows(".totals", "3 done");
    await app.open("#settings");
    await app.choose("Italian · mie.txt");
    await app.open("#list?grid=caseromit");
    await app.shows(".totals", "2 words");
  });

  test(`${name}: a word is played in a match`, async ({ app }) => {
    const [grid] = programJson("generate", "--seed", 7, "--round", 1, "--min-words", 128).grids;
    const [{ word, score }] = programJson("solve", grid).words;
    await app.open("#practise");
    await app.shows("form", "Seed");
    await app.browser.type("//form//input", "7");
    await app.press("New match");
    await app.press("Start");
    await app.shows("button", "Send");
    await app.browser.type("//form/input", word);
    await app.press("Send");
    await app.shows(".highlight", `${word}: ${score} points`);
    await app.fits("practice");
  });
}
