# Written by python/generate.py.
"""Any puzzle that permutes pieces, from a .tws or KPuzzle definition."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'order', 'census', 'random', 'verify']

class _Solve(Shared, total=False):
    scramble: Value
    moves: Value
    metric: str | None
    max_length: int | None
    tables: int | str | None
    file: Path | None

@overload
def solve(name: Value = None, state: Value = None, /, *, batch: Batch, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(name: Value = None, state: Value = None, /, *, batch: None = None, **options: Unpack[_Solve]) -> Answer:
    """Find a shortest solution."""

class _Count(Shared, total=False):
    scramble: Value
    moves: Value
    metric: str | None
    max_length: int | None
    mod: Value
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(name: Value = None, state: Value = None, /, *, batch: Batch, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(name: Value = None, state: Value = None, /, *, batch: None = None, **options: Unpack[_Count]) -> Answer:
    """Count the shortest solutions, with commuting moves in one order."""

class _List(Shared, total=False):
    scramble: Value
    moves: Value
    metric: str | None
    max_length: int | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(name: Value = None, state: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_List]) -> Listing:
    """List the shortest solutions, with commuting moves in one order."""

class _Order(Shared, total=False):
    moves: Value
    metric: str | None
    tables: int | str | None
    file: Path | None

@overload
def order(name: Value = None, /, *, batch: Batch, **options: Unpack[_Order]) -> Answers: ...
@overload
def order(name: Value = None, /, *, batch: None = None, **options: Unpack[_Order]) -> Answer:
    """Count the states that the moves reach."""

class _Census(Shared, total=False):
    moves: Value
    metric: str | None
    max_length: int | None
    tables: int | str | None
    file: Path | None

@overload
def census(name: Value = None, /, *, batch: Batch, **options: Unpack[_Census]) -> Answers: ...
@overload
def census(name: Value = None, /, *, batch: None = None, **options: Unpack[_Census]) -> Answer:
    """Count the states at each distance from the solved one."""

class _Random(Shared, total=False):
    moves: Value
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def random(name: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_Random]) -> Answers: ...
@overload
def random(name: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_Random]) -> Answers: ...
@overload
def random(name: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_Random]) -> Answer:
    """Make uniformly random solvable states."""

class _Verify(Shared, total=False):
    scramble: Value
    moves: Value
    metric: str | None
    tables: int | str | None
    file: Path | None

@overload
def verify(name: Value = None, state: Value = None, solution: Value = None, /, *, batch: Batch, **options: Unpack[_Verify]) -> Answers: ...
@overload
def verify(name: Value = None, state: Value = None, solution: Value = None, /, *, batch: None = None, **options: Unpack[_Verify]) -> Answer:
    """Replay a solution, and name its first fault."""
