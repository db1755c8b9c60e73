# Written by python/generate.py.
"""Split weights into even heaps, or find the subset nearest a target."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'verify']

class _Solve(Shared, total=False):
    heaps: int | None
    target: Value
    sqrt: int | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(*weight: Value, batch: Batch, compare: bool = False, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(*weight: Value, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(*weight: Value, batch: None = None, compare: bool = False, **options: Unpack[_Solve]) -> Answer:
    """Find the split with the least difference between its heaviest and lightest heap."""

class _Verify(Shared, total=False):
    heaps: int | None
    target: Value
    sqrt: int | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(weights: Value = None, split: Value = None, /, *, batch: Batch, **options: Unpack[_Verify]) -> Answers: ...
@overload
def verify(weights: Value = None, split: Value = None, /, *, batch: None = None, **options: Unpack[_Verify]) -> Answer:
    """Weigh a split, or name its first fault."""
