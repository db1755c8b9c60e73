# Written by python/generate.py.
"""The 15-puzzle and its kin, of any size and to any goal."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'check', 'count', 'list', 'census', 'random', 'verify']

_SlideTrace = TypedDict("_SlideTrace", {"passes": "builtins.list[_Pass]", "visits": "builtins.list[_SlideVisit]", "boards": "builtins.list[str]", "truncated": "bool"})
_Pass = TypedDict("_Pass", {"length": "int", "nodes": "int"})
_SlideVisit = TypedDict("_SlideVisit", {"board": "str", "parent": "int | None", "depth": "int", "bound": "NotRequired[int]"})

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
    algorithm: str
    "The method, where there is a choice. It may be `auto`."
    stats: Stats
    "What the job took."
    notation: str
    "How the moves are written."
    heuristic: str
    "The lower bound that guided the search."
    trace: _SlideTrace

class _solve_options(Shared, total=False):
    goal: Value
    size: Value
    metric: str | None
    notation: str | None
    fast: bool | None
    max_length: int | None
    algorithm: str | None
    heuristic: str | None
    trace: bool | None
    svg: bool | Path | None
    tree: bool | None
    tables: int | str | None
    file: Path | None

@overload
def solve(board: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(board: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(board: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_solve_options]) -> _solve_answer:
    """Find a shortest solution."""

@type_check_only
class _check_answer(Answer):
    input: str
    "The instance, in canonical text."
    goal: str
    "What must be reached."
    metric: str
    "What counts as one move."
    solvable: bool
    reason: str
    "The proof."

class _check_options(Shared, total=False):
    goal: Value
    size: Value
    metric: str | None
    tables: int | str | None
    file: Path | None

@overload
def check(board: Value = None, /, *, batch: Batch, **options: Unpack[_check_options]) -> Answers[_check_answer]: ...
@overload
def check(board: Value = None, /, *, batch: None = None, **options: Unpack[_check_options]) -> _check_answer:
    """Tell whether a board can be solved, and why."""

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

class _count_options(Shared, total=False):
    goal: Value
    size: Value
    metric: str | None
    max_length: int | None
    slack: int | None
    heuristic: str | None
    mod: Value
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(board: Value = None, /, *, batch: Batch, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(board: Value = None, /, *, batch: None = None, **options: Unpack[_count_options]) -> _count_answer:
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
    notation: str
    "How the moves are written."

class _list_options(Shared, total=False):
    goal: Value
    size: Value
    metric: str | None
    notation: str | None
    max_length: int | None
    slack: int | None
    heuristic: str | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(board: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the shortest solutions."""

@type_check_only
class _census_answer(Answer):
    input: str
    "The instance, in canonical text."
    goal: str
    "What must be reached."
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
    goal: Value
    metric: str | None
    max_length: int | None
    tables: int | str | None
    file: Path | None

@overload
def census(size: Value = None, /, *, batch: Batch, **options: Unpack[_census_options]) -> Answers[_census_answer]: ...
@overload
def census(size: Value = None, /, *, batch: None = None, **options: Unpack[_census_options]) -> _census_answer:
    """Count the boards at each distance from the goal."""

@type_check_only
class _random_answer(Answer):
    input: str
    "The instance, in canonical text."
    goal: str
    "What must be reached."
    board: str

class _random_options(Shared, total=False):
    goal: Value
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def random(size: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(size: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(size: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_random_options]) -> _random_answer:
    """Make uniformly random solvable boards."""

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
    notation: str
    "How the moves are written."

class _verify_options(Shared, total=False):
    goal: Value
    size: Value
    metric: str | None
    notation: str | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(board: Value = None, moves: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(board: Value = None, moves: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Replay a solution, and name its first fault."""
