from collections.abc import Callable
from datetime import timedelta
from os import PathLike
from typing import Any, TypeAlias, final

_Report: TypeAlias = Callable[[str, int, int | None], object]

__all__ = [
    "Game",
    "Job",
    "Limits",
    "Pictures",
    "Problem",
    "Record",
    "Solutions",
    "__version__",
    "families",
    "is_path",
    "main",
    "read_file",
    "retire_threads",
    "schema",
]
__version__: str

def families() -> str: ...
def is_path(word: str) -> bool: ...
def main(arguments: list[str]) -> int: ...
def read_file(path: str | PathLike[str], lossy: bool = False) -> str: ...
def retire_threads() -> None: ...
def schema() -> str: ...

@final
class Limits:
    def __new__(
        cls,
        threads: str | None = None,
        time_limit: str | None = None,
        memory_limit: str | None = None,
        checkpoint: str | PathLike[str] | None = None,
    ) -> Limits: ...
    @property
    def threads(self) -> int | None: ...
    @property
    def time(self) -> timedelta | None: ...
    @property
    def memory(self) -> int | None: ...

@final
class Job:
    def __new__(
        cls,
        family: str,
        verb: str,
        arguments: list[str],
        options: dict[str, str | bool | list[str]],
        limits: Limits,
        batch: str | None = None,
        names_files: bool = False,
    ) -> Job: ...
    @staticmethod
    def merge(parts: list[tuple[str, str]], limits: Limits) -> Job: ...
    def poll(
        self, eager: bool
    ) -> tuple[list[tuple[int, Record]], list[str], tuple[str, int, int | None] | None, bool]: ...
    def interrupt(self) -> None: ...

@final
class Record:
    @property
    def json(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def has_tip(self) -> bool: ...
    @property
    def svg(self) -> str | None: ...
    def draw(self) -> str | None: ...

@final
class Pictures:
    def __new__(cls, path: str | PathLike[str]) -> Pictures: ...
    def add(self, svg: str) -> None: ...
    def note(self) -> str | None: ...

@final
class Problem:
    def __new__(cls, start: object, goal: object, rules: dict[str, Any]) -> Problem: ...
    def solve(self, algorithm: str, limits: Limits, progress: _Report) -> dict[str, Any]: ...
    def all_shortest(self, limits: Limits, progress: _Report) -> dict[str, Any]: ...
    def census(self, limits: Limits, progress: _Report) -> dict[str, Any]: ...

@final
class Solutions:
    def __iter__(self) -> Solutions: ...
    def __next__(self) -> list[Any]: ...

@final
class Game:
    def __new__(cls, start: object, rules: dict[str, Any]) -> Game: ...
    def solve(
        self,
        algorithm: str,
        max_depth: int | None,
        every_move: bool,
        limits: Limits,
        progress: _Report,
    ) -> dict[str, Any]: ...
    def table(self, limits: Limits, progress: _Report) -> dict[str, Any]: ...
    def grundy(self, limits: Limits, progress: _Report) -> dict[str, Any]: ...
