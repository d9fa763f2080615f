// The page's language, the dictionary and the rules, above the cards for lists and rejected words.

import { type Visit, link, redraw } from "../address.js";
import { installLink } from "../device/installed.js";
import { button, element, field, fill, heading, select } from "../dom.js";
import { dictionaryMenu } from "../parts/dictionary-menu.js";
import { rulesNote } from "../parts/setting-line.js";
import { listKeys } from "../stored/lists.js";
import { watch } from "../stored/local.js";
import { forgetPictureAnswers, hasPictureAnswers } from "../stored/picture-answers.js";
import { RULES, settings } from "../stored/settings.js";
import { text } from "../text/index.js";
import { backupCard } from "./settings/backup.js";
import { choose, listsCard } from "./settings/lists.js";
import { acceptedCard, rejectedCard } from "./settings/corrections.js";

/** Draws the page afresh, and leaves the focus where it was. */
let focusedMenu = -1;
function refresh(signal: AbortSignal): void {
  if (signal.aborted) return;
  focusedMenu = [...document.querySelectorAll("select")].indexOf(document.activeElement as HTMLSelectElement);
  redraw();
}

export async function settingsPage({ main, signal }: Visit): Promise<void> {
  const language = settings.language.get();
  const lists = await listKeys();
  const changed = (): void => refresh(signal);
  const saving =
    <Value>(save: (value: Value) => unknown) =>
    (value: Value) => {
      save(value);
      changed();
    };

  const note = rulesNote({ language, rules: settings.rules.get() });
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
    dictionaryMenu(language, lists, saving(choose)),
    field(
      text.rulesLabel,
      select(
        RULES.map((rules) => [rules, text.rules[rules]] as const),
        settings.rules.get(),
        saving(settings.rules.set),
      ),
    ),
    note && element("p", "warning", note),
    hasPictureAnswers() && button(text.forgetAnswers, saving<void>(forgetPictureAnswers)),
  );
  const about = element("a", { href: link({ page: "licences" }) }, text.licences);
  fill(
    main,
    general,
    listsCard(language, lists, changed),
    rejectedCard(language),
    acceptedCard(language),
    backupCard(changed),
    element("p", "card", installLink(), about),
  );
  main.querySelectorAll("select")[focusedMenu]?.focus({ preventScroll: true });
  focusedMenu = -1;
  watch(/^(corrections\/.*|list\/.*|language|rules)$/, changed, signal);
  // After the page has been scrolled back to where it was.
  requestAnimationFrame(() => main.querySelector(".added")?.scrollIntoView({ block: "nearest" }));
}
