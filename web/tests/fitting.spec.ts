// The board and the main button on small screens, under a notice. With SCREENS set to a folder, a
// picture of each is saved there.

import { expect, test } from "./app.js";
import { ROUND_3, UNSURE_TRAY, file } from "./program.js";

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const SCREENS = {
  split: { width: 390, height: 300 },
  small: { width: 375, height: 553 },
  notched: { width: 390, height: 844, insets: { ...NO_INSETS, top: 47, bottom: 34 } },
  landscape: { width: 844, height: 390, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  keyboard: { width: 390, height: 844, insets: { ...NO_INSETS, top: 47, bottom: 34 }, keyboard: 336 },
  "small-keyboard": { width: 375, height: 553, keyboard: 260 },
};

/** A keyboard shrinks the visual viewport alone, and Chromium has no way to emulate one. */
function raiseKeyboard(pixels) {
  Object.defineProperty(visualViewport, "height", { value: innerHeight - pixels });
  visualViewport.dispatchEvent(new Event("resize"));
}

/** Each of the wanted parts that is out of view, cut off or covered, and whatever runs off the side. */
function hiddenParts([wanted, view]) {
  const notice = document.querySelector(".notice:last-child").getBoundingClientRect();
  const faults = [];
  for (const part of document.querySelectorAll(`${wanted}, .notice:last-child`)) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const isInside = left >= view.left && top >= view.top && right <= view.right && bottom <= view.bottom;
    const isUnderTheNotice = left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top;
    const spots = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
    const isCutOff = !spots.every((spot) => part.contains(spot));
    if (!isInside || isCutOff || (isUnderTheNotice && !part.matches(".notice")))
      faults.push(part.outerHTML.slice(0, 60));
  }
  const main = document.querySelector("main");
  const page = main.getBoundingClientRect();
  if (notice.bottom > page.top && notice.top < page.bottom) faults.push("the notice lies over the page");
  if (main.scrollWidth > main.clientWidth) faults.push("the page is too wide");
  return faults;
}

for (const [screen, { width, height, insets = NO_INSETS, keyboard = 0 }] of Object.entries(SCREENS)) {
  for (const locale of ["it-IT", "en-GB"]) {
    test.describe(`${screen} in ${locale}`, () => {
      test.use({ viewport: { width, height }, locale });

      test("the board and the main button are wholly in view", async ({ app, page }) => {
        const view = {
          left: insets.left,
          top: insets.top,
          right: width - insets.right,
          bottom: height - (keyboard || insets.bottom),
        };
        const picture = async (name) => {
          const clip = { x: 0, y: 0, width, height: height - keyboard };
          if (process.env.SCREENS)
            await page.screenshot({ path: `${process.env.SCREENS}/${screen}-${locale}-${name}.png`, clip });
        };
        async function check(name, wanted, leastSide = 150) {
          await page.locator(wanted.split(",")[0]).first().waitFor();
          await picture(name);
          // Each of these brings a notice.
          await page.evaluate(() => {
            const data = new DataTransfer();
            data.items.add(new File(["no picture"], "a.png"));
            const isPractice = location.hash === "#practise";
            if (isPractice) void Promise.reject(new Error("a fault"));
            else dispatchEvent(new ClipboardEvent("paste", { clipboardData: data }));
          });
          await expect(app.notices).toContainText(/PNG|wrong|funzionato/);
          await picture(`${name}-notice`);
          expect.soft(await page.evaluate(hiddenParts, [wanted, view]), name).toEqual([]);
          expect.soft((await page.locator(".board").first().boundingBox()).width, name).toBeGreaterThan(leastSide);
        }

        const tools = await page.context().newCDPSession(page);
        await tools.send("Emulation.setSafeAreaInsetsOverride", { insets });
        await app.open("#settings");
        await page
          .locator("input[type=file]")
          .nth(1)
          .setInputFiles(
            file(`${"lunghissimo".repeat(8)}.txt`, "macinerei\nrimacinai\ncinerama\nmacinare\nmacine\ntreni\nmare"),
          );
        await expect(page.locator(".added")).toBeVisible();
        expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
        if (keyboard) await page.evaluate(raiseKeyboard, keyboard);

        await app.open(`#follow?grid=${ROUND_3}`);
        await check("follow", ".cell.lit, .cell, .highlight strong, .thumb button, .clock, .tabs a");
        await app.tap(app.button(/^(Reject|Scarta)$/));
        await expect(app.notices).toContainText("MACINEREI");
        expect.soft(await page.evaluate(hiddenParts, [".cell, .thumb button", view]), "undo").toEqual([]);
        await page.locator("button.clock").dispatchEvent("click");
        await picture("menu");
        await expect(app.button(/^(Restore|Ripristina) MACINEREI/)).toBeInViewport({ ratio: 1 });
        await app.tap(app.button(/^(Restore|Ripristina) MACINEREI/));
        await app.open(`#glance?grid=${ROUND_3}`);
        await check("glance", ".small-boards .board, button.primary", 50);
        await app.open(`#edit?grid=${ROUND_3}`);
        await check("edit", ".editor .cell, .keys button, form .primary");
        await app.open(`#edit?grid=${"abcdef".repeat(6)}`);
        await check("edit-6x6", ".cell:nth-child(36), .cell, .keys button, form .primary");
        if (!keyboard) {
          await page.locator("input[capture]").setInputFiles(UNSURE_TRAY);
          await app.answerItalian();
          await check("unsure", ".offer, .editor .cell, .keys button, form .primary");
          await app.open(`#list?grid=${ROUND_3}`);
          await check("list", ".cell.lit, .cell, .highlight strong");
        }

        await page.evaluate(() => localStorage.removeItem("ruzzle/1/list/it"));
        await app.open("#practise");
        await app.tap(page.locator("form.card button.primary"));
        await app.tap(page.locator(".centred button.primary"));
        await check("practice", ".round .cell, button.primary");
      });
    });
  }
}
