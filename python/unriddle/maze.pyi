# Written by python/generate.py.
"""Shortest routes through mazes and game maps."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'random', 'verify']

class _Solve(Shared, total=False):
    from_: Value
    to: Value
    wall: int | None
    directions: int | None
    max_length: int | None
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(maze: Value = None, /, *, batch: Batch, compare: bool = False, scenarios: Path | None = None, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(maze: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], scenarios: Path | None = None, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(maze: Value = None, /, *, batch: Batch | None = None, compare: bool = False, scenarios: Path, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(maze: Value = None, /, *, batch: None = None, compare: bool = False, scenarios: None = None, **options: Unpack[_Solve]) -> Answer:
    """Find a shortest route."""

class _Count(Shared, total=False):
    from_: Value
    to: Value
    wall: int | None
    directions: int | None
    max_length: int | None
    mod: Value
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(maze: Value = None, /, *, batch: Batch, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(maze: Value = None, /, *, batch: None = None, **options: Unpack[_Count]) -> Answer:
    """Count the shortest routes."""

class _List(Shared, total=False):
    from_: Value
    to: Value
    wall: int | None
    directions: int | None
    max_length: int | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(maze: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_List]) -> Listing:
    """List the shortest routes."""

class _Random(Shared, total=False):
    walls: int | None
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def random(size: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_Random]) -> Answers: ...
@overload
def random(size: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_Random]) -> Answers: ...
@overload
def random(size: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_Random]) -> Answer:
    """Make uniformly random mazes that have a route."""

class _Verify(Shared, total=False):
    from_: Value
    to: Value
    wall: int | None
    directions: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(maze: Value = None, moves: Value = None, /, *, batch: Batch, **options: Unpack[_Verify]) -> Answers: ...
@overload
def verify(maze: Value = None, moves: Value = None, /, *, batch: None = None, **options: Unpack[_Verify]) -> Answer:
    """Replay a route, and name its first fault."""
