// The part of the address after `#`. It holds the page and the grid, so that reloading, going back
// and sharing work on any static host.

import type { Language, Position, Rules } from "ruzzle";
import { LANGUAGES, RULES, settings } from "./stored/settings.js";

const PAGES = [
  "edit",
  "follow",
  "glance",
  "list",
  "players",
  "shared",
  "practise",
  "compose",
  "play",
  "challenge",
  "history",
  "recent",
  "match",
  "settings",
  "install",
  "licences",
] as const;

export interface Address {
  page: (typeof PAGES)[number];
  /** Canonical text, or "" for none. */
  grid: string;
  language: Language;
  rules: Rules;
  /** The cells that the editor has yet to fill, and those that a picture left in doubt. */
  empty: Position[];
  unsure: Position[];
  /** The id of the round and of the table that are on this grid. Without one, the grid is new. */
  round?: string;
  /** For the list of a match's grid: whether only common words counted, and their least length. */
  common?: boolean;
  shortest?: number;
  /** Which match of the history, or what a challenge holds. */
  id?: string;
}

/** What is handed to each page. */
export interface Visit {
  address: Address;
  main: HTMLElement;
  /** Fires when the page is left. */
  signal: AbortSignal;
}

export function readAddress(hash: string): Address {
  const [page, query] = hash.slice(1).split(/\?(.*)/);
  const given = new URLSearchParams(query);
  const cells = (key: string): Position[] =>
    [...(given.get(key) ?? "").matchAll(/(\d{1,3})-(\d{1,3})/g)].map(([, row, col]) => [Number(row), Number(col)]);
  return {
    page: PAGES.find((known) => known === page) ?? "edit",
    grid: given.get("grid") ?? "",
    language: LANGUAGES.find((known) => known === given.get("lang")) ?? settings.language.get(),
    rules: RULES.find((known) => known === given.get("rules")) ?? settings.rules.get(),
    empty: cells("empty"),
    unsure: cells("unsure"),
    round: given.get("round") ?? undefined,
    common: given.has("common"),
    shortest: Number(given.get("shortest")?.match(/^\d\d?$/)?.[0]),
    id: given.get("id") ?? undefined,
  };
}

export function link({
  page,
  grid,
  language,
  rules,
  empty,
  unsure,
  round,
  common,
  shortest,
  id,
}: Pick<Address, "page"> & Partial<Address>): string {
  if (id) return `#${page}?${new URLSearchParams({ id })}`;
  const [emptyCells, unsureCells] = [empty, unsure].map((cells) => cells?.map((cell) => cell.join("-")).join("."));
  const parts = Object.entries({
    grid,
    lang: language,
    rules,
    empty: emptyCells,
    unsure: unsureCells,
    round,
    common: common && "1",
    shortest: shortest && String(shortest),
  });
  const query = new URLSearchParams(parts.filter((part): part is [string, string] => Boolean(part[1])));
  // These two are safe after a `#`, and keep a grid legible.
  return grid ? `#${page}?${String(query).replaceAll("%2F", "/").replaceAll("%3A", ":")}` : `#${page}`;
}

/** Shows a page. Going to the current one draws it afresh. */
export function go(address: Parameters<typeof link>[0]): void {
  if (location.hash !== link(address)) history.pushState(null, "", link(address));
  redraw();
}

/** Shows a page in place of the current one, which Back then passes over. */
export function goInstead(address: Parameters<typeof link>[0]): void {
  history.replaceState(null, "", link(address));
  redraw();
}

export function redraw(): void {
  dispatchEvent(new HashChangeEvent("hashchange"));
}
