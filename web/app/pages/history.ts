// The matches that were played on this device.

import { type History, readHistory } from "ruzzle";
import { type Visit, link, redraw } from "../address.js";
import { safariWarning } from "../device/installed.js";
import { element, fill, heading, table } from "../dom.js";
import { watch } from "../stored/local.js";
import { history } from "../stored/records.js";
import { text } from "../text/index.js";
import { idOf, resultOf } from "./past-match.js";

const MATCHES_CHARTED = 30;

export function historyPage({ main, signal }: Visit): void {
  watch(/^(history|shelf)$/, redraw, signal);
  const { matches, level, skipped } = readHistory(history());
  const charted = matches.filter(({ showsProgress }) => showsProgress).slice(-MATCHES_CHARTED);
  const count = (wanted: string): number => matches.filter(({ result }) => result === wanted).length;
  const rows = matches
    .toReversed()
    .map((match) => [
      element("a", { href: link({ page: "match", id: idOf(match) }) }, text.date(match.started)),
      resultOf(match),
      text.number(match.score),
      match.opponentScore === null ? "–" : text.number(match.opponentScore),
      text.share(match.score, match.totalScore),
    ]);
  const parts =
    matches.length === 0
      ? [
          element("p", "quiet", text.noHistory),
          element("a", { href: link({ page: "practise" }), className: "button primary" }, text.newMatch),
        ]
      : [
          element("p", "totals", text.record(matches.length, count("won"), count("lost"))),
          element("p", "quiet", text.opponentAt(level)),
          charted.length > 0 && chart(charted),
          linked(table([text.when, text.result, text.you, text.opponent, text.shareColumn], rows)),
          element("p", "quiet", text.aboutShare),
        ];
  fill(
    main,
    element(
      "div",
      "card",
      heading(text.sections.history),
      element("a", { href: link({ page: "recent" }), className: "button" }, text.recent),
      ...parts,
      skipped > 0 && element("p", "bad", text.skippedRounds(skipped)),
      safariWarning(),
    ),
  );
}

/** A tap anywhere on a row follows its link. */
function linked(rows: HTMLTableElement): HTMLTableElement {
  rows.className = "linked";
  rows.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLAnchorElement)) (target as Element).closest("tr")?.querySelector("a")?.click();
  });
  return rows;
}

/** Points depend on the grids. The share of them that was taken shows the progress. */
function chart(matches: History["matches"]): HTMLElement {
  const shares = matches.map(({ score, totalScore }) => score / Math.max(totalScore, 1));
  const highest = Math.max(...shares, 0.01);
  const bars = matches.map(({ result }, index) => {
    const bar = element("span", result);
    bar.style.height = `${(100 * shares[index]) / highest}%`;
    return bar;
  });
  const scale = element("small", "quiet", text.share(highest, 1));
  return element(
    "figure",
    "",
    element("div", { className: "chart", ariaHidden: "true" }, scale, ...bars),
    element("figcaption", "quiet", text.chart),
  );
}
