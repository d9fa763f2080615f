// Scores a table's words, and a whole game night's.

import { type Player, readWords } from "ruzzle";
import { engines, wordsOf } from "../../engine/client.js";
import type { Board } from "../../stored/rounds.js";
import { settings } from "../../stored/settings.js";
import { type Table, tables } from "../../stored/tables.js";

export interface Scores {
  /** By the id of each player. */
  players: Map<string, Player>;
  /** Each player's points in all the rounds of the night. */
  totals: Map<string, number>;
  rounds: number;
  /** The words that lack only a place in the dictionary. */
  acceptable: string[];
}

export async function score(table: Table, { language, rules }: Board): Promise<Scores> {
  const engine = engines.solving;
  const options = { rules, cancel_shared: settings.shared(rules).get() === "cancel" };
  const review = async ({ grid, players }: Table): Promise<Player[]> => {
    const words = Object.fromEntries(players.map(({ id, words: typed }) => [id, readWords(typed, language)]));
    return (await engine.call("review", grid, words, options)).players;
  };
  await engine.use(wordsOf(language));
  const others = tables().filter(({ id, night }) => night === table.night && id !== table.id);
  const reviews = await Promise.all([table, ...others].map(review));
  const totals = new Map<string, number>();
  for (const { name: id, score: points } of reviews.flat()) totals.set(id, (totals.get(id) ?? 0) + points);

  const [players] = reviews;
  const guesses = players.flatMap(({ words }) => words);
  const unknown = guesses
    .filter((guess) => !guess.valid && guess.reason === "not-in-dictionary")
    .map(({ word }) => word);
  return {
    players: new Map(players.map((player) => [player.name, player])),
    totals,
    rounds: reviews.length,
    acceptable: await engine.call("onGrid", unknown, table.grid, rules),
  };
}
