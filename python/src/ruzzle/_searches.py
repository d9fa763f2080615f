"""The searches that `compare`, `experiment` and `trace` take."""

import keyword
import os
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
    """Searches and their options, as the binding takes them."""

    specs: list[SearchSpec]
    keywords: _arguments.Keywords
    code: list[str]
    """Each search as Python would spell it."""


class Cases(NamedTuple):
    """The grids and dictionaries of an experiment, as the binding takes them."""

    sizes: list[str]
    grids: int
    grids_from: str | list[_arguments.CheckedGrid] | None
    dict_words: list[int | None]


def is_one(algorithm: object) -> bool:
    return isinstance(algorithm, str | Search) or callable(algorithm)


@contextmanager
def search_set(
    algorithm: Algorithm | Iterable[Algorithm] | None, options: Mapping[str, object]
) -> Iterator[SearchSet]:
    listed = [] if algorithm is None else _listed(algorithm)
    with closing(Watchdog()) as watchdog:
        specs = [_spec(each, watchdog) for each in listed]
        yield SearchSet(specs, _arguments.keywords(options), [_as_code(each) for each in listed])


def cases(
    sizes: str | Iterable[str],
    grids: int,
    grids_from: _arguments.NameOrPath | Iterable[_arguments.Grid] | None,
    dict_words: Iterable[int | str],
) -> Cases:
    source: str | list[_arguments.CheckedGrid] | None
    if grids_from is None or isinstance(grids_from, str | os.PathLike):
        source = _arguments.name_or_path(grids_from, "`grids_from`")
    else:
        source = [_arguments.grid(each) for each in _some(grids_from, "grids_from")]
    sizes = sizes.split(",") if isinstance(sizes, str) else _some(sizes, "sizes")
    samples = [
        None if count == "all" else _arguments.whole(count, "dict_words", least=1)
        for count in _some(dict_words, "dict_words")
    ]
    grids = _arguments.whole(grids, "grids", least=1)
    return Cases(_arguments.words(sizes, "`sizes`"), grids, source, samples)


def _some(values: Iterable[_arguments.Item], name: str) -> list[_arguments.Item]:
    listed = list(_arguments.several(values, f"`{name}`"))
    if not listed:
        message = f"`{name}` is empty; give at least one, or leave it out"
        raise Error(message, cause={"code": "invalid-value"}, place={"option": name})
    return listed


def _listed(algorithm: Algorithm | Iterable[Algorithm]) -> list[Algorithm]:
    if isinstance(algorithm, str | Search) or callable(algorithm):
        return [algorithm]
    return _some(algorithm, "algorithm")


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


def _as_code(algorithm: Algorithm) -> str:
    if isinstance(algorithm, str):
        return repr(algorithm)
    if isinstance(algorithm, Search):
        function = _as_code(algorithm.function)
        return f"ruzzle.Search({function}, name={algorithm.name!r}, trie={bool(algorithm.trie)})"
    name = _name_of(algorithm)
    return f"my_{name}" if keyword.iskeyword(name) else name
