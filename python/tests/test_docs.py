import ast
import doctest
import re
import shutil
import subprocess
import sys

import pytest

import ruzzle


@pytest.fixture(autouse=True)
def board(project, own_folder):
    shutil.copy(project / "docs/board.png", "board.png")


def test_the_examples_in_the_docstrings_are_right():

    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for test in doctest.DocTestFinder().find(ruzzle, module=False, globs=vars(ruzzle).copy()):
        runner.run(test)
    assert runner.failures == 0
    assert runner.tries > 15


def test_the_examples_in_the_manual_print_what_it_shows(project):
    page = (project / "docs/python.md").read_text(encoding="utf-8")
    code = "".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    shown = "".join(re.findall(r"```text\n(.*?)```", page, re.DOTALL))
    assert subprocess.check_output([sys.executable, "-c", code], encoding="utf-8") == shown


def test_the_options_types_are_up_to_date(project, program):
    command = [sys.executable, project / "python/tools/write_options.py"]
    written = subprocess.check_output(command, input=program("schema", "request"), encoding="utf-8")
    kept = (project / "python/src/ruzzle/options.py").read_text(encoding="utf-8")
    assert ast.dump(ast.parse(written)) == ast.dump(ast.parse(kept))
