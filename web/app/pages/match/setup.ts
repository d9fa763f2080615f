// The page where a match is planned: on new grids, or on the one that the address holds.

import { type Rules, readHistory } from "ruzzle";
import { type Address, type Visit, go, goInstead, link } from "../../address.js";
import { button, element, field, fill, heading, select } from "../../dom.js";
import { wordsOf } from "../../engine/client.js";
import { showBoard } from "../../parts/board.js";
import { settingLink } from "../../parts/setting-line.js";
import { draftOf } from "../../parts/solved-grid.js";
import { minutes } from "../../parts/stopwatch.js";
import { termsOf } from "../../parts/match-rules.js";
import { watch } from "../../stored/local.js";
import { type SavedMatch, newMatch, resumeMatch, shelvedMatches, switchTo } from "../../stored/match.js";
import { history } from "../../stored/records.js";
import {
  LEVELS,
  ROUND_COUNTS,
  ROUND_TIMES,
  SHORTEST_WORDS,
  SIZES,
  type Setting,
  settings,
} from "../../stored/settings.js";
import { text } from "../../text/index.js";

const wishes = settings.match;

export function begin(match: SavedMatch): void {
  switchTo(match);
  go({ page: "practise" });
}

export function showSetup({ address, main, signal }: Visit): void {
  const isGiven = address.page === "play";
  const preview = isGiven ? previewOf(address) : undefined;
  if (isGiven && !preview) return goInstead({ ...address, page: "compose" });
  const { level } = readHistory(history());

  const menu = <Value extends string | number>(
    label: string,
    setting: Setting<Value>,
    choices: (readonly [Value, string])[],
  ): HTMLElement =>
    field(
      label,
      select(choices, setting.get(), (value) => {
        setting.set(value);
        showWhatApplies();
      }),
    );
  const opponent = menu(text.opponent, wishes.opponent, [
    ["learning", text.learningOpponent(level)],
    ["off", text.noOpponent],
    ...LEVELS.map((fixed) => [fixed, text.level(fixed)] as const),
  ]);
  const rounds = menu(
    text.rounds,
    wishes.rounds,
    ROUND_COUNTS.map((count) => [count, String(count)]),
  );
  function showWhatApplies(): void {
    opponent.hidden = wishes.seconds.get() === 0;
    rounds.hidden = opponent.hidden || isGiven;
  }
  showWhatApplies();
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
    heading(isGiven ? text.playThisGrid : text.sections.practise),
    preview ?? element("p", "quiet", text.howToPractise),
    opponent,
    !isGiven && menu(text.size, settings.side, SIZES),
    rounds,
    menu(
      text.roundTime,
      wishes.seconds,
      ROUND_TIMES.map((time) => [time, time > 0 ? minutes(time) : text.noClock]),
    ),
    menu(text.wordsColumn, wishes.words, [
      ["all", text.allWords],
      ["common", text.commonWords],
    ]),
    menu(
      text.length,
      wishes.shortest,
      SHORTEST_WORDS.map((letters) => [letters, text.atLeast(letters)]),
    ),
    !isGiven && field(text.seed, seed),
    element("button", "primary large", text.newMatch),
    !isGiven && element("a", { href: link({ page: "compose" }), className: "button" }, text.playOwnGrid),
    settingLink(address),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const match = planned(address, isGiven ? [address.grid] : [], level);
    if (seed.value.trim()) match.plan.seed = Number(seed.value);
    begin(match);
  });
  let left = !isGiven && shelf();
  fill(main, left, form);
  if (isGiven) return;
  watch(
    /^(shelf|history)$/,
    () => {
      if (left) left.remove();
      left = shelf();
      if (left) form.before(left);
    },
    signal,
  );
}

function planned({ language, rules }: Address, grids: string[], learntLevel: number): SavedMatch {
  const seconds = wishes.seconds.get();
  const opponent = seconds > 0 ? wishes.opponent.get() : "off";
  let level: number | null = null;
  if (opponent === "learning") level = learntLevel;
  else if (opponent !== "off") level = opponent;
  return newMatch(wordsOf(language), {
    rules,
    grids,
    side: settings.side.get(),
    rounds: seconds > 0 ? wishes.rounds.get() : 1,
    seconds,
    level,
    learns: opponent === "learning",
    common: wishes.words.get() === "common",
    minLength: wishes.shortest.get() || null,
  });
}

/** Gives `undefined` if the address has no grid that can be read. */
function previewOf(address: Address): HTMLElement | undefined {
  const draft = draftOf(address);
  if (!draft) return undefined;
  const room = element("div", "board-room preview");
  showBoard(room, draft.tiles);
  return room;
}

function shelf(): HTMLElement | false {
  const rows = shelvedMatches()
    .toReversed()
    .map((match) => {
      const { plan, rounds, words } = match;
      const grids = plan.grids[0]?.replaceAll(/:\w\w| /g, "") ?? `${plan.side}×${plan.side}`;
      const name = `${text.dateAndTime(plan.started)} · ${text.round(rounds.length || 1, plan.rounds)}`;
      const details = [text.languages[words.language], text.rules[plan.rules as Rules], grids, termsOf(plan)];
      const resume = (): void => {
        resumeMatch(plan);
        go({ page: "practise" });
      };
      return element(
        "li",
        "row spread",
        element("span", "grows two-lines", name, element("small", "quiet", details.join(" · "))),
        button(text.resume, resume),
      );
    });
  return (
    rows.length > 0 &&
    element("section", "card", element("h2", "", text.leftForLater), element("ul", "removables", ...rows))
  );
}
