// The grid to come back to from another section.

import type { Address, link } from "../address.js";
import { settings } from "../stored/settings.js";

let last: { address: Address; settings: string } | undefined;

const chosenSettings = (): Pick<Address, "language" | "rules"> => ({
  language: settings.language.get(),
  rules: settings.rules.get(),
});

/** Where the user was. A shared grid keeps its own language and rules until the settings change. */
export function lastGrid(): Parameters<typeof link>[0] {
  if (!last) return { page: "edit" };
  return last.settings === JSON.stringify(chosenSettings()) ? last.address : { ...last.address, ...chosenSettings() };
}

export function remember(address: Address): void {
  last = { address, settings: JSON.stringify(chosenSettings()) };
}
