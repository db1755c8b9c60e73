# Written by python/generate.py.
"""Knight's tours, open and closed."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'verify']

class _Solve(Shared, total=False):
    closed: bool | None
    from_: Value
    algorithm: str | None
    seed: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(size: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(size: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(size: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_Solve]) -> Answer:
    """Find a tour, or say why there is none."""

class _Count(Shared, total=False):
    closed: bool | None
    from_: Value
    bfile: bool | None
    mod: Value
    part: Value
    checkpoint: Path | None
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(size: Value = None, /, *, batch: Batch, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(size: range, /, *, batch: Batch | None = None, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(size: Value = None, /, *, batch: None = None, **options: Unpack[_Count]) -> Answer:
    """Count the tours; one and its reverse count once."""

class _List(Shared, total=False):
    closed: bool | None
    from_: Value
    limit: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

def list(size: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_List]) -> Listing:
    """List the tours, one per line."""

class _Verify(Shared, total=False):
    closed: bool | None
    from_: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(size: Value = None, tour: Value = None, /, *, batch: Batch, **options: Unpack[_Verify]) -> Answers: ...
@overload
def verify(size: Value = None, tour: Value = None, /, *, batch: None = None, **options: Unpack[_Verify]) -> Answer:
    """Replay a tour, and name its first fault."""
