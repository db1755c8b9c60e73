# Written by python/generate.py.
"""Tic-tac-toe, and k in a row on any board."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'census', 'play']

class _Solve(Shared, total=False):
    k: int | None
    outcome_only: bool | None
    algorithm: str | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(size_or_board: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(size_or_board: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(size_or_board: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_Solve]) -> Answer:
    """Prove who wins, and the value of each move."""

class _Census(Shared, total=False):
    k: int | None
    tables: int | str | None
    file: Path | None

@overload
def census(size_or_board: Value = None, /, *, batch: Batch, **options: Unpack[_Census]) -> Answers: ...
@overload
def census(size_or_board: Value = None, /, *, batch: None = None, **options: Unpack[_Census]) -> Answer:
    """Count the positions after each number of moves, and the games."""

class _Play(Shared, total=False):
    k: int | None
    second: bool | None
    moves: Value
    hint: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def play(size_or_board: Value = None, /, *, batch: Batch, **options: Unpack[_Play]) -> Answers: ...
@overload
def play(size_or_board: Value = None, /, *, batch: None = None, **options: Unpack[_Play]) -> Answer:
    """Play against the program."""
