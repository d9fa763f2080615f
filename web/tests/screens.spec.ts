// Every screen, checked by axe at several sizes, in both themes and with large text. With SCREENS set to a folder, a
// picture of each is saved there.

import { expect, test } from "./app.js";
import { BOARD, ROUND_3, UNSURE_TRAY, programJson } from "./program.js";

const PHONE = { viewport: { width: 390, height: 844 } };
const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };
const LOOKS = {
  "phone-light": PHONE,
  "phone-dark": { ...PHONE, colorScheme: "dark" },
  "small-italian": { viewport: { width: 360, height: 640 }, locale: "it-IT" },
  "large-text": { viewport: { width: 375, height: 553 }, locale: "it-IT" },
  "desktop-light": DESKTOP,
  "desktop-dark": { ...DESKTOP, colorScheme: "dark" },
};

for (const [look, options] of Object.entries(LOOKS)) {
  test.describe(look, () => {
    test.use(options);

    test("no screen has a fault", async ({ app, page }) => {
      async function check(screen, sign) {
        await page.locator(sign).first().waitFor();
        if (process.env.SCREENS) await page.screenshot({ path: `${process.env.SCREENS}/${look}-${screen}.png` });
        expect.soft(await app.faults(), screen).toEqual([]);
      }
      async function visit(screen, hash, sign) {
        await app.open(hash);
        await check(screen, sign);
      }
      const onward = () => app.tap(page.locator("button.primary"), "click");

      if (look.startsWith("large-text")) {
        const tools = await page.context().newCDPSession(page);
        await tools.send("Page.enable");
        await tools.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
      }
      await page.clock.install();
      await visit("empty", "", ".cell.empty");
      await expect(page.locator("body")).toHaveCSS("font-size", look.startsWith("large-text") ? "24px" : "16px");
      await visit("no-history", "#history", "a.primary");
      await visit("unsure", `#edit?grid=${ROUND_3}&unsure=1-2.3-3`, ".unsure");
      await page.locator("input[capture]").setInputFiles(UNSURE_TRAY);
      await app.answerItalian();
      await check("close-ups", ".offer");
      await page.locator("input[type=file]").last().setInputFiles(BOARD);
      await app.tap(page.locator(".tabs a").first(), "click");
      await app.tap(page.locator(".viewer > button"), "click");
      await check("picture", "dialog img");
      await visit("follow", `#follow?grid=${ROUND_3}`, ".cell.lit");
      await app.tap(page.locator("button.clock"), "click");
      await check("menu", ".menu h2");
      await visit("glance", `#glance?grid=${ROUND_3}`, ".small-boards .cell.lit");
      await visit("list", `#list?grid=${ROUND_3}`, "button.word");
      await app.open(`#players?grid=${ROUND_3}`);
      await page.locator("textarea").first().fill("macine treni xyz mare");
      await page.locator("textarea").last().fill("mare cinerama");
      await check("players", ".player:last-child .verdicts .good");
      await visit("recent", "#recent", ".two-lines");
      await visit("notice", "#edit?grid=abc", ".notice");
      await visit("settings", "#settings", "h2");
      await visit("install", "#install", ".steps");
      await visit("licences", "#licences", "summary");
      await visit("setup", "#practise", "form.card");
      await page.locator("select").nth(2).selectOption("1");
      await page.locator("input").fill("7");
      await onward();
      await check("ready", ".centred");
      await onward();
      await page.getByRole("timer").waitFor();
      const { words } = programJson("solve", await app.grid());
      for (const word of [words[40].word, "xyz", words[3].word]) {
        await page.locator("input").fill(word);
        await onward();
      }
      await page.clock.fastForward(30_000);
      await page.locator("input").fill(words[0].word.slice(0, 4));
      await check("round", ".cell.lit");
      await page.keyboard.press("Escape");
      await check("pause", ".centred");
      await onward();
      await page.getByRole("timer").waitFor();
      await page.clock.fastForward(120_000);
      await check("review", "button.word");
      await onward();
      await check("result", "table");
      await app.tap(page.locator(".sending button"), "click");
      const challenge = new URL(await page.locator(".sending input").inputValue()).hash;
      await visit("history", "#history", ".chart");
      await app.tap(page.locator(".linked a"), "click");
      await check("past-match", ".past-round");
      await visit("challenge", challenge, ".centred .setting");
      await visit("compose", "#compose", ".cell.empty");
      await visit("own-grid", `#play?grid=${ROUND_3}`, ".preview");
      await page.locator("select").nth(2).selectOption("0");
      await onward();
      await page.locator(".centred").waitFor();
      await onward();
      await check("no-clock", ".left li");
    });
  });
}
