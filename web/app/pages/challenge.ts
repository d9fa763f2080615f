// Where a friend's link leads.

import { type Visit, link } from "../address.js";
import { readChallenge } from "../challenge.js";
import { button, element, fill, heading } from "../dom.js";
import { wordsOf } from "../engine/client.js";
import { settingLine } from "../parts/setting-line.js";
import { termsOf } from "../parts/match-rules.js";
import { newMatch } from "../stored/match.js";
import { text } from "../text/index.js";
import { begin } from "./match/setup.js";

export function challengePage({ address, main }: Visit): void {
  const challenge = readChallenge(address.id ?? "");
  if (typeof challenge === "string") {
    const practise = element("a", { href: link({ page: "practise" }), className: "button" }, text.sections.practise);
    fill(
      main,
      element("div", "card centred", heading(text.challenge), element("p", "", text.badChallenge[challenge]), practise),
    );
    return;
  }
  const { language, score, ...terms } = challenge;
  const accept = (): void => begin(newMatch(wordsOf(language), { ...terms, friendScore: score }));
  fill(
    main,
    element(
      "div",
      "card centred",
      heading(text.challenge),
      element("p", "totals", text.friendScored(score)),
      element("p", "", `${text.gridCount(terms.grids.length)} · ${termsOf(terms)}`),
      settingLine(challenge),
      button(text.takeChallenge, accept, "primary large"),
    ),
  );
}
