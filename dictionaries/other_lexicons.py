"""The recipe for the lexicons of the lists in other_lists.py. They have no lemmas."""

from collections.abc import Iterator
from pathlib import Path

import english_lexicon
import offensive
import other_lists
from alphabet import Alphabet
from frequencies import Foreignness, Frequencies, zipf
from lexicon import Record, grade


def build(code: str, cache: Path) -> Iterator[Record]:
    frequencies = Frequencies(code, cache, Alphabet(code).fold)
    foreignness = Foreignness(frequencies, cache)
    spellings = other_lists.spellings(code, cache)
    # Most of the films are American, and so are the names in their subtitles.
    names = english_lexicon.names_in(english_lexicon.scowl_entries(cache))
    offensive_words = offensive.other(frequencies, spellings.keys(), cache)

    def preference(spelling: str) -> tuple[int, str]:
        return -frequencies.as_written.get(spelling, 0), spelling

    for word in spellings.keys() | offensive_words:
        is_name = word in names and foreignness.is_international(word)
        is_offensive = word in offensive_words
        is_doubtful = is_name or foreignness.is_stray_english(word)
        commonness = grade(
            zipf(frequencies.folded[word]),
            lemma=0,
            may_be_common=not (is_offensive or is_doubtful),
        )
        spelling = min(spellings.get(word, [word]), key=preference)
        # Upper case has no ß, so a word that differs only in that needs no line.
        spelling = spelling.upper().lower()
        yield Record(word, spelling, commonness, is_offensive)
