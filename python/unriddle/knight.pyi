# Written by python/generate.py.
"""Knight's tours, open and closed."""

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


@type_check_only
class _solve_answer(Answer):
    tour: builtins.list[builtins.list[int]]
    "The row and the column of each square in turn, from 1."
    closed: bool
    "Whether the last square is a move from the first."
    input: str
    "The instance, in canonical text."
    algorithm: str
    "The method, where there is a choice. It may be `auto`."
    stats: Stats
    "What the job took."

class _solve_options(Shared, total=False):
    closed: bool | None
    from_: Value
    algorithm: str | None
    seed: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(size: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(size: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(size: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_solve_options]) -> _solve_answer:
    """Find a tour, or say why there is none."""

@type_check_only
class _count_answer(Answer):
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."
    closed: bool
    "Whether the last square is a move from the first."
    directed: bool
    "Whether a tour and its reverse count as two."
    count: int
    "How many there are, or the remainder of that by `modulus`."
    modulus: int
    partial: dict[str, Any]
    "One share of a count, which `merge` reads."

class _count_options(Shared, total=False):
    closed: bool | None
    from_: Value
    bfile: bool | None
    mod: Value
    part: Value
    checkpoint: Path | None
    device: str | None
    plan: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(size: Value = None, /, *, batch: Batch, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(size: range, /, *, batch: Batch | None = None, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(size: Value = None, /, *, batch: None = None, **options: Unpack[_count_options]) -> _count_answer:
    """Count the tours; one and its reverse count once."""

@type_check_only
class _list_answer(Answer):
    tour: builtins.list[builtins.list[int]]
    "The row and the column of each square in turn, from 1."
    closed: bool
    "Whether the last square is a move from the first."
    input: str
    "The instance, in canonical text."

class _list_options(Shared, total=False):
    closed: bool | None
    from_: Value
    limit: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

def list(size: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the tours, one per line."""

@type_check_only
class _verify_answer(Answer):
    tour: builtins.list[builtins.list[int]]
    "The row and the column of each square in turn, from 1."
    closed: bool
    "Whether the last square is a move from the first."
    input: str
    "The instance, in canonical text."

class _verify_options(Shared, total=False):
    closed: bool | None
    from_: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(size: Value = None, tour: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(size: Value = None, tour: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Replay a tour, and name its first fault."""
