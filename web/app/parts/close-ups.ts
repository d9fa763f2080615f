// Each unsure tile's piece of the picture, beside what it may be.

import type { Position, UnsureCell } from "ruzzle";
import type { Tile } from "../../../src/report/html/board/board.js";
import { button, element, fill } from "../dom.js";
import { text } from "../text/index.js";

export interface CellCorrector {
  replace(at: Position, tile: string): void;
  /** Puts the cursor there, for a tile that is none of those offered. */
  choose(at: Position): void;
}

const canonical = ({ text: letters, bonus }: Tile): string => (bonus ? `${letters}:${bonus}` : letters);

/** A row stays once it is settled, so that nothing moves under a finger and a slip can be put right. */
export class CloseUps {
  readonly element = element("ul", { className: "close-ups", ariaLabel: text.unsureTiles });
  readonly #offers: { at: Position; tile: string; key: HTMLElement }[] = [];

  constructor(cells: UnsureCell[], corrector: CellCorrector) {
    for (const { at, likelyTiles, rgba } of cells) {
      const piece = button("", () => corrector.choose(at), "piece");
      piece.ariaLabel = text.typeAnother(text.cell(at));
      const row = element(
        "div",
        { className: "row", role: "group", ariaLabel: text.cell(at) },
        fill(piece, drawn(rgba)),
      );
      for (const tile of likelyTiles) {
        const key = offer(tile, () => corrector.replace(at, tile));
        this.#offers.push({ at, tile, key });
        row.append(key);
      }
      this.element.append(element("li", "", row));
    }
  }

  /** `settledTile` gives nothing for a cell that is still in doubt. */
  show(settledTile: (at: Position) => Tile | undefined): void {
    for (const { at, tile, key } of this.#offers) {
      const settled = settledTile(at);
      key.ariaPressed = String(settled !== undefined && canonical(settled) === tile);
    }
  }
}

function offer(tile: string, take: () => void): HTMLElement {
  const [letters, bonus] = tile.split(":");
  const label = text.specialTiles[letters] ?? letters.replace(/[[\]]/g, "");
  return fill(button("", take, "offer"), label, bonus && element("small", "", bonus));
}

function drawn(rgba: number[]): HTMLCanvasElement {
  const side = Math.sqrt(rgba.length / 4);
  const canvas = element("canvas", { width: side, height: side });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(rgba), side), 0, 0);
  return canvas;
}
