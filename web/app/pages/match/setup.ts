// The page where a match is planned.

import { matchSeed, readHistory } from "ruzzle";
import type { Visit } from "../../address.js";
import { element, field, fill, heading, select } from "../../dom.js";
import { wordsOf } from "../../engine/client.js";
import { settingLink } from "../../parts/setting-line.js";
import { minutes } from "../../parts/stopwatch.js";
import type { SavedMatch } from "../../stored/match.js";
import { history } from "../../stored/records.js";
import { SIZES, settings } from "../../stored/settings.js";
import { text } from "../../text/index.js";

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** It holds from one match to the next. */
const wishes = { rounds: 3, seconds: 120, opponent: "learning" as "learning" | "off" | number };

export function showSetup({ main }: Visit, begin: (match: SavedMatch) => void): void {
  const words = wordsOf(settings.language.get());
  const rules = settings.rules.get();
  const { level } = readHistory(history());
  const opponents: [typeof wishes.opponent, string][] = [
    ["learning", text.learningOpponent(level)],
    ["off", text.noOpponent],
    ...LEVELS.map((fixed): [number, string] => [fixed, text.level(fixed)]),
  ];
  const seed = element("input", {
    inputMode: "numeric",
    pattern: "\\s*\\d{0,15}\\s*",
    placeholder: text.anySeed,
    title: text.seedHelp,
    autocomplete: "off",
  });
  const form = element(
    "form",
    "card",
    heading(text.sections.practise),
    element("p", "quiet", text.howToPractise),
    field(
      text.opponent,
      select(opponents, wishes.opponent, (opponent) => (wishes.opponent = opponent)),
    ),
    field(text.size, select(SIZES, settings.side.get(), settings.side.set)),
    field(
      text.rounds,
      select(
        [1, 3, 5].map((count) => [count, String(count)] as const),
        wishes.rounds,
        (count) => (wishes.rounds = count),
      ),
    ),
    field(
      text.roundTime,
      select(
        [30, 60, 120, 180].map((time) => [time, minutes(time)] as const),
        wishes.seconds,
        (time) => (wishes.seconds = time),
      ),
    ),
    field(text.seed, seed),
    element("button", "primary large", text.newMatch),
    settingLink({ language: words.language, rules }),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { rounds, seconds, opponent } = wishes;
    let startingLevel: number | null = null;
    if (opponent === "learning") startingLevel = level;
    else if (opponent !== "off") startingLevel = opponent;
    const plan = {
      rules,
      side: settings.side.get(),
      rounds,
      seconds,
      seed: seed.value.trim() ? Number(seed.value) : matchSeed(),
      started: Math.floor(Date.now() / 1000),
      level: startingLevel,
      learns: opponent === "learning",
    };
    begin({ plan, words, rounds: [], time: 0, stage: "ready" });
  });
  fill(main, form);
}
