# Written by python/generate.py.
"""Sliding-block puzzles, such as Klotski and Rush Hour."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'census', 'hardest', 'random', 'verify']


@type_check_only
class _solve_answer(Answer):
    input: str
    "The board, in canonical text."
    goal: str
    metric: str
    lengthwise: bool
    "Whether pieces slide only along their length."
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
    boards: builtins.list[str]
    "The board after each move."
    truncated: bool
    "Whether the last are left out."

class _solve_options(Shared, total=False):
    goal: Value
    metric: str | None
    lengthwise: bool | None
    target: Value
    max_length: int | None
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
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
class _count_answer(Answer):
    input: str
    "The board, in canonical text."
    goal: str
    metric: str
    lengthwise: bool
    "Whether pieces slide only along their length."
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
    metric: str | None
    lengthwise: bool | None
    target: Value
    max_length: int | None
    slack: int | None
    distinct: bool | None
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
    "The board, in canonical text."
    goal: str
    metric: str
    lengthwise: bool
    "Whether pieces slide only along their length."
    moves: builtins.list[str]
    length: int
    "The number of moves, in the metric."
    optimal: bool
    lower_bound: int
    "No solution is shorter than this."

class _list_options(Shared, total=False):
    goal: Value
    metric: str | None
    lengthwise: bool | None
    target: Value
    max_length: int | None
    slack: int | None
    distinct: bool | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(board: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the shortest solutions."""

@type_check_only
class _census_answer(Answer):
    input: str
    "The board, in canonical text."
    goal: str
    metric: str
    lengthwise: bool
    "Whether pieces slide only along their length."
    depths: builtins.list[int]
    "The number of states at distance 0, 1, 2, \u2026."
    count: int
    "How many states there are in all."
    farthest: str
    "A state at the last of the distances."
    stats: Stats
    "What the job took."
    lower_bound: int
    "No solution is shorter than this."
    optimal: bool

class _census_options(Shared, total=False):
    goal: Value
    metric: str | None
    lengthwise: bool | None
    target: Value
    max_length: int | None
    tables: int | str | None
    file: Path | None

@overload
def census(board: Value = None, /, *, batch: Batch, **options: Unpack[_census_options]) -> Answers[_census_answer]: ...
@overload
def census(board: Value = None, /, *, batch: None = None, **options: Unpack[_census_options]) -> _census_answer:
    """Count the boards at each distance from this one."""

@type_check_only
class _hardest_answer(Answer):
    input: str
    "The board, in canonical text."
    goal: str
    metric: str
    lengthwise: bool
    "Whether pieces slide only along their length."
    board: str
    length: int
    "The moves that it takes."
    depths: builtins.list[int]
    "The number of states at distance 0, 1, 2, \u2026."
    stats: Stats
    "What the job took."

class _hardest_options(Shared, total=False):
    goal: Value
    metric: str | None
    lengthwise: bool | None
    target: Value
    all_starts: bool | None
    tables: int | str | None
    file: Path | None

@overload
def hardest(board: Value = None, /, *, batch: Batch, **options: Unpack[_hardest_options]) -> Answers[_hardest_answer]: ...
@overload
def hardest(board: Value = None, /, *, batch: None = None, **options: Unpack[_hardest_options]) -> _hardest_answer:
    """Find the reachable board that is farthest from the goal."""

@type_check_only
class _random_answer(Answer):
    input: str
    "The board, in canonical text."
    goal: str
    metric: str
    lengthwise: bool
    "Whether pieces slide only along their length."
    board: str
    length: int
    "Of its shortest solution."
    uniform: bool
    "Whether every start that suits was as likely."
    solvable: bool

class _random_options(Shared, total=False):
    goal: Value
    metric: str | None
    lengthwise: bool | None
    target: Value
    length: Value
    unique: bool | None
    unsolvable: bool | None
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def random(board: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(board: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(board: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_random_options]) -> _random_answer:
    """Make boards of these pieces, with solutions of a chosen length."""

@type_check_only
class _verify_answer(Answer):
    input: str
    "The board, in canonical text."
    goal: str
    metric: str
    lengthwise: bool
    "Whether pieces slide only along their length."
    length: int
    "The number of moves, in the metric."

class _verify_options(Shared, total=False):
    goal: Value
    metric: str | None
    lengthwise: bool | None
    target: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(board: Value = None, moves: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(board: Value = None, moves: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Replay a solution, and name its first fault."""
