"""The recipes for the German, Spanish, French, Dutch and Portuguese lists."""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import hunspell
import sources
from alphabet import Alphabet

VOWELS = frozenset("aeiouy")
# Nearly all abbreviations that have no full stop are at most this long.
LONGEST_ABBREVIATION = 4
# Tanglet's lists start at three letters, so they lack these. Model-labelled.
TWO_LETTER_WORDS = {
    "de": "ab ah am an as au da du eh ei er es ha im in ja je na ob oh so tu um wo zu",
    "es": """
        ad ah aj al ar as ax ay be ca ce cu da de di do ea eh el en es ex fa fe fo fu
        ge ha he id ir ja je ji jo ka la le lo me mi mu ni no oh os pe pi re se si so
        su ta te ti to tu uf un uy va ve vi xi ya ye yo za ña ño ñu
    """,
    "fr": """
        ah ai an as au bu ca ce ci de do du eh en es et eu ex fa fi go ha he hi ho if
        il je la le li lu ma me mi mu na ne ni no nu oc oh on or os ou pi pu re ri ru
        sa se si su ta te tu un us ut va vu
    """,
    "nl": """
        af ah ai al ar as au ba de do eb eg eh ei el en er es ex fa ga ge go ha he ho
        ie ik in is ja je la ma me mi na nu of oh om op os pa pi po ra re si te ui uk
        uw we ze zo
    """,
    "pt": """
        ah ai ao ar as be ca cu da de do eh em es eu fa fe ha ia ir ja la le li lo ma
        me mi mo na ne no nu oh os ou pa pe pi po ra re ri sa se si so te ti to tu ui
        um va ve vi
    """,
}


def german(cache: Path) -> Iterator[str]:
    # A line is the word as it is played, and then any spellings that differ from it.
    for line in _tanglet("de", cache):
        played, *spellings = line.split()
        yield from spellings or [played]
    yield from TWO_LETTER_WORDS["de"].split()


def spanish(cache: Path) -> Iterator[str]:
    affixes = sources.HUNSPELL_ES.read_text("usr/share/hunspell/es_ES.aff", cache)
    entries = sources.HUNSPELL_ES.read_text("usr/share/hunspell/es_ES.dic", cache)
    # The classes whose flags are not ASCII attach pronouns, which word games refuse.
    suffixes = hunspell.parse_suffix_rules(affixes)
    suffixes = {flag: rules for flag, rules in suffixes.items() if flag.isascii()}
    prefixes = hunspell.parse_prefix_rules(affixes)
    for entry in hunspell.parse_entries(entries):
        if entry.stem.islower():
            yield from hunspell.expand(entry, prefixes, suffixes)


def french(cache: Path) -> Iterable[str]:
    return sources.WFRENCH.read_text("usr/share/dict/french", cache).splitlines()


def dutch(cache: Path) -> Iterable[str]:
    return sources.WDUTCH.read_text("usr/share/dict/dutch", cache).splitlines()


def portuguese(cache: Path) -> Iterable[str]:
    member = "usr/share/dict/portuguese"
    return sources.WPORTUGUESE.read_text(member, cache).splitlines()


RECIPES = {"de": german, "es": spanish, "fr": french, "nl": dutch, "pt": portuguese}


def spellings(code: str, cache: Path) -> dict[str, set[str]]:
    """Each word of a list as it is played, with its spellings."""
    alphabet = Alphabet(code)
    game_words = {alphabet.fold(line.split()[0]) for line in _tanglet(code, cache)}
    game_words.update(TWO_LETTER_WORDS[code].split())
    words = defaultdict(set)
    for spelling in filter(alphabet.is_playable, RECIPES[code](cache)):
        word = alphabet.fold(spelling)
        # Spelling checkers have abbreviations, and lists for a game do not.
        is_abbreviation = len(word) <= LONGEST_ABBREVIATION and word not in game_words
        if not is_abbreviation and not VOWELS.isdisjoint(word):
            words[word].add(spelling)
    return dict(words)


def _tanglet(code: str, cache: Path) -> list[str]:
    packed = sources.TANGLET.read(f"usr/share/tanglet/gamedata/{code}/words", cache)
    return gzip.decompress(packed).decode().lower().splitlines()
