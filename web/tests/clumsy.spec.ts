// Hundreds of random slips during a round. SEEDS chooses other runs, as in `SEEDS=2,3`.

import { expect, test } from "./app.js";
import { ROUND_3 } from "./program.js";
import { seeded } from "./random.js";

const STEPS = 300;
const STEPS_BETWEEN_CHECKS = 25;
/** These ask for a change on purpose, download a file, or open something of the browser's own. */
const DELIBERATE =
  "select, label.button, .menu .card > button, form.card button, .card .even button, a[href='#licences'], a[href='#recent'], a[target]";

/** Notes, where a reload leaves it, each word that is drawn large and each count of words done. */
function watchTheScreen() {
  const note = () => {
    const word = document.querySelector(".highlight strong")?.textContent;
    if (word) sessionStorage[`shown ${word.normalize("NFD").replace(/\p{M}/gu, "")}`] = true;
    const done = document.querySelector(".facts .totals")?.textContent.match(/^\d+/);
    if (done) sessionStorage.done = done[0];
  };
  new MutationObserver(note).observe(document, { childList: true, subtree: true, characterData: true });
}

/** The middle of each thing that a finger could land on now. */
function targets(deliberate) {
  const points = [];
  for (const target of document.querySelectorAll("a, button")) {
    const { x, y, width, height } = target.getBoundingClientRect();
    const point = {
      x: x + width / 2,
      y: y + height / 2,
      isMinor: target.matches(".cell, .word, header a:not(.solve)"),
    };
    const isOnTop = target.contains(document.elementFromPoint(point.x, point.y));
    if (isOnTop && !target.matches(deliberate)) points.push(point);
  }
  return points;
}

for (const seed of process.env.SEEDS?.split(",").map(Number) ?? [1]) {
  test(`the round outlasts ${STEPS} slips, with seed ${seed}`, async ({ app, page }) => {
    test.setTimeout(600_000);
    const random = seeded(seed);
    await page.addInitScript(watchTheScreen);
    await app.follow(ROUND_3, 10);
    const latestRound = async () => JSON.parse((await app.stored())["ruzzle/1/rounds"])[0];
    const { started } = await latestRound();
    const finger = await page.context().newCDPSession(page);
    let leastDone = 10;

    async function touch(times) {
      const all = await page.evaluate(targets, DELIBERATE);
      // Otherwise most taps would be on tiles, or away from the round.
      const isMinorToo = random() < 0.2;
      const points = all.filter((point) => isMinorToo || !point.isMinor);
      const { x, y } = points[Math.floor(random() * points.length)] ?? { x: 5, y: 5 };
      const label = await page.evaluate(([left, top]) => document.elementFromPoint(left, top).textContent, [x, y]);
      if (label === "Back") leastDone -= page.url().includes("#glance") ? 6 : 1;
      const start = Date.now() / 1000;
      for (let tap = 0; tap < times; tap++) {
        const timestamp = start + 0.1 * tap;
        await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
        await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
        await page.waitForTimeout(100);
      }
    }

    async function returnToTheRound() {
      await page.waitForTimeout(500);
      await page.keyboard.press("Escape");
      // As from the home screen, and then by the Solve tab.
      await page.goto(app.host.address);
      await page.locator("main.split").waitFor();
      await app.tap(app.link("Solve"));
      if (await app.link("One by one").isVisible()) await app.tap(app.link("One by one"));
      else await app.tap(app.link("Back to the round"));
      await expect(page.locator(".facts .totals")).toHaveText(/./);
    }

    for (let step = 1; step <= STEPS; step++) {
      const chance = random();
      if (chance < 0.55) await touch(1);
      else if (chance < 0.8) await touch(2);
      else if (chance < 0.93) await page.goBack();
      else await page.reload();
      // Back may lead out of the app, which is then opened again.
      if (!page.url().startsWith(app.host.address)) await page.goto(app.host.address);
      await page.locator("main h1").waitFor({ state: "attached" });
      if (step % STEPS_BETWEEN_CHECKS !== 0) continue;

      await page.waitForTimeout(500);
      const lastSeen = Number(await page.evaluate(() => sessionStorage.done));
      await returnToTheRound();
      const done = Number((await app.totals.textContent()).match(/^\d+/));
      expect(done).toBeGreaterThanOrEqual(leastDone);
      // A step whose page was left at once is stored, but was never drawn.
      expect(Math.abs(done - lastSeen)).toBeLessThanOrEqual(6);
      leastDone = done;
      expect(await latestRound()).toMatchObject({ first: ROUND_3, started });
      const [minutes, seconds] = (await page.locator(".clock").textContent()).split(":").map(Number);
      expect(Math.abs(60 * minutes + seconds - Math.max(0, 120 - (Date.now() - started) / 1000))).toBeLessThan(10);
    }

    const corrections = (await app.stored())["ruzzle/1/corrections/it"];
    const rejected = [...corrections.matchAll(/^reject (.*)/gm)].map(([, word]) => `shown ${word}`);
    expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual(expect.arrayContaining(rejected));
  });
}
