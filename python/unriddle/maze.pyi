# Written by python/generate.py.
"""Shortest routes through mazes and game maps."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'random', 'verify']


@type_check_only
class _solve_answer(Answer):
    input: str
    "The maze, unless it is large."
    from_: builtins.list[int]
    "The start's row and column, from 1."
    to: builtins.list[int] | builtins.list[builtins.list[int]]
    "The end, or the ends if there are several."
    directions: int
    "4 or 8."
    moves: builtins.list[str]
    length: int
    "The number of moves, in the metric."
    optimal: bool
    lower_bound: int | float
    cost: int | float
    "The distance, where a diagonal move is \u221a2, or the sum of the cells' costs."
    algorithm: str
    "The method, where there is a choice. It may be `auto`."
    stats: Stats
    "What the job took."
    visited: builtins.list[builtins.list[int]]
    "The cells that the search expanded, in order."
    truncated: bool
    "Whether the last may be left out."
    scenario: int
    "Which of the file's scenarios this answers, from 1."
    expected: float
    "The cost that the file gives."

class _solve_options(Shared, total=False):
    from_: Value
    to: Value
    wall: int | None
    directions: int | None
    costs: bool | None
    max_length: int | None
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(maze: Value = None, /, *, batch: Batch, scenarios: Path | None = None, compare: bool = False, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(maze: Value = None, /, *, batch: Batch | None = None, scenarios: Path, compare: bool = False, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(maze: Value = None, /, *, batch: Batch | None = None, scenarios: Path | None = None, compare: Literal[True], **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(maze: Value = None, /, *, batch: None = None, scenarios: None = None, compare: bool = False, **options: Unpack[_solve_options]) -> _solve_answer:
    """Find a shortest route."""

@type_check_only
class _count_answer(Answer):
    input: str
    "The maze, unless it is large."
    from_: builtins.list[int]
    "The start's row and column, from 1."
    to: builtins.list[int] | builtins.list[builtins.list[int]]
    "The end, or the ends if there are several."
    directions: int
    "4 or 8."
    count: int
    "How many there are, or the remainder of that by `modulus`."
    modulus: int
    stats: Stats
    "What the job took."
    length: int
    "The number of moves, in the metric."
    cost: int | float
    "The distance, where a diagonal move is \u221a2, or the sum of the cells' costs."
    reason: str
    "Why the count is 0."
    lower_bound: int | float
    optimal: bool

class _count_options(Shared, total=False):
    from_: Value
    to: Value
    wall: int | None
    directions: int | None
    costs: bool | None
    max_length: int | None
    slack: int | None
    mod: Value
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(maze: Value = None, /, *, batch: Batch, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(maze: Value = None, /, *, batch: None = None, **options: Unpack[_count_options]) -> _count_answer:
    """Count the shortest routes."""

@type_check_only
class _list_answer(Answer):
    input: str
    "The maze, unless it is large."
    from_: builtins.list[int]
    "The start's row and column, from 1."
    to: builtins.list[int] | builtins.list[builtins.list[int]]
    "The end, or the ends if there are several."
    directions: int
    "4 or 8."
    moves: builtins.list[str]
    length: int
    "The number of moves, in the metric."
    optimal: bool
    lower_bound: int | float
    cost: int | float
    "The distance, where a diagonal move is \u221a2, or the sum of the cells' costs."
    stats: Stats
    "What the job took."

class _list_options(Shared, total=False):
    from_: Value
    to: Value
    wall: int | None
    directions: int | None
    costs: bool | None
    max_length: int | None
    slack: int | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(maze: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the shortest routes."""

@type_check_only
class _random_answer(Answer):
    maze: str

class _random_options(Shared, total=False):
    walls: int | None
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def random(size: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(size: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(size: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_random_options]) -> _random_answer:
    """Make uniformly random mazes that have a route."""

@type_check_only
class _verify_answer(Answer):
    input: str
    "The maze, unless it is large."
    from_: builtins.list[int]
    "The start's row and column, from 1."
    to: builtins.list[int] | builtins.list[builtins.list[int]]
    "The end, or the ends if there are several."
    directions: int
    "4 or 8."
    length: int
    "The number of moves, in the metric."
    cost: int | float
    "The distance, where a diagonal move is \u221a2, or the sum of the cells' costs."

class _verify_options(Shared, total=False):
    from_: Value
    to: Value
    wall: int | None
    directions: int | None
    costs: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(maze: Value = None, moves: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(maze: Value = None, moves: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Replay a route, and name its first fault."""
