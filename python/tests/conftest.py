import json
import os
import subprocess
from pathlib import Path

import pytest

import ruzzle

PROJECT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder, and has a data folder of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RUZZLE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.delenv("RUZZLE_DICT", raising=False)


@pytest.fixture
def project():
    return PROJECT


@pytest.fixture
def solver():
    return ruzzle.Solver()


@pytest.fixture
def program():
    """Runs the program, whose answers the module's must equal."""
    path = os.environ.get("RUZZLE_PROGRAM", PROJECT / "target/debug/ruzzle")

    def run(*words, stdin=""):
        ran = subprocess.run([path, *words], input=stdin, capture_output=True, encoding="utf-8")
        return ran.stdout or ran.stderr

    return run


@pytest.fixture
def program_json(program):
    return lambda *words: json.loads(program(*words, "--json", "--error-format", "json"))
