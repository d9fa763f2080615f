import type { Language } from "./types.js";

/** The codes of the built-in languages. */
export const LANGUAGES: readonly Language[] = ["it", "en", "de", "es", "fr", "nl", "pt"];
