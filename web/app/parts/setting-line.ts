// Says which dictionary and which rules a page uses.

import { type Language, type Rules, lacksValues } from "ruzzle";
import { link } from "../address.js";
import { element } from "../dom.js";
import { settings } from "../stored/settings.js";
import { text } from "../text/index.js";

interface Choice {
  language: Language;
  rules: Rules;
}

const dictionaryName = (language: Language): string => settings.list(language).get() || text.languages[language];

/** Where the scores may not be the game's own. */
export function rulesNote({ language, rules }: Choice): string | undefined {
  if (rules === "squaredle") return text.squaredleScores;
  return lacksValues(rules, language) ? text.otherValues(text.rules[rules]) : undefined;
}

const rulesName = (choice: Choice): string =>
  text.rules[choice.rules] + (rulesNote(choice) ? ` (${text.roughScores})` : "");

/** The rules come first, since a list's name may be cut short. */
export function settingLine({ language, rules }: Choice): HTMLElement {
  return element("p", "setting quiet one-line", `${rulesName({ language, rules })} ·  ${dictionaryName(language)}`);
}

export function settingLink({ language, rules }: Choice): HTMLElement {
  const label = text.setting(dictionaryName(language), rulesName({ language, rules }));
  return element("a", { href: link({ page: "settings" }), className: "setting quiet one-line" }, label);
}
