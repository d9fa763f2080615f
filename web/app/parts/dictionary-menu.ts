// The menu of the built-in dictionaries and the user's lists.

import type { Language } from "ruzzle";
import { field, select } from "../dom.js";
import type { ListKey } from "../stored/lists.js";
import { LANGUAGES, settings } from "../stored/settings.js";
import { text } from "../text/index.js";

export function dictionaryMenu(language: Language, lists: ListKey[], choose: (key: ListKey) => unknown): HTMLElement {
  const dictionaries = LANGUAGES.flatMap((code): ListKey[] => [
    [code, ""],
    ...lists.filter(([owner]) => owner === code),
  ]);
  const label = ([code, name]: ListKey): string => `${text.languages[code]} · ${name || text.builtIn}`;
  const indexOf = (name: string): number => dictionaries.findIndex((key) => key[0] === language && key[1] === name);
  const chosen = Math.max(indexOf(settings.list(language).get()), indexOf(""));
  const choices = dictionaries.map((key, index) => [index, label(key)] as const);
  return field(
    text.dictionary,
    select(choices, chosen, (index) => choose(dictionaries[index])),
  );
}
