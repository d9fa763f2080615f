"""The words that a game must not offer as worth learning."""

import re
from pathlib import Path

import sources
from spelling import playable

# cuss rates a word 0 if it is unlikely to be profane, 1 if it may be, and 2 if it is.
CUSS_ENTRY = re.compile(r"^  (\w+): [12],?$", re.MULTILINE)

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


def _cuss(member: str, cache: Path) -> set[str]:
    listed = CUSS_ENTRY.findall(sources.CUSS.read_text(member, cache))
    return set(listed).difference(HARMLESS.split())
