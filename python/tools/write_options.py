"""Prints `src/ruzzle/options.py`, from the library's one list of options.

cargo run -- schema request | python python/tools/write_options.py > python/src/ruzzle/options.py
ruff format python
"""

import json
import sys
import textwrap
from typing import Any

HEADER = '''"""The options of each call, for type checkers and editors."""

# tools/write_options.py writes this file.

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from typing import Literal, TypedDict
'''

CHOSEN_WITH_THE_SOLVER = ("dict", "lang")
MAY_BE_FILES = ("rules", "dice")
# `solve` has these beside those of any search.
ONLY_FOR_SOLVE = ("algorithm", "top", "all", "sort", "no_scores", "all_paths", "details")
SIMPLE_TYPES = {"boolean": "bool", "integer": "int", "number": "float", "string": "str"}


def type_of(schema: dict[str, Any]) -> str:
    if "enum" in schema:
        return f"Literal[{', '.join(map(json.dumps, schema['enum']))}]"
    if schema["type"] != "array":
        return SIMPLE_TYPES[schema["type"]]
    if "maxItems" in schema:
        return "tuple[int, int] | list[int]"
    return f"Iterable[{type_of(schema['items'])}]"


def typed_dict(title: str, calls: str, options: dict[str, Any]) -> str:
    lines = [f"class {title}Options(TypedDict, total=False):", f'    """The options of {calls}."""']
    for name, option in options.items():
        if name in CHOSEN_WITH_THE_SOLVER:
            continue
        kind = "str | PathLike[str]" if name in MAY_BE_FILES else type_of(option["anyOf"][0])
        lines += ["", f"    {name}: {kind} | None"]
        lines += textwrap.wrap(
            f'"""{option["description"]}"""', 100, initial_indent="    ", subsequent_indent="    "
        )
    return "\n".join(lines)


def module(request_schema: dict[str, Any]) -> str:
    classes = []
    for form in request_schema["oneOf"]:
        command = form["properties"]["command"].get("const")
        options = form["properties"]["options"]["anyOf"][0]["properties"]
        if command is not None:
            classes.append(typed_dict(command.title(), f"`Solver.{command}`", options))
        if command == "solve":
            shared = {name: options[name] for name in options if name not in ONLY_FOR_SOLVE}
            classes.append(typed_dict("Search", "`Solver.totals`, `compare` and `trace`", shared))
    for command, options in request_schema["x-other-options"].items():
        classes.append(typed_dict(command.title(), f"`Solver.{command}`", options["properties"]))
    return "\n\n\n".join([HEADER.strip(), *classes]) + "\n"


if __name__ == "__main__":
    sys.stdout.write(module(json.load(sys.stdin)))
