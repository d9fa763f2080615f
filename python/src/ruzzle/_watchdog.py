"""Ends a search that is out of time, even in a loop that never calls its problem."""

from __future__ import annotations

import ctypes
import math
import threading
import time
from collections.abc import Callable

from ruzzle._errors import Stop
from ruzzle._native import Problem

_SECONDS_BETWEEN_LOOKS = 0.1


class Watchdog:
    """Watches the searches that one thread runs, from the first until it is closed."""

    def __init__(self) -> None:
        self._searcher = threading.get_ident()
        self._deadline = math.inf
        self._lock = threading.Lock()
        self._is_closed = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="ruzzle watchdog", daemon=True)

    def run(
        self, search: Callable[[Problem], object], problem: Problem, seconds: float | None
    ) -> None:
        if seconds is not None:
            if self._thread.ident is None:
                self._thread.start()
            self._deadline = time.monotonic() + seconds
        try:
            search(problem)
        finally:
            # With the lock, a `Stop` comes either before this ends or not at all.
            with self._lock:
                self._deadline = math.inf

    def close(self) -> None:
        self._is_closed.set()
        if self._thread.is_alive():
            self._thread.join()

    def _watch(self) -> None:
        while not self._is_closed.wait(_SECONDS_BETWEEN_LOOKS):
            with self._lock:
                if time.monotonic() > self._deadline:
                    self._deadline = math.inf
                    thread = ctypes.c_ulong(self._searcher)
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Stop))
