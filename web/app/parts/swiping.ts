// Tells which tiles a finger or a mouse goes over.

import type { Position } from "ruzzle";
import { type Board, isAt } from "./board.js";

/** How far from a cell's middle a touch counts, as a share of its side. Diagonals pass through the corners. */
const REACH = 0.43;

/** A finger that has moved less than this share of a cell is still tapping. */
const TAP_SLOP = 0.1;

interface Listener {
  /** Each tile so far, once there are two. */
  move(touches: Position[]): void;
  /** With no tiles if the browser took the gesture over. */
  lift(touches: Position[]): void;
}

/** A touch of one tile alone is left to be a click. */
export function listenForSwipes(board: Board, listener: Listener): void {
  const { group, grid: tiles } = board;
  let swipe: { pointer: number; start: Position; last: Position; touches: Position[] } | undefined;

  const placeOf = (event: PointerEvent): Position => {
    const { left, top, width, height } = group.getBoundingClientRect();
    return [((event.clientY - top) / height) * tiles.rows, ((event.clientX - left) / width) * tiles.cols];
  };
  group.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const [row, col] = placeOf(event);
    swipe = {
      pointer: event.pointerId,
      start: [row, col],
      last: [row, col],
      touches: [[Math.floor(row), Math.floor(col)]],
    };
  });
  /** Adds the tiles on the straight line to where an event was. */
  const reach = (event: PointerEvent): void => {
    if (!swipe) return;
    const { last, touches } = swipe;
    const now = placeOf(event);
    swipe.last = now;
    // A quick finger may cross a whole tile between two events.
    const steps = Math.ceil(8 * Math.hypot(now[0] - last[0], now[1] - last[1]));
    for (let step = 1; step <= steps; step++) {
      const [row, col] = last.map((from, axis) => from + ((now[axis] - from) * step) / steps);
      const cell: Position = [Math.floor(row), Math.floor(col)];
      const isOnBoard = row >= 0 && col >= 0 && row < tiles.rows && col < tiles.cols;
      if (isOnBoard && Math.hypot((row % 1) - 0.5, (col % 1) - 0.5) < REACH && !isAt(touches.at(-1), cell))
        touches.push(cell);
    }
  };
  group.addEventListener("pointermove", (event) => {
    if (swipe?.pointer !== event.pointerId || event.buttons === 0) return;
    const { touches } = swipe;
    const before = touches.length;
    // A busy page gets one event for many moves, and the finger may have turned between them.
    for (const move of event.getCoalescedEvents?.() ?? []) reach(move);
    reach(event);
    if (touches.length === before) return;
    // From here on, the gesture ends in no click on a tile.
    group.setPointerCapture(event.pointerId);
    listener.move([...touches]);
  });
  // Without this a quick swipe counts as a fling, and the next tap only stops the fling.
  // The browser decides at the first move, which is usually still within the first tile.
  group.addEventListener("touchmove", (event) => {
    if (!swipe) return;
    const { start, last, touches } = swipe;
    if (touches.length > 1 || Math.hypot(last[0] - start[0], last[1] - start[1]) > TAP_SLOP) event.preventDefault();
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    group.addEventListener(type, (event) => {
      if (swipe?.pointer !== event.pointerId) return;
      if (swipe.touches.length > 1) listener.lift(type === "pointerup" ? swipe.touches : []);
      swipe = undefined;
    });
  }
}
