"""The options of each call, for type checkers and editors."""

# tools/write_options.py writes this file.

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from typing import Literal, TypedDict


class SolveOptions(TypedDict, total=False):
    """The options of `Solver.solve`."""

    algorithm: (
        Literal["bfs", "dfs", "iddfs", "per-word", "bfs-trie", "dfs-trie", "iddfs-trie", "fast"]
        | None
    )
    """How to search; all give the same result [default: fast]"""

    all: bool | None
    """Keep every word, whatever limit was set before"""

    all_paths: bool | None
    """List every path of each word, with its own score"""

    common: bool | None
    """Count only everyday words"""

    details: bool | None
    """Give each word its spelling, commonness and lemma, and say if it is offensive"""

    dl: Iterable[tuple[int, int] | list[int]] | None
    """Put a double letter bonus on a cell, counted from 0,0"""

    dw: Iterable[tuple[int, int] | list[int]] | None
    """Put a double word bonus on a cell"""

    matching: str | None
    """Count only words that fit: ? is one letter and * any run, as in 'c?s*'"""

    max_length: int | None
    """Count only words of at most so many letters, and search no deeper"""

    min_length: int | None
    """Count only words of at least so many letters [default: as the rules say]"""

    no_diagonals: bool | None
    """Let paths go only up, down, left and right"""

    no_scores: bool | None
    """Words and paths only, in alphabetical order"""

    rules: str | PathLike[str] | None
    """How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament,
    squaredle, paroliere or spellcast"""

    size: str | None
    """The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]"""

    sort: Literal["score", "length", "word", "path", "family", "pace"] | None
    """The order of the words kept [default: score]"""

    through: tuple[int, int] | list[int] | None
    """Count only words with a path through this cell"""

    timeout: float | None
    """Limit on one grid's search, in seconds; 0 for none [default: 10]"""

    tl: Iterable[tuple[int, int] | list[int]] | None
    """Put a triple letter bonus on a cell"""

    top: int | None
    """Keep only so many of the best words; the totals do not change"""

    tw: Iterable[tuple[int, int] | list[int]] | None
    """Put a triple word bonus on a cell"""


class SearchOptions(TypedDict, total=False):
    """The options of `Solver.totals`, `compare` and `trace`."""

    common: bool | None
    """Count only everyday words"""

    dl: Iterable[tuple[int, int] | list[int]] | None
    """Put a double letter bonus on a cell, counted from 0,0"""

    dw: Iterable[tuple[int, int] | list[int]] | None
    """Put a double word bonus on a cell"""

    matching: str | None
    """Count only words that fit: ? is one letter and * any run, as in 'c?s*'"""

    max_length: int | None
    """Count only words of at most so many letters, and search no deeper"""

    min_length: int | None
    """Count only words of at least so many letters [default: as the rules say]"""

    no_diagonals: bool | None
    """Let paths go only up, down, left and right"""

    rules: str | PathLike[str] | None
    """How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament,
    squaredle, paroliere or spellcast"""

    size: str | None
    """The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]"""

    through: tuple[int, int] | list[int] | None
    """Count only words with a path through this cell"""

    timeout: float | None
    """Limit on one grid's search, in seconds; 0 for none [default: 10]"""

    tl: Iterable[tuple[int, int] | list[int]] | None
    """Put a triple letter bonus on a cell"""

    tw: Iterable[tuple[int, int] | list[int]] | None
    """Put a triple word bonus on a cell"""


class ExplainOptions(TypedDict, total=False):
    """The options of `Solver.explain`."""

    common: bool | None
    """Count only everyday words"""

    dl: Iterable[tuple[int, int] | list[int]] | None
    """Put a double letter bonus on a cell, counted from 0,0"""

    dw: Iterable[tuple[int, int] | list[int]] | None
    """Put a double word bonus on a cell"""

    min_length: int | None
    """Count only words of at least so many letters [default: as the rules say]"""

    no_diagonals: bool | None
    """Let paths go only up, down, left and right"""

    rules: str | PathLike[str] | None
    """How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament,
    squaredle, paroliere or spellcast"""

    size: str | None
    """The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]"""

    timeout: float | None
    """Limit on one grid's search, in seconds; 0 for none [default: 10]"""

    tl: Iterable[tuple[int, int] | list[int]] | None
    """Put a triple letter bonus on a cell"""

    tw: Iterable[tuple[int, int] | list[int]] | None
    """Put a triple word bonus on a cell"""


class ReviewOptions(TypedDict, total=False):
    """The options of `Solver.review`."""

    cancel_shared: bool | None
    """Strike the words that several players found [default: as the rules say; Boggle's do]"""

    common: bool | None
    """Count only everyday words"""

    dl: Iterable[tuple[int, int] | list[int]] | None
    """Put a double letter bonus on a cell, counted from 0,0"""

    dw: Iterable[tuple[int, int] | list[int]] | None
    """Put a double word bonus on a cell"""

    keep_shared: bool | None
    """Count the words that several players found, whatever the rules say"""

    min_length: int | None
    """Count only words of at least so many letters [default: as the rules say]"""

    no_diagonals: bool | None
    """Let paths go only up, down, left and right"""

    rules: str | PathLike[str] | None
    """How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament,
    squaredle, paroliere or spellcast"""

    size: str | None
    """The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]"""

    timeout: float | None
    """Limit on one grid's search, in seconds; 0 for none [default: 10]"""

    tl: Iterable[tuple[int, int] | list[int]] | None
    """Put a triple letter bonus on a cell"""

    tw: Iterable[tuple[int, int] | list[int]] | None
    """Put a triple word bonus on a cell"""


class GenerateOptions(TypedDict, total=False):
    """The options of `Solver.generate`."""

    contains: Iterable[str] | None
    """Hide a word or name in each grid"""

    count: int | None
    """How many grids [default: 1]"""

    dice: str | PathLike[str] | None
    """Take the letters from dice: boggle, big-boggle or paroliere"""

    max_length: int | None
    """Count only words of at most so many letters, and search no deeper"""

    max_words: int | None
    """At most this many words"""

    min_common_words: int | None
    """At least this many everyday words"""

    min_length: int | None
    """Count only words of at least so many letters [default: as the rules say]"""

    min_words: int | None
    """At least this many words"""

    no_diagonals: bool | None
    """Let paths go only up, down, left and right"""

    round: int | None
    """Place the bonuses of this round of Ruzzle"""

    rules: str | PathLike[str] | None
    """How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament,
    squaredle, paroliere or spellcast"""

    seed: int | None
    """The same seed gives the same result [default: a random one, which is reported]"""

    size: str | None
    """The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]"""

    timeout: float | None
    """Limit on one grid's search, in seconds; 0 for none [default: 10]"""


class LookupOptions(TypedDict, total=False):
    """The options of `Solver.lookup`."""

    details: bool | None
    """Give each word its spelling, commonness and lemma, and say if it is offensive"""


class PuzzleOptions(TypedDict, total=False):
    """The options of `Solver.puzzle`."""

    avoid: Iterable[str] | None
    """More words that must not be on the grid, besides the offensive ones"""

    count: int | None
    """How many grids [default: 1]"""

    cover: bool | None
    """Fill the grid with the theme, so that each cell is in exactly one word"""

    max_length: int | None
    """Count only words of at most so many letters, and search no deeper"""

    max_words: int | None
    """At most this many words"""

    min_common_words: int | None
    """At least this many everyday words"""

    min_length: int | None
    """Count only words of at least so many letters [default: as the rules say]"""

    min_words: int | None
    """At least this many words"""

    no_diagonals: bool | None
    """Let paths go only up, down, left and right"""

    per_puzzle: int | None
    """Hide so many words of the theme in each puzzle [default: all]"""

    rules: str | PathLike[str] | None
    """How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament,
    squaredle, paroliere or spellcast"""

    seed: int | None
    """The same seed gives the same result [default: a random one, which is reported]"""

    size: str | None
    """The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]"""

    spanning: str | None
    """In a cover, one more word, which touches two opposite sides"""

    theme: Iterable[str] | None
    """The words or names to hide, which need not be in the dictionary [default: none, for a grid of
    everyday words]"""

    timeout: float | None
    """Limit on one grid's search, in seconds; 0 for none [default: 10]"""


class ExperimentOptions(TypedDict, total=False):
    """The options of `Solver.experiment`."""

    goal: Literal["all", "best"] | None
    """Find every word, or one of the highest score [default: all]"""

    max_length: int | None
    """Count only words of at most so many letters, and search no deeper"""

    min_length: int | None
    """Count only words of at least so many letters [default: as the rules say]"""

    no_diagonals: bool | None
    """Let paths go only up, down, left and right"""

    rules: str | PathLike[str] | None
    """How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament,
    squaredle, paroliere or spellcast"""

    runs: int | None
    """Time each algorithm this many times [default: until the figure is steady]"""

    seed: int | None
    """The same seed gives the same result [default: a random one, which is reported]"""

    timeout: float | None
    """Limit on one grid's search, in seconds; 0 for none [default: 10]"""


class OptimizeOptions(TypedDict, total=False):
    """The options of `Solver.optimize`."""

    dice: str | PathLike[str] | None
    """Take the letters from dice: boggle, big-boggle or paroliere"""

    iterations: int | None
    """Try this many grids; only then does a seed fix the result"""

    max_length: int | None
    """Count only words of at most so many letters, and search no deeper"""

    min_length: int | None
    """Count only words of at least so many letters [default: as the rules say]"""

    no_diagonals: bool | None
    """Let paths go only up, down, left and right"""

    objective: Literal["score", "words"] | None
    """What to make as large as possible [default: score]"""

    rules: str | PathLike[str] | None
    """How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament,
    squaredle, paroliere or spellcast"""

    seconds: float | None
    """Search for this long [default: 10]"""

    seed: int | None
    """The same seed gives the same result [default: a random one, which is reported]"""

    size: str | None
    """The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]"""

    timeout: float | None
    """Limit on one grid's search, in seconds; 0 for none [default: 10]"""


class WordsOptions(TypedDict, total=False):
    """The options of `Solver.words`."""

    common: bool | None
    """Count only everyday words"""

    dl: Iterable[tuple[int, int] | list[int]] | None
    """Put a double letter bonus on a cell, counted from 0,0"""

    dw: Iterable[tuple[int, int] | list[int]] | None
    """Put a double word bonus on a cell"""

    matching: str | None
    """Count only words that fit: ? is one letter and * any run, as in 'c?s*'"""

    max_length: int | None
    """Count only words of at most so many letters, and search no deeper"""

    min_length: int | None
    """Count only words of at least so many letters [default: as the rules say]"""

    no_diagonals: bool | None
    """Let paths go only up, down, left and right"""

    rules: str | PathLike[str] | None
    """How words score: ruzzle (the default), boggle, big-boggle, word-hunt, word-blitz, wordament,
    squaredle, paroliere or spellcast"""

    size: str | None
    """The grid's shape [default: a square, or for a new grid 4x4 or what the dice fill]"""

    sort: Literal["score", "length", "word", "path", "family", "pace"] | None
    """The order of the words kept [default: score]"""

    through: tuple[int, int] | list[int] | None
    """Count only words with a path through this cell"""

    timeout: float | None
    """Limit on one grid's search, in seconds; 0 for none [default: 10]"""

    tl: Iterable[tuple[int, int] | list[int]] | None
    """Put a triple letter bonus on a cell"""

    top: int | None
    """Keep only so many of the best words; the totals do not change"""

    tw: Iterable[tuple[int, int] | list[int]] | None
    """Put a triple word bonus on a cell"""
