# Written by python/generate.py.
"""Sliding-block puzzles, such as Klotski and Rush Hour."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'census', 'hardest', 'verify']

class _Solve(Shared, total=False):
    goal: Value
    metric: str | None
    lengthwise: bool | None
    target: Value
    max_length: int | None
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(board: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(board: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(board: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_Solve]) -> Answer:
    """Find a shortest solution."""

class _Count(Shared, total=False):
    goal: Value
    metric: str | None
    lengthwise: bool | None
    target: Value
    max_length: int | None
    mod: Value
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(board: Value = None, /, *, batch: Batch, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(board: Value = None, /, *, batch: None = None, **options: Unpack[_Count]) -> Answer:
    """Count the shortest solutions."""

class _List(Shared, total=False):
    goal: Value
    metric: str | None
    lengthwise: bool | None
    target: Value
    max_length: int | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(board: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_List]) -> Listing:
    """List the shortest solutions."""

class _Census(Shared, total=False):
    goal: Value
    metric: str | None
    lengthwise: bool | None
    target: Value
    max_length: int | None
    tables: int | str | None
    file: Path | None

@overload
def census(board: Value = None, /, *, batch: Batch, **options: Unpack[_Census]) -> Answers: ...
@overload
def census(board: Value = None, /, *, batch: None = None, **options: Unpack[_Census]) -> Answer:
    """Count the boards at each distance from this one."""

class _Hardest(Shared, total=False):
    goal: Value
    metric: str | None
    lengthwise: bool | None
    target: Value
    tables: int | str | None
    file: Path | None

@overload
def hardest(board: Value = None, /, *, batch: Batch, **options: Unpack[_Hardest]) -> Answers: ...
@overload
def hardest(board: Value = None, /, *, batch: None = None, **options: Unpack[_Hardest]) -> Answer:
    """Find the reachable board that is farthest from the goal."""

class _Verify(Shared, total=False):
    goal: Value
    metric: str | None
    lengthwise: bool | None
    target: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(board: Value = None, moves: Value = None, /, *, batch: Batch, **options: Unpack[_Verify]) -> Answers: ...
@overload
def verify(board: Value = None, moves: Value = None, /, *, batch: None = None, **options: Unpack[_Verify]) -> Answer:
    """Replay a solution, and name its first fault."""
