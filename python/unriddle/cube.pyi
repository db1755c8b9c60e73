# Written by python/generate.py.
"""Rubik's Cube, in 20 moves at once, or in the fewest with a proof."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'verify', 'show', 'order', 'random', 'census']


@type_check_only
class _solve_answer(Answer):
    input: str
    "The instance, in canonical text."
    goal: str
    "What must be reached."
    metric: str
    "What counts as one move."
    moves: builtins.list[str]
    length: int
    "The number of moves, in the metric."
    optimal: bool
    lower_bound: int
    "No solution is shorter than this."
    stats: Stats
    "What the job took."
    cost: int
    "The sum of the moves' costs."
    side: str
    "Where the step is solved."
    auf_before: str
    "The free turn before the moves, which may be empty."
    auf_after: str
    "The free turn after them."

class _solve_options(Shared, total=False):
    goal: Value
    step: str | None
    side: Value
    moves: Value
    metric: str | None
    costs: Value
    auf: bool | None
    niss: bool | None
    optimal: bool | None
    max_length: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(state: Value = None, /, *, batch: Batch, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(state: Value = None, /, *, batch: None = None, **options: Unpack[_solve_options]) -> _solve_answer:
    """Find a solution of 20 face turns or fewer, or a shortest one."""

@type_check_only
class _count_answer(Answer):
    input: str
    "The instance, in canonical text."
    goal: str
    "What must be reached."
    metric: str
    "What counts as one move."
    count: int
    "How many there are, or the remainder of that by `modulus`."
    modulus: int
    stats: Stats
    "What the job took."
    length: int
    "The number of moves, in the metric."
    reason: str
    "Why the count is 0."
    lower_bound: int
    "No solution is shorter than this."
    optimal: bool
    cost: int
    "The sum of the moves' costs."
    side: str
    "Where the step is solved."
    auf_before: str
    "The free turn before the moves, which may be empty."
    auf_after: str
    "The free turn after them."

class _count_options(Shared, total=False):
    goal: Value
    step: str | None
    side: Value
    moves: Value
    metric: str | None
    costs: Value
    auf: bool | None
    niss: bool | None
    optimal: bool | None
    max_length: int | None
    slack: int | None
    distinct: bool | None
    mod: Value
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(state: Value = None, /, *, batch: Batch, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(state: Value = None, /, *, batch: None = None, **options: Unpack[_count_options]) -> _count_answer:
    """Count the shortest solutions."""

@type_check_only
class _list_answer(Answer):
    input: str
    "The instance, in canonical text."
    goal: str
    "What must be reached."
    metric: str
    "What counts as one move."
    moves: builtins.list[str]
    length: int
    "The number of moves, in the metric."
    optimal: bool
    lower_bound: int
    "No solution is shorter than this."
    cost: int
    "The sum of the moves' costs."
    side: str
    "Where the step is solved."
    auf_before: str
    "The free turn before the moves, which may be empty."
    auf_after: str
    "The free turn after them."

class _list_options(Shared, total=False):
    goal: Value
    step: str | None
    side: Value
    moves: Value
    metric: str | None
    costs: Value
    auf: bool | None
    niss: bool | None
    optimal: bool | None
    max_length: int | None
    slack: int | None
    distinct: bool | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(state: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the shortest solutions, or with --max-length all up to that."""

@type_check_only
class _verify_answer(Answer):
    input: str
    "The instance, in canonical text."
    goal: str
    "What must be reached."
    metric: str
    "What counts as one move."
    length: int
    "The number of moves, in the metric."
    cost: int
    "The sum of the moves' costs."
    side: str
    "Where the step is solved."
    auf_before: str
    "The free turn before the moves, which may be empty."
    auf_after: str
    "The free turn after them."

class _verify_options(Shared, total=False):
    goal: Value
    step: str | None
    side: Value
    moves: Value
    metric: str | None
    costs: Value
    auf: bool | None
    niss: bool | None
    tables: int | str | None
    file: Path | None

@overload
def verify(state: Value = None, moves_: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(state: Value = None, moves_: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Replay a solution on the stickers."""

@type_check_only
class _show_answer(Answer):
    input: str
    "The instance, in canonical text."
    solvable: bool
    needed: str
    "The facelets, with `?` for each that the goal never needs, if there are any."

class _show_options(Shared, total=False):
    goal: Value
    step: str | None
    side: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def show(state: Value = None, /, *, batch: Batch, **options: Unpack[_show_options]) -> Answers[_show_answer]: ...
@overload
def show(state: Value = None, /, *, batch: None = None, **options: Unpack[_show_options]) -> _show_answer:
    """Unfold a cube, and tell whether it can be solved."""

@type_check_only
class _order_answer(Answer):
    facelets: str
    "The cube that the moves make."
    order: int
    "How often they must be made to restore it."

class _order_options(Shared, total=False):
    tables: int | str | None
    file: Path | None

@overload
def order(moves: Value = None, /, *, batch: Batch, **options: Unpack[_order_options]) -> Answers[_order_answer]: ...
@overload
def order(moves: Value = None, /, *, batch: None = None, **options: Unpack[_order_options]) -> _order_answer:
    """Tell how often moves must be repeated to restore the cube."""

@type_check_only
class _random_answer(Answer):
    facelets: str
    scramble: str
    "Moves that make it."

class _random_options(Shared, total=False):
    step: str | None
    side: Value
    seed: int | None
    scramble: bool | None
    svg: bool | Path | None
    tables: int | str | None

@overload
def random(*, count: int, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(*, count: None = None, **options: Unpack[_random_options]) -> _random_answer:
    """Make uniformly random solvable cubes."""

@type_check_only
class _census_answer(Answer):
    depths: builtins.list[int]
    "The number of states at distance 0, 1, 2, \u2026."
    count: int
    "How many states there are in all."
    farthest: str
    "A state at the last of the distances."
    metric: str
    "What counts as one move."
    stats: Stats
    "What the job took."

class _census_options(Shared, total=False):
    depth: int | None
    metric: str | None
    max_length: int | None
    tables: int | str | None

def census(**options: Unpack[_census_options]) -> _census_answer:
    """Count the cubes at each distance from the solved one."""
