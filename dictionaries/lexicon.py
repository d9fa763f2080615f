"""What a lexicon says of a word, and the line that stores it.

src/model/lexicon.rs reads these lines, and describes their form.
"""

from dataclasses import dataclass
from enum import Enum

from alphabet import Alphabet

# Zipf values. A word that does not reach the first two is rare.
UNCOMMON = 2.0
LIFTING_LEMMA = 2.5
COMMON = 3.2
# The forms of a word that is this frequent are known even if they are seldom used.
EVERYDAY_LEMMA = 4.0
COMMON_FORM_OF_EVERYDAY_LEMMA = 2.8


class Commonness(Enum):
    COMMON = "c"
    UNCOMMON = "u"
    RARE = "r"


def grade(own: float, lemma: float, *, may_be_common: bool) -> Commonness:
    """Judge a word by the Zipf values of itself and of its lemma."""
    enough = COMMON_FORM_OF_EVERYDAY_LEMMA if lemma >= EVERYDAY_LEMMA else COMMON
    if may_be_common and own >= enough:
        return Commonness.COMMON
    if own >= UNCOMMON or lemma >= LIFTING_LEMMA:
        return Commonness.UNCOMMON
    return Commonness.RARE


@dataclass(frozen=True)
class Record:
    # As it is played, in lower case.
    word: str
    spelling: str
    commonness: Commonness
    is_offensive: bool
    lemma: str | None = None

    def says_anything(self) -> bool:
        return self != Record(self.word, self.word, Commonness.RARE, is_offensive=False)

    def line(self, alphabet: Alphabet) -> str:
        word = self.word.upper()
        mark = self.commonness.value
        return "\t".join(
            [
                word,
                mark.upper() if self.is_offensive else mark,
                _accents(self.spelling, alphabet).upper(),
                "" if self.lemma is None else _edit(word, self.lemma.upper()),
            ]
        )


def _accents(spelling: str, alphabet: Alphabet) -> str:
    """Each accented letter, after how often its plain form comes earlier."""
    accents = ""
    for at, letter in enumerate(spelling):
        plain = alphabet.fold(letter)
        if plain != letter:
            accents += f"{alphabet.fold(spelling[:at]).count(plain)}{letter}"
    return accents


def _edit(word: str, target: str) -> str:
    """How many letters to drop from the end of `word`, and what to add."""
    kept = max(n for n in range(len(word) + 1) if target.startswith(word[:n]))
    return f"{len(word) - kept}{target[kept:]}"
