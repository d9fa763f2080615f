// The rounds that were followed and the tables that were scored on this device.

import { type Address, type Visit, link, redraw } from "../address.js";
import { button, element, fill, heading } from "../dom.js";
import { watch } from "../stored/local.js";
import { MOST_KEPT, removeRound, rounds } from "../stored/rounds.js";
import { settings } from "../stored/settings.js";
import { removeTable, tables } from "../stored/tables.js";
import { text } from "../text/index.js";

export function recentPage({ main, signal }: Visit): void {
  const followed = rounds().map(({ id, grid, language, rules, seen }) =>
    row({ page: settings.view.get(), round: id, grid, language, rules }, seen.at, text.rules[rules], () =>
      removeRound(id),
    ),
  );
  const scored = tables().map(({ id, grid, language, rules, changed, players }) => {
    const names = players.map(({ name }, place) => name || text.player(place + 1)).join(", ");
    return row({ page: "players", round: id, grid, language, rules }, changed, names, () => removeTable(id));
  });
  const card = element(
    "div",
    "card",
    heading(text.recent),
    element("p", "quiet", text.aboutRecent(MOST_KEPT)),
    ...section(text.followedRounds, followed),
    ...section(text.tables, scored),
  );
  fill(main, card);
  watch(/^(rounds|sheets)$/, redraw, signal);
}

function section(title: string, rows: HTMLElement[]): HTMLElement[] {
  const list = rows.length > 0 ? element("ul", { className: "removables", ariaLabel: title }, ...rows) : undefined;
  return [element("h2", "", title), list ?? element("p", "quiet", text.noneYet)];
}

/** `time` is in milliseconds since 1970, or 0 if it is not known. */
function row(
  address: Pick<Address, "page" | "grid"> & Partial<Address>,
  time: number,
  about: string,
  remove: () => void,
): HTMLElement {
  const letters = address.grid.replaceAll(/:\w\w|=\d+|[ [\]]/g, "").replaceAll("/", " ");
  const details = [time && text.dateAndTime(time / 1000), about].filter(Boolean).join(" · ");
  const removeButton = button(text.remove, () => {
    if (!confirm(text.reallyRemove(letters))) return;
    remove();
    redraw();
  });
  removeButton.ariaLabel = `${text.remove} ${letters}`;
  const name = element("a", { href: link(address), className: "one-line" }, letters);
  return element(
    "li",
    "row spread",
    element("span", "grows two-lines", name, element("small", "quiet", details)),
    removeButton,
  );
}
