# Written by python/generate.py.
"""Pack polyominoes and polycubes into flat and solid boards."""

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

_PlacedPiece = TypedDict("_PlacedPiece", {"name": "str", "letter": "str", "cells": "builtins.list[builtins.list[int]]"})

@type_check_only
class _solve_answer(Answer):
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."
    packing: str
    "A letter for each cell, with `/` between rows and `|` between layers."
    pieces: builtins.list[_PlacedPiece]
    "Where each piece lies."
    dlx: str
    "The puzzle as an exact-cover problem, in Knuth's DLX format."

class _solve_options(Shared, total=False):
    pieces: Value
    one_sided: bool | None
    problem: int | None
    svg: bool | Path | None
    dlx: bool | None
    tables: int | str | None
    file: Path | None

@overload
def solve(size_or_puzzle: Value = None, /, *, batch: Batch, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(size_or_puzzle: Value = None, /, *, batch: None = None, **options: Unpack[_solve_options]) -> _solve_answer:
    """Find one packing."""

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
    reason: str
    "Why there is no solution, or the first fault of a claimed one."
    dlx: str
    "The puzzle as an exact-cover problem, in Knuth's DLX format."

class _count_options(Shared, total=False):
    pieces: Value
    one_sided: bool | None
    problem: int | None
    distinct: bool | None
    dlx: bool | None
    mod: Value
    part: Value
    checkpoint: Path | None
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(size_or_puzzle: Value = None, /, *, batch: Batch, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(size_or_puzzle: Value = None, /, *, batch: None = None, **options: Unpack[_count_options]) -> _count_answer:
    """Count the packings."""

@type_check_only
class _list_answer(Answer):
    packing: str
    "A letter for each cell, with `/` between rows and `|` between layers."
    pieces: builtins.list[_PlacedPiece]
    "Where each piece lies."

class _list_options(Shared, total=False):
    pieces: Value
    one_sided: bool | None
    problem: int | None
    distinct: bool | None
    limit: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

def list(size_or_puzzle: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the packings, as they are found."""

@type_check_only
class _verify_answer(Answer):
    packing: str
    "A letter for each cell, with `/` between rows and `|` between layers."
    pieces: builtins.list[_PlacedPiece]
    "Where each piece lies."
    input: str
    "The instance, in canonical text."

class _verify_options(Shared, total=False):
    pieces: Value
    one_sided: bool | None
    problem: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(size_or_puzzle: Value = None, packing: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(size_or_puzzle: Value = None, packing: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Check a packing, and name its first fault."""
