// Makes a double tap count as one. Its second half would otherwise press the same button again, or
// whatever has taken that button's place.

const MILLISECONDS = 400;
/** A key that is meant to be tapped again and again ignores only a bounce. */
const MILLISECONDS_IF_REPEATED = 180;
const PIXELS = 30;

export function ignoreSecondTaps(): void {
  let last: MouseEvent | undefined;
  const check = (tap: MouseEvent): void => {
    // A key makes a click too, and a label passes its click on to its field.
    if (tap.detail === 0 || tap.target instanceof HTMLInputElement) return;
    const least = (tap.target as Element).closest(".repeats") ? MILLISECONDS_IF_REPEATED : MILLISECONDS;
    const isSoon = last && tap.timeStamp - last.timeStamp < least;
    const isNear = last && Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < PIXELS;
    if (isSoon && isNear && !isOnAnotherTile(tap, last)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      last = tap;
    }
  };
  addEventListener("click", check, { capture: true });
}

/** A word is tapped out quickly, and the tiles of a large grid lie close together. */
function isOnAnotherTile(tap: MouseEvent, last?: MouseEvent): boolean {
  const tileOf = (event?: MouseEvent): Element | null | undefined =>
    (event?.target as Element | null)?.closest(".swiped .cell");
  return Boolean(tileOf(tap) && tileOf(last)) && tileOf(tap) !== tileOf(last);
}
