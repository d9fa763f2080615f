"""Answers a call in JSON with the Python module, for `options.spec.ts`."""

import json
import sys

import ruzzle

command, arguments, options = json.load(sys.stdin)
solver = ruzzle.Solver(lang=options.pop("lang", None), dictionary=options.pop("dict", None))
try:
    print(json.dumps(getattr(solver, command)(*arguments, **options)))
except ruzzle.Error as error:
    print(json.dumps({"kind": error.kind, "cause": error.cause}))
