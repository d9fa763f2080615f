// The library's errors, in the user's language.

import type { Failure } from "ruzzle";
import { text } from "./index.js";

/** What to tell the user about a grid or a key that was refused. `otherwise` is for any other cause. */
export function complaintAbout(error: unknown, otherwise: string): string {
  const { cause, place } = error as Failure;
  switch (cause?.code) {
    case "not-a-letter":
      return text.notALetter(cause.character);
    case "ragged-row":
      return text.raggedRow((place?.row ?? 0) + 1, cause.width, cause.expected);
    case "grid-is-full":
      return text.gridIsFull;
    case "no-room":
      return text.noRoom;
    case "no-tile-chosen":
    case "bonus-on-hole":
      return text.letterFirst;
    case "unfilled-cells":
      return text.stillEmpty(cause.count);
    default:
      return otherwise;
  }
}
