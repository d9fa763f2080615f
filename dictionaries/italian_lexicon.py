"""The recipe for the Italian lexicon."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import italian
import offensive
from frequencies import Foreignness, Frequencies, zipf
from hunspell import AffixRules, Entry, inflect
from italian_lemmas import Lemmas
from lexicon import Commonness, Record, grade
from spelling import fold, is_playable, playable

# The classes of it_IT.aff that attach pronouns, and make adverbs and superlatives.
DERIVING_FLAGS = "BCDEGHIKLMPWYZabcfghjlmvyz"
# Half of the subtitles drop their accents, so "citta" is as frequent as "città".
# A plain spelling must be over twice as frequent to be the more frequent in fact.
PLAIN_TO_ACCENTED = 2.2
FAMILIAR = 3.0
ACCENTED_VOWELS = ("à", "è", "é", "ì", "ò", "ù")


def build(cache: Path) -> Iterator[Record]:
    frequencies = Frequencies("it", cache)
    entries, rules = italian.read_hunspell(cache)
    spellings = checked_spellings(entries, rules, frequencies, cache)
    trusted = trusted_frequencies(set(spellings), entries, frequencies, cache)
    lemmas = Lemmas(trusted, cache)
    unchecked = unchecked_spellings(frequencies, cache)
    offensive_words = offensive.italian(cache)

    for word in spellings.keys() | unchecked.keys() | offensive_words:
        choices = spellings.get(word) or unchecked.get(word) or {word}
        spelling = likeliest(choices, frequencies)
        lemma = lemmas.of(spelling)
        is_offensive = not offensive_words.isdisjoint([word, fold(lemma or word)])
        commonness = grade(
            zipf(trusted[word]),
            zipf(lemmas.frequency[lemma or ""]),
            may_be_common=not is_offensive,
        )
        # A frequent name or foreign word is no word to learn, but is not obscure.
        is_familiar = zipf(frequencies.folded[word]) >= FAMILIAR
        if commonness is Commonness.RARE and is_familiar and word in spellings:
            commonness = Commonness.UNCOMMON
        yield Record(word, spelling, commonness, is_offensive, lemma)


def checked_spellings(
    entries: list[Entry], rules: AffixRules, frequencies: Frequencies, cache: Path
) -> dict[str, set[str]]:
    """The spellings of each word, from the sources that keep accents and capitals."""
    forms = [*italian.read_witalian(cache), *italian.hunspell_forms(entries, rules)]
    for lexicon in italian.read_morph_it(cache):
        forms += [*lexicon, *italian.morph_it_forms(lexicon)]
    # There are millions of these, so only those that are in use are kept.
    for entry in entries:
        for flag in filter(DERIVING_FLAGS.__contains__, entry.flags):
            derived = inflect(entry.stem, rules[flag])
            forms += filter(frequencies.as_written.__contains__, derived)
    return by_word(forms)


def unchecked_spellings(frequencies: Frequencies, cache: Path) -> dict[str, set[str]]:
    """Spellings for the words that only other lists have, which may be wrong."""
    _, rules = italian.read_hunspell(cache)
    forms = [form for form in frequencies.as_written if form.endswith(ACCENTED_VOWELS)]
    forms += [fold(form) for form in forms if fold(form) in frequencies.as_written]
    forms += italian.festival_words(cache)
    for infinitive, template in italian.verbecc_verbs(cache):
        forms += italian.conjugate(infinitive, template, rules)
    return by_word(forms)


def by_word(forms: list[str]) -> dict[str, set[str]]:
    spellings: dict[str, set[str]] = defaultdict(set)
    for form in filter(is_playable, set(forms)):
        spellings[fold(form)].add(form)
    return dict(spellings)


def likeliest(spellings: set[str], frequencies: Frequencies) -> str:
    def weight(spelling: str) -> float:
        frequency = frequencies.as_written.get(spelling, 0)
        return frequency if spelling.isascii() else frequency * PLAIN_TO_ACCENTED

    # A plain spelling sorts first, and so wins a tie.
    return max(sorted(spellings), key=weight)


def trusted_frequencies(
    words: set[str], entries: list[Entry], frequencies: Frequencies, cache: Path
) -> Counter[str]:
    """The frequencies of those `words` that owe none to a name or to English."""
    foreignness = Foreignness(frequencies, cache)
    names = italian.proper_names(entries)
    _, nouns, _ = italian.read_morph_it(cache)
    # HOTEL and PIZZA are in every language, and are Italian words all the same.
    loans = playable(nouns) & playable(italian.read_witalian(cache)) - names
    uninflected = playable(italian.festival_words(cache))

    def is_trusted(word: str) -> bool:
        # Any other word that ends in a consonant is cut short, as NIENT and VENIR are.
        is_whole = word[-1] in italian.VOWELS or word in loans or word in uninflected
        return (
            is_whole
            and not italian.VOWELS.isdisjoint(word)
            and not foreignness.is_stray_english(word)
            and (word in loans or not foreignness.is_international(word))
        )

    return Counter({w: frequencies.folded[w] for w in words if is_trusted(w)})
