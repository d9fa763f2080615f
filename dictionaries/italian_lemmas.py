"""Which lemma each Italian form belongs to."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import italian
import sources
from spelling import fold, is_playable

# Adverbs, conjunctions, determiners, prepositions, numbers and articles, in festlex.
FUNCTION_WORD_TAG = re.compile(r"[BCDENR].*")
# Morph-it!'s conversion lacks these.
AUXILIARY_VERBS = ("essere", "avere")
INFINITIVE_ENDINGS = ("are", "ere", "ire", "rre")
# A form this many times as frequent as the rest of its lemma is some other word.
MOST_FORM_TO_LEMMA = 20
# Below this frequency, in a billion words, the counts are too few to say so.
FEWEST_TO_DOUBT = 1000


class Lemmas:
    def __init__(self, trusted: Counter[str], cache: Path) -> None:
        """`trusted` has the frequencies of folded words, without names and English."""
        self.trusted = trusted
        self.function_words = set(italian.festival_words(cache, FUNCTION_WORD_TAG))
        self.candidates = _by_form(_from_morph_it(cache))
        for form, lemmas in _by_form(_from_hunspell(cache)).items():
            self.candidates.setdefault(form, lemmas)

        owners: dict[str, set[str]] = defaultdict(set)
        for form, lemmas in self.candidates.items():
            owners[fold(form)] |= lemmas
        for word in self.function_words:
            owners.pop(fold(word), None)
        # Only a form with one lemma tells how frequent that lemma is.
        self.frequency: Counter[str] = Counter()
        for word, lemmas in owners.items():
            if len(lemmas) == 1:
                self.frequency[min(lemmas)] += trusted[word]

    def of(self, spelling: str) -> str | None:
        lemmas = self.candidates.get(spelling, set())
        if spelling in lemmas:
            return spelling
        lemma = max(sorted(lemmas), key=self.frequency.__getitem__, default=None)
        if lemma is None or lemma in AUXILIARY_VERBS:
            return lemma
        own = self.trusted[fold(spelling)]
        rest = self.frequency[lemma] - (own if len(lemmas) == 1 else 0)
        is_too_frequent = own > max(FEWEST_TO_DOUBT, MOST_FORM_TO_LEMMA * rest)
        return None if is_too_frequent or spelling in self.function_words else lemma


def _by_form(pairs: Iterator[tuple[str, str]]) -> dict[str, set[str]]:
    lemmas: dict[str, set[str]] = defaultdict(set)
    for form, lemma in pairs:
        if is_playable(form) and is_playable(lemma):
            lemmas[form].add(lemma)
    return dict(lemmas)


def _from_morph_it(cache: Path) -> Iterator[tuple[str, str]]:
    for lexicon in italian.read_morph_it(cache):
        for lemma, forms in lexicon.items():
            for form in [lemma, *italian.morph_it_forms({lemma: forms})]:
                yield form, lemma
    member = "verbecc/data/xml/conjugations/conjugations-it.xml"
    templates = ElementTree.fromstring(sources.VERBECC.read_text(member, cache))
    for verb in AUXILIARY_VERBS:
        yield verb, verb
        for element in templates.iterfind(f"template[@name=':{verb}']//i"):
            yield element.text or "", verb


def _from_hunspell(cache: Path) -> Iterator[tuple[str, str]]:
    """A stem is a lemma if it is an infinitive, or inflects and is no participle."""
    for entry, forms in italian.hunspell_paradigms(*italian.read_hunspell(cache)):
        if entry.has_any(italian.VERB_FLAGS):
            is_lemma = entry.stem.endswith(INFINITIVE_ENDINGS)
        else:
            is_lemma = len(forms) > 1 and not entry.has_any(italian.AGREEMENT_FLAGS)
        if is_lemma:
            yield from ((form, entry.stem) for form in forms)
