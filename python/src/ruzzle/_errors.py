"""Exceptions and warnings."""

from __future__ import annotations

import json
import warnings
from collections.abc import Iterable
from typing import Any


class Error(Exception):
    """What went wrong, with the keys of the program's `--error-format json`.

    >>> try:
    ...     Solver().totals(["cas ero mit", "cas e9o mit"])
    ... except Error as error:
    ...     error.kind, error.cause, error.index
    ('input', {'code': 'not-a-letter', 'character': '9'}, 1)

    Attributes:
        kind: One of "input", "dictionary", "io", "timeout", "too-large" and "overflow".
        cause: What exactly went wrong, with its "code", if that is known.
        place: The "row", "col", "line", "option" or "index" where it did, as far as they are known.
    """

    __module__ = "ruzzle"

    def __init__(
        self,
        message: str,
        kind: str = "input",
        cause: dict[str, Any] | None = None,
        place: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.cause = cause
        self.place = place or {}

    @property
    def index(self) -> int | None:
        """Which of the grids that `Solver.totals` or `words` was given is the bad one, from 0."""
        return self.place.get("index")

    @classmethod
    def _from_json(cls, text: str) -> Error:
        keys = json.loads(text)
        return cls(keys["error"], keys["kind"], keys.get("cause"), keys.get("place"))


class OptionTypeError(Error, TypeError):
    """A keyword that the call does not have, or whose value has the wrong type."""


class Stop(BaseException):
    """Ends a search that is written in Python. `except Exception` does not catch it."""


class Note(UserWarning):
    """Something that may not be what you meant, such as entries that a word list left out."""

    __module__ = "ruzzle"


def warn_caller(notes: Iterable[str], calls_between: int = 0) -> None:
    """Blames the line that called the public function, which is so many calls above."""
    for note in notes:
        warnings.warn(note, Note, stacklevel=3 + calls_between)
