"""A dictionary, and the questions that it answers."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ruzzle import _answers, _arguments, _searches
from ruzzle._answers import Comparison, Solved, Trace
from ruzzle._arguments import Grid, NameOrPath
from ruzzle._errors import Error, warn_caller
from ruzzle._native import USUAL_STEPS, Core, Page
from ruzzle._searches import Algorithm

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ruzzle.options import (
        ExplainOptions,
        GenerateOptions,
        LookupOptions,
        ReviewOptions,
        SearchOptions,
        SolveOptions,
    )


class _Choice(NamedTuple):
    lang: str | None
    rules: str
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
        rules: A game's name, or a rules file. Each call can choose other rules.
        dictionary: A built-in or installed name, or the path of a word list or a compiled
            dictionary. The default is the one that the program would use, with your corrections.
        encoding: The encoding of those files, where it is not UTF-8.
    """

    __module__ = "ruzzle"

    def __init__(
        self,
        lang: NameOrPath | None = None,
        rules: NameOrPath | None = "ruzzle",
        dictionary: NameOrPath | None = None,
        *,
        encoding: str | None = None,
    ) -> None:
        self._choice = _Choice(
            _arguments.name_or_path(lang, "`lang`"),
            _arguments.name_or_path("ruzzle" if rules is None else rules, "`rules`") or "",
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
        request = {"command": "solve", "grid": _arguments.grid(grid)}
        answer, page = self._ask(request, _arguments.keywords(options))
        assert page is not None
        return _answers.solved(answer, page)

    def explain(self, word: str, grid: Grid, **options: Unpack[ExplainOptions]) -> dict[str, Any]:
        """One word's score, or why it does not count, as `ruzzle explain --json` gives it.

        >>> Solver().explain("certosa", "cas ero mit")["score"]
        26
        """
        word = _arguments.text(word, "the word")
        request = {"command": "explain", "word": word, "grid": _arguments.grid(grid)}
        return self._ask(request, _arguments.keywords(options))[0]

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
        request = {"command": "review", "grid": _arguments.grid(grid), "players": found}
        return self._ask(request, _arguments.keywords(options))[0]

    def lookup(self, words: Iterable[str], **options: Unpack[LookupOptions]) -> dict[str, Any]:
        """Whether the dictionary has each word, as `ruzzle dict lookup --json` says.

        >>> [entry["found"] for entry in Solver().lookup(["casa", "zzz"])["results"]]
        [True, False]
        """
        request = {"command": "lookup", "words": _arguments.words(words, "the words")}
        return self._ask(request, _arguments.keywords(options, takes_files=()))[0]

    def generate(self, **options: Unpack[GenerateOptions]) -> dict[str, Any]:
        """Random grids, as `ruzzle generate --json` gives them.

        >>> Solver().generate(seed=1, size="3x3")["grids"]
        ['I S E/G R C/P V E']
        """
        keywords = _arguments.keywords(options, takes_files=("rules", "dice"))
        return self._ask({"command": "generate"}, keywords)[0]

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
        if threads is not None:
            threads = _arguments.whole(threads, "threads", least=1)
        columns, notes = self._core().totals(
            iter(_arguments.several(grids, "the grids")),
            _arguments.rows_as_json,
            threads,
            _arguments.keywords(options),
        )
        warn_caller(notes)
        return columns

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
        with _searches.race(grid, algorithm, goal, options) as race:
            code = _searches.as_code(race, {"runs": runs, **options})
            return _answers.comparison(*self._core().compare(race, runs, by_depth, code))

    def trace(
        self,
        grid: Grid,
        algorithm: Algorithm | Iterable[Algorithm] | None = None,
        *,
        goal: Literal["all", "best"] = "all",
        steps: int = USUAL_STEPS,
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
        with _searches.race(grid, algorithm, goal, options) as race:
            lines, page = self._core().trace(race, steps)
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

    def _ask(
        self, request: Mapping[str, object], keywords: _arguments.Keywords
    ) -> tuple[dict[str, Any], Page | None]:
        answer, notes, page = self._core().ask(json.dumps(request), keywords)
        warn_caller(notes, calls_between=1)
        return json.loads(answer), page


def _identity(core: Core) -> tuple[str, int]:
    return core.setting, core.checksum


@lru_cache(maxsize=4)
def _open_again(choice: _Choice, identity: tuple[str, int]) -> Core:
    """A pool sends the solver anew with each task, so what was opened is kept."""
    core = Core(*choice)
    if _identity(core) != identity:
        message = "this solver's dictionary has changed since it was made; make a new solver"
        raise Error(message, kind="dictionary")
    return core
