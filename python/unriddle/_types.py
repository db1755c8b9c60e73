"""The types that the families' stubs share."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from os import PathLike
from typing import Any, TypeAlias, TypedDict

from ._progress import Progress

Value: TypeAlias = Any
"""Text as on the command line, a path, or the same thing as Python holds it."""

Path: TypeAlias = str | PathLike[str]
Batch: TypeAlias = Iterable[Value] | Path
Watcher: TypeAlias = Callable[[Progress], object] | bool | None


class Limits(TypedDict, total=False):
    time_limit: float | str | timedelta | None
    memory_limit: int | str | None
    progress: Watcher
    quiet: bool


class Shared(Limits, total=False):
    threads: int | None
