import pickle

import pytest

import ruzzle

GRID = "cas ero mit"


def raised(call):
    with pytest.raises(ruzzle.Error) as caught:
        call()
    return caught.value


def test_an_error_has_the_programs_kind_cause_and_place(solver, program_json):
    error = raised(lambda: solver.solve("cas e9o mit"))
    expected = program_json("solve", "cas e9o mit")
    assert error.kind == expected["kind"]
    assert error.cause == expected["cause"]
    assert error.place == expected["place"]


@pytest.mark.parametrize(
    ("call", "kind", "named"),
    [
        (lambda _: ruzzle.Solver(lang="xx"), "input", "xx"),
        (lambda _: ruzzle.Solver(rules="chess"), "input", "chess"),
        (lambda _: ruzzle.Solver(dictionary="absent.txt"), "dictionary", "absent.txt"),
        (lambda _: ruzzle.read("absent.png"), "io", "absent.png"),
        (lambda _: ruzzle.read(b"text"), "input", "PNG"),
        (lambda solver: solver.solve(""), "input", "empty"),
        (lambda solver: solver.solve(GRID, top=-1), "input", "top"),
        (lambda solver: solver.solve(GRID, sort="up"), "input", "up"),
        (lambda solver: solver.solve(GRID, timeout=float("nan")), "input", "finite"),
        (lambda solver: solver.solve("ca\ud800 ero mit"), "input", "text"),
        (lambda solver: solver.solve("?" * 25, timeout=0.01), "timeout", "`timeout`"),
        (lambda solver: solver.solve("a" * 25, algorithm="bfs"), "too-large", "trie"),
        (lambda solver: solver.compare(GRID, "quick"), "input", "quick"),
        (lambda solver: solver.compare(GRID, []), "input", "empty"),
        (lambda solver: solver.compare(GRID, runs=0), "input", "runs"),
        (lambda solver: solver.trace(GRID, "astar"), "input", "best"),
        (lambda solver: solver.totals([GRID], threads=0), "input", "threads"),
    ],
)
def test_a_bad_value_is_an_error_that_names_it(solver, call, kind, named):
    error = raised(lambda: call(solver))
    assert error.kind == kind
    assert named in str(error)
    assert not isinstance(error, TypeError)


@pytest.mark.parametrize(
    "call",
    [
        lambda _: ruzzle.Solver(lang=3),
        lambda _: ruzzle.read(None),
        lambda solver: solver.solve(None),
        lambda solver: solver.solve(b"caseromit"),
        lambda solver: solver.solve({"cas", "ero"}),
        lambda solver: solver.solve([["c", 1]]),
        lambda solver: solver.solve(GRID, top="3"),
        lambda solver: solver.solve(GRID, common=object()),
        lambda solver: solver.solve(GRID, topp=3),
        lambda solver: solver.explain(7, GRID),
        lambda solver: solver.lookup("casa"),
        lambda solver: solver.review(GRID, ["caro"]),
        lambda solver: solver.review(GRID, {"anna": "caro"}),
        lambda solver: solver.totals(GRID),
        lambda solver: solver.totals([GRID], top=1),
        lambda solver: solver.compare(GRID, [3]),
        lambda solver: solver.trace(GRID, steps=1.5),
    ],
)
def test_an_argument_of_the_wrong_type_is_a_type_error(solver, call):
    with pytest.raises(TypeError):
        call(solver)


def test_an_error_can_come_back_from_another_process(solver):
    error = raised(lambda: solver.totals([GRID, "c9"]))
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.kind, copy.cause, copy.index) == (str(error), "input", error.cause, 1)
