# Written by python/generate.py.
"""Rubik's Cube, in 20 moves at once, or in the fewest with a proof."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'verify', 'show', 'order', 'random', 'census']

class _Solve(Shared, total=False):
    goal: Value
    metric: str | None
    optimal: bool | None
    max_length: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(state: Value = None, /, *, batch: Batch, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(state: Value = None, /, *, batch: None = None, **options: Unpack[_Solve]) -> Answer:
    """Find a solution of 20 face turns or fewer, or a shortest one."""

class _Count(Shared, total=False):
    goal: Value
    metric: str | None
    optimal: bool | None
    max_length: int | None
    mod: Value
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(state: Value = None, /, *, batch: Batch, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(state: Value = None, /, *, batch: None = None, **options: Unpack[_Count]) -> Answer:
    """Count the shortest solutions."""

class _List(Shared, total=False):
    goal: Value
    metric: str | None
    optimal: bool | None
    max_length: int | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(state: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_List]) -> Listing:
    """List the shortest solutions."""

class _Verify(Shared, total=False):
    goal: Value
    metric: str | None
    tables: int | str | None
    file: Path | None

@overload
def verify(state: Value = None, moves: Value = None, /, *, batch: Batch, **options: Unpack[_Verify]) -> Answers: ...
@overload
def verify(state: Value = None, moves: Value = None, /, *, batch: None = None, **options: Unpack[_Verify]) -> Answer:
    """Replay a solution on the stickers."""

class _Show(Shared, total=False):
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def show(state: Value = None, /, *, batch: Batch, **options: Unpack[_Show]) -> Answers: ...
@overload
def show(state: Value = None, /, *, batch: None = None, **options: Unpack[_Show]) -> Answer:
    """Unfold a cube, and tell whether it can be solved."""

class _Order(Shared, total=False):
    tables: int | str | None
    file: Path | None

@overload
def order(moves: Value = None, /, *, batch: Batch, **options: Unpack[_Order]) -> Answers: ...
@overload
def order(moves: Value = None, /, *, batch: None = None, **options: Unpack[_Order]) -> Answer:
    """Tell how often moves must be repeated to restore the cube."""

class _Random(Shared, total=False):
    seed: int | None
    scramble: bool | None
    svg: bool | Path | None
    tables: int | str | None

@overload
def random(*, count: int, **options: Unpack[_Random]) -> Answers: ...
@overload
def random(*, count: None = None, **options: Unpack[_Random]) -> Answer:
    """Make uniformly random solvable cubes."""

class _Census(Shared, total=False):
    depth: int | None
    metric: str | None
    max_length: int | None
    tables: int | str | None

def census(**options: Unpack[_Census]) -> Answer:
    """Count the cubes at each distance from the solved one."""
