# Written by python/generate.py.
"""Your own puzzle from a rule file, and the classics: jugs, river crossings, Hanoi."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'census', 'hardest', 'verify', 'play', 'examples']

class _Solve(Shared, total=False):
    set: Value
    start: Value
    max_length: int | None
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(puzzle: Value = None, settings: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(puzzle: Value = None, settings: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(puzzle: Value = None, settings: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_Solve]) -> Answer:
    """Find a shortest solution, or who wins a game."""

class _Count(Shared, total=False):
    set: Value
    start: Value
    max_length: int | None
    mod: Value
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(puzzle: Value = None, settings: Value = None, /, *, batch: Batch, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(puzzle: Value = None, settings: Value = None, /, *, batch: None = None, **options: Unpack[_Count]) -> Answer:
    """Count the shortest solutions."""

class _List(Shared, total=False):
    set: Value
    start: Value
    max_length: int | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(puzzle: Value = None, settings: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_List]) -> Listing:
    """List the shortest solutions."""

class _Census(Shared, total=False):
    set: Value
    start: Value
    max_length: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def census(puzzle: Value = None, settings: Value = None, /, *, batch: Batch, **options: Unpack[_Census]) -> Answers: ...
@overload
def census(puzzle: Value = None, settings: Value = None, /, *, batch: None = None, **options: Unpack[_Census]) -> Answer:
    """Count the states at each number of moves from the start."""

class _Hardest(Shared, total=False):
    set: Value
    start: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def hardest(puzzle: Value = None, settings: Value = None, /, *, batch: Batch, **options: Unpack[_Hardest]) -> Answers: ...
@overload
def hardest(puzzle: Value = None, settings: Value = None, /, *, batch: None = None, **options: Unpack[_Hardest]) -> Answer:
    """Find the reachable state that is farthest from a goal."""

class _Verify(Shared, total=False):
    set: Value
    start: Value
    tables: int | str | None
    file: Path | None

@overload
def verify(puzzle: Value = None, settings: Value = None, moves: Value = None, /, *, batch: Batch, **options: Unpack[_Verify]) -> Answers: ...
@overload
def verify(puzzle: Value = None, settings: Value = None, moves: Value = None, /, *, batch: None = None, **options: Unpack[_Verify]) -> Answer:
    """Replay moves, and name the first fault."""

class _Play(Shared, total=False):
    set: Value
    start: Value
    moves: Value
    hint: bool | None
    second: bool | None
    tables: int | str | None
    file: Path | None

@overload
def play(puzzle: Value = None, settings: Value = None, /, *, batch: Batch, **options: Unpack[_Play]) -> Answers: ...
@overload
def play(puzzle: Value = None, settings: Value = None, /, *, batch: None = None, **options: Unpack[_Play]) -> Answer:
    """Try the puzzle yourself, or play a game against the program, with hints."""

class _Examples(Shared, total=False):
    tables: int | str | None
    file: Path | None

@overload
def examples(name: Value = None, /, *, batch: Batch, **options: Unpack[_Examples]) -> Answers: ...
@overload
def examples(name: Value = None, /, *, batch: None = None, **options: Unpack[_Examples]) -> Answer:
    """List the bundled puzzles, or print one's rule file."""
