# Written by python/generate.py.
"""Magic squares: construct, complete and count them."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'verify']

class _Solve(Shared, total=False):
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(order_or_square: Value = None, /, *, batch: Batch, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(order_or_square: Value = None, /, *, batch: None = None, **options: Unpack[_Solve]) -> Answer:
    """Construct a magic square, or complete a partly filled one."""

class _Count(Shared, total=False):
    distinct: bool | None
    mod: Value
    bfile: bool | None
    part: Value
    checkpoint: Path | None
    device: str | None
    algorithm: str | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def count(order_or_square: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(order_or_square: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Count]) -> Answers: ...
@overload
def count(order_or_square: range, /, *, batch: Batch | None = None, compare: bool = False, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(order_or_square: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_Count]) -> Answer:
    """Count the magic squares of an order, or the completions of a square."""

class _List(Shared, total=False):
    distinct: bool | None
    limit: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

def list(order_or_square: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_List]) -> Listing:
    """List the magic squares of an order, or the completions of a square."""

class _Verify(Shared, total=False):
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(square: Value = None, /, *, batch: Batch, **options: Unpack[_Verify]) -> Answers: ...
@overload
def verify(square: Value = None, /, *, batch: None = None, **options: Unpack[_Verify]) -> Answer:
    """Check a square, and name its first fault."""
