// All that may take a while. It runs in a worker, so that the page never freezes.

import * as ruzzle from "ruzzle";
import type {
  Following,
  Language,
  Move,
  Options,
  Plan,
  Position,
  Progress,
  Read,
  Review,
  Round,
  Rules,
  Solve,
  Trace,
} from "ruzzle";

export type Step = "take" | "skip" | "back" | "reject" | "undoRejection";
export type Compiled = Pick<ruzzle.CompiledList, "bytes" | "wordCount" | "skipped" | "header" | "otherText">;

let solver: ruzzle.Solver;
let following: { board: string; words: ruzzle.Follower } | undefined;
let practice: ruzzle.Practice;

/** The garbage collector cannot see how much of the engine's memory an old object holds. */
function replacing<Kept extends { free(): void }>(old: Kept | undefined, fresh: Kept): Kept {
  old?.free();
  return fresh;
}

export const jobs = {
  async start(compiled: WebAssembly.Module): Promise<void> {
    await ruzzle.start(compiled);
  },

  /** A list needs its language's own files too, for the lexicon and for the grids of a match. */
  async open(language: Language, list: string, dictionary?: Uint8Array): Promise<void> {
    solver = replacing(solver, await ruzzle.open(language));
    if (dictionary) solver = replacing(solver, new ruzzle.Solver(dictionary, list));
  },

  correct: (corrections: string): void => solver.setCorrections(corrections),
  solve: (grid: string, options: Options): Solve => solver.solve(grid, options),
  read: (file: Uint8Array, language: Language, rules: Rules): Read => ruzzle.read(file, language, rules),

  /** With no language, it is the 661,563-word list. */
  compile(file: Uint8Array, language?: Language): Compiled {
    const list = language ? ruzzle.compileList(file, language) : ruzzle.compileLargeList(file);
    const { bytes, wordCount, skipped, header, otherText } = list;
    list.free();
    return { bytes, wordCount, skipped, header, otherText };
  },

  /** The words that were passed stay passed for as long as `board` is the same. */
  follow(board: string, grid: string, options: Options): Following {
    if (following?.board !== board) following = { board, words: replacing(following?.words, new ruzzle.Follower()) };
    following.words.fill(solver, grid, options);
    return following.words.state(solver);
  },

  stopFollowing(): void {
    following?.words.free();
    following = undefined;
  },

  /** Also gives the word that was rejected, or that no longer is. */
  step(step: Step): [Following, string | undefined] {
    if (!following) throw new Error("no grid is being followed");
    const word = following.words[step]() ?? undefined;
    return [following.words.state(solver), word];
  },

  deal(plan: Plan): void {
    practice = replacing(practice, new ruzzle.Practice(solver, plan));
  },

  replay: (moves: [Move, number][]): void => moves.forEach(([move, time]) => practice.play(move, time)),
  play: (move: Move, time: number): [boolean, Round] => [practice.play(move, time), practice.round(time)],
  round: (time: number): Round => practice.round(time),
  trace: (input: Position[] | string): Trace =>
    typeof input === "string" ? practice.follow(input) : practice.trace(input),
  finish: (): Review => practice.finish(),
  progress: (): Progress => practice.progress(),
};
