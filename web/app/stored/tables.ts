// The words that a table of players wrote down for each grid, from the latest.

import type { Language, Rules } from "ruzzle";
import { loadJson, save } from "./local.js";
import { type Board, type FollowedRound, MOST_KEPT, rounds } from "./rounds.js";
import { union } from "./union.js";

const KEY = "sheets";
const FEWEST_PLAYERS = 2;

export interface Entry {
  /** A player keeps it from one round of a game night to the next. */
  id: string;
  name: string;
  /** The player's words, as they were typed. */
  words: string;
}

export interface Table {
  /** A round that is followed on the same grid has the same id. */
  id: string;
  /** The id of the first table of its game night. */
  night: string;
  /** Whether the next new table belongs to the same night. */
  goesOn: boolean;
  grid: string;
  /** The first format has neither. */
  language?: Language;
  rules?: Rules;
  /** When it was last changed, in milliseconds since 1970, or 0 if that is not known. */
  changed: number;
  players: Entry[];
}

export function isTable(value: unknown): value is Table {
  const { grid, players } = (value ?? {}) as Table;
  const isEntry = (entry: Entry | null): boolean => typeof entry?.name === "string" && typeof entry.words === "string";
  return typeof grid === "string" && Array.isArray(players) && players.every(isEntry);
}

/** The first format has only a grid and its players. Such a table joins the round on its grid, if there is one. */
export function upgraded(table: Table, followed: FollowedRound[]): Table {
  if (table.id) return table;
  const id = followed.find(({ grid }) => grid === table.grid)?.id ?? table.grid.replaceAll(/[^\p{L}?]/gu, "");
  const players = table.players.map(({ name, words }, place) => ({ id: String(place), name, words }));
  return { id, night: id, goesOn: false, grid: table.grid, changed: 0, players };
}

export function tables(): Table[] {
  const stored = loadJson(KEY);
  const followed = rounds();
  return Array.isArray(stored) ? stored.filter(isTable).map((table) => upgraded(table, followed)) : [];
}

const saveTables = (all: Table[]): void => save(KEY, all.length > 0 ? JSON.stringify(all) : "");

export const tableWith = (id: string | undefined): Table | undefined => tables().find((table) => table.id === id);

/** The stored table, or else a new one with the players of the last and no words yet. */
export function tableOn(id: string, { grid, language, rules }: Board): Table {
  const known = tableWith(id);
  if (known) return known;
  const [last] = tables();
  const lastSeated = last?.players.findLastIndex(({ name, words }) => name || words) ?? -1;
  const players = (last?.players ?? [])
    .slice(0, lastSeated + 1)
    .map((player) => ({ id: player.id, name: player.name, words: "" }));
  for (let place = 0; players.length < FEWEST_PLAYERS; place++) {
    if (!players.some((player) => player.id === String(place)))
      players.push({ id: String(place), name: "", words: "" });
  }
  return { id, night: last?.goesOn ? last.night : id, goesOn: false, grid, language, rules, changed: 0, players };
}

/** Changes the table as it is stored at this moment, since another tab may have changed it too. */
export function changeTable(id: string, board: Board, change: (table: Table) => void): void {
  const table = { ...tableOn(id, board), language: board.language, rules: board.rules, changed: Date.now() };
  change(table);
  const others = tables().filter((other) => other.id !== id);
  if (!tableWith(id) && others.length >= MOST_KEPT) others.pop();
  saveTables([table, ...others]);
}

export const removeTable = (id: string): void => saveTables(tables().filter((table) => table.id !== id));

const hasAllOf = (newer: Table, { id, name, words }: Entry): boolean =>
  newer.players.some((player) => player.id === id && player.name.includes(name) && player.words.includes(words));

export function addTables(others: Table[]): void {
  const all = union(tables(), others, {
    idOf: ({ id }) => id,
    ageOf: ({ changed }) => changed,
    covers: (newer, older) => older.players.every((player) => hasAllOf(newer, player)),
    copyOf(older) {
      const id = `${older.id}-${older.changed}`;
      return { ...older, id, night: id };
    },
  });
  saveTables(all.toSorted((one, other) => other.changed - one.changed || one.id.localeCompare(other.id, "en")));
}
