"""Times the module beside the program, and two threads beside one.

python python/benchmark.py target/release/ruzzle
"""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import ruzzle

TURNS = 5
# Roughly as common as they are in Italian.
LETTERS = "aaaaabcccdeeeeefgiiiiillmmnnnoooopprrrrssstttuvz"


def random_grids(count: int, cells: int) -> list[str]:
    chance = random.Random(1)
    return ["".join(chance.choices(LETTERS, k=cells)) for _ in range(count)]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def race(title: str, first: Callable[[], object], second: Callable[[], object]) -> None:
    """The two take turns, so that a busy machine slows both."""
    ratios = [seconds(first) / seconds(second) for _ in range(TURNS)]
    print(f"{title}: {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


def race_totals(solver: ruzzle.Solver, program: str) -> None:
    grids = random_grids(1_000_000, cells=16)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "grids.txt")
        file.write_text("\n".join(grids))
        command = [program, "batch", str(file), "--dict=it", "--format=tsv", "--threads=1"]
        race(
            "totals over batch, a million 4x4 grids",
            lambda: solver.totals(grids, threads=1),
            lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True),
        )


def race_words(solver: ruzzle.Solver) -> None:
    grids = random_grids(5_000, cells=16)

    def solve_each() -> None:
        for grid in grids:
            solver.solve(grid)

    race("words over a loop of solve", lambda: solver.words(grids, threads=1), solve_each)


def race_threads(title: str, solve: Callable[[str], object], grids: list[str]) -> None:
    def on_threads(count: int) -> None:
        with ThreadPoolExecutor(count) as pool:
            for _ in pool.map(solve, grids):
                pass

    race(f"two threads over one, {title}", lambda: on_threads(2), lambda: on_threads(1))


def main(program: str) -> None:
    solver = ruzzle.Solver(dictionary="it")
    race_totals(solver, program)
    race_words(solver)
    grids = random_grids(60, cells=100 * 100)
    race_threads("the best 100 words of 100x100", lambda grid: solver.solve(grid, top=100), grids)
    race_threads("every word of 100x100", solver.solve, grids[:6])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
