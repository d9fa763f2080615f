"""Checks the types of arguments. The library checks their values."""

from __future__ import annotations

import json
import operator
import os
import sys
from collections.abc import Iterable, Mapping, Set
from typing import Any, NamedTuple, TypeAlias, TypeVar

from ruzzle._errors import Error

Grid: TypeAlias = str | Iterable[str | Iterable[str]]
"""Text such as "cas ero mit", or rows that are each text or a list of tiles."""

CheckedGrid: TypeAlias = str | list[str | list[str]]

NameOrPath: TypeAlias = str | os.PathLike[str]

Item = TypeVar("Item")


class Keywords(NamedTuple):
    """A call's options. Those that may be files stand apart."""

    json: str
    rules: str | None
    dice: str | None


def keywords(options: Mapping[str, object], *, takes_files: Iterable[str] = ("rules",)) -> Keywords:
    others = dict(options)
    files = {name: name_or_path(others.pop(name, None), name) for name in takes_files}
    return Keywords(json.dumps(others, default=_plain), files.get("rules"), files.get("dice"))


def _plain(value: object) -> object:
    """What stands in JSON for a value of NumPy's, or for an iterable."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, bytes | bytearray):
        return list(value)
    raise wrong_type("an option", "text, a number, a bool or a list", value)


def name_or_path(value: object, what: str) -> str | None:
    """A path is made absolute, so that it is never taken for a name."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, os.PathLike):
        return os.path.abspath(os.fsdecode(value))  # noqa: PTH100
    raise wrong_type(what, "a name or a path", value)


def grid(value: object, what: str = "the grid") -> CheckedGrid:
    if isinstance(value, str):
        return text(value, what)
    rows: list[str | list[str]] = []
    for row in _in_order(value, what, "text or rows"):
        if isinstance(row, str):
            rows.append(row)
        else:
            tiles = _in_order(row, f"a row of {what}", "text or a list of tiles")
            rows.append([text(tile, f"a tile of {what}") for tile in tiles])
    return rows


def checked_rows(value: object, index: int) -> CheckedGrid:
    return grid(value, f"the grid at index {index}")


def _in_order(value: object, what: str, expected: str) -> Iterable[object]:
    if isinstance(value, Iterable) and not isinstance(value, bytes | bytearray | Mapping | Set):
        return value
    raise wrong_type(what, expected, value)


def several(values: Iterable[Item], what: str) -> Iterable[Item]:
    """Refuses text, which would be taken a letter at a time."""
    if isinstance(values, str | bytes | bytearray | Mapping) or not isinstance(values, Iterable):
        raise wrong_type(what, "a list or another iterable", values)
    return values


def words(values: Iterable[str], what: str) -> list[str]:
    return [text(word, f"each of {what}") for word in several(values, what)]


def text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise wrong_type(what, "text", value)
    try:
        value.encode()
    except UnicodeEncodeError:
        message = f"{what} is not valid text: it has half of a surrogate pair"
        raise Error(message, cause={"code": "invalid-value"}) from None
    return value


def whole(value: Any, name: str, least: int) -> int:  # noqa: ANN401
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(f"`{name}`", "a whole number", value)
    number = operator.index(value)
    if number < least:
        message = f"`{name}` must be {least} or more, but is {number}"
        raise Error(message, cause={"code": "invalid-value"}, place={"option": name})
    return min(number, sys.maxsize)


def thread_count(value: object) -> int | None:
    return None if value is None else whole(value, "threads", least=1)


def wrong_type(what: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{what} must be {expected}, not {type(value).__name__}")
