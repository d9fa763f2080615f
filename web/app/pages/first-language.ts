// Asks a new user, once, which language they play in.

import { LANGUAGES, type Language } from "ruzzle";
import { type Address, type Visit, redraw } from "../address.js";
import { button, element, fileButton, fill, heading } from "../dom.js";
import { PICTURE_TYPES, acceptPictures, readPicture } from "../parts/pictures.js";
import { watch } from "../stored/local.js";
import { intactMatch } from "../stored/match.js";
import { browserLanguage, hasChosenLanguage, settings } from "../stored/settings.js";
import { text } from "../text/index.js";

/** A link with a grid has its own language, and so has a match that a friend sent. */
export function needsLanguage({ page, grid }: Address): boolean {
  const startsAGrid = page === "edit" || page === "compose" || (page === "practise" && !intactMatch());
  return startsAGrid && !grid && !hasChosenLanguage();
}

export function firstLanguagePage(visit: Visit): void {
  const likely = new Set<Language>([browserLanguage() ?? "it", "it"]);
  const choice = (language: Language): HTMLElement => {
    const choose = (): void => {
      settings.language.set(language);
      redraw();
    };
    return button(text.languages[language], choose, likely.has(language) ? "primary" : "");
  };
  const card = element(
    "section",
    "card",
    heading(text.whichLanguage),
    element("div", "choices", ...[...new Set([...likely, ...LANGUAGES])].map(choice)),
    element("p", "quiet", text.changeInSettings),
    fileButton(text.orAScreenshot, PICTURE_TYPES, (file) => readPicture(file, visit)),
  );
  fill(visit.main, card);
  acceptPictures(visit);
  watch(/^language$/, redraw, visit.signal);
}
