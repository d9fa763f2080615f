from html.parser import HTMLParser
from pathlib import Path

import ruzzle

GRID = "cas ero mit"


class Tags(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.found = []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, dict(attrs)))


def framed_page(answer):
    [(tag, attributes)] = Tags(answer._repr_html_()).found
    assert (tag, attributes["sandbox"]) == ("iframe", "allow-scripts")
    return attributes["srcdoc"]


def test_a_solved_grid_shows_the_programs_page(solver, program):
    assert framed_page(solver.solve(GRID)) == program("solve", GRID, "--format", "html")


def test_a_trace_shows_the_programs_player(solver, program):
    expected = program("trace", GRID, "--steps", "30", "--format", "html")
    assert framed_page(solver.trace(GRID, steps=30)) == expected


def test_a_comparison_shows_a_row_for_each_search(solver):
    table = solver.compare(GRID, ["bfs-trie", "dfs-trie"], runs=1)._repr_html_()
    assert [tag for tag, _ in Tags(table).found].count("tr") == 3


def test_a_users_text_stays_text():
    path = Path("<img src=x>.txt")
    path.write_text("caro\n")
    solver = ruzzle.Solver(dictionary=path)
    table = solver.compare(GRID, "dfs-trie", runs=1)._repr_html_()
    assert "&lt;img" in table
    for page in [table, framed_page(solver.solve(GRID)), framed_page(solver.trace(GRID))]:
        assert "img" not in [tag for tag, _ in Tags(page).found]
