# Written by python/generate.py.
"""Nim, subtraction games and octal games."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'table', 'period', 'play']

class _Solve(Shared, total=False):
    take: Value
    octal: Value
    misere: bool | None
    grundy: bool | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    tables: int | str | None
    file: Path | None

@overload
def solve(*heap: Value, batch: Batch, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(*heap: Value, batch: None = None, **options: Unpack[_Solve]) -> Answer:
    """Say who wins, and list every winning move."""

class _Table(Shared, total=False):
    take: Value
    octal: Value
    misere: bool | None
    upto: int | None
    grundy: bool | None
    bfile: bool | None
    svg: bool | Path | None
    tables: int | str | None

def table(**options: Unpack[_Table]) -> Answer:
    """List the losing heaps and the Grundy values."""

class _Period(Shared, total=False):
    take: Value
    octal: Value
    misere: bool | None
    upto: int | None
    tables: int | str | None

def period(**options: Unpack[_Period]) -> Answer:
    """Prove how the Grundy values repeat."""

class _Play(Shared, total=False):
    take: Value
    octal: Value
    misere: bool | None
    second: bool | None
    moves: Value
    hint: bool | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    tables: int | str | None
    file: Path | None

@overload
def play(*heap: Value, batch: Batch, **options: Unpack[_Play]) -> Answers: ...
@overload
def play(*heap: Value, batch: None = None, **options: Unpack[_Play]) -> Answer:
    """Play against the program: 2:5 takes 5 from heap 2."""
