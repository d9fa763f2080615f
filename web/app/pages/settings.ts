// The page's language, the dictionary and the rules, above the cards for lists and rejected words.

import { type Visit, go, link } from "../address.js";
import { element, field, fill, heading, select } from "../dom.js";
import { type ListKey, listKeys } from "../stored/lists.js";
import { LANGUAGES, RULES, settings } from "../stored/settings.js";
import { text } from "../text/index.js";
import { choose, listsCard } from "./settings/lists.js";
import { rejectedCard } from "./settings/rejected.js";

/** Draws the page afresh, and leaves the focus where it was. */
let focusedMenu = -1;
function redraw(signal: AbortSignal): void {
  if (signal.aborted) return;
  focusedMenu = [...document.querySelectorAll("select")].indexOf(document.activeElement as HTMLSelectElement);
  go({ page: "settings" });
}

export async function settingsPage({ main, signal }: Visit): Promise<void> {
  const language = settings.language.get();
  const lists = await listKeys();
  const dictionaries: ListKey[] = LANGUAGES.flatMap((code): ListKey[] => [
    [code, ""],
    ...lists.filter(([owner]) => owner === code),
  ]);
  const label = ([code, name]: ListKey): string => `${text.languages[code]} · ${name || text.builtIn}`;
  const indexOf = (name: string): number => dictionaries.findIndex((key) => key[0] === language && key[1] === name);
  const chosen = Math.max(indexOf(settings.list(language).get()), indexOf(""));
  const changed = (): void => redraw(signal);
  const saving =
    <Value>(save: (value: Value) => unknown) =>
    (value: Value) => {
      save(value);
      changed();
    };

  const general = element(
    "section",
    "card",
    heading(text.sections.settings),
    field(
      text.pageLanguage,
      select(
        [
          ["it", "Italiano"],
          ["en", "English"],
        ],
        settings.page.get(),
        saving(settings.page.set),
      ),
    ),
    field(
      text.dictionary,
      select(
        dictionaries.map((key, index) => [index, label(key)] as const),
        chosen,
        saving((index) => choose(dictionaries[index])),
      ),
    ),
    field(
      text.rulesLabel,
      select(
        RULES.map((rules) => [rules, text.rules[rules]] as const),
        settings.rules.get(),
        saving(settings.rules.set),
      ),
    ),
  );
  const about = element("a", { href: link({ page: "licences" }) }, text.licences);
  fill(
    main,
    general,
    listsCard(language, lists, changed),
    rejectedCard(language, changed),
    element("p", "card", about),
  );
  main.querySelectorAll("select")[focusedMenu]?.focus();
  focusedMenu = -1;
}
