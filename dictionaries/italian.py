"""The recipe for the Italian list."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import hunspell
import sources
from hunspell import AffixRules, Entry, inflect
from spelling import playable

# Flags of it_IT.aff. The classes left out add pronouns, elisions and the like.
INFLECTION_FLAGS = "AOQRSnoptuVÀ"
VERB_FLAGS = "ABCPVZtzÀ"
ARE_CONJUGATION_FLAG = "A"
ISC_CONJUGATION_FLAG = "t"
# These mix gender and number with attached pronouns; only the former are wanted.
AGREEMENT_FLAGS = "Ema"
AGREEMENT_ENDINGS = ("a", "e", "i")

# Hunspell keeps gerunds and participles outside the conjugation classes.
ARE_NON_FINITE_ENDINGS = ("ando", "ato", "ata", "ati", "ate")
ISC_TEMPLATE = "pun:ire"
MORPH_IT_GENDER_FIELD = "G"
VOWELS = frozenset("aeiouy")

FESTIVAL_ENTRY = re.compile(r'^\("(?P<word>[^"]+)" (?P<tag>\S+)', re.MULTILINE)
# The verbs, superlatives and other inflections of that lexicon hold false forms.
FESTIVAL_WANTED_TAG = re.compile(
    r"""
      I                # interjections
    | B | B-0          # adverbs, except superlatives
    | C                # conjunctions
    | [DEP] (-..)?     # determiners, prepositions and pronouns
    | [AS] -[FMN]N     # invariable adjectives and nouns
    """,
    re.VERBOSE,
)

JsonTree = dict[str, "JsonTree | str | None"]


def build(cache: Path) -> set[str]:
    entries, rules = read_hunspell(cache)
    verbs, nouns, adjectives = read_morph_it(cache)
    parolottero = sources.PAROLOTTERO.read_text(
        "usr/share/games/parolottero/language_data/italian.wordlist", cache
    )

    words = playable(read_witalian(cache))
    for lexicon in (verbs, nouns, adjectives):
        words |= playable([*lexicon, *morph_it_forms(lexicon)])
    words |= playable(hunspell_forms(entries, rules))

    known_verbs = {*verbs, *(e.stem for e in entries if e.has_any(VERB_FLAGS))}
    for infinitive, template in verbecc_verbs(cache):
        if infinitive not in known_verbs:
            words |= playable(conjugate(infinitive, template, rules))

    # These two write proper names in lower case, so hunspell must point them out.
    uncased = playable([*parolottero.splitlines(), *festival_words(cache)])
    words |= uncased - proper_names(entries)
    return {word for word in words if not VOWELS.isdisjoint(word)}


def read_hunspell(cache: Path) -> tuple[list[Entry], AffixRules]:
    dic = sources.HUNSPELL_IT.read_text("usr/share/hunspell/it_IT.dic", cache)
    aff = sources.HUNSPELL_IT.read_text("usr/share/hunspell/it_IT.aff", cache)
    return hunspell.parse_entries(dic), hunspell.parse_suffix_rules(aff)


def read_morph_it(cache: Path) -> tuple[JsonTree, JsonTree, JsonTree]:
    """Return the verbs, nouns and adjectives, each under its lemma."""
    return (
        json.loads(sources.MORPH_IT_VERBS.read_text("dist/verbs.json", cache)),
        json.loads(sources.MORPH_IT_NOUNS.read_text("dist/words.json", cache)),
        json.loads(
            sources.MORPH_IT_ADJECTIVES.read_text("dist/adjectives.json", cache)
        ),
    )


def read_witalian(cache: Path) -> list[str]:
    return sources.WITALIAN.read_text("usr/share/dict/italian", cache).splitlines()


def morph_it_forms(tree: JsonTree) -> Iterator[str]:
    for field, value in tree.items():
        if isinstance(value, dict):
            yield from morph_it_forms(value)
        elif isinstance(value, str) and field != MORPH_IT_GENDER_FIELD:
            yield value


def hunspell_forms(entries: list[Entry], rules: AffixRules) -> Iterator[str]:
    for _, forms in hunspell_paradigms(entries, rules):
        yield from forms


def hunspell_paradigms(
    entries: list[Entry], rules: AffixRules
) -> Iterator[tuple[Entry, list[str]]]:
    """Yield each lower-case entry with its stem and its inflected forms."""
    wanted = {flag: rules[flag] for flag in INFLECTION_FLAGS}
    for flag in AGREEMENT_FLAGS:
        wanted[flag] = [rule for rule in rules[flag] if rule.add in AGREEMENT_ENDINGS]
    for entry in entries:
        if entry.stem.islower():
            suffixes = (rule for flag in entry.flags for rule in wanted.get(flag, []))
            yield entry, [entry.stem, *inflect(entry.stem, suffixes)]


def proper_names(entries: list[Entry]) -> set[str]:
    return playable(e.stem.lower() for e in entries if e.stem[0].isupper())


def festival_words(
    cache: Path, wanted_tag: re.Pattern[str] = FESTIVAL_WANTED_TAG
) -> Iterator[str]:
    lexicon = sources.FESTLEX.read_text(
        "usr/share/festival/dicts/ifd/lex.out", cache, encoding="latin-1"
    )
    for entry in FESTIVAL_ENTRY.finditer(lexicon):
        if wanted_tag.fullmatch(entry["tag"]):
            yield entry["word"]


def verbecc_verbs(cache: Path) -> Iterator[tuple[str, str]]:
    """Yield each infinitive with the name of its conjugation template."""
    xml = sources.VERBECC.read_text("verbecc/data/xml/verbs/verbs-it.xml", cache)
    for verb in ElementTree.fromstring(xml):
        yield verb.findtext("i", ""), verb.findtext("t", "")


def conjugate(infinitive: str, template: str, rules: AffixRules) -> Iterator[str]:
    """Use hunspell's regular patterns, as verbecc's own tables hold false forms."""
    yield infinitive
    # Compounds of "fare" are irregular.
    if infinitive.endswith("are") and not infinitive.endswith("fare"):
        yield from inflect(infinitive, rules[ARE_CONJUGATION_FLAG])
        for ending in ARE_NON_FINITE_ENDINGS:
            yield infinitive.removesuffix("are") + ending
    elif template == ISC_TEMPLATE:
        yield from inflect(infinitive, rules[ISC_CONJUGATION_FLAG])
        yield infinitive.removesuffix("ire") + "endo"
