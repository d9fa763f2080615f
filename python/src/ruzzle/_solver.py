"""A dictionary, and the questions that it answers."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ruzzle import _answers, _arguments, _repeat, _searches
from ruzzle._answers import Comparison, Experiment, Solved, Trace
from ruzzle._arguments import Grid, NameOrPath
from ruzzle._errors import Error, warn_caller
from ruzzle._native import DEFAULT_STEPS, Core, random_seed
from ruzzle._searches import Algorithm

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ruzzle.options import (
        ExperimentOptions,
        ExplainOptions,
        GenerateOptions,
        LookupOptions,
        OptimizeOptions,
        PuzzleOptions,
        ReviewOptions,
        SearchOptions,
        SolveOptions,
        WordsOptions,
    )


class _Choice(NamedTuple):
    lang: str | None
    rules: str | None
    dictionary: str | None
    encoding: str | None


class Solver:
    """Searches one dictionary. Threads can share it, and it can be sent to other processes.

    >>> solver = Solver(lang="en", rules="boggle")
    >>> solver.solve("dog sat")["total_score"]
    62

    A grid is text, as the program takes it, or rows. The options of each call are the flags of
    its command, with `_` for `-`, and `ruzzle.options` describes them.

    Args:
        lang: A language's code or file. The default is Italian, or the language of `dictionary`.
        rules: A game's name, or a rules file. The default is Ruzzle's. Each call can choose others.
        dictionary: A built-in or installed name, or the path of a word list or a compiled
            dictionary. The default is the one that the program would use, with your corrections.
        encoding: The encoding of a word list. By default it is guessed.
    """

    __module__ = "ruzzle"

    def __init__(
        self,
        lang: NameOrPath | None = None,
        rules: NameOrPath | None = None,
        dictionary: NameOrPath | None = None,
        *,
        encoding: str | None = None,
    ) -> None:
        self._choice = _Choice(
            _arguments.name_or_path(lang, "`lang`"),
            _arguments.name_or_path(rules, "`rules`"),
            _arguments.name_or_path(dictionary, "`dictionary`"),
            encoding,
        )
        self._opened: Core | None = Core(*self._choice)
        self._identity = _identity(self._opened)
        warn_caller(self._opened.notes)

    def solve(self, grid: Grid, **options: Unpack[SolveOptions]) -> Solved:
        """The words of a grid, as `ruzzle solve --json` gives them.

        >>> Solver().solve(["cas", "ero", "mit"], top=1)["words"]
        [{'word': 'CERTOSA', 'score': 26, 'path': [[0, 0], [1, 0], [1, 1], [2, 2], ...]}]
        """
        keywords = _arguments.keywords(options)
        answer, notes, page = self._core().solve(_arguments.grid(grid), keywords)
        warn_caller(notes)
        return _answers.solved(answer, page)

    def explain(self, word: str, grid: Grid, **options: Unpack[ExplainOptions]) -> dict[str, Any]:
        """One word's score, or why it does not count, as `ruzzle explain --json` gives it.

        >>> Solver().explain("certosa", "cas ero mit")["score"]
        26
        """
        word = _arguments.text(word, "the word")
        keywords = _arguments.keywords(options)
        return _read(self._core().explain(word, _arguments.grid(grid), keywords))

    def review(
        self, grid: Grid, players: Mapping[str, Iterable[str]], **options: Unpack[ReviewOptions]
    ) -> dict[str, Any]:
        """The score of each player's words, as `ruzzle review --json` gives it.

        >>> Solver().review("cas ero mit", {"anna": ["caro", "mito"]})["players"][0]["score"]
        13
        """
        if not isinstance(players, Mapping):
            raise _arguments.wrong_type("`players`", "a dict of names and words", players)
        found = {}
        for name, words in players.items():
            found[_arguments.text(name, "a player's name")] = _arguments.words(
                words, f"the words of {name}"
            )
        keywords = _arguments.keywords(options)
        return _read(self._core().review(_arguments.grid(grid), list(found.items()), keywords))

    def lookup(self, words: Iterable[str], **options: Unpack[LookupOptions]) -> dict[str, Any]:
        """Whether the dictionary has each word, as `ruzzle dict lookup --json` says.

        >>> [entry["found"] for entry in Solver().lookup(["casa", "zzz"])["results"]]
        [True, False]
        """
        keywords = _arguments.keywords(options, takes_files=())
        return _read(self._core().lookup(_arguments.words(words, "the words"), keywords))

    def generate(self, **options: Unpack[GenerateOptions]) -> dict[str, Any]:
        """Random grids, as `ruzzle generate --json` gives them.

        >>> Solver().generate(seed=1, size="3x3")["grids"]
        ['I S E/G R C/P V E']
        """
        keywords = _arguments.keywords(options, takes_files=("rules", "dice"))
        return _read(self._core().generate(keywords))

    def puzzle(self, **options: Unpack[PuzzleOptions]) -> dict[str, Any]:
        """Puzzles with their words, as `ruzzle puzzle --json` gives them.

        >>> Solver().puzzle(theme=["Polo Nord"])["puzzles"][0]["words"][0]["word"]
        'POLONORD'
        """
        return _read(self._core().puzzle(_arguments.keywords(options)))

    def totals(
        self, grids: Iterable[Grid], *, threads: int | None = None, **options: Unpack[SearchOptions]
    ) -> dict[str, list[int]]:
        """Each grid's number of words and total score, as columns that pandas can take.

        >>> Solver().totals(["cas ero mit", "abcd efgh ilmn opqr"])
        {'word_count': [173, 58], 'total_score': [1470, 506]}

        Args:
            grids: They are taken a piece at a time, so a generator may give millions.
            threads: How many threads to use. The default is one for each core.

        Raises:
            Error: For the first grid that is bad, with its `index`.
        """
        return _columns(self._core().totals, grids, threads, options)

    def words(
        self, grids: Iterable[Grid], *, threads: int | None = None, **options: Unpack[WordsOptions]
    ) -> dict[str, list[Any]]:
        """Every word of each grid, as columns that pandas can take. `grid` is the grid's index.

        >>> Solver().words(["cas ero mit", "abcd efgh ilmn opqr"], top=1)
        {'grid': [0, 1], 'word': ['CERTOSA', ...], 'score': [26, ...], 'length': [7, ...]}

        It takes its grids and its threads as `totals` does, and raises the same errors.
        """
        return _columns(self._core().words, grids, threads, options)

    def compare(
        self,
        grid: Grid,
        algorithm: Algorithm | Iterable[Algorithm] | None = None,
        *,
        goal: Literal["all", "best"] = "all",
        runs: int | None = None,
        by_depth: bool = False,
        **options: Unpack[SearchOptions],
    ) -> Comparison:
        """Times searches and checks their words, as `ruzzle compare --json` does.

        >>> def depth_first(problem):
        ...     stack = problem.starts()
        ...     while stack:
        ...         path = stack.pop()
        ...         problem.visit(path, len(stack))
        ...         stack += problem.extend(path)
        >>> Solver().compare("cas ero mit", ["bfs-trie", depth_first])["agree"]
        True

        Args:
            algorithm: Names such as "bfs-trie", and functions of a `Problem`. The default is all
                eight, or "dfs-trie", "greedy" and "astar" for the best word.
            goal: Whether to find every word, or one of the highest score.
            runs: How many times to time each. The default is until its figure is steady.
            by_depth: Whether to give the paths visited at each depth too.
        """
        if runs is not None:
            runs = _arguments.whole(runs, "runs", least=1)
        given = {"goal": None if goal == "all" else goal, "runs": runs, **options}
        checked = _arguments.grid(grid)
        with _searches.search_set(algorithm, given) as search_set:
            arguments = {"grid": checked, "by_depth": by_depth or None}
            code = _repeat.line(self._core(), "compare", search_set, arguments)
            return Comparison(self._core().compare(checked, search_set, by_depth, code))

    def experiment(
        self,
        algorithm: Algorithm | Iterable[Algorithm] | None = None,
        *,
        sizes: str | Iterable[str] = "3x3,3x4,4x4,5x5",
        grids: int = 3,
        grids_from: NameOrPath | Iterable[Grid] | None = None,
        dict_words: Iterable[int | Literal["all"]] = ("all",),
        **options: Unpack[ExperimentOptions],
    ) -> Experiment:
        """Compares searches on many grids, as `ruzzle experiment --json` does.

        >>> experiment = Solver().experiment(["dfs", "dfs-trie"], sizes=["2x2"], seed=1)
        >>> experiment["summary"][0]["paths_visited"]["median"]
        64.0

        Args:
            algorithm: The searches, as for `compare`.
            sizes: The shapes of the grids to make.
            grids: How many to make of each size.
            grids_from: Grids to take instead, or a file with one on each line.
            dict_words: The sizes of seeded samples of the dictionary.
        """
        cases = _searches.cases(sizes, grids, grids_from, dict_words)
        if options.get("seed") is None:
            options["seed"] = random_seed()
        with _searches.search_set(algorithm, options) as search_set:
            code = _repeat.line(self._core(), "experiment", search_set, _repeat.arguments_of(cases))
            return Experiment(self._core().experiment(cases, search_set, code))

    def optimize(
        self, *, top: int = 1, threads: int | None = None, **options: Unpack[OptimizeOptions]
    ) -> dict[str, Any]:
        """The best grid that a search finds, as `ruzzle optimize --json` gives it.

        >>> Solver().optimize(size="2x2", iterations=500, seed=1)["grids_tried"]
        500

        Args:
            top: How many different grids to give.
            threads: How many threads to use. The default is one for each core.
        """
        top = _arguments.whole(top, "top", least=1)
        threads = _arguments.thread_count(threads)
        keywords = _arguments.keywords(options, takes_files=("rules", "dice"))
        return _read(self._core().optimize(top, threads, keywords))

    def trace(
        self,
        grid: Grid,
        algorithm: Algorithm | Iterable[Algorithm] | None = None,
        *,
        goal: Literal["all", "best"] = "all",
        steps: int = DEFAULT_STEPS,
        **options: Unpack[SearchOptions],
    ) -> Trace:
        """The steps of a search: the first line of `ruzzle trace --json`, and the rest as "events".

        >>> trace = Solver().trace("cas ero mit", "dfs-trie", steps=3)
        >>> [event["text"] for event in trace["events"] if event["event"] == "visit"]
        ['C', 'CA', 'CAS']

        Args:
            algorithm: A name or a function of a `Problem`. The default is "dfs-trie", or "astar"
                for the best word. A list of them plays side by side, and is answered as "traces".
            goal: Whether to find every word, or one of the highest score.
            steps: How many paths to visit at most, or 0 for all.
        """
        steps = _arguments.whole(steps, "steps", least=0)
        checked = _arguments.grid(grid)
        given = {"goal": goal, "steps": steps, **options}
        with _searches.search_set(algorithm, given) as search_set:
            lines, page = self._core().trace(checked, search_set)
        is_list = algorithm is not None and not _searches.is_one(algorithm)
        return _answers.trace(lines, page, is_list=is_list)

    def __repr__(self) -> str:
        return f"<ruzzle.Solver: {self._identity[0]}>"

    def __getstate__(self) -> dict[str, object]:
        # Another process opens the files itself. It does so in its first call, since a pool
        # hangs if a task cannot be unpickled.
        return {**self.__dict__, "_opened": None}

    def _core(self) -> Core:
        if self._opened is None:
            self._opened = _open_again(self._choice, self._identity)
        return self._opened


def _columns(
    solve_all: Callable[..., tuple[dict[str, list[Any]], list[str]]],
    grids: Iterable[Grid],
    threads: int | None,
    options: Mapping[str, object],
) -> dict[str, list[Any]]:
    """The answer of a call that takes many grids. Its notes become warnings."""
    threads = _arguments.thread_count(threads)
    each_grid = iter(_arguments.several(grids, "the grids"))
    keywords = _arguments.keywords(options)
    columns, notes = solve_all(each_grid, _arguments.checked_rows, threads, keywords)
    warn_caller(notes, calls_between=1)
    return columns


def _read(reply: tuple[str, list[str]]) -> dict[str, Any]:
    """The answer in a reply. Its notes become warnings."""
    text, notes = reply
    warn_caller(notes, calls_between=1)
    answer: dict[str, Any] = json.loads(text)
    return answer


def _identity(core: Core) -> tuple[str, int]:
    return core.setting, core.fingerprint


@lru_cache(maxsize=4)
def _open_again(choice: _Choice, identity: tuple[str, int]) -> Core:
    """A pool sends the solver anew with each task, so what was opened is kept."""
    core = Core(*choice)
    if _identity(core) != identity:
        message = (
            "this solver's dictionary, corrections or rules have changed since it was made; "
            "make a new solver"
        )
        raise Error(message, kind="dictionary")
    return core
