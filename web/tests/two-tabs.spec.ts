// Hundreds of random acts in two tabs. After each, both screens must show what the library gives for
// the stored facts, and nothing may be gone. SEEDS chooses other runs, as in `SEEDS=2,3`.

import { Follower, open, readHistory, readWords } from "../dist/module/index.js";
import { App, expect, test } from "./app.js";
import { file } from "./program.js";
import { seeded } from "./random.js";

const ACTS = 200;
const LETTERS = "aaaeeeiiooocmnrrsstt";
const solvers = {};

test.use({ hasTouch: false, isMobile: false });

async function factsIn(app) {
  const stored = await app.stored();
  const text = (key) => stored[`ruzzle/1/${key}`] ?? "";
  const list = (key) => [JSON.parse(text(key) || "[]")].flat();
  return { text, rounds: list("rounds"), tables: list("sheets"), matches: [...list("shelf"), ...list("match")] };
}

/** The figures that a tab's page should have, and the elements that show them. */
function figuresOf(app, facts) {
  const [page, query] = new URL(app.page.url()).hash.slice(1).split("?");
  const { round: id, lang, rules, grid } = Object.fromEntries(new URLSearchParams(query));
  if (page !== "follow" && page !== "players") return undefined;
  const solver = solvers[lang];
  solver.setCorrections(facts.text(`corrections/${lang}`));
  if (page === "follow") {
    const round = facts.rounds.find((other) => other.id === id);
    const { taken, points, waiting } = new Follower(solver, round.grid, { rules }, round.bookmark, "").state(solver);
    return [".facts .totals", [[taken, points, waiting]]];
  }
  const table = facts.tables.find((other) => other.id === id) ?? { grid, players: [] };
  const words = Object.fromEntries(table.players.map((player, place) => [place, readWords(player.words, lang)]));
  const { players } = solver.review(table.grid, words, { rules });
  return players.length > 0 ? [".player .score", players.map(({ score }) => [score])] : undefined;
}

/** A name for each thing that the user has made. */
function possessions({ text, rounds, tables, matches }) {
  const ended = readHistory(text("history")).matches;
  const matchName = ({ started, seed }) => `match ${started} ${seed}`;
  return [
    ...rounds.flatMap(({ id, bookmark }) => [id, ...JSON.parse(bookmark || "[]").map(([word]) => `${id} ${word}`)]),
    ...tables.flatMap(({ id, players }) =>
      players.flatMap((player) => readWords(player.words, "it").map((word) => `${id} ${player.id} ${word}`)),
    ),
    ...matches.flatMap(({ plan, rounds: moves }) => moves.flat().map((_, place) => `${matchName(plan)} ${place}`)),
    ...ended.map(matchName),
    ...["it", "en"].flatMap((language) => text(`corrections/${language}`).match(/^reject .*/gm) ?? []),
  ];
}

const press = (target) => target.evaluate((element) => element.click());

for (const seed of process.env.SEEDS?.split(",").map(Number) ?? [1]) {
  test(`nothing is stale or lost after ${ACTS} acts in two tabs, with seed ${seed}`, async ({ app, context }) => {
    test.setTimeout(900_000);
    for (const language of ["it", "en"]) solvers[language] = await open(language);
    const random = seeded(seed);
    const oneOf = (choices) => choices[Math.floor(random() * choices.length)];
    const tabs = [app, new App(await context.newPage(), app.host)];
    const backups = [];

    /** Opens one of the two latest rounds, so that the tabs often meet. */
    async function openRound(tab, page) {
      const { id, grid, language, rules } = oneOf((await factsIn(tab)).rounds.slice(0, 2));
      await tab.open("#history");
      await tab.heading("History").waitFor();
      await tab.open(`#${page}?${new URLSearchParams({ grid, lang: language, rules, round: id })}`);
      await tab.page
        .locator({ follow: ".facts .totals:not(:empty)", edit: ".editor", players: ".player" }[page])
        .first()
        .waitFor();
    }
    const solve = async (tab) => {
      await press(tab.button("Solve"));
      await expect(tab.totals).toContainText("done");
    };
    const acts = {
      async newGrid(tab) {
        await tab.open("#history");
        await tab.open("#edit");
        await tab.page.getByLabel("Type the letters").fill(Array.from({ length: 16 }, () => oneOf(LETTERS)).join(""));
        await solve(tab);
      },
      async pass(tab) {
        await openRound(tab, "follow");
        await tab.page.keyboard.type(oneOf(["   ", " s ", " x"]));
      },
      async mend(tab) {
        await openRound(tab, "edit");
        await press(tab.tile([oneOf([0, 1, 2, 3]), oneOf([0, 1, 2, 3])]));
        await tab.page.keyboard.type(oneOf(LETTERS) + oneOf(["", "3w", "2l"]));
        await solve(tab);
      },
      async changeSetting(tab) {
        await openRound(tab, "follow");
        await tab.open("#settings");
        const [menu, choices] = oneOf([
          ["Rules", ["Ruzzle", "Boggle", "Word Blitz"]],
          ["Dictionary", ["Italian · built in", "English · built in"]],
        ]);
        await tab.choose(menu, oneOf(choices));
        await tab.page.goBack();
        await expect(tab.totals).toContainText("done");
      },
      async writeAtTable(tab) {
        await openRound(tab, "players");
        const { words } = solvers.it.solve(
          await tab.page.evaluate(() => new URLSearchParams(location.hash.split("?")[1]).get("grid")),
        );
        const field = tab.page.getByLabel(`Words of Player ${oneOf([1, 2])}`);
        await field.fill(`${await field.inputValue()} ${oneOf(words)?.word ?? "re"}`);
      },
      async playMatch(tab) {
        await tab.open("#history");
        await tab.open("#practise");
        await tab.choose("Time", "No clock");
        const left = await tab.button("Go on").count();
        if (left > 0 && random() < 0.7) {
          await press(tab.button("Go on").first());
        } else {
          await press(tab.button("New match"));
          await press(tab.button("Start"));
        }
        await tab.page.getByLabel("Or type a word").fill(`${oneOf(["re", "ore", "era"])} `);
        await press(tab.button("Pause"));
        await press(tab.button("Leave it for later"));
        await tab.button("New match").waitFor();
      },
      async importBackup(tab) {
        const entries = Object.entries(await tab.stored()).map(([key, value]) => [
          key.slice("ruzzle/1/".length),
          value,
        ]);
        backups.push(
          JSON.stringify({ kind: "ruzzle backup", format: 1, entries: Object.fromEntries(entries), lists: [] }),
        );
        await tab.open("#history");
        await tab.open("#settings");
        await tab.page.getByLabel("Import", { exact: true }).setInputFiles(file("a.json", Buffer.from(oneOf(backups))));
        await expect(tab.notices).toContainText("was added");
      },
      async reload(tab) {
        await tab.page.reload();
        await tab.page.locator("main h1").waitFor({ state: "attached" });
      },
    };

    for (const tab of tabs) await acts.newGrid(tab);
    let owned = [];
    for (let step = 0; step < ACTS; step++) {
      const name = oneOf([...Object.keys(acts), "pass", "pass", "mend", "writeAtTable"]);
      await acts[name](oneOf(tabs));
      await expect(async () => {
        const facts = await factsIn(app);
        for (const tab of tabs) {
          const [selector, expected] = figuresOf(tab, facts) ?? [];
          if (!selector) continue;
          const shown = await tab.page.locator(selector).allTextContents();
          expect(shown.map((line) => line.replaceAll(",", "").match(/\d+/g)?.map(Number))).toEqual(expected);
        }
        const now = possessions(facts);
        expect(owned.filter((thing) => !now.includes(thing))).toEqual([]);
        owned = now;
      }, `act ${step}, ${name}`).toPass({ timeout: 30_000, intervals: [50] });
    }
    expect(owned.length).toBeGreaterThan(ACTS / 2);
  });
}
