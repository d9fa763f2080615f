// A round that is being followed: its steps, each of which is stored at once.

import { type Following, type Options, rejectedWords } from "ruzzle";
import { go } from "../../address.js";
import { engines, wordsOf } from "../../engine/client.js";
import type { Step } from "../../engine/jobs.js";
import { dismiss, report, tell } from "../../notices.js";
import { addressOfRound } from "../../returning.js";
import type { Identified } from "../../stored/identity.js";
import { watch } from "../../stored/local.js";
import { corrections, setRejected } from "../../stored/records.js";
import { type FollowedRound, changeRound, enterRound, latestOf, rounds } from "../../stored/rounds.js";
import { text } from "../../text/index.js";
import { isOn } from "../../stored/clock.js";

const engine = engines.solving;

let work: Promise<unknown> = Promise.resolve();

/** One job at a time, over all visits, so that a page starts from the last step of the page before. */
function inTurn(job: () => Promise<void>): Promise<void> {
  const done = work.then(job);
  work = done.catch(() => {});
  return done;
}

interface View {
  options(): Options;
  /** With nothing while there is a search, or after one that failed. */
  draw(following: Following | undefined, otherwise: string): void;
}

export class Follower {
  round: FollowedRound;
  /** What is on the screen. */
  shown?: Following;
  readonly #address: Identified;
  readonly #view: View;
  readonly #signal: AbortSignal;

  constructor(address: Identified, view: View, signal: AbortSignal) {
    this.#address = address;
    this.#view = view;
    this.#signal = signal;
    const [last] = rounds();
    this.round = enterRound(address.round, address);
    if (last && last.id !== this.round.id && isOn(last)) {
      tell(text.anotherGrid, [text.undo, () => go(addressOfRound(last))]);
    }
    watch(/^rounds$/, () => this.#catchUp(), signal);
    watch(/^(corrections|list)\//, () => this.search(), signal);
  }

  /** Finds the words afresh. `first` is the one to show, and by default the one that was showing. */
  search(first?: string): Promise<void> {
    engine.giveUpLongSearch();
    return inTurn(async () => {
      if (this.#signal.aborted) return;
      await this.#findWords(first);
    });
  }

  async #findWords(first?: string): Promise<void> {
    this.#show(undefined, text.searching);
    try {
      await engine.use(wordsOf(this.#address.language));
      const { bookmark, word } = latestOf(this.round);
      const following = await engine.call("follow", this.#address.grid, this.#view.options(), bookmark, first ?? word);
      // Another tab may have gone on during the search.
      if (latestOf(this.round).bookmark === bookmark) this.#keep(following);
      else await this.#findWords(first);
    } catch (error) {
      this.#show(undefined, "");
      if (!this.#signal.aborted) report(error);
    }
  }

  /** After a filter has changed, the best word is another. */
  filter(): Promise<void> {
    dismiss("page");
    return this.search("");
  }

  step(step: Exclude<Step, "reject">, times = 1): Promise<void> {
    if (!this.shown) return Promise.resolve();
    return inTurn(async () => {
      if (this.#isBehind()) await this.#findWords();
      if (this.shown) this.#keep(await engine.call("step", step, times));
    });
  }

  /** Only the word that is on the screen now can be rejected. */
  reject(): Promise<void> {
    const word = this.shown?.next[0]?.word;
    return inTurn(async () => {
      if (!word || word !== this.shown?.next[0]?.word) return;
      setRejected(this.#address.language, word, true);
      this.#change({ rejected: [...this.round.rejected.filter((other) => other !== word), word] });
      this.#keep(await engine.call("step", "reject", 1));
      if (!this.#signal.aborted) tell(text.rejected(word), [text.undo, () => this.restore(word)]);
    });
  }

  /** The words that were rejected in this round and still are, from the latest. */
  rejected(): string[] {
    if (this.round.rejected.length === 0) return [];
    const { language } = this.#address;
    const all = rejectedWords(corrections(language), language);
    return this.round.rejected.filter((word) => all.includes(word)).toReversed();
  }

  restore(word: string): Promise<void> {
    dismiss("news");
    setRejected(this.#address.language, word, false);
    return this.search(word);
  }

  async restoreLast(): Promise<void> {
    await work;
    const [word] = this.rejected();
    if (word) await this.restore(word);
  }

  restartClock(): void {
    const { started } = this.round;
    this.#change({ started: Date.now() });
    tell(text.clockRestarted, [text.undo, () => this.#change({ started })]);
  }

  restartRound(): void {
    const { started, bookmark, word } = this.round;
    const goOnFrom = (place: Partial<FollowedRound>): void => {
      this.#change(place);
      void this.search();
    };
    goOnFrom({ started: Date.now(), bookmark: "", word: "" });
    tell(text.roundRestarted, [text.undo, () => goOnFrom({ started, bookmark, word })]);
  }

  /** Another tab may have gone on with this round. */
  #catchUp(): void {
    this.round = latestOf(this.round);
    if (this.#isBehind()) void this.search();
  }

  #isBehind(): boolean {
    return this.shown !== undefined && this.shown.bookmark !== latestOf(this.round).bookmark;
  }

  #change(changes: Partial<FollowedRound>): void {
    this.round = changeRound(this.round, changes);
  }

  #keep(following: Following): void {
    // The clock starts when the first word shows.
    const started = latestOf(this.round).started || Date.now();
    this.#change({ started, bookmark: following.bookmark, word: following.next[0]?.word ?? "" });
    this.#show(following, following.taken > 0 ? text.noWordsLeft : text.noWords);
  }

  #show(following: Following | undefined, otherwise: string): void {
    this.shown = following;
    if (!this.#signal.aborted) this.#view.draw(following, otherwise);
  }
}
