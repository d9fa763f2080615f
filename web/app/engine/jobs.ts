// All that may take a while. It runs in a worker, so that the page never freezes.

import * as ruzzle from "ruzzle";
import type {
  Following,
  Language,
  Action,
  Options,
  MatchPlan,
  PictureAnswers,
  Position,
  Progress,
  Inspection,
  Review,
  ReviewOptions,
  RoundReview,
  Round,
  Rules,
  Solve,
  Trace,
} from "ruzzle";

export type Step = "take" | "skip" | "back" | "reject";
export type Compiled = Pick<
  ruzzle.CompiledList,
  "bytes" | "wordCount" | "skipped" | "header" | "otherText" | "firstWords"
>;

let solver: ruzzle.Solver;
let follower: ruzzle.Follower;
let practice: ruzzle.Practice;
let picture: ruzzle.ScannedPicture;

/** The garbage collector cannot see how much of the engine's memory an old object holds. */
function replacing<Kept extends { free(): void }>(old: Kept | undefined, fresh: Kept): Kept {
  old?.free();
  return fresh;
}

function copied(list: ruzzle.CompiledList): Compiled {
  const { bytes, wordCount, skipped, header, otherText, firstWords } = list;
  list.free();
  return { bytes, wordCount, skipped, header, otherText, firstWords };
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
  review: (grid: string, players: Record<string, string[]>, options: ReviewOptions): Review =>
    solver.review(grid, players, options),
  onGrid: (words: string[], grid: string, rules: Rules): string[] =>
    words.filter((word) => solver.isOnGrid(word, grid, { rules })),

  scan(file: Uint8Array): void {
    picture = replacing(picture, new ruzzle.ScannedPicture(file));
  },
  gridInPicture: (language: Language, rules: Rules): string => picture.grid(language, rules),
  inspect: (language: Language, rules: Rules, answers: PictureAnswers): Inspection =>
    picture.inspect(language, rules, answers),

  compile: (file: Uint8Array, language: Language, hasHeader: boolean): Compiled =>
    copied(ruzzle.compileList(file, language, hasHeader)),
  compilePublished: (file: Uint8Array, language: Language): Compiled =>
    copied(ruzzle.compilePublishedList(file, language)),

  /** The language of a list or a dictionary. Gives `undefined` if the network is needed to tell, and is down. */
  async languageOf(file: Uint8Array, assumed: Language): Promise<Language | undefined> {
    const compiledFor = ruzzle.compiledLanguage(file);
    if (compiledFor) return ruzzle.LANGUAGES.find((code) => code === compiledFor) ?? assumed;
    const tally = new ruzzle.ListLanguage(file, assumed);
    try {
      for (const code of new Set([assumed, ...ruzzle.LANGUAGES])) {
        const response = await fetch(`${code}.set`).catch(() => undefined);
        if (!response?.ok) return undefined;
        const canBeOvertaken = tally.tryLanguage(code, new Uint8Array(await response.arrayBuffer()));
        if (code === assumed && !canBeOvertaken) break;
      }
      return (tally.winner() as Language | undefined) ?? assumed;
    } finally {
      tally.free();
    }
  },

  /** Throws unless these bytes are a whole dictionary of that language. */
  check(dictionary: Uint8Array, language: Language): void {
    new ruzzle.Solver(dictionary, "").free();
    ruzzle.compileList(dictionary, language).free();
  },

  follow(grid: string, options: Options, bookmark: string, first: string): Following {
    follower = replacing(follower, new ruzzle.Follower(solver, grid, options, bookmark, first));
    return follower.state(solver);
  },

  step(step: Step, times: number): Following {
    for (let done = 0; done < times; done++) follower[step]();
    return follower.state(solver);
  },

  deal(plan: MatchPlan): void {
    practice = replacing(practice, new ruzzle.Practice(solver, plan));
  },

  replay(moves: [Action, number][]): void {
    for (const [move, time] of moves) practice.play(move, time);
  },
  play: (move: Action, time: number): [boolean, Round] => [practice.play(move, time), practice.round(time)],
  round: (time: number): Round => practice.round(time),
  trace: (input: Position[] | string): Trace =>
    typeof input === "string" ? practice.follow(input) : practice.trace(input),
  finish: (): RoundReview => practice.finish(),
  giveUp: (): string => practice.giveUp(),
  progress: (): Progress => practice.progress(),
};
