// The page that lists a grid's words, to browse, search and filter.

import type { Options, Word } from "ruzzle";
import type { Visit } from "../address.js";
import { button, element, fill, heading, letterField, select, write } from "../dom.js";
import { engines, wordsOf } from "../engine/client.js";
import { notify, report } from "../notices.js";
import { SolvedGrid } from "../parts/solved-grid.js";
import { Spotlight, WordList } from "../parts/words.js";
import { setRejected } from "../stored/records.js";
import { text } from "../text/index.js";

/** Only a grid with blanks has more, and nobody browses so many. */
const MOST_WORDS = 10_000;
const SORTS = ["score", "length", "word", "family"] as const;
const SHORTEST = [0, 4, 5, 6, 7, 8];

export function listPage(visit: Visit): void {
  const { address, main, signal } = visit;
  const grid = SolvedGrid.of(visit, search);
  if (!grid) return;
  const spotlight = new Spotlight();
  const totals = element("p", { className: "totals", role: "status" });
  const wanted = Object.assign(letterField(text.searchWords), { type: "search", oninput: search });
  const options: Options = { details: true, top: MOST_WORDS };
  let chosen: Word | undefined;
  let searches = 0;
  const reject = button(text.steps.reject, () => chosen && correct(chosen.word, true));
  const list = new WordList((word) => {
    chosen = word;
    reject.hidden = !word;
    spotlight.show(word, text.noWords);
    grid.board.show(word?.path ?? []);
  });

  async function search(): Promise<void> {
    const number = ++searches;
    const letters = wanted.value.trim();
    // Plain letters may be anywhere in a word. With `*` or `?`, the pattern is the whole word.
    let matching: string | undefined;
    if (letters) matching = /[*?]/.test(letters) ? letters : `*${letters}*`;
    write(totals, totals.textContent || text.searching);
    try {
      await engines.solving.use(wordsOf(address.language));
      const solved = await engines.solving.call("solve", address.grid, { ...grid?.options, ...options, matching });
      if (number !== searches) return;
      const cut = solved.words.length < solved.word_count ? ` · ${text.bestShown(solved.words.length)}` : "";
      write(totals, `${text.words(solved.word_count)}, ${text.points(solved.total_score ?? 0)}${cut}`);
      list.show(solved.words);
    } catch (error) {
      if (number !== searches || signal.aborted) return;
      const isTheSearch = matching && (error as { kind?: string }).kind === "input";
      list.show([]);
      write(totals, isTheSearch ? text.badSearch : "");
      if (!isTheSearch) report(error);
    }
  }

  function correct(word: string, isRejected: boolean): void {
    setRejected(address.language, word, isRejected);
    if (isRejected) notify("page", { message: text.rejected(word), action: [text.undo, () => correct(word, false)] });
    void search();
  }

  const sort = select(
    SORTS.map((order) => [order, text.sorts[order]] as const),
    "score",
    (order) => {
      options.sort = order;
      void search();
    },
  );
  const length = select(
    SHORTEST.map((count) => [count, text.atLeast(count)] as const),
    0,
    (count) => {
      options.min_length = count || undefined;
      void search();
    },
  );
  sort.ariaLabel = text.order;
  length.ariaLabel = text.length;
  reject.hidden = true;
  main.className = "split browse";
  fill(
    main,
    element("div", "top", heading(text.gridPages.list, "unseen"), grid.links()),
    element("div", "stage", spotlight.element, grid.element),
    element(
      "div",
      "panel",
      element("div", "row", wanted, sort),
      element("div", "row chips", grid.commonToggle, length, grid.anyCell),
      element("div", "row spread", totals, reject),
      list.element,
    ),
  );
  void search();
}
