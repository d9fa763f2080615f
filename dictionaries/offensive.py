"""The words that a game must not offer as worth learning."""

import json
import re
from collections.abc import Collection
from pathlib import Path

import sources
from alphabet import Alphabet
from frequencies import Frequencies, zipf
from spelling import playable

# cuss rates a word 0 if it is unlikely to be profane, 1 if it may be, and 2 if it is.
CUSS_ENTRY = re.compile(r"^  (\w+): [12],?$", re.MULTILINE)

CUSS_FILES = {"es": ["es.js"], "fr": ["fr.js"], "pt": ["pt.js", "pt-pt.js"]}
# The public lists have many everyday words for their innuendo, such as COMER and
# METTRE. So a word with this Zipf value or more counts only if our own list has it.
EVERYDAY = 3.0
OWN_LISTS = Path(__file__).resolve().parent / "offensive"

# Slurs and obscenities that the lists lack or rate as harmless. Model-labelled.
MORE_ITALIAN = """
    cagna ebete finocchio handicappato invertito mongolo mongoloide negretto
    pederasta ricchione ritardato scopare spastico sgualdrina terrone zingaro
"""
MORE_ENGLISH = "cripple coon homo midget redskin spastic squaw tranny"
# Words in cuss whose everyday sense is harmless. Model-labelled.
HARMLESS = """
    boia budella cessa cessi falli fallo fava fave feci gay impiccati impiccato
    infame maiale maiali menare sbatti sbatto sedere squillo
    abuse addict addicts balls crack cracker demon devil drug drunk drunken god gross
    guinea liquor murder murderer nip oral peck pistol protestant radical smack snatch
    spade spades spit swallow tang tinker trap welfare whit whites whiz yank
"""


def italian(cache: Path) -> set[str]:
    badwords = sources.ITALIAN_BADWORDS.read_text("lib/array.js", cache)
    listed = [*re.findall(r'"(\w+)"', badwords), *_cuss("it.js", cache)]
    return playable([*listed, *MORE_ITALIAN.split()])


def english(cache: Path) -> set[str]:
    return playable([*_cuss("index.js", cache), *MORE_ENGLISH.split()])


def other(frequencies: Frequencies, words: Collection[str], cache: Path) -> set[str]:
    """For the language of these frequencies, whose list has these words."""
    code = frequencies.language
    alphabet = Alphabet(code)
    listed = json.loads(sources.NAUGHTY_WORDS.read_text(f"{code}.json", cache))
    for member in CUSS_FILES.get(code, []):
        listed += _cuss(member, cache)
    found = {alphabet.fold(entry.lower()) for entry in listed}
    found = {word for word in found if zipf(frequencies.folded[word]) < EVERYDAY}

    text = (OWN_LISTS / f"{code}.txt").read_text("utf-8")
    entries = alphabet.fold(re.sub("#.*", "", text)).split()
    found.update(entry for entry in entries if not entry.endswith("*"))
    stems = tuple(entry[:-1] for entry in entries if entry.endswith("*"))
    # Spelling checkers leave out many obscenities, and subtitles do not.
    found.update(
        word for word in [*words, *frequencies.folded] if word.startswith(stems)
    )
    return set(filter(alphabet.is_playable, found))


def _cuss(member: str, cache: Path) -> set[str]:
    listed = CUSS_ENTRY.findall(sources.CUSS.read_text(member, cache))
    return set(listed).difference(HARMLESS.split())
