// Asks for the game or the language that a picture does not tell.

import type { Cause, Language, PictureAnswers, Rules } from "ruzzle";
import { button, element } from "../dom.js";
import { rememberAnswer } from "../stored/picture-answers.js";
import { text } from "../text/index.js";

export type Question = Extract<Cause, { code: "unknown-game" | "unknown-language" }>;

export const isQuestion = (cause?: Cause): cause is Question =>
  cause?.code === "unknown-game" || cause?.code === "unknown-language";

function choicesOf(question: Question): [label: string, answer: PictureAnswers][] {
  if (question.code === "unknown-game") {
    return (question.choices as Rules[]).map((rules) => [text.rules[rules], { rules }]);
  }
  return (question.choices as Language[]).map((code) => [
    text.languages[code],
    { languages: { [question.game]: code } },
  ]);
}

/** Gives `undefined` if the user closes it, or the page is left. */
export function ask(question: Question, signal: AbortSignal): Promise<PictureAnswers | undefined> {
  const isOfGame = question.code === "unknown-game";
  const title = isOfGame ? text.whichGame : text.whichPictureLanguage;
  const remember = element("input", { type: "checkbox" });
  const scope = isOfGame ? text.rememberGame : text.rememberLanguage(text.rules[question.game as Rules]);
  const dialog = element("dialog", { className: "menu", ariaLabel: title });
  let answer: PictureAnswers | undefined;
  const buttons = choicesOf(question).map(([label, chosen]) =>
    button(label, () => {
      answer = chosen;
      if (remember.checked) rememberAnswer(chosen);
      dialog.close();
    }),
  );
  const top = element(
    "div",
    "row spread",
    element("h2", "", title),
    button(text.close, () => dialog.close()),
  );
  const choices = element("div", "choices", ...buttons);
  dialog.append(element("div", "card", top, element("label", "row remember", remember, scope), choices));
  document.querySelector("#app")?.append(dialog);
  dialog.showModal();
  signal.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(answer);
    });
  });
}
