# Written by python/generate.py.
"""The 15-puzzle and its kin, of any size and to any goal."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'check', 'count', 'list', 'census', 'random', 'verify']

class _Solve(Shared, total=False):
    goal: Value
    size: Value
    metric: str | None
    notation: str | None
    fast: bool | None
    max_length: int | None
    algorithm: str | None
    heuristic: str | None
    trace: bool | None
    svg: bool | Path | None
    tree: bool | None
    tables: int | str | None
    file: Path | None

@overload
def solve(board: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(board: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(board: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_Solve]) -> Answer:
    """Find a shortest solution."""

class _Check(Shared, total=False):
    goal: Value
    size: Value
    metric: str | None
    tables: int | str | None
    file: Path | None

@overload
def check(board: Value = None, /, *, batch: Batch, **options: Unpack[_Check]) -> Answers: ...
@overload
def check(board: Value = None, /, *, batch: None = None, **options: Unpack[_Check]) -> Answer:
    """Tell whether a board can be solved, and why."""

class _Count(Shared, total=False):
    goal: Value
    size: Value
    metric: str | None
    max_length: int | None
    heuristic: str | None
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
    size: Value
    metric: str | None
    notation: str | None
    max_length: int | None
    heuristic: str | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(board: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_List]) -> Listing:
    """List the shortest solutions."""

class _Census(Shared, total=False):
    goal: Value
    metric: str | None
    max_length: int | None
    tables: int | str | None
    file: Path | None

@overload
def census(size: Value = None, /, *, batch: Batch, **options: Unpack[_Census]) -> Answers: ...
@overload
def census(size: Value = None, /, *, batch: None = None, **options: Unpack[_Census]) -> Answer:
    """Count the boards at each distance from the goal."""

class _Random(Shared, total=False):
    goal: Value
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def random(size: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_Random]) -> Answers: ...
@overload
def random(size: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_Random]) -> Answers: ...
@overload
def random(size: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_Random]) -> Answer:
    """Make uniformly random solvable boards."""

class _Verify(Shared, total=False):
    goal: Value
    size: Value
    metric: str | None
    notation: str | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(board: Value = None, moves: Value = None, /, *, batch: Batch, **options: Unpack[_Verify]) -> Answers: ...
@overload
def verify(board: Value = None, moves: Value = None, /, *, batch: None = None, **options: Unpack[_Verify]) -> Answer:
    """Replay a solution, and name its first fault."""
