# Written by python/generate.py.
"""Magic squares: construct, complete and count them."""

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
    square: builtins.list[builtins.list[int]]
    "The rows, from the top."
    sum: int
    "Of each row, column and diagonal."
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."

class _solve_options(Shared, total=False):
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(order_or_square: Value = None, /, *, batch: Batch, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(order_or_square: Value = None, /, *, batch: None = None, **options: Unpack[_solve_options]) -> _solve_answer:
    """Construct a magic square, or complete a partly filled one."""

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

class _count_options(Shared, total=False):
    distinct: bool | None
    bfile: bool | None
    algorithm: str | None
    svg: bool | Path | None
    mod: Value
    part: Value
    checkpoint: Path | None
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(order_or_square: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(order_or_square: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(order_or_square: range, /, *, batch: Batch | None = None, compare: bool = False, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(order_or_square: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_count_options]) -> _count_answer:
    """Count the magic squares of an order, or the completions of a square."""

@type_check_only
class _list_answer(Answer):
    square: builtins.list[builtins.list[int]]
    "The rows, from the top."
    sum: int
    "Of each row, column and diagonal."
    input: str
    "The instance, in canonical text."

class _list_options(Shared, total=False):
    distinct: bool | None
    limit: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

def list(order_or_square: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the magic squares of an order, or the completions of a square."""

@type_check_only
class _verify_answer(Answer):
    sum: int
    "Of each row, column and diagonal."
    input: str
    "The instance, in canonical text."

class _verify_options(Shared, total=False):
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(square: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(square: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Check a square, and name its first fault."""
