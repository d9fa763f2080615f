import heapq
import traceback
from collections import deque

import pytest

import ruzzle

GRID = "cas ero mit"


def my_bfs(problem):
    queue = deque(problem.starts())
    while queue:
        path = queue.popleft()
        problem.visit(path, len(queue))
        queue.extend(problem.extend(path))


def test_it_visits_the_paths_that_ours_does(solver):
    comparison = solver.compare(GRID, ["bfs-trie", my_bfs], runs=1)
    ours, mine = comparison["results"]
    assert comparison["agree"]
    assert (mine["algorithm"], mine["paths_visited"]) == ("my_bfs", ours["paths_visited"])
    assert "time includes Python's" in comparison.table()


def test_its_trace_has_the_steps_of_ours(solver):
    def from_each_cell(problem):
        for cell in problem.cells():
            queue = deque(problem.start(cell))
            while queue:
                path = queue.popleft()
                problem.visit(path, len(queue))
                queue.extend(problem.extend(path))

    ours, mine = solver.trace(GRID, ["bfs-trie", from_each_cell], steps=50)["traces"]
    assert len(mine["events"]) > 50
    assert mine["events"] == ours["events"]


def test_without_a_trie_it_visits_every_path(solver):
    search = ruzzle.Search(my_bfs, name="all paths", trie=False)
    assert solver.compare("ca ro", search, runs=1)["results"][0]["paths_visited"] == 64


def test_it_can_keep_paths_in_a_heap_and_stop_at_the_best_word(solver):
    def best_first(problem):
        heap = sorted(problem.ranked(path, problem.bound(path)) for path in problem.starts())
        while heap and -heap[0][0] > (problem.best_score() or 0):
            _, path = heapq.heappop(heap)
            problem.visit(path, len(heap))
            for longer in problem.extend(path):
                heapq.heappush(heap, problem.ranked(longer, problem.bound(longer)))

    every, mine = solver.compare(GRID, ["dfs-trie", best_first], goal="best", runs=1)["results"]
    assert mine["best_score"] == every["best_score"]
    assert mine["paths_visited"] < every["paths_visited"]


def test_a_missed_word_is_reported(solver):
    comparison = solver.compare(GRID, ["dfs-trie", lambda problem: None], runs=1)
    assert not comparison["agree"]
    assert "missed" in comparison.table()


def test_a_step_that_is_not_legal_is_reported(solver):
    def leap(problem):
        problem.step(problem.start((0, 0))[0], (2, 2))

    assert "does not touch" in solver.compare(GRID, leap, runs=1).table()


@pytest.mark.parametrize("call", ["compare", "trace"])
def test_its_exception_reaches_the_caller_with_its_traceback(solver, call):
    def broken(problem):
        return problem.starts()[99]

    with pytest.raises(IndexError) as caught:
        getattr(solver, call)(GRID, broken)
    assert traceback.extract_tb(caught.tb)[-1].name == "broken"
    assert solver.compare(GRID, my_bfs, runs=1)["agree"]


def test_a_loop_that_never_ends_is_skipped(solver):
    def endless(problem):
        while True:
            pass

    table = solver.compare(GRID, [endless, "dfs-trie"], runs=1, timeout=0.3).table()
    assert "Skipped endless" in table


def test_a_problem_or_a_path_that_was_kept_does_no_harm(solver):
    kept = []
    solver.trace("caseromitanebuli", lambda problem: kept.extend([problem, problem.starts()[-1]]))
    problem, path = kept
    with pytest.raises(ruzzle.Error, match="only while its search runs"):
        problem.starts()
    assert "WRONG" in solver.compare("ca ro", lambda other: other.visit(path), runs=1).table()


def test_it_can_ask_the_solver_while_it_runs(solver):
    def asking(problem):
        assert solver.compare("ca ro", my_bfs, runs=1)["agree"]
        my_bfs(problem)

    assert solver.compare(GRID, asking, runs=1)["agree"]
