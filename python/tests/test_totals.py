import io
import itertools
import json

import pandas as pd
import pytest

import ruzzle

GRID = "cas ero mit"


@pytest.mark.parametrize("threads", [None, 1, 3])
def test_the_totals_are_those_of_batch(solver, program, threads):
    grids = solver.generate(seed=1, count=300, round=3)["grids"] + [GRID, "c?s/ero"]
    printed = program("batch", "--common", stdin="\n".join(grids))
    expected = pd.DataFrame(map(json.loads, printed.splitlines()))[["word_count", "total_score"]]
    assert pd.DataFrame(solver.totals(grids, threads=threads, common=True)).equals(expected)


def test_grids_may_be_rows_and_may_be_none_at_all(solver):
    assert solver.totals([GRID.split()]) == solver.totals([GRID])
    assert solver.totals([]) == {"word_count": [], "total_score": []}


def test_an_endless_generator_is_taken_in_pieces_up_to_its_first_bad_grid(solver):
    grids = itertools.chain(["caro"] * 50_000, ["c9"], itertools.repeat("c8"))
    with pytest.raises(ruzzle.Error, match="index 50000") as caught:
        solver.totals(grids)
    assert caught.value.index == 50_000


def test_a_grid_of_the_wrong_type_is_named_by_its_index(solver):
    with pytest.raises(TypeError, match="index 1"):
        solver.totals([GRID, None])


def test_a_generators_exception_reaches_the_caller(solver):
    with pytest.raises(ZeroDivisionError):
        solver.totals(GRID * (1 // number) for number in [1, 0])


@pytest.mark.parametrize("threads", [1, 3])
def test_the_words_are_those_of_batch(solver, program, threads):
    grids = solver.generate(seed=1, count=500, round=3)["grids"] + ["zz/zz", "c?s/ero"]
    printed = program("batch", "--words", "--format=csv", "--sort=word", stdin="\n".join(grids))
    rows = pd.read_csv(io.StringIO(printed), keep_default_na=False)
    expected = rows.assign(grid=rows["line"] - 1)[["grid", "word", "score", "length"]]
    assert pd.DataFrame(solver.words(grids, threads=threads, sort="word")).equals(expected)


def test_no_grids_have_no_words_and_a_bad_one_is_named(solver):
    assert solver.words([]) == {"grid": [], "word": [], "score": [], "length": []}
    with pytest.raises(ruzzle.Error, match="index 9000"):
        solver.words(["caro"] * 9000 + ["c9"])
