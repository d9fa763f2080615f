// The matches that were played on this device.

import { type History, readHistory } from "ruzzle";
import { type Visit, link } from "../address.js";
import { safariWarning } from "../device/installed.js";
import { element, fill, heading, table } from "../dom.js";
import { history } from "../stored/records.js";
import { text } from "../text/index.js";

const MATCHES_SHOWN = 30;

export function historyPage({ main }: Visit): void {
  const { matches, level, skipped } = readHistory(history());
  const latest = matches.slice(-MATCHES_SHOWN);
  const count = (wanted: string): number => matches.filter(({ result }) => result === wanted).length;
  const rows = latest
    .toReversed()
    .map(({ started, result, score, opponentScore, totalScore }) => [
      text.date(started),
      text.results[result],
      text.number(score),
      opponentScore === null ? "–" : text.number(opponentScore),
      text.share(score, totalScore),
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
          chart(latest),
          table([text.when, text.result, text.you, text.opponent, text.shareColumn], rows),
        ];
  fill(
    main,
    element(
      "div",
      "card",
      heading(text.sections.history),
      ...parts,
      skipped > 0 && element("p", "bad", text.skippedRounds(skipped)),
      safariWarning(),
    ),
  );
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
