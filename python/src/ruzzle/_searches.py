"""The searches that `compare` and `trace` take."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import NamedTuple, TypeAlias

from ruzzle import _arguments
from ruzzle._errors import Error
from ruzzle._native import Problem
from ruzzle._watchdog import Watchdog


@dataclass(frozen=True)
class Search:
    """Your own search with a name of your choice, or without a trie.

    A plain function needs none of this. It has its own name, and a trie.

    >>> def only_starts(problem):
    ...     for path in problem.starts():
    ...         problem.visit(path)
    >>> search = Search(only_starts, name="mine", trie=False)
    >>> Solver().trace("cas ero mit", algorithm=search)["events"][-1]["paths_visited"]
    9

    Attributes:
        function: It takes a `Problem`, and visits its paths.
        name: Up to 24 letters, digits, spaces and `-_*+`, with a letter first.
        trie: Whether the problem offers only the paths that start a word.
    """

    __module__ = "ruzzle"

    function: Callable[[Problem], object]
    _: KW_ONLY
    name: str | None = None
    trie: bool = True


Algorithm: TypeAlias = str | Search | Callable[[Problem], object]
SearchSpec: TypeAlias = str | tuple[str, bool, Callable[[Problem, float | None], None]]


class SearchSet(NamedTuple):
    """A grid and its searches, as the binding takes them."""

    grid: _arguments.CheckedGrid
    specs: list[SearchSpec]
    keywords: _arguments.Keywords


def is_one(algorithm: object) -> bool:
    return isinstance(algorithm, str | Search) or callable(algorithm)


@contextmanager
def search_set(
    grid: _arguments.Grid,
    algorithm: Algorithm | Iterable[Algorithm] | None,
    options: Mapping[str, object],
) -> Iterator[SearchSet]:
    checked = _arguments.grid(grid)
    with closing(Watchdog()) as watchdog:
        specs = []
        if algorithm is not None:
            specs = [_spec(each, watchdog) for each in _listed(algorithm)]
        yield SearchSet(checked, specs, _arguments.keywords(options))


def _listed(algorithm: Algorithm | Iterable[Algorithm]) -> list[Algorithm]:
    if isinstance(algorithm, str | Search) or callable(algorithm):
        return [algorithm]
    listed = list(_arguments.several(algorithm, "`algorithm`"))
    if not listed:
        message = "`algorithm` is empty; name a search, or leave it out"
        raise Error(message, cause={"code": "invalid-value"}, place={"option": "algorithm"})
    return listed


def _spec(algorithm: Algorithm, watchdog: Watchdog) -> SearchSpec:
    if isinstance(algorithm, str):
        return algorithm
    search = algorithm if isinstance(algorithm, Search) else Search(algorithm)
    if not callable(search.function):
        raise _arguments.wrong_type("a search", "a name or a function", search.function)
    name = _name_of(search.function) if search.name is None else search.name
    run = partial(watchdog.run, search.function)
    return _arguments.text(name, "a search's name"), bool(search.trie), run


def _name_of(function: object) -> str:
    """As much of a function's own name as can name a search."""
    if isinstance(function, partial):
        function = function.func
    found = re.search(r"[^\W\d_]\w{0,23}", getattr(function, "__name__", type(function).__name__))
    return found[0] if found else "own"


def as_code(search_set: SearchSet, options: Mapping[str, object]) -> str:
    """The call of `compare` that runs these searches again."""
    arguments = [repr(search_set.grid)]
    if search_set.specs:
        names = [repr(each) if isinstance(each, str) else each[0] for each in search_set.specs]
        arguments.append(f"algorithm=[{', '.join(names)}]")
    for name, value in options.items():
        if value is not None:
            arguments.append(f"{name}={value!r}")
    return f"solver.compare({', '.join(arguments)})"
