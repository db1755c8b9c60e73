# Written by python/generate.py.
"""Any puzzle that permutes pieces, from a .tws or KPuzzle definition."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'order', 'census', 'random', 'verify']


@type_check_only
class _solve_answer(Answer):
    puzzle: str
    "The puzzle's name."
    generators: builtins.list[str]
    "The allowed moves."
    input: str
    "The instance, in canonical text."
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
    number: int
    "Which scramble of the file this answers, from 1."

class _solve_options(Shared, total=False):
    scramble: Value
    moves: Value
    metric: str | None
    any_orientation: bool | None
    fast: bool | None
    max_length: int | None
    tables: int | str | None
    file: Path | None

@overload
def solve(name: Value = None, state: Value = None, /, *, batch: Batch, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(name: Value = None, state: Value = None, /, *, batch: None = None, **options: Unpack[_solve_options]) -> _solve_answer:
    """Find a shortest solution."""

@type_check_only
class _count_answer(Answer):
    puzzle: str
    "The puzzle's name."
    generators: builtins.list[str]
    "The allowed moves."
    input: str
    "The instance, in canonical text."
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
    number: int
    "Which scramble of the file this answers, from 1."

class _count_options(Shared, total=False):
    scramble: Value
    moves: Value
    metric: str | None
    any_orientation: bool | None
    max_length: int | None
    slack: int | None
    mod: Value
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(name: Value = None, state: Value = None, /, *, batch: Batch, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(name: Value = None, state: Value = None, /, *, batch: None = None, **options: Unpack[_count_options]) -> _count_answer:
    """Count the shortest solutions, with commuting moves in one order."""

@type_check_only
class _list_answer(Answer):
    puzzle: str
    "The puzzle's name."
    generators: builtins.list[str]
    "The allowed moves."
    input: str
    "The instance, in canonical text."
    metric: str
    "What counts as one move."
    moves: builtins.list[str]
    length: int
    "The number of moves, in the metric."
    optimal: bool
    lower_bound: int
    "No solution is shorter than this."

class _list_options(Shared, total=False):
    scramble: Value
    moves: Value
    metric: str | None
    any_orientation: bool | None
    max_length: int | None
    slack: int | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(name: Value = None, state: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the shortest solutions, with commuting moves in one order."""

@type_check_only
class _order_answer(Answer):
    puzzle: str
    "The puzzle's name."
    generators: builtins.list[str]
    "The allowed moves."
    input: str
    "The instance, in canonical text."
    order: int
    "How many states the moves reach."

class _order_options(Shared, total=False):
    moves: Value
    metric: str | None
    tables: int | str | None
    file: Path | None

@overload
def order(name: Value = None, /, *, batch: Batch, **options: Unpack[_order_options]) -> Answers[_order_answer]: ...
@overload
def order(name: Value = None, /, *, batch: None = None, **options: Unpack[_order_options]) -> _order_answer:
    """Count the states that the moves reach."""

@type_check_only
class _census_answer(Answer):
    puzzle: str
    "The puzzle's name."
    generators: builtins.list[str]
    "The allowed moves."
    input: str
    "The instance, in canonical text."
    metric: str
    "What counts as one move."
    depths: builtins.list[int]
    "The number of states at distance 0, 1, 2, \u2026."
    count: int
    "How many states there are in all."
    farthest: str
    "A state at the last of the distances."
    stats: Stats
    "What the job took."

class _census_options(Shared, total=False):
    moves: Value
    metric: str | None
    max_length: int | None
    tables: int | str | None
    file: Path | None

@overload
def census(name: Value = None, /, *, batch: Batch, **options: Unpack[_census_options]) -> Answers[_census_answer]: ...
@overload
def census(name: Value = None, /, *, batch: None = None, **options: Unpack[_census_options]) -> _census_answer:
    """Count the states at each distance from the solved one."""

@type_check_only
class _random_answer(Answer):
    puzzle: str
    "The puzzle's name."
    generators: builtins.list[str]
    "The allowed moves."
    input: str
    "The instance, in canonical text."
    state: str

class _random_options(Shared, total=False):
    moves: Value
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def random(name: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(name: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(name: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_random_options]) -> _random_answer:
    """Make uniformly random solvable states."""

@type_check_only
class _verify_answer(Answer):
    puzzle: str
    "The puzzle's name."
    generators: builtins.list[str]
    "The allowed moves."
    input: str
    "The instance, in canonical text."
    metric: str
    "What counts as one move."
    length: int
    "The number of moves, in the metric."

class _verify_options(Shared, total=False):
    scramble: Value
    moves: Value
    metric: str | None
    any_orientation: bool | None
    tables: int | str | None
    file: Path | None

@overload
def verify(name: Value = None, state: Value = None, solution: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(name: Value = None, state: Value = None, solution: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Replay a solution, and name its first fault."""
