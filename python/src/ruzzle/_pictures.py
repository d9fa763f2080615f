"""Reads the grid in a picture."""

from __future__ import annotations

import json
from typing import Any

from ruzzle import _arguments, _native
from ruzzle._arguments import NameOrPath
from ruzzle._errors import warn_caller


def read(
    picture: NameOrPath | bytes | bytearray | memoryview,
    *,
    lang: NameOrPath | None = None,
    rules: NameOrPath | None = None,
) -> dict[str, Any]:
    """The grid in a PNG, JPEG or WebP picture, as `ruzzle read --json` gives it.

    >>> reading = read("board.png")
    >>> reading["grid"], reading["unsure"]
    ('Z:TL T E:DW E:DL/I N R I/I:TW A:DW M U/A C:TL A Z', [])

    Args:
        picture: Its path, or its bytes.
        lang: The language of its letters. The default is the one that it shows.
        rules: The game. The default is the one that it shows.
    """
    source: str | bytes | None
    if isinstance(picture, bytes | bytearray | memoryview):
        source = bytes(picture)
    else:
        source = _arguments.name_or_path(picture, "the picture")
    if source is None:
        raise _arguments.wrong_type("the picture", "a path or bytes", picture)
    language = _arguments.name_or_path(lang, "`lang`")
    answer, notes = _native.read(source, language, _arguments.keywords({"rules": rules}))
    warn_caller(notes)
    reading: dict[str, Any] = json.loads(answer)
    return reading
