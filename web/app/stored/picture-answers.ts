// The answers about pictures that the user chose to have remembered.

import type { PictureAnswers } from "ruzzle";
import { load, loadJson, save } from "./local.js";

const KEY = "picture-answers";

export const pictureAnswers = (): PictureAnswers => (loadJson(KEY) as PictureAnswers | null) ?? {};
export const hasPictureAnswers = (): boolean => load(KEY) !== "";
export const forgetPictureAnswers = (): void => save(KEY, "");

export function withAnswer(answers: PictureAnswers, answer: PictureAnswers): PictureAnswers {
  return { ...answers, ...answer, languages: { ...answers.languages, ...answer.languages } };
}

export function rememberAnswer(answer: PictureAnswers): void {
  save(KEY, JSON.stringify(withAnswer(pictureAnswers(), answer)));
}
