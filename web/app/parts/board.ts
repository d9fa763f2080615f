// The shared board, in the user's language.

import type { Position, Tiles } from "ruzzle";
import { Board, type Config, type Tile } from "../../../src/report/html/board/board.js";
import { text } from "../text/index.js";

export type { Board };

export const isAt = (one: Position | null | undefined, other: Position): boolean =>
  one?.[0] === other[0] && one[1] === other[1];

/** What a screen reader says of a tile besides its letters. */
export function describeTile(at: Position, { text: letters, bonus }: Tile): string {
  const facts = [text.specialTiles[letters], bonus && text.bonuses[bonus as keyof typeof text.bonuses], text.cell(at)];
  return facts.filter(Boolean).join(", ");
}

/** The board replaces what `parent` holds. */
export function showBoard(parent: HTMLElement, grid: Tiles, config: Partial<Config> = {}): Board {
  parent.replaceChildren();
  return new Board(parent, { grid, label: text.grid, describe: describeTile, ...config });
}
