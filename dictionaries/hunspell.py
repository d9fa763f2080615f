"""The part of the hunspell format that it_IT and es_ES need: one-letter flags."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Entry:
    stem: str
    flags: str

    def has_any(self, flags: str) -> bool:
        return any(flag in self.flags for flag in flags)


@dataclass(frozen=True)
class AffixRule:
    strip: str
    add: str
    condition: re.Pattern[str]
    # The classes that the new word has, as a noun that is made of a verb has a plural.
    flags: str


AffixRules = dict[str, list[AffixRule]]


def parse_entries(dic: str) -> list[Entry]:
    _count, *lines = dic.splitlines()
    fields = (line.strip().partition("/") for line in lines)
    # Comments start with a slash, so they have no stem.
    return [Entry(stem, flags) for stem, _, flags in fields if stem]


def parse_suffix_rules(aff: str) -> AffixRules:
    return _parse_rules(aff, "SFX", "{}$")


def parse_prefix_rules(aff: str) -> AffixRules:
    return _parse_rules(aff, "PFX", "^{}")


def inflect(stem: str, rules: Iterable[AffixRule]) -> Iterator[str]:
    for form in _with_suffixes(stem, rules):
        yield form.stem


def expand(entry: Entry, prefixes: AffixRules, suffixes: AffixRules) -> set[str]:
    """The stem, and every word that its classes make of it."""
    words = {entry.stem}
    for form in _with_suffixes(entry.stem, _rules_of(entry, suffixes)):
        words.add(form.stem)
        words.update(inflect(form.stem, _rules_of(form, suffixes)))
    return words | {
        rule.add + word.removeprefix(rule.strip)
        for rule in _rules_of(entry, prefixes)
        for word in words
        if word.startswith(rule.strip) and rule.condition.search(word)
    }


def _rules_of(entry: Entry, classes: AffixRules) -> list[AffixRule]:
    return [rule for flag in entry.flags for rule in classes.get(flag, [])]


def _with_suffixes(stem: str, rules: Iterable[AffixRule]) -> Iterator[Entry]:
    for rule in rules:
        if stem.endswith(rule.strip) and rule.condition.search(stem):
            yield Entry(stem.removesuffix(rule.strip) + rule.add, rule.flags)


def _parse_rules(aff: str, kind: str, anchored: str) -> AffixRules:
    rules: AffixRules = defaultdict(list)
    for line in aff.splitlines():
        match line.split():
            # The header of a class has one field fewer and does not match.
            case [keyword, flag, strip, addition, condition, *_] if keyword == kind:
                add, _, flags = addition.partition("/")
                pattern = re.compile(anchored.format(condition))
                rules[flag].append(
                    AffixRule(_affix(strip), _affix(add), pattern, flags)
                )
    return dict(rules)


def _affix(field: str) -> str:
    return "" if field == "0" else field
