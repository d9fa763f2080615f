"""The answers that show themselves in a notebook. Each is a dict like any other."""

from __future__ import annotations

import base64
import html
import json
from typing import Any

from ruzzle._errors import Error
from ruzzle._native import Page


class _Shown(dict[str, Any]):
    def __reduce__(self) -> tuple[type[dict[str, Any]], tuple[dict[str, Any]]]:
        # What another process or a file gets is only the data.
        return dict, (dict(self),)


class Solved(_Shown):
    """The answer of `Solver.solve`. A notebook shows the board and its words."""

    __module__ = "ruzzle"
    _page: Page

    def html(self) -> str:
        """The whole page, as `ruzzle solve --format html` writes it."""
        return self._page.html()

    def _repr_html_(self) -> str:
        return _framed(self.html(), "The words of the grid", height=460)


class _Measured(_Shown):
    def __init__(self, reports: dict[str, str]) -> None:
        super().__init__(json.loads(reports["json"]))
        self._reports = reports

    def report(self, format: str = "text") -> str:
        """What the command prints with this `--format`.

        Args:
            format: "text", "json", "csv", "markdown", "latex" or "svg", or "html" for the table.
        """
        if format not in self._reports:
            message = f"{format!r} is not a format; choose from {', '.join(sorted(self._reports))}"
            raise Error(message, cause={"code": "invalid-value"}, place={"option": "format"})
        return self._reports[format]

    def table(self) -> str:
        """The table as text. It says what any search got wrong."""
        return self.report()


class Comparison(_Measured):
    """The answer of `Solver.compare`. A notebook shows its table."""

    __module__ = "ruzzle"

    def _repr_html_(self) -> str:
        return self.report("html")


class Experiment(_Measured):
    """The answer of `Solver.experiment`. A notebook shows its table and its plots."""

    __module__ = "ruzzle"

    def _repr_html_(self) -> str:
        plots = base64.b64encode(self.report("svg").encode()).decode()
        image = f'<img alt="Plots of the searches" src="data:image/svg+xml;base64,{plots}">'
        return self.report("html") + image


class Trace(_Shown):
    """The answer of `Solver.trace`. A notebook shows its player."""

    __module__ = "ruzzle"
    _html: str

    def html(self) -> str:
        """The whole page, as `ruzzle trace --format html` writes it."""
        return self._html

    def _repr_html_(self) -> str:
        return _framed(self._html, "The steps of the search", height=900)


def solved(answer: dict[str, Any], page: Page) -> Solved:
    shown = Solved(answer)
    shown._page = page
    return shown


def trace(json_lines: list[bytes], page: str, *, is_list: bool) -> Trace:
    traces = []
    for lines in json_lines:
        first, *events = map(json.loads, lines.splitlines())
        traces.append({**first, "events": events})
    shown = Trace({"schema": traces[0]["schema"], "traces": traces} if is_list else traces[0])
    shown._html = page
    return shown


def _framed(page: str, title: str, height: int) -> str:
    """The frame keeps the page's script and style away from the notebook's."""
    return (
        f'<iframe sandbox="allow-scripts" title="{title}" srcdoc="{html.escape(page)}"'
        f' style="width: 100%; height: {height}px; border: 0"></iframe>'
    )
