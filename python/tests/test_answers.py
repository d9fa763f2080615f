import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import ruzzle

GRID = "cas ero mit"


def test_each_answer_equals_the_programs(solver, program_json):
    assert solver.solve(GRID, top=3, common=True) == program_json(
        "solve", GRID, "--top", "3", "--common"
    )
    assert solver.explain("certosa", GRID) == program_json("explain", "certosa", GRID)
    assert solver.lookup(iter(["casa", "zzz"])) == program_json("dict", "lookup", "casa", "zzz")
    assert solver.generate(seed=1, count=5, round=3) == program_json(
        "generate", "--seed", "1", "--count", "5", "--round", "3"
    )
    Path("anna.txt").write_text("caro")
    assert solver.review(GRID, {"anna": {"caro"}}) == program_json(
        "review", GRID, "--found", "anna.txt"
    )


def test_a_trace_has_the_programs_lines(solver, program):
    printed = program("trace", GRID, "--algorithm", "bfs-trie", "--steps", "20", "--json")
    first, *events = map(json.loads, printed.splitlines())
    assert solver.trace(GRID, "bfs-trie", steps=20) == {**first, "events": events}


def test_a_comparison_has_the_programs_keys_and_counts(solver, program_json):
    ours = solver.compare(GRID, ["bfs-trie", "dfs"], runs=1)
    theirs = program_json("compare", GRID, "--algorithm", "bfs-trie,dfs", "--runs", "1")
    assert ours.keys() == theirs.keys()
    for our_row, their_row in zip(ours["results"], theirs["results"], strict=True):
        assert our_row.keys() == their_row.keys()
        assert our_row["paths_visited"] == their_row["paths_visited"]


def test_a_picture_is_read_from_its_path_or_its_bytes(project, program_json):
    board = project / "docs/board.png"
    expected = program_json("read", board)
    assert ruzzle.read(board) == expected
    assert ruzzle.read(str(board)) == expected
    assert ruzzle.read(board.read_bytes()) == expected


@pytest.mark.parametrize(
    "rows",
    [
        ["cas", "ero", "mit"],
        ("cas", ["e", "r", "o"], iter("mit")),
        np.array([list("cas"), list("ero"), list("mit")]),
    ],
)
def test_a_grid_may_be_rows(solver, rows):
    assert solver.solve(rows) == solver.solve(GRID)


def test_an_option_may_be_a_value_of_numpys(solver):
    given = solver.solve(GRID, top=np.int64(2), through=np.array([1, 1]))
    assert given == solver.solve(GRID, top=2, through=(1, 1))


def test_an_answer_is_stored_as_a_plain_dict(solver):
    answer = solver.solve(GRID)
    assert type(pickle.loads(pickle.dumps(answer))) is dict
    assert json.loads(json.dumps(answer)) == answer


def test_the_version_is_the_programs(program):
    assert program("--version").split()[1] == ruzzle.__version__
