// The library's errors, in the user's language.

import type { Cause, Failure, Place } from "ruzzle";
import { text } from "./index.js";

/** What went wrong and what to do, if the error has a cause that the app can meet. */
export function errorText(error: unknown): string | undefined {
  const { cause, place = {} } = (error ?? {}) as Partial<Failure>;
  const word = cause && (text.causes[cause.code] as ((cause: Cause, place: Place) => string) | undefined);
  return cause && word?.(cause, place);
}
