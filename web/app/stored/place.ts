// How far the player has come on the grid that they follow. It outlasts a reload, but not its tab.

const KEY = "ruzzle/1/place";

export interface Place {
  /** The grid, with its language and rules. */
  board: string;
  /** When the countdown began, as `Date.now()` has it. */
  started: number;
  bookmark: string;
}

let current: Place | undefined;
try {
  current = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
} catch {
  // Then the words start from the first.
}

export function placeOn(board: string): Place {
  return current?.board === board ? current : { board, started: Date.now(), bookmark: "" };
}

export function keepPlace(place: Place | undefined): void {
  current = place;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(place ?? null));
  } catch {
    // Too little is lost to interrupt a round for.
  }
}
