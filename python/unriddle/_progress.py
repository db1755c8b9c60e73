"""Progress, for a callback or as a bar."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple

_SECONDS_BEFORE_BAR = 0.5
_BAR_WIDTH = 24


class Progress(NamedTuple):
    """How far the current stage of a job has come. `total` is None where it is not known."""

    stage: str
    done: int
    total: int | None


class Reporter:
    """Does what the option `progress` asks."""

    def __init__(self, choice: Callable[[Progress], object] | bool | None) -> None:
        self._choice = choice
        self._due = time.monotonic() + (_SECONDS_BEFORE_BAR if choice is None else 0)
        self._bar: _TerminalBar | _NotebookBar | None = None

    def __call__(self, stage: str, done: int, total: int | None) -> None:
        progress = Progress(stage, done, total)
        if callable(self._choice):
            self._choice(progress)
        elif self._choice is not False and time.monotonic() >= self._due:
            self._bar = self._bar or _new_bar(forced=bool(self._choice))
            if self._bar:
                self._bar.show(progress)

    def clear(self) -> None:
        if self._bar:
            self._bar.clear()


def _new_bar(forced: bool) -> _TerminalBar | _NotebookBar | None:
    ipython = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        return _NotebookBar(sys.modules["IPython.display"])
    return _TerminalBar() if sys.stderr and (forced or sys.stderr.isatty()) else None


def _words(progress: Progress) -> str:
    stage, done, total = progress
    if total:
        filled = min(done, total) * _BAR_WIDTH // total
        return f"[{'=' * filled:{_BAR_WIDTH}}] {min(done, total) * 100 // total:3}% {stage}"
    return f"{stage}: {done:,}" if done else stage


class _TerminalBar:
    def __init__(self) -> None:
        self._width = 0

    def show(self, progress: Progress) -> None:
        import shutil

        self._write(_words(progress)[: shutil.get_terminal_size().columns - 1])

    def clear(self) -> None:
        self._write("")

    def _write(self, line: str) -> None:
        if line or self._width:
            print(f"\r{line:{self._width}}", end="" if line else "\r", file=sys.stderr, flush=True)
        self._width = len(line)


class _NotebookBar:
    def __init__(self, display: Any) -> None:
        self._handle = display.display({"text/plain": ""}, raw=True, display_id=True)

    def show(self, progress: Progress) -> None:
        from html import escape

        stage, done, total = progress
        amount = f' value="{done}" max="{total}"' if total else ""
        words = f"{done * 100 // total}% {stage}" if total else _words(progress)
        html = f"<progress{amount}></progress> {escape(words)}"
        self._handle.update({"text/plain": _words(progress), "text/html": html}, raw=True)

    def clear(self) -> None:
        self._handle.update({"text/plain": "", "text/html": ""}, raw=True)
