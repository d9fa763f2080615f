import pickle
from pathlib import Path

import pytest

import ruzzle

GRID = "cas ero mit"


def words(solver):
    return {word["word"] for word in solver.solve(GRID)["words"]}


def test_a_list_and_rules_may_be_paths(project):
    Path("mine.txt").write_text("caro\nre\nzio\n")
    solver = ruzzle.Solver(dictionary=Path("mine.txt"), rules=project / "data/rules/boggle.toml")
    assert words(solver) == {"CARO"}


def test_it_finds_the_list_that_the_program_installed(program):
    Path("mine.txt").write_text("caro\nre\n")
    program("dict", "compile", "mine.txt", "--install", "mine")
    assert words(ruzzle.Solver(dictionary="mine")) == {"CARO", "RE"}


def test_it_applies_the_programs_corrections(solver, program, program_json):
    program("dict", "reject", "caro")
    program("dict", "accept", "tosac")
    corrected = ruzzle.Solver()
    assert words(corrected) ^ words(solver) == {"CARO", "TOSAC"}
    assert corrected.solve(GRID) == program_json("solve", GRID)


def test_entries_that_a_list_leaves_out_are_a_warning():
    Path("mine.txt").write_text("caro\nre\nr2d2\n")
    with pytest.warns(ruzzle.Note) as notes:
        ruzzle.Solver(dictionary="mine.txt")
    assert notes[0].filename == __file__


def test_a_copy_refuses_a_list_that_has_changed():
    Path("mine.txt").write_text("caro\n")
    stored = pickle.dumps(ruzzle.Solver(dictionary=Path("mine.txt")))
    Path("mine.txt").write_text("re\n")
    with pytest.raises(ruzzle.Error, match="have changed"):
        pickle.loads(stored).solve(GRID)
