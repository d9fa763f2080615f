import multiprocessing
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import ruzzle

GRIDS = ["cas ero mit", "abcd efgh ilmn opqr", "c?s ero", "dogs cats"] * 5


def test_threads_share_a_solver(solver):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.solve, GRIDS)) == list(map(solver.solve, GRIDS))


def test_a_solver_is_sent_to_other_processes():
    solver = ruzzle.Solver(lang="en", rules="boggle")
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(solver.solve, GRIDS)) == list(map(solver.solve, GRIDS))


def test_a_pool_tells_apart_solvers_whose_corrections_or_rules_look_alike(program, tmp_path):
    def best_word(pool, **choices):
        solver = ruzzle.Solver(**choices)
        word = pool.submit(solver.solve, "cas ero mit", top=1).result()["words"][0]
        return word["word"], word["score"]

    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        program("dict", "reject", "certosa")
        assert best_word(pool) == ("ROSACEI", 25)
        program("dict", "forget", "certosa")
        program("dict", "reject", "caro")
        assert best_word(pool) == ("CERTOSA", 26)
        for points in (1, 2):
            rules = f"name = 'x'\nmin_length = 7\nletter_values = false\npoints = {{7 = {points}}}"
            (tmp_path / "x.toml").write_text(rules)
            assert best_word(pool, rules="x.toml")[1] == points


# None of these ends by itself. The timer's thread prints only if the search has let go of the GIL.
INTERRUPTED = """
import itertools, signal, threading, ruzzle
# A shell starts its background jobs with Ctrl-C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
solver = ruzzle.Solver()
blanks = "?" * 64
def spin(problem):
    while True:
        pass
threading.Timer(0.3, lambda: print("searching", flush=True)).start()
try:
    {call}
except KeyboardInterrupt:
    print(solver.solve("cas ero mit")["words"][0]["word"])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is no signal there")
@pytest.mark.parametrize(
    "call",
    [
        "solver.solve(blanks, timeout=0)",
        "solver.totals([blanks] * 4, timeout=0)",
        "solver.totals(itertools.repeat('cas ero mit'))",
        "solver.generate(size='8x8', count=10_000, min_words=9000, timeout=0)",
        "solver.compare(blanks, 'dfs-trie', timeout=0)",
        "solver.compare('cas ero mit', 'dfs-trie', runs=10**6)",
        "solver.compare('caro', spin, timeout=0)",
    ],
)
def test_ctrl_c_stops_a_search_and_leaves_the_solver_working(call):
    command = [sys.executable, "-c", INTERRUPTED.format(call=call)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "searching\n"
            time.sleep(0.1)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[0] == "CERTOSA\n"
        finally:
            child.kill()
