"""Compares a uniform-cost search with two of ours, and writes `results.tex` for a LaTeX report."""

import heapq
from pathlib import Path

import ruzzle


def uniform_cost(problem: ruzzle.Problem) -> None:
    """The path whose letters have scored the least goes next."""
    heap = sorted(problem.ranked_by_cost(path, problem.score(path)) for path in problem.starts())
    while heap:
        _, path = heapq.heappop(heap)
        problem.visit(path, waiting=len(heap))
        for longer in problem.extend(path):
            heapq.heappush(heap, problem.ranked_by_cost(longer, problem.score(longer)))


experiment = ruzzle.Solver().experiment(
    ["bfs-trie", "dfs-trie", uniform_cost], sizes=["3x3", "4x4", "5x5"], grids=5, seed=1
)
Path("results.tex").write_text(experiment.report("latex"), encoding="utf-8")
print(experiment.table())
