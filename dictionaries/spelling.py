"""Reduce source words to what a grid can spell."""

import re
import unicodedata
from collections.abc import Iterable

_ACCENT = re.compile("[\u0300-\u036f]")
_PLAYABLE = re.compile("[a-z]{2,}")


def fold(word: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFD", word))


def is_playable(word: str) -> bool:
    return _PLAYABLE.fullmatch(fold(word)) is not None


def playable(words: Iterable[str]) -> set[str]:
    """Fold accents and keep words of a-z. Case is kept, so proper names drop out."""
    return set(filter(_PLAYABLE.fullmatch, map(fold, words)))
