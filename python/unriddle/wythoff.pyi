# Written by python/generate.py.
"""Wythoff's game: take from one pile, or as many from both."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'table', 'play']

class _Solve(Shared, total=False):
    differ: int | None
    even: bool | None
    svg: bool | Path | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    tables: int | str | None
    file: Path | None

@overload
def solve(*pile: Value, batch: Batch, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(*pile: Value, batch: None = None, **options: Unpack[_Solve]) -> Answer:
    """Say who wins, and list every winning move."""

class _Table(Shared, total=False):
    differ: int | None
    even: bool | None
    upto: int | None
    svg: bool | Path | None
    tables: int | str | None

def table(**options: Unpack[_Table]) -> Answer:
    """List the losing pairs."""

class _Play(Shared, total=False):
    differ: int | None
    even: bool | None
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
def play(*pile: Value, batch: Batch, **options: Unpack[_Play]) -> Answers: ...
@overload
def play(*pile: Value, batch: None = None, **options: Unpack[_Play]) -> Answer:
    """Play against the program: 3,5 leaves piles of 3 and 5."""
