// The page's words, in the language that is chosen.

import type { PageLanguage } from "../stored/settings.js";
import { english } from "./en.js";
import { italian } from "./it.js";

export let text = italian;

export function speak(language: PageLanguage): void {
  text = language === "it" ? italian : english;
  document.documentElement.lang = language;
}
