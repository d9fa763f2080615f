import { readFileSync } from "node:fs";
import { expect, job, test } from "./app.js";
import { BOARD, ROUND_3, programJson, smudgedBoard } from "./program.js";

const solved = (...flags) => programJson("solve", ROUND_3, "--details", ...flags);
const spellings = (answer) => answer.words.map((word) => word.spelling);
const listed = (page) =>
  page
    .locator(".word-list .spelling")
    .allTextContents()
    .then((words) => words.map((word) => word.replace("*", "")));
const picture = (page) => page.getByLabel("Screenshot", { exact: true });

job("a grid is typed, and its words are followed", async (app, page) => {
  await page.getByLabel("Type the letters").pressSequentially("ztex");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("einriiamuaca");
  await app.tap(app.button("Solve"));
  await expect(page.getByText("1 cell is still empty")).toBeVisible();
  await page.keyboard.type("z");
  for (const [at, bonus] of [
    [[0, 0], "TL"],
    [[0, 2], "DW"],
    [[0, 3], "DL"],
    [[2, 0], "TW"],
    [[2, 1], "DW"],
    [[3, 1], "TL"],
  ]) {
    await app.tap(app.tile(at));
    await app.tap(app.button(new RegExp(`^${bonus}`)));
  }
  expect(await app.grid()).toBe(ROUND_3);
  await app.tap(app.button("Solve"));

  const { words } = solved("--sort", "pace");
  await expect(app.word).toHaveText(words[0].spelling);
  await expect(page.locator(".cell.lit")).toHaveCount(words[0].path.length);
  for (const name of ["Done, next", "Skip", "Done, next", "Back"]) await app.tap(app.button(name));
  await expect(app.word).toHaveText(words[2].spelling);
  await expect(app.totals).toHaveText(`1 done · ${words[0].score} points · ${words.length - 2} left`);

  await app.tap(app.button("Reject"));
  await app.tap(app.button("Undo"));
  await expect(app.word).toHaveText(words[2].spelling);
  await page.waitForTimeout(450);
  await app.tap(app.button("Reject"));
  await expect(app.word).toHaveText(words[3].spelling);
  await page.reload();
  await expect(app.totals).toHaveText(`1 done · ${words[0].score} points · ${words.length - 3} left`);
  await app.tap(app.button("Reject"));
  await page.keyboard.press("Space");
  await expect(app.totals).toContainText("2 done");
  await app.tap(app.link("Settings"));
  for (const { word } of [words[2], words[3]]) await app.tap(app.button(`Restore ${word}`));
  await app.tap(app.link("Solve"));
  await expect(app.totals).toContainText(`${words.length - 3} left`);
});

job("the list is browsed, searched and filtered", async (app, page) => {
  const shows = (...flags) => expect.poll(() => listed(page)).toEqual(spellings(solved(...flags)).slice(0, 120));
  await app.open(`#list?grid=${ROUND_3}`);
  await shows();
  await app.tap(app.button("More words"));
  expect(await listed(page)).toHaveLength(240);
  await page.getByRole("searchbox").fill("c?n*");
  await shows("--matching", "c?n*");
  await page.getByRole("searchbox").fill("7");
  await expect(app.totals).toContainText("Search with letters");
  await page.getByRole("searchbox").fill("r");
  await app.tap(app.button("Common only"));
  await app.tap(app.tile([2, 2]));
  await app.choose("Length", "5+ letters");
  await app.choose("Order", "A to Z");
  const flags = ["--matching", "*r*", "--common", "--through", "2,2", "--min-length", "5", "--sort", "word"];
  await shows(...flags);

  const second = solved(...flags).words[1];
  await app.tap(page.locator("button.word").nth(1));
  await expect(app.word).toHaveText(second.spelling);
  await app.tap(app.button("Reject"));
  await expect.poll(() => listed(page)).not.toContain(second.spelling);
  await app.tap(app.button("Undo"));
  await shows(...flags);
});

job("a screenshot is chosen, and its unsure cell mended", async (app, page) => {
  const smudged = await smudgedBoard(page);
  await picture(page).setInputFiles({
    name: "cut.png",
    mimeType: "image/png",
    buffer: Buffer.from(smudged.slice(0, 999)),
  });
  await expect(app.notices).toContainText("damaged");
  await picture(page).setInputFiles({ name: "shot.png", mimeType: "image/png", buffer: Buffer.from(smudged) });
  await expect(page.getByText("Check 1 tile")).toBeVisible();
  await app.tap(app.button("Compare"));
  await expect(page.getByRole("dialog").getByRole("img")).toHaveJSProperty("naturalWidth", 450);
  await app.tap(app.button("Close"));
  await page.reload();
  await app.tap(app.button(/row 2, column 3, unsure/));
  await page.keyboard.type("r");
  await expect(page.locator(".unsure")).toHaveCount(0);
  await app.tap(app.button("Solve"));
  await expect(app.totals).toContainText("312 left");
  expect(await app.grid()).toBe(ROUND_3);
});

job("a screenshot is pasted or dropped", async (app, page) => {
  for (const type of ["paste", "drop"]) {
    await app.open("#edit");
    await expect(app.button("Compare")).toBeHidden();
    await expect(page.locator(".cell.empty")).toHaveCount(16);
    await page.evaluate(
      ([kind, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "shot.png"));
        const details = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        document.body.dispatchEvent(
          kind === "paste" ? new ClipboardEvent(kind, details) : new DragEvent(kind, details),
        );
      },
      [type, [...readFileSync(BOARD)]],
    );
    await expect.poll(() => app.grid()).toBe(ROUND_3);
  }
});

job("the address holds the grid, for reload, Back and sharing", async (app, page) => {
  await app.choose("Size", "3×3");
  await page.getByLabel("Type the letters").fill("c2las er");
  await page.reload();
  await page.getByLabel("Type the letters").fill("omit");
  await page.keyboard.press("Enter");
  await app.tap(app.link("List"));
  await expect(app.totals).toContainText("173 words");
  const shared = await page.context().newPage();
  await shared.goto(page.url());
  await expect(shared.locator(".totals")).toContainText("173 words");
  await page.goBack();
  await expect(app.button("Skip")).toBeVisible();
  await page.goBack();
  await expect(app.button("Clear")).toBeVisible();
  expect(await app.grid()).toBe("C:DL A S/E R O/M I T");
});

test("bad input is explained, and stays text", async ({ app, page }) => {
  await app.open("#list?grid=<img src=x>");
  await expect(app.notices).toContainText("cannot be read");
  await expect(app.notices.locator("img")).toHaveCount(0);
  await page.getByLabel("Type the letters").fill("abcdefgh%ilmnopqr");
  await app.tap(app.button("Solve"));
  await expect(page.getByText("“%” is not a letter")).toBeVisible();
});

test("a long search leaves the page free, and gives way to the next", async ({ app, page }) => {
  await app.open(`#follow?grid=${"%3F".repeat(36)}`);
  await expect(page.getByText("Searching…")).toBeVisible();
  await page.waitForTimeout(1500);
  await expect(page.locator(".clock")).toHaveText("2:00");
  await app.tap(app.link("New"));
  await page.getByLabel("Type the letters").fill("abcdefghilmnopqr");
  await app.tap(app.button("Solve"));
  await expect(app.totals).toContainText("58 left");
  await expect(app.notices).toBeEmpty();
});

test.describe("with no pointer", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

  test("a grid is entered and followed by the keyboard alone", async ({ app, page }) => {
    const press = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    await app.open();
    await expect(page.getByLabel("Type the letters")).toBeFocused();
    await page.keyboard.type("z3lte2we2l ixri i3wa2wmu ac3laz");
    await press(`${"Shift+Tab ".repeat(7)}ArrowUp ArrowUp ArrowLeft ArrowLeft Enter n Enter`);
    const { words } = solved("--sort", "pace");
    await expect(app.word).toHaveText(words[0].spelling);
    await expect(page.getByRole("status")).toContainText("row 4, column 2");
    await press("Space s");
    await expect(app.word).toHaveText(words[2].spelling);
    await press("x x");
    await expect(app.notices).toContainText(`${words[2].word} is rejected`);
    await press("u");
    await expect(app.word).toHaveText(words[2].spelling);
    await expect(app.totals).toContainText(`${words.length - 2} left`);
    await press("b");
    await expect(app.word).toHaveText(words[1].spelling);
    await expect(app.totals).toContainText("1 done");
  });
});
