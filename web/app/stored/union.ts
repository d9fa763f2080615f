// Joins the records of two devices, with the same result on both.

/** How to compare two versions of one record. */
export interface Versions<Item> {
  idOf(item: Item): string;
  /** The version with the higher number keeps the id. */
  ageOf(item: Item): number;
  /** Whether `newer` has all that `older` has. */
  covers(newer: Item, older: Item): boolean;
  /** The older version under an id of its own, which must follow from that version alone. */
  copyOf(older: Item): Item;
}

/** Nothing is dropped. A record that has gone a different way on each device is kept twice. */
export function union<Item>(here: Item[], theirs: Item[], { idOf, ageOf, covers, copyOf }: Versions<Item>): Item[] {
  const byId = new Map(here.map((item) => [idOf(item), item]));
  const byAge = (one: Item, other: Item): number =>
    ageOf(one) - ageOf(other) || JSON.stringify(one).localeCompare(JSON.stringify(other), "en");
  for (const item of theirs) {
    const ours = byId.get(idOf(item)) ?? item;
    const [older, newer] = [ours, item].toSorted(byAge);
    byId.set(idOf(item), newer);
    const copy = covers(newer, older) ? undefined : copyOf(older);
    if (copy && !byId.has(idOf(copy))) byId.set(idOf(copy), copy);
  }
  return [...byId.values()];
}
