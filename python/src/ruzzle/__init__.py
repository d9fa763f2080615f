"""Finds every word in a Ruzzle or Boggle grid, with its path and score.

>>> import ruzzle
>>> solver = ruzzle.Solver(lang="it")
>>> best = solver.solve("cas ero mit")["words"][0]
>>> best["word"], best["score"]
('CERTOSA', 26)

Each answer is a dict that equals the JSON of the `ruzzle` program. Start with `Solver`.
"""

from ruzzle._answers import Comparison, Experiment, Solved, Trace
from ruzzle._errors import Error, Note
from ruzzle._native import VERSION as _VERSION
from ruzzle._native import Path, Problem
from ruzzle._pictures import read
from ruzzle._searches import Search
from ruzzle._solver import Solver

__version__ = _VERSION

__all__ = [
    "Comparison",
    "Error",
    "Experiment",
    "Note",
    "Path",
    "Problem",
    "Search",
    "Solved",
    "Solver",
    "Trace",
    "read",
]
