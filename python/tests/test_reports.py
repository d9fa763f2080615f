import heapq
import runpy
import subprocess
from pathlib import Path

import pytest

import ruzzle

GRID = "cas ero mit"
ARTICLE = r"""\documentclass{article}\usepackage{booktabs,pgfplots}
\begin{document}\input{results}\end{document}"""


def shortest_first(problem):
    heap = sorted(problem.ranked_by_cost(path, 1) for path in problem.starts())
    while heap:
        _, path = heapq.heappop(heap)
        problem.visit(path, len(heap))
        for longer in problem.extend(path):
            heapq.heappush(heap, problem.ranked_by_cost(longer, longer.depth))


def counts(results):
    return [(each["algorithm"], each["word_count"], each["paths_visited"]) for each in results]


def test_the_lowest_cost_goes_first(solver):
    events = solver.trace(GRID, shortest_first, steps=40)["events"]
    depths = [len(event["path"]) for event in events if event["event"] == "visit"]
    assert depths == sorted(depths)
    assert all(event["lowest_first"] for event in events if event["event"] == "priority")


def test_the_example_makes_a_report_that_compiles(project):
    runpy.run_path(str(project / "examples/report.py"))
    assert r"uniform\_cost" in Path("results.tex").read_text(encoding="utf-8")
    Path("article.tex").write_text(ARTICLE)
    subprocess.run(["pdflatex", "-halt-on-error", "article"], check=True, stdin=subprocess.DEVNULL)


def test_an_experiment_has_the_programs_cases(solver, program_json):
    ours = solver.experiment(["dfs", "fast"], sizes=["2x3"], dict_words=[500], seed=1, runs=1)
    flags = "--algorithm dfs,fast --sizes 2x3 --dict-words 500 --seed 1 --runs 1"
    theirs = program_json("experiment", *flags.split())
    assert ours.keys() == theirs.keys()
    for our_case, their_case in zip(ours["cases"], theirs["cases"], strict=True):
        assert our_case["grid"] == their_case["grid"]
        assert counts(our_case["results"]) == counts(their_case["results"])
    assert "data:image/svg+xml" in ours._repr_html_()


def test_optimize_equals_the_programs(solver, program_json):
    flags = ["--size", "3x3", "--iterations", "999", "--seed", "1", "--top", "2"]
    ours = solver.optimize(size="3x3", iterations=999, seed=1, top=2)
    assert ours == program_json("optimize", *flags)


def test_each_format_has_the_students_search(solver):
    comparison = solver.compare(GRID, ["dfs-trie", ruzzle.Search(shortest_first, name="my own")])
    for name in ["text", "json", "csv", "markdown", "latex", "svg", "html"]:
        assert "my own" in comparison.report(name)
    with pytest.raises(ruzzle.Error, match="choose from csv"):
        comparison.report("pdf")


def test_the_line_that_repeats_it_runs_with_only_the_same_list(monkeypatch):
    Path("private").mkdir()
    Path("private/list.txt").write_text("caro\ncero\nre\n")
    monkeypatch.setenv("RUZZLE_RULES", "boggle")
    solver = ruzzle.Solver(dictionary=Path("private/list.txt"))
    searches = ["bfs", ruzzle.Search(shortest_first, name="my own", trie=False)]
    comparison = solver.compare("ca ro", searches, runs=1)
    experiment = solver.experiment(searches, grids_from=["ca ro"], runs=1)

    monkeypatch.delenv("RUZZLE_RULES")
    monkeypatch.chdir("private")
    names = {"ruzzle": ruzzle, "shortest_first": shortest_first}
    assert counts(eval(comparison["command"], names)["results"]) == counts(comparison["results"])
    again = eval(experiment["command"], names)
    assert counts(again["cases"][0]["results"]) == counts(comparison["results"])
