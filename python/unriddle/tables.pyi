# Written by python/generate.py.
"""Look after the cached lookup tables."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['list', 'build', 'verify', 'clear']

_TableFile = TypedDict("_TableFile", {"name": "str", "bytes": "int"})

@type_check_only
class _list_answer(Answer):
    folder: str | None
    "The cache's folder."
    tables: builtins.list[_TableFile]
    limit_bytes: int
    "The most that the cache holds."

class _list_options(Shared, total=False):
    tables: int | str | None

def list(**options: Unpack[_list_options]) -> _list_answer:
    """Show the cache's folder, its limit and its tables."""

@type_check_only
class _build_answer(Answer):
    folder: str | None
    "The cache's folder."
    tables: builtins.list[_TableFile]

class _build_options(Shared, total=False):
    goal: Value
    optimal: bool | None
    metric: str | None
    tables: int | str | None
    file: Path | None

@overload
def build(family: Value = None, size: Value = None, /, *, batch: Batch, **options: Unpack[_build_options]) -> Answers[_build_answer]: ...
@overload
def build(family: Value = None, size: Value = None, /, *, batch: None = None, **options: Unpack[_build_options]) -> _build_answer:
    """Build the tables for a size of puzzle ahead of time."""

@type_check_only
class _verify_answer(Answer):
    folder: str | None
    "The cache's folder."
    tables: builtins.list[_TableFile]

class _verify_options(Shared, total=False):
    tables: int | str | None

def verify(**options: Unpack[_verify_options]) -> _verify_answer:
    """Check every byte of every cached table."""

@type_check_only
class _clear_answer(Answer):
    folder: str | None
    "The cache's folder."
    tables: builtins.list[_TableFile]

class _clear_options(Shared, total=False):
    tables: int | str | None

def clear(**options: Unpack[_clear_options]) -> _clear_answer:
    """Remove the cached tables, and no other file."""
