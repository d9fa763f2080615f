// One match of the history, with its grids.

import { Editor, type PastMatch, type RoundRecord, readHistory } from "ruzzle";
import { type Visit, goInstead, link, redraw } from "../address.js";
import type { Challenge } from "../challenge.js";
import { button, element, fill, heading } from "../dom.js";
import { wordsOf } from "../engine/client.js";
import { showBoard } from "../parts/board.js";
import { sendButton } from "../parts/sending.js";
import { termsOf } from "../parts/match-rules.js";
import { watch } from "../stored/local.js";
import { forgetMatch, isSameMatch, newMatch, openMatches } from "../stored/match.js";
import { history, removeFromHistory } from "../stored/records.js";
import { LANGUAGES, RULES } from "../stored/settings.js";
import { text } from "../text/index.js";
import { begin } from "./match/setup.js";

export const idOf = ({ started, seed }: PastMatch): string => `${started}-${seed}`;

export function resultOf(match: PastMatch): string {
  const isOpen = match.result === "unfinished" && openMatches().some(({ plan }) => isSameMatch(plan, match));
  return isOpen ? text.inProgress : text.results[match.result];
}

export function pastMatchPage({ address, main, signal }: Visit): void {
  watch(/^history$/, redraw, signal);
  const match = readHistory(history()).matches.find((past) => idOf(past) === address.id);
  if (!match) return goInstead({ page: "history" });
  const challenge = challengeOf(match);
  const remove = (): void => {
    if (!confirm(text.reallyRemoveMatch)) return;
    forgetMatch(match);
    removeFromHistory(match.started, match.seed);
    goInstead({ page: "history" });
  };
  const friend = match.rounds.at(-1)?.friend_score;
  fill(
    main,
    element(
      "div",
      "card",
      heading(`${text.date(match.started)} · ${resultOf(match)}`),
      challenge && element("p", "quiet", `${text.rules[challenge.rules]} · ${termsOf(challenge)}`),
      typeof friend === "number" && element("p", "totals", text.againstFriend(match.score, friend)),
      ...match.rounds.map((round) => roundRow(round, challenge)),
      challenge && button(text.playAgain, () => playAgain(challenge, match.rounds[0]), "primary large"),
      challenge && sendButton(challenge),
      button(text.removeMatch, remove),
    ),
  );
}

function playAgain({ language, rules, grids, seconds, common, minLength }: Challenge, { opponent }: RoundRecord): void {
  const learns = opponent?.learns ?? false;
  const level = learns ? readHistory(history()).level : (opponent?.level ?? null);
  begin(newMatch(wordsOf(language), { rules, grids, seconds, common, minLength, level, learns }));
}

/** A history from elsewhere may have a language or rules that the app lacks. */
function challengeOf({ rounds, score }: PastMatch): Challenge | undefined {
  const [first] = rounds;
  const language = LANGUAGES.find((known) => known === first.language);
  const rules = RULES.find((known) => known === first.rules);
  if (!language || !rules) return undefined;
  const grids = rounds.map(({ grid }) => grid);
  return {
    language,
    rules,
    grids,
    score,
    seconds: Math.ceil(first.seconds),
    common: first.common ?? false,
    minLength: first.min_length ?? null,
  };
}

function roundRow(round: RoundRecord, challenge: Challenge | undefined): HTMLElement {
  const opponent = round.opponent ? ` · ${text.opponent} ${text.number(round.opponent.score)}` : "";
  const facts = element(
    "div",
    "",
    element("h2", "", text.round(round.round, round.rounds)),
    element("p", "", `${text.you} ${text.number(round.score)}${opponent}`),
    element("p", "quiet", text.foundOf(round.words, round.word_count)),
  );
  if (!challenge) return element("section", "past-round", element("p", "", round.grid), facts);
  const { language, rules, common, minLength } = challenge;
  const editor = new Editor(language, rules);
  editor.restore(round.grid, [], []);
  const room = element("div", "board-room preview");
  showBoard(room, editor.state().tiles);
  const href = link({ page: "list", grid: round.grid, language, rules, common, shortest: minLength ?? undefined });
  facts.append(element("a", { href }, text.seeTheWords));
  return element("section", "past-round", room, facts);
}
