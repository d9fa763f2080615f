// Says which dictionary and which rules a page uses.

import type { Language, Rules } from "ruzzle";
import { link } from "../address.js";
import { element } from "../dom.js";
import { settings } from "../stored/settings.js";
import { text } from "../text/index.js";

interface Choice {
  language: Language;
  rules: Rules;
}

const dictionaryName = (language: Language): string => settings.list(language).get() || text.languages[language];

/** The rules come first, since a list's name may be cut short. */
export function settingLine({ language, rules }: Choice): HTMLElement {
  return element("p", "setting quiet one-line", `${text.rules[rules]} · ${dictionaryName(language)}`);
}

export function settingLink({ language, rules }: Choice): HTMLElement {
  const label = text.setting(dictionaryName(language), text.rules[rules]);
  return element("a", { href: link({ page: "settings" }), className: "setting quiet one-line" }, label);
}
