# Written by python/generate.py.
"""Exact cover, with secondary items and colours."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'verify']

class _Solve(Shared, total=False):
    algorithm: str | None
    svg: bool | Path | None
    format: str | None
    header: bool | str | None
    tables: int | str | None
    primary: Value
    secondary: Value
    file: Path | None

@overload
def solve(puzzle: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(puzzle: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(puzzle: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_Solve]) -> Answer:
    """Find one exact cover."""

class _Count(Shared, total=False):
    mod: Value
    part: Value
    checkpoint: Path | None
    device: str | None
    algorithm: str | None
    svg: bool | Path | None
    format: str | None
    header: bool | str | None
    tables: int | str | None
    primary: Value
    secondary: Value
    file: Path | None

@overload
def count(puzzle: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(puzzle: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Count]) -> Answers: ...
@overload
def count(puzzle: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_Count]) -> Answer:
    """Count the exact covers."""

class _List(Shared, total=False):
    limit: int | None
    algorithm: str | None
    format: str | None
    header: bool | str | None
    tables: int | str | None
    primary: Value
    secondary: Value
    file: Path | None

def list(puzzle: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_List]) -> Listing:
    """List the exact covers, as they are found."""

class _Verify(Shared, total=False):
    format: str | None
    header: bool | str | None
    tables: int | str | None
    primary: Value
    secondary: Value
    file: Path | None

@overload
def verify(puzzle: Value = None, options_: Value = None, /, *, batch: Batch, **options: Unpack[_Verify]) -> Answers: ...
@overload
def verify(puzzle: Value = None, options_: Value = None, /, *, batch: None = None, **options: Unpack[_Verify]) -> Answer:
    """Check a cover, and name its first fault."""
