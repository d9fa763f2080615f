"""The line of Python that repeats a measurement on another machine."""

import json
from collections.abc import Mapping
from pathlib import PurePath

from ruzzle._native import Core
from ruzzle._searches import Cases, SearchSet


def line(core: Core, call: str, search_set: SearchSet, arguments: Mapping[str, object]) -> str:
    """`arguments` are those of the call that are neither its searches nor its options."""
    lang, rules, dictionary = core.portable_choice
    given = {**arguments, **json.loads(search_set.keywords.json)}
    if search_set.keywords.rules is not None:
        rules = PurePath(search_set.keywords.rules).name
    spelled = [f"{name}={value!r}" for name, value in given.items() if value is not None]
    if search_set.code:
        spelled.append(f"algorithm=[{', '.join(search_set.code)}]")
    solver = f"ruzzle.Solver(lang={lang!r}, rules={rules!r}, dictionary={dictionary!r})"
    return f"{solver}.{call}({', '.join(spelled)})"


def arguments_of(cases: Cases) -> dict[str, object]:
    samples = {"dict_words": [count or "all" for count in cases.dict_words]}
    if cases.grids_from is None:
        return {"sizes": cases.sizes, "grids": cases.grids, **samples}
    if isinstance(cases.grids_from, str):
        return {"grids_from": PurePath(cases.grids_from).name, **samples}
    return {"grids_from": cases.grids_from, **samples}
