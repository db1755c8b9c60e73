# Written by python/generate.py.
"""Sudoku from 4x4 to 25x25, with diagonals or irregular regions."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'verify', 'random']


@type_check_only
class _solve_answer(Answer):
    grid: str
    "The solution, row by row, in the symbols of the puzzle."
    rows: builtins.list[builtins.list[int]]
    "The same as rows of numbers. A symbol counts as its place among the symbols, from 1."
    unique: bool
    "True only when it is proved that there is no other solution."
    second: str
    "Another solution, written as `grid` is."
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."

class _solve_options(Shared, total=False):
    diagonals: bool | None
    boxes: Value
    regions: Value
    symbols: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(grid: Value = None, /, *, batch: Batch, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(grid: Value = None, /, *, batch: None = None, **options: Unpack[_solve_options]) -> _solve_answer:
    """Solve a sudoku, and say whether the solution is unique."""

@type_check_only
class _count_answer(Answer):
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."
    count: int
    "How many there are, or the remainder of that by `modulus`."
    modulus: int
    partial: dict[str, Any]
    "One share of a count, which `merge` reads."

class _count_options(Shared, total=False):
    diagonals: bool | None
    boxes: Value
    regions: Value
    symbols: Value
    mod: Value
    part: Value
    checkpoint: Path | None
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(grid: Value = None, /, *, batch: Batch, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(grid: Value = None, /, *, batch: None = None, **options: Unpack[_count_options]) -> _count_answer:
    """Count the solutions."""

@type_check_only
class _list_answer(Answer):
    grid: str
    "The solution, row by row, in the symbols of the puzzle."
    rows: builtins.list[builtins.list[int]]
    "The same as rows of numbers. A symbol counts as its place among the symbols, from 1."
    input: str
    "The instance, in canonical text."

class _list_options(Shared, total=False):
    diagonals: bool | None
    boxes: Value
    regions: Value
    symbols: Value
    limit: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

def list(grid: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the solutions, as they are found."""

@type_check_only
class _verify_answer(Answer):
    grid: str
    "The solution, row by row, in the symbols of the puzzle."
    rows: builtins.list[builtins.list[int]]
    "The same as rows of numbers. A symbol counts as its place among the symbols, from 1."
    input: str
    "The instance, in canonical text."

class _verify_options(Shared, total=False):
    diagonals: bool | None
    boxes: Value
    regions: Value
    symbols: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(grid: Value = None, solution: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(grid: Value = None, solution: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Check a filled grid, and name its first fault."""

@type_check_only
class _random_answer(Answer):
    puzzle: str
    "The puzzle, row by row, with `.` for a blank."
    clues: int
    "How many of its cells are given."
    grid: str
    "The solution, row by row, in the symbols of the puzzle."
    rows: builtins.list[builtins.list[int]]
    "The same as rows of numbers. A symbol counts as its place among the symbols, from 1."
    input: str
    "The instance, in canonical text."

class _random_options(Shared, total=False):
    diagonals: bool | None
    boxes: Value
    regions: Value
    symbols: Value
    seed: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def random(size_or_grid: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(size_or_grid: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(size_or_grid: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_random_options]) -> _random_answer:
    """Make puzzles with one solution and no needless clue."""
