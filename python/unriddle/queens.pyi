# Written by python/generate.py.
"""N queens on an NxN board, no two of which attack each other."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'verify']

_QueenSteps = TypedDict("_QueenSteps", {"steps": "builtins.list[_QueenStep]", "truncated": "bool"})
_QueenStep = TypedDict("_QueenStep", {"row": "int", "col": "int", "outcome": "str"})

@type_check_only
class _solve_answer(Answer):
    rows: builtins.list[int]
    "The row of the queen in each column, from 1."
    input: str
    "The instance, in canonical text."
    algorithm: str
    "The method, where there is a choice. It may be `auto`."
    stats: Stats
    "What the job took."
    trace: _QueenSteps
    "The first steps of the search."

class _solve_options(Shared, total=False):
    given: Value
    blocked: Value
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    tree: bool | None
    tables: int | str | None
    file: Path | None

@overload
def solve(size_or_puzzle: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(size_or_puzzle: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(size_or_puzzle: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_solve_options]) -> _solve_answer:
    """Place the queens, or complete a board."""

@type_check_only
class _count_answer(Answer):
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."
    distinct: bool
    "Whether solutions that differ by a rotation or a reflection count as one."
    algorithm: str
    "The method, where there is a choice. It may be `auto`."
    count: int
    "How many there are, or the remainder of that by `modulus`."
    modulus: int
    partial: dict[str, Any]
    "One share of a count, which `merge` reads."
    trace: _QueenSteps
    "The first steps of the search."

class _count_options(Shared, total=False):
    given: Value
    blocked: Value
    distinct: bool | None
    bfile: bool | None
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    mod: Value
    part: Value
    checkpoint: Path | None
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(size_or_puzzle: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(size_or_puzzle: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(size_or_puzzle: range, /, *, batch: Batch | None = None, compare: bool = False, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(size_or_puzzle: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_count_options]) -> _count_answer:
    """Count the solutions exactly."""

@type_check_only
class _list_answer(Answer):
    rows: builtins.list[int]
    "The row of the queen in each column, from 1."
    input: str
    "The instance, in canonical text."

class _list_options(Shared, total=False):
    given: Value
    blocked: Value
    distinct: bool | None
    limit: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

def list(size_or_puzzle: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the solutions, as they are found."""

@type_check_only
class _verify_answer(Answer):
    rows: builtins.list[int]
    "The row of the queen in each column, from 1."
    input: str
    "The instance, in canonical text."

class _verify_options(Shared, total=False):
    given: Value
    blocked: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(size_or_puzzle: Value = None, rows: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(size_or_puzzle: Value = None, rows: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Check a solution, and name its first fault."""
