// The page's side of a worker.

import { type Language, start } from "ruzzle";
import { redraw } from "../address.js";
import { dismiss, notify, report } from "../notices.js";
import { keepOffline } from "../offline.js";
import { loadList } from "../stored/lists.js";
import { corrections } from "../stored/records.js";
import { settings } from "../stored/settings.js";
import { text } from "../text/index.js";
import type { Jobs, Reply } from "./worker.js";

/** Which words count. */
export interface Words {
  language: Language;
  /** The name of the user's list, or "" for the built-in one. */
  list: string;
  corrections: string;
}

export function wordsOf(language: Language): Words {
  return { language, list: settings.list(language).get(), corrections: corrections(language) };
}

/** A search that has run this many milliseconds is not worth waiting for once it is unwanted. */
const LONG_SEARCH = 400;

class Engine {
  #compiled?: WebAssembly.Module;
  #worker?: Worker;
  #waiting: { name: keyof Jobs; since: number; resolve(value: never): void; reject(error: unknown): void }[] = [];
  #dictionary?: { name: string; opened: Promise<void> };
  #corrections = "";

  async start(): Promise<void> {
    this.#compiled = await start();
  }

  call<Name extends keyof Jobs>(
    name: Name,
    ...inputs: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const worker = this.#worker ?? this.#spawn();
    return new Promise((resolve, reject) => {
      this.#waiting.push({ name, since: performance.now(), resolve, reject });
      worker.postMessage([name, ...inputs], []);
    });
  }

  /** Gets ready for jobs on these words. A long search that is still running is given up. */
  async use({ language, list, corrections: wanted }: Words): Promise<void> {
    this.giveUpLongSearch();
    const name = `${language}/${list}`;
    if (this.#dictionary?.name !== name) this.#dictionary = { name, opened: this.#open(language, list) };
    await this.#dictionary.opened;
    if (wanted === this.#corrections) return;
    this.#corrections = wanted;
    await this.call("correct", wanted).catch((error) => report(error, text.correctionsDamaged));
  }

  /** A new list may have the name of one that was removed. */
  forgetDictionary(): void {
    this.#dictionary = undefined;
  }

  giveUpLongSearch(): void {
    const [job] = this.#waiting;
    if ((job?.name === "solve" || job?.name === "follow") && performance.now() - job.since > LONG_SEARCH) {
      this.#stop(new DOMException("newer work came", "AbortError"));
    }
  }

  async #open(language: Language, list: string): Promise<void> {
    try {
      const dictionary = list ? await loadList([language, list]) : undefined;
      if (list && !dictionary) report(null, text.listIsGone(list));
      await this.call("open", language, list, dictionary);
      this.#corrections = "";
      dismiss("dictionary");
      keepOffline(language);
    } catch (cause) {
      this.#dictionary = undefined;
      notify("dictionary", { message: text.dictionaryFailed, cause, action: [text.tryAgain, redraw] });
      throw new DOMException("there is no dictionary", "AbortError");
    }
  }

  #spawn(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker = worker;
    worker.addEventListener("error", () => this.#stop(new Error("the engine did not load")));
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.#worker) return;
      const job = this.#waiting.shift();
      if ("value" in data) return job?.resolve(data.value as never);
      const error = Object.assign(new Error(), data.failure);
      job?.reject(error);
      // After it runs out of memory, the engine cannot be trusted.
      if (error.name === "RuntimeError") this.#stop(error);
    });
    // If this fails, so does the job that follows it.
    if (this.#compiled) this.call("start", this.#compiled).catch(() => {});
    return worker;
  }

  /** The next job starts a new worker. */
  #stop(error: unknown): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#dictionary = undefined;
    for (const job of this.#waiting.splice(0)) job.reject(error);
  }
}

/** A match has a worker of its own, so that giving up a search cannot end it. */
export const engines = { solving: new Engine(), playing: new Engine() };
