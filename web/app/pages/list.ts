// The page that lists a grid's words, to browse, search and filter.

import type { Options, Word } from "ruzzle";
import { type Visit, link } from "../address.js";
import { button, element, fill, heading, letterField, select, write } from "../dom.js";
import { engines, wordsOf } from "../engine/client.js";
import { dismiss, report, tell } from "../notices.js";
import { MeaningLink } from "../parts/meaning.js";
import { settingLine } from "../parts/setting-line.js";
import { SolvedGrid } from "../parts/solved-grid.js";
import { WordHighlight, WordList } from "../parts/words.js";
import { watch } from "../stored/local.js";
import { setRejected } from "../stored/records.js";
import { text } from "../text/index.js";

/** Only a grid with blanks has more, and nobody browses so many. */
const MOST_WORDS = 10_000;
const SORTS = ["score", "pace", "length", "word", "family"] as const;
const SHORTEST = [0, 3, 4, 5, 6, 7, 8];

export function listPage(visit: Visit): void {
  const { address, main, signal } = visit;
  const grid = SolvedGrid.of(visit, () => search());
  if (!grid) return;
  const board = grid.address.grid;
  const highlight = new WordHighlight();
  const meaning = new MeaningLink(address.language);
  const play = element("a", { href: link({ ...grid.address, page: "play" }) }, text.playThisGrid);
  const totals = element("p", { className: "totals one-line", role: "status" });
  const wanted = Object.assign(letterField(text.searchWords), { type: "search", oninput: () => search() });
  const options: Options = { details: true, top: MOST_WORDS, min_length: address.shortest || undefined };
  let chosen: Word | undefined;
  let searches = 0;
  let hasWords = false;
  /** The words that were rejected here, for Undo to go back through. */
  const rejected: string[] = [];
  const reject = button(text.steps.reject, () => rejectChosen());
  const list = new WordList((word) => {
    chosen = word;
    reject.disabled = !word;
    meaning.show(word);
    highlight.show(word, hasWords ? text.chooseAWord : text.noWords);
    grid.board.show(word?.path ?? []);
  });

  async function search(show = (words: Word[]): void => list.show(words)): Promise<void> {
    const number = ++searches;
    if (number > 1) dismiss("page");
    const letters = wanted.value.trim();
    // Plain letters may be anywhere in a word. With `*` or `?`, the pattern is the whole word.
    let matching: string | undefined;
    if (letters) matching = /[*?]/.test(letters) ? letters : `*${letters}*`;
    write(totals, totals.textContent || text.searching);
    try {
      await engines.solving.use(wordsOf(address.language));
      const solved = await engines.solving.call("solve", board, { ...grid?.options, ...options, matching });
      if (number !== searches) return;
      const cut = solved.words.length < solved.word_count ? ` · ${text.bestShown(solved.words.length)}` : "";
      write(totals, `${text.words(solved.word_count)}, ${text.points(solved.total_score ?? 0)}${cut}`);
      hasWords = solved.words.length > 0;
      show(solved.words);
    } catch (error) {
      if (number !== searches || signal.aborted) return;
      const isTheSearch = matching && (error as { kind?: string }).kind === "input";
      hasWords = false;
      list.show([]);
      write(totals, isTheSearch ? text.badSearch : "");
      if (!isTheSearch) report(error);
    }
  }

  /** No word is chosen afterwards, so that another tap cannot reject one that was not looked at. */
  function rejectChosen(): void {
    if (!chosen) return;
    setRejected(address.language, chosen.word, true);
    rejected.push(chosen.word);
    chosen = undefined;
    offerUndo();
    void search((words) => list.amend(words));
  }

  function offerUndo(): void {
    const word = rejected.at(-1);
    if (word) tell(text.rejected(word), [text.undo, () => undo(word)]);
  }

  function undo(word: string): void {
    setRejected(address.language, word, false);
    rejected.pop();
    offerUndo();
    void search((words) => list.amend(words, word));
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
    address.shortest || 0,
    (count) => {
      options.min_length = count || undefined;
      void search();
    },
  );
  sort.ariaLabel = text.order;
  length.ariaLabel = text.length;
  reject.disabled = true;
  main.className = "split browse";
  fill(
    main,
    element(
      "div",
      "top",
      heading(text.gridPages.list, "unseen"),
      grid.links(),
      element("div", "row links", settingLine(address), play),
    ),
    element("div", "stage", highlight.element, grid.element),
    element(
      "div",
      "panel",
      element("div", "row", wanted, sort),
      element("div", "row chips", grid.commonToggle, length, grid.anyCell),
      element("div", "row spread", totals, meaning.element, reject),
      list.element,
    ),
  );
  watch(/^(corrections|list)\//, () => search((words) => list.amend(words)), signal);
  void search();
}
