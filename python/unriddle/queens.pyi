# Written by python/generate.py.
"""N queens on an NxN board, no two of which attack each other."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'verify']

class _Solve(Shared, total=False):
    given: Value
    blocked: Value
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    tree: bool | None
    tables: int | str | None
    file: Path | None

@overload
def solve(size: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(size: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(size: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_Solve]) -> Answer:
    """Place the queens, or complete a board."""

class _Count(Shared, total=False):
    given: Value
    blocked: Value
    distinct: bool | None
    mod: Value
    bfile: bool | None
    part: Value
    checkpoint: Path | None
    device: str | None
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def count(size: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(size: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Count]) -> Answers: ...
@overload
def count(size: range, /, *, batch: Batch | None = None, compare: bool = False, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(size: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_Count]) -> Answer:
    """Count the solutions exactly."""

class _List(Shared, total=False):
    given: Value
    blocked: Value
    distinct: bool | None
    limit: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

def list(size: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_List]) -> Listing:
    """List the solutions, as they are found."""

class _Verify(Shared, total=False):
    given: Value
    blocked: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(size: Value = None, rows: Value = None, /, *, batch: Batch, **options: Unpack[_Verify]) -> Answers: ...
@overload
def verify(size: Value = None, rows: Value = None, /, *, batch: None = None, **options: Unpack[_Verify]) -> Answer:
    """Check a solution, and name its first fault."""
