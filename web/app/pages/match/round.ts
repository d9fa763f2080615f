// The page where a round is played: by swiping, by tapping tile after tile, or by typing.

import type { Action, Position, Round, Side, Trace } from "ruzzle";
import type { Visit } from "../../address.js";
import { keepAwake } from "../../device/awake.js";
import { button, element, fill, heading, letterField, write } from "../../dom.js";
import { engines } from "../../engine/client.js";
import { type Board, isAt, showBoard } from "../../parts/board.js";
import { Stopwatch, everyMoment, minutes } from "../../parts/stopwatch.js";
import { listenForSwipes } from "../../parts/swiping.js";
import { whyNot, wordRow } from "../../parts/words.js";
import { type SavedMatch, saveMatch } from "../../stored/match.js";
import { text } from "../../text/index.js";
import { roundTitle, showPause } from "./cards.js";

const engine = engines.playing;

/** Tells whether the round is over, and was not left for later. One that is resumed starts with its clock paused. */
export async function playRound(visit: Visit, match: SavedMatch, isResumed: boolean): Promise<boolean> {
  for (let isPaused = isResumed && match.plan.seconds > 0; ; isPaused = true) {
    const round = await engine.call("round", match.time);
    visit.signal.throwIfAborted();
    if (round.isOver) return true;
    const wish = isPaused ? await showPause(visit.main, round) : "go-on";
    if (wish === "later") return false;
    if (wish === "give-up") await giveUp(match);
    else await new RoundPage(match, round).run(visit);
  }
}

async function giveUp(match: SavedMatch): Promise<void> {
  match.rounds.at(-1)?.push(["give-up", match.time]);
  saveMatch(match);
  await engine.call("play", "give-up", match.time);
}

class RoundPage {
  readonly #match: SavedMatch;
  readonly #stopwatch: Stopwatch;
  readonly #stopping = new AbortController();
  readonly #room = element("div", "board-room swiped");
  readonly #board: Board;
  readonly #typed = letterField(text.typeWord);
  readonly #clock = element("span", { className: "clock", role: "timer" });
  readonly #bar = element("progress", { ariaLabel: text.roundTime });
  readonly #left = element("ul", { className: "left", tabIndex: 0, ariaLabel: text.wordsLeft });
  readonly #hint = button("", () => this.#play("next-clue"));
  readonly #sides = [element("p", "side"), element("p", "side")];
  readonly #letters = element("strong", "");
  readonly #verdict = element("p", { role: "status" });
  readonly #guesses = element("ol", { className: "words", ariaLabel: text.lists.player });
  #round: Round;
  /** The tiles that have been tapped one at a time. */
  #tapped: Position[] = [];

  constructor(match: SavedMatch, round: Round) {
    this.#match = match;
    this.#round = round;
    this.#stopwatch = new Stopwatch(match.time);
    this.#board = showBoard(this.#room, round.tiles, { choose: (at) => void this.#tap(at) });
    listenForSwipes(this.#board, {
      move: async (touches) => this.#showTrace(await engine.call("trace", touches)),
      lift: async (touches) => this.#sendSwipe((await engine.call("trace", touches)).path),
    });
    this.#typed.addEventListener("input", async () => {
      this.#tapped = [];
      // A phone's keyboard tells of no keys, so a space is looked for in the text.
      const words = this.#typed.value.split(/\s+/);
      const rest = words.pop() ?? "";
      for (const word of words.filter(Boolean)) void this.#play({ word });
      if (words.length > 0) this.#typed.value = rest;
      this.#showTrace(await engine.call("trace", this.#typed.value.trim()));
    });
  }

  /** Settles when the round is over or paused. */
  run({ main, signal: leaving }: Visit): Promise<unknown> {
    const { plan, rounds } = this.#match;
    const hasClock = plan.seconds > 0;
    const { signal } = this.#stopping;
    const stop = (): void => this.#stop();
    const form = element("form", "row", this.#typed, element("button", "primary", text.send));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
    Object.assign(this.#typed, { enterKeyHint: "send", maxLength: 64 });
    if (hasClock) this.#bar.max = plan.seconds;
    const title = heading(roundTitle(this.#match, rounds.length), "unseen");
    const keys = element(
      "div",
      "row even",
      this.#hint,
      button(text.erase, () => this.#clear()),
      button(text.pause, stop),
    );
    main.className = "split round";
    fill(
      main,
      element(
        "div",
        "top",
        title,
        element("div", "scores", this.#sides[0], this.#clock, this.#sides[1]),
        hasClock ? this.#bar : this.#left,
      ),
      element("div", "stage", element("div", "highlight", this.#letters, this.#verdict), this.#room),
      element(
        "div",
        "panel",
        form,
        keys,
        hasClock
          ? element("div", "upcoming", this.#guesses)
          : element(
              "div",
              { className: "found", tabIndex: 0, role: "group", ariaLabel: text.lists.player },
              this.#guesses,
            ),
      ),
    );
    (matchMedia("(hover: hover)").matches ? this.#typed : title).focus();
    this.#draw(this.#round);
    this.#drawGuesses();
    this.#clear();

    if (hasClock) {
      // A clock must not run where it cannot be seen.
      document.addEventListener("visibilitychange", stop, { signal });
      addEventListener("pagehide", stop, { signal });
      keepAwake(signal);
      this.#stopwatch.run();
      everyMoment(async () => this.#draw(await engine.call("round", this.#stopwatch.time)), signal);
    }
    addEventListener("keydown", (event) => event.key === "Escape" && stop(), { signal });
    leaving.addEventListener("abort", stop, { signal });
    return new Promise((resolve) => signal.addEventListener("abort", resolve));
  }

  #stop(): void {
    if (this.#stopping.signal.aborted) return;
    this.#stopwatch.stop();
    this.#save();
    this.#stopping.abort();
  }

  #save(): void {
    this.#match.time = this.#stopwatch.time;
    saveMatch(this.#match);
  }

  /** A tile that cannot come next starts another word. */
  async #tap(at: Position): Promise<void> {
    const touches = isAt(this.#tapped.at(-1), at) ? this.#tapped.slice(0, -1) : [...this.#tapped, at];
    const isTakenBack = touches.length < this.#tapped.length;
    this.#tapped = touches;
    this.#typed.value = "";
    let trace = await engine.call("trace", touches);
    if (!isTakenBack && !isAt(trace.path.at(-1), at)) trace = await engine.call("trace", [at]);
    if (this.#tapped === touches) this.#tapped = trace.path;
    this.#showTrace(trace);
    write(this.#verdict, "");
  }

  #send(): void {
    const word = this.#typed.value.trim();
    if (word) void this.#play({ word });
    else this.#sendSwipe(this.#tapped);
  }

  #sendSwipe(swipe: Position[]): void {
    if (swipe.length > 0) void this.#play({ swipe });
    else this.#clear();
  }

  async #play(move: Action): Promise<void> {
    if (this.#stopping.signal.aborted) return;
    const time = this.#stopwatch.time;
    this.#match.rounds.at(-1)?.push([move, time]);
    this.#save();
    this.#clear();
    const [hadEffect, round] = await engine.call("play", move, time);
    this.#draw(round);
    this.#drawGuesses();
    const guess = round.guesses.at(-1);
    if (move === "next-clue") {
      this.#say("", hadEffect && round.hint ? text.hintGiven(round.hint.text, round.hint.cost) : text.noMoreHints);
    } else if (hadEffect && guess) {
      this.#say(guess.reason ? "bad" : "good", `${guess.word}: ${whyNot(guess) ?? text.points(guess.score ?? 0)}`);
    }
    if (!this.#typed.value && this.#tapped.length === 0) this.#showTrace();
  }

  #say(className: string, textContent: string): void {
    Object.assign(this.#verdict, { className, textContent });
  }

  #clear(): void {
    this.#tapped = [];
    this.#typed.value = "";
    this.#showTrace();
  }

  /** With no letters to show, it shows the hint, if there is one. */
  #showTrace(trace?: Trace): void {
    const { text: letters, path } = (trace?.text ? trace : this.#round.hint) ?? { text: "", path: [] };
    write(this.#letters, letters);
    this.#letters.style.setProperty("--length", String(letters.length));
    this.#board.show(path);
  }

  #draw(round: Round): void {
    this.#round = round;
    const { secondsLeft, wordsLeft, player, opponent, debt, nextHintCost } = round;
    if (secondsLeft === null) this.#drawWordsLeft(wordsLeft);
    else this.#drawClock(secondsLeft);
    write(this.#hint, nextHintCost === null ? text.hint : text.hintFor(nextHintCost));
    this.#hint.disabled = nextHintCost === null;
    this.#drawSide(this.#sides[0], text.you, { ...player, score: player.score - debt });
    this.#sides[0].classList.toggle("owing", debt > 0);
    if (opponent) this.#drawSide(this.#sides[1], text.opponent, opponent);
    if (round.isOver) this.#stop();
  }

  #drawClock(secondsLeft: number): void {
    if (this.#clock.textContent !== minutes(secondsLeft) && !this.#stopping.signal.aborted) this.#save();
    write(this.#clock, minutes(secondsLeft));
    this.#bar.value = secondsLeft;
  }

  #drawWordsLeft(counts: Round["wordsLeft"]): void {
    write(this.#clock, text.toFind(counts.reduce((sum, [, count]) => sum + count, 0)));
    const item = ([length, count]: [number, number]): HTMLElement =>
      element("li", "", element("small", "", text.letters(length)), " ", element("strong", "", text.number(count)));
    fill(this.#left, ...counts.map(item));
  }

  #drawSide(line: HTMLElement, name: string, { words, score }: Side): void {
    fill(line, `${name} `, element("strong", "", text.number(score)), element("span", "", text.words(words)));
  }

  #drawGuesses(): void {
    fill(this.#guesses, ...this.#round.guesses.toReversed().map((guess) => wordRow(guess)));
  }
}
