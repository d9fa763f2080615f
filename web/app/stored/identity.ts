// Which round and table a grid belongs to. The two share an id, which the address holds.

import { isSameBoard } from "ruzzle";
import type { Address } from "../address.js";
import { changeRound, newId, roundWith, rounds } from "./rounds.js";
import { isRecent } from "./seen.js";
import { changeTable, tableWith, tables } from "./tables.js";

export type Identified = Address & { round: string };

/** The grid that is stored under the address's id, unless the address has quite another board. */
function storedGrid({ round, grid, language, rules }: Address): string | undefined {
  const followed = roundWith(round);
  const stored = (followed ?? tableWith(round))?.grid;
  const isAlike = (other = ""): boolean => isSameBoard(other, grid, language, rules);
  return isAlike(stored) || isAlike(followed?.first) ? stored : undefined;
}

const isUnused = (id: string): boolean => !roundWith(id) && !tableWith(id);

/**
 * The address with its id, and with its grid as that was last mended. A link with no id goes on with
 * a recent round on the very same grid, or with a table on it that has no round.
 */
export function identified(address: Address): Identified {
  const { round } = address;
  const grid = storedGrid(address) ?? (round && isUnused(round) ? address.grid : undefined);
  if (round && grid) return { ...address, round, grid };
  const recent = rounds().find((other) => other.grid === address.grid && isRecent(other.seen));
  const table = tables().find((other) => other.grid === address.grid && !roundWith(other.id));
  return { ...address, round: (recent ?? table)?.id ?? newId() };
}

/** Takes the grid that the user has confirmed in the editor: as a mend of its round, or else as a new one. */
export function confirmed(address: Address): Identified {
  const { round: id, grid } = address;
  const before = storedGrid(address);
  if (!id || !before) return { ...address, round: newId() };
  if (before !== grid) {
    const round = roundWith(id);
    if (round) changeRound(round, { grid, mended: Date.now(), word: "" });
    if (tableWith(id)) changeTable(id, address, (table) => (table.grid = grid));
  }
  return { ...address, round: id };
}
