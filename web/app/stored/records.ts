// Corrections and history, as the very text of the program's files. Each change starts from what
// is stored at that moment, since another tab may have added to it.

import { type Language, withAcceptance, withRejection, withoutMatch } from "ruzzle";
import { load, save } from "./local.js";

export const corrections = (language: Language): string => load(`corrections/${language}`);

export function setRejected(language: Language, word: string, isRejected: boolean): void {
  save(`corrections/${language}`, withRejection(corrections(language), language, word, isRejected));
}

export function setAccepted(language: Language, word: string, isAccepted: boolean): void {
  save(`corrections/${language}`, withAcceptance(corrections(language), language, word, isAccepted));
}

export const history = (): string => load("history");

/** A round that is finished again, after a reload, is not counted twice. */
export function addToHistory(line: string): void {
  const before = history();
  if (!before.includes(line)) save("history", before + (before === "" || before.endsWith("\n") ? "" : "\n") + line);
}

export const removeFromHistory = (started: number, seed: number): void =>
  save("history", withoutMatch(history(), started, seed));
