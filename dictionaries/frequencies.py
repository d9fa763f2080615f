"""How often words occur in film subtitles, by Hermit Dave's counts."""

import math
import statistics
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import sources
from spelling import fold

# Subtitles keep names and English when they are translated, and change the rest.
WITNESS_LANGUAGES = ("de", "nl", "sv", "no", "pl")
# A word that has this share of its frequency in those languages too is likely a name.
NAME_SHARE = 0.35
# This share of a language's subtitles is English that was left untranslated.
ENGLISH_SHARE = 0.01


def zipf(per_billion: float) -> float:
    """3 is once in a million words, and each step is ten times as often."""
    return math.log10(max(per_billion, 1))


class Frequencies:
    """Occurrences in a billion words of one language."""

    def __init__(
        self, language: str, cache: Path, fold: Callable[[str], str] = fold
    ) -> None:
        self.language = language
        member = (
            f"wordstats/language_data/hermitdave/2018/{language}/{language}_full.txt"
        )
        lines = sources.WORDSTATS.read_text(member, cache).splitlines()
        counts = [line.rpartition(" ") for line in lines]
        total = sum(int(count) for _, _, count in counts)
        self.as_written = {
            word: int(count) * 10**9 // total for word, _, count in counts
        }
        self.folded: Counter[str] = Counter()
        for word, frequency in self.as_written.items():
            # An apostrophe often stands for a final accent, as in "citta'".
            self.folded[fold(word).removesuffix("'")] += frequency


class Foreignness:
    """Tells the words whose counts are mostly those of a name, or of English."""

    def __init__(self, own: Frequencies, cache: Path) -> None:
        self.own = own.folded
        self.english = Frequencies("en", cache).folded
        others = [code for code in WITNESS_LANGUAGES if code != own.language]
        self.witnesses = [Frequencies(code, cache).folded for code in others]

    def is_international(self, word: str) -> bool:
        abroad = statistics.median(witness[word] for witness in self.witnesses)
        return abroad > NAME_SHARE * self.own[word]

    def is_stray_english(self, word: str) -> bool:
        return ENGLISH_SHARE * self.english[word] > self.own[word]
