// Coming back to a grid: by Back, by the Solve tab, or by opening the app again.

import { type Address, link, readAddress } from "./address.js";
import { loadJson, save } from "./stored/local.js";
import { type FollowedRound, roundWith, rounds } from "./stored/rounds.js";
import { type Seen, isRecent, seenNow } from "./stored/seen.js";
import { settings } from "./stored/settings.js";

/**
 * An address with what has changed since it was seen: the settings, and its round's mended tiles.
 * So a link from a friend keeps its own language and rules, until the user chooses others.
 */
function upToDate(address: Address, seen: Seen): Address {
  const now = seenNow();
  const updated = { ...address };
  if (now.language !== seen.language) updated.language = now.language;
  if (now.rules !== seen.rules) updated.rules = now.rules;
  const round = address.empty.length === 0 ? roundWith(address.round) : undefined;
  if (round && round.mended > seen.at) return { ...updated, grid: round.grid, unsure: [] };
  return updated;
}

/** The address to show now. An entry of the browser's history knows when it was last seen. */
export function arrive(): Address {
  let address = readAddress(location.hash || link(lastGrid()));
  const seen: Seen | null = history.state;
  if (seen && address.grid) address = upToDate(address, seen);
  stay(address);
  return address;
}

/** Changes the address without leaving the page. */
export function stay(address: Address): void {
  history.replaceState(seenNow(), "", link(address));
}

/** Notes the grid that is on the screen, in the address and for the next time that the app opens. */
export function remember(address: Address): void {
  stay(address);
  save("last-grid", address.grid && JSON.stringify({ link: link(address), seen: seenNow() }));
}

export function addressOfRound({ id, grid, language, rules, seen }: FollowedRound): Address {
  return upToDate({ page: settings.view.get(), round: id, grid, language, rules, empty: [], unsure: [] }, seen);
}

export function roundInProgress(): FollowedRound | undefined {
  const [latest] = rounds();
  return latest && isRecent(latest.seen) ? latest : undefined;
}

/** Where the user was a short while ago, or else an empty grid. */
export function lastGrid(): Parameters<typeof link>[0] {
  const last = loadJson("last-grid") as { link?: unknown; seen?: Seen } | null;
  if (typeof last?.link === "string" && last.seen && isRecent(last.seen)) {
    return upToDate(readAddress(last.link), last.seen);
  }
  const round = roundInProgress();
  return round ? addressOfRound(round) : { page: "edit" };
}
