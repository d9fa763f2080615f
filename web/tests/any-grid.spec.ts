// Playing a grid of one's own, sending it to a friend, and opening it from the history.

import { readFileSync } from "node:fs";
import { App, expect, job, test } from "./app.js";
import { BOARD, ROUND_3, inProject, programJson } from "./program.js";

const say = (page, keys) => page.getByLabel("Or type a word").pressSequentially(keys);
const storedBefore = () => JSON.parse(readFileSync(inProject("tests/fixtures/format-1/browser-storage.json"), "utf8"));

async function withHistory(app) {
  await app.open("icon.svg");
  await app.page.evaluate(
    (history) => localStorage.setItem("ruzzle/1/history", history),
    storedBefore()["ruzzle/1/history"],
  );
  await app.open("#history");
}

async function linkToSend(app) {
  await app.tap(app.button("Challenge a friend"));
  return app.page.getByLabel("The link for your friend").inputValue();
}

job("a typed grid with no clock is left, taken up and finished", async (app, page) => {
  const { words } = programJson("solve", "caseromit", "--common", "--min-length", 5, "--sort", "length");
  await app.tap(app.link("Practise"));
  await app.tap(app.link("Play a grid of your own"));
  await app.choose("Size", "3×3");
  await page.getByLabel("Type the letters").fill("caseromit");
  await app.tap(app.button("Play"));
  for (const [menu, label] of Object.entries({ Time: "No clock", Words: "Common words", Length: "5+ letters" }))
    await app.choose(menu, label);
  await app.tap(app.button("New match"));
  await app.tap(app.button("Start"));
  await expect(page.getByRole("timer")).toHaveText(`${words.length} to find`);
  await expect(page.locator(".left li").first()).toHaveText(
    `5 let. ${words.filter(({ word }) => word.length === 5).length}`,
  );
  await say(page, `${words[0].word} caro `);
  await expect(page.locator(".highlight p")).toHaveText("CARO: too short");
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(`${words.length - 1} to find`);

  await app.tap(app.button("Pause"));
  await app.tap(app.button("Leave it for later"));
  await page.reload();
  await expect(page.locator("label:visible option:checked")).toHaveText([
    "3×3",
    "No clock",
    "Common words",
    "5+ letters",
  ]);
  await app.tap(app.button("Go on"));
  await say(
    page,
    words
      .slice(1)
      .map(({ word }) => `${word} `)
      .join(""),
  );
  await expect(page.getByText(`You found ${words.length} of ${words.length} words`)).toBeVisible();
  await app.tap(app.button("Result"));
  await expect(app.heading("Finished")).toBeVisible();
});

test("a picture is played without its words being shown, and so is the grid just solved", async ({ app, page }) => {
  await app.open("#compose");
  await page.getByLabel("Screenshot", { exact: true }).setInputFiles(BOARD);
  await expect.poll(() => app.grid()).toBe(ROUND_3);
  await app.tap(app.button("Play"));
  await app.tap(app.button("New match"));
  await app.tap(app.button("Start"));
  await say(page, "macinerei ");
  await expect(page.locator(".highlight p")).toHaveText("MACINEREI: 265 points");

  await app.open("#list?grid=caseromit");
  await app.tap(app.link("Play this grid"));
  await app.tap(app.button("New match"));
  await app.tap(app.button("Start"));
  await expect.poll(() => app.grid()).toBe("C A S/E R O/M I T");
  expect(JSON.parse((await app.stored())["ruzzle/1/shelf"])[0].plan.grids).toEqual([ROUND_3]);
});

test("a challenge gives the same match in an empty browser, and both scores", async ({ app, page, browser }) => {
  /** Plays the best word of each round, or none, and gives the grids. */
  async function play(player, isTrying) {
    const grids = [];
    for (const onward of ["Next round", "Next round", "Result"]) {
      await player.tap(player.button("Start"));
      await expect(player.page.getByRole("timer")).toHaveText(/^0:[123]/);
      grids.push(await player.grid());
      const [best] = programJson("solve", grids.at(-1), "--lang", "en", "--rules", "wordament", "--common").words;
      await say(player.page, isTrying ? `${best.word} ` : "tea ");
      await expect(player.page.locator(".highlight p")).toContainText(isTrying ? `${best.score} points` : "too short");
      await player.page.clock.fastForward(31_000);
      await player.tap(player.button(onward));
    }
    return grids;
  }
  await page.clock.install();
  await app.open("#settings");
  await app.choose("Dictionary", "English · built in");
  await app.choose("Rules", "Wordament");
  await app.tap(app.link("Practise"));
  for (const [menu, label] of Object.entries({ Time: "0:30", Words: "Common words", Length: "4+ letters" }))
    await app.choose(menu, label);
  await page.getByLabel("Seed").fill("7");
  await app.tap(app.button("New match"));
  const grids = await play(app, true);
  const score = await page.getByRole("row").last().getByRole("cell").nth(2).textContent();
  const link = await linkToSend(app);

  const friend = new App(await (await browser.newContext()).newPage(), app.host);
  await friend.page.clock.install();
  await friend.page.goto(link);
  await expect(friend.page.getByText("3 grids · 0:30 · Common words · 4+ letters")).toBeVisible();
  await friend.tap(friend.button("Take the challenge"));
  expect(await play(friend, false)).toEqual(grids);
  await expect(friend.heading("You lose")).toBeVisible();
  await expect(friend.totals).toHaveText(`You 0 · Friend ${score}`);
  await friend.page.context().close();
});

test("a link of format 1 opens, and a damaged one gets a plain message", async ({ app, page }) => {
  await withHistory(app);
  await app.tap(page.getByRole("row").last().getByRole("link"));
  const hash = new URL(await linkToSend(app)).hash;
  await app.open(readFileSync(inProject("tests/fixtures/format-1/challenge.txt"), "utf8").trim());
  await expect(app.totals).toHaveText("Your friend scored 102 points.");
  for (const damaged of [
    hash.slice(0, -1),
    hash.slice(0, 40),
    `${hash.slice(0, 70)}${hash[70] === "A" ? "B" : "A"}${hash.slice(71)}`,
    "#challenge",
  ]) {
    await app.open("#history");
    await app.open(damaged);
    await expect(page.getByText("This link is damaged or cut short")).toBeVisible();
  }
});

test("a row of the history opens its match, to play again or to remove", async ({ app, page }) => {
  await withHistory(app);
  await app.tap(page.getByRole("row").last());
  await expect(app.heading(/won/)).toBeVisible();
  await expect(page.locator(".board")).toHaveCount(2);
  await app.tap(app.button("Play again"));
  await expect(app.heading("Round 1 of 2")).toBeVisible();
  await app.tap(app.button("Start"));
  await expect.poll(() => app.grid()).toBe("C A S/E R O/M I T");

  await app.tap(app.link("History"));
  await app.tap(page.getByRole("row").last());
  page.once("dialog", (dialog) => dialog.accept());
  await app.tap(app.button("Remove this match"));
  await expect(app.totals).toHaveText("1 match: 0 won, 0 lost");
});
