// The page's words, in the language that is chosen.

import type { Language } from "ruzzle";
import { english } from "./en.js";
import { italian } from "./it.js";

export let text = italian;

export function speak(language: Language): void {
  text = language === "it" ? italian : english;
  document.documentElement.lang = language;
}
