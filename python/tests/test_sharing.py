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
        "solver.compare('caro', 'dfs-trie', runs=10**9)",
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
