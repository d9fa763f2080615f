"""The recipe for the English lexicon, which has no lemmas."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import english
import offensive
import sources
from frequencies import Foreignness, Frequencies, zipf
from lexicon import Record, grade
from spelling import fold, is_playable, playable

VOWELS = frozenset("aeiouy")
# Each ending of an inflected word, and what its stem may end with in its place.
ENDINGS = {
    "s": [""],
    "es": [""],
    "ies": ["y"],
    "ed": ["", "e"],
    "ied": ["y"],
    "ing": ["", "e"],
}
SHORTEST_STEM = 3


def build(cache: Path) -> Iterator[Record]:
    frequencies = Frequencies("en", cache)
    foreignness = Foreignness(frequencies, cache)
    entries = scowl_entries(cache)
    # A plain spelling sorts first, and so is kept if there is one.
    spellings = {fold(e): e for e in sorted(filter(is_playable, entries), reverse=True)}
    names = names_in(entries)
    # The counts split "don't" in two.
    fragments = {entry.removesuffix("'t") for entry in entries if entry.endswith("n't")}
    fragments -= {"can", "won"}
    offensive_words = offensive.english(cache)

    def is_trusted(word: str) -> bool:
        is_name = word in names and foreignness.is_international(word)
        return not (is_name or word in fragments or VOWELS.isdisjoint(word))

    trusted = Counter({w: frequencies.folded[w] for w in spellings if is_trusted(w)})
    for word in english.build(cache) | spellings.keys() | offensive_words:
        # Only a checked list can tell that BARING is a form, and that HERRING is not.
        stems = [stem for stem in possible_stems(word) if word in spellings]
        is_offensive = not offensive_words.isdisjoint([word, *stems])
        # A name's count says nothing of the word, which is neither common nor rare.
        lift = max(frequencies.folded[stem] for stem in [word, *stems])
        commonness = grade(
            zipf(trusted[word]),
            zipf(lift if word in spellings else 0),
            may_be_common=not is_offensive,
        )
        yield Record(word, spellings.get(word, word), commonness, is_offensive)


def scowl_entries(cache: Path) -> list[str]:
    return [
        *sources.WAMERICAN.read_text("usr/share/dict/american-english", cache).split(),
        *sources.WBRITISH.read_text("usr/share/dict/british-english", cache).split(),
    ]


def names_in(entries: list[str]) -> set[str]:
    return playable(entry.lower() for entry in entries if entry[0].isupper())


def possible_stems(word: str) -> Iterator[str]:
    for ending, replacements in ENDINGS.items():
        stem = word.removesuffix(ending)
        if stem != word and len(stem) >= SHORTEST_STEM:
            yield from (stem + replacement for replacement in replacements)
            if stem[-1] == stem[-2] and ending in ("ed", "ing"):
                yield stem[:-1]
