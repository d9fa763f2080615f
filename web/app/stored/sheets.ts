// The words that a table of players wrote down, for each of their last few grids.

import { isSameBoard } from "ruzzle";
import { loadJson, save } from "./local.js";
import type { Board } from "./rounds.js";

const SHEETS_KEPT = 5;
const FEWEST_PLAYERS = 2;

export interface Entry {
  name: string;
  /** As they were typed. */
  words: string;
}

interface Sheet {
  grid: string;
  players: Entry[];
}

function isSheet(value: unknown): value is Sheet {
  const { grid, players } = (value ?? {}) as Sheet;
  const isEntry = (entry: Entry | null): boolean => typeof entry?.name === "string" && typeof entry.words === "string";
  return typeof grid === "string" && Array.isArray(players) && players.every(isEntry);
}

function sheets(): Sheet[] {
  const stored = loadJson("sheets");
  return Array.isArray(stored) ? stored.filter(isSheet) : [];
}

const isFor = (sheet: Sheet, { grid, language, rules }: Board): boolean =>
  isSameBoard(sheet.grid, grid, language, rules);

/** A new grid gets the players of the last one, with no words yet. */
export function playersOn(board: Board): Entry[] {
  const all = sheets();
  const namesOnly = all[0]?.players.map(({ name }) => ({ name, words: "" }));
  const known = all.find((sheet) => isFor(sheet, board))?.players ?? namesOnly ?? [];
  const players = [...known];
  while (players.at(-1)?.name === "" && players.at(-1)?.words === "") players.pop();
  while (players.length < FEWEST_PLAYERS) players.push({ name: "", words: "" });
  return players;
}

export function savePlayers(board: Board, players: Entry[]): void {
  const others = sheets().filter((sheet) => !isFor(sheet, board));
  save("sheets", JSON.stringify([{ grid: board.grid, players }, ...others].slice(0, SHEETS_KEPT)));
}
