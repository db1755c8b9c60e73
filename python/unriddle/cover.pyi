# Written by python/generate.py.
"""Exact cover, with secondary items and colours."""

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
    options: Any
    numbers: builtins.list[int]
    "The places of those options in the problem, from 1."
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."
    algorithm: str
    "The method, where there is a choice. It may be `auto`."

class _solve_options(Shared, total=False):
    algorithm: str | None
    svg: bool | Path | None
    format: str | None
    header: bool | str | None
    tables: int | str | None
    primary: Value
    secondary: Value
    file: Path | None

@overload
def solve(puzzle: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(puzzle: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(puzzle: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_solve_options]) -> _solve_answer:
    """Find one exact cover."""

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
    algorithm: str
    "The method, where there is a choice. It may be `auto`."

class _count_options(Shared, total=False):
    algorithm: str | None
    svg: bool | Path | None
    format: str | None
    header: bool | str | None
    mod: Value
    part: Value
    checkpoint: Path | None
    device: str | None
    tables: int | str | None
    primary: Value
    secondary: Value
    file: Path | None

@overload
def count(puzzle: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(puzzle: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(puzzle: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_count_options]) -> _count_answer:
    """Count the exact covers."""

@type_check_only
class _list_answer(Answer):
    options: Any
    numbers: builtins.list[int]
    "The places of those options in the problem, from 1."

class _list_options(Shared, total=False):
    limit: int | None
    algorithm: str | None
    format: str | None
    header: bool | str | None
    tables: int | str | None
    primary: Value
    secondary: Value
    file: Path | None

def list(puzzle: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the exact covers, as they are found."""

@type_check_only
class _verify_answer(Answer):
    options: Any
    numbers: builtins.list[int]
    "The places of those options in the problem, from 1."
    input: str
    "The instance, in canonical text."

class _verify_options(Shared, total=False):
    format: str | None
    header: bool | str | None
    tables: int | str | None
    primary: Value
    secondary: Value
    file: Path | None

@overload
def verify(puzzle: Value = None, options_: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(puzzle: Value = None, options_: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Check a cover, and name its first fault."""
