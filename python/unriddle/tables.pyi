# Written by python/generate.py.
"""Look after the cached lookup tables."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['list', 'build', 'verify', 'clear']

class _List(Shared, total=False):
    tables: int | str | None

def list(**options: Unpack[_List]) -> Answer:
    """Show the cache's folder, its limit and its tables."""

class _Build(Shared, total=False):
    goal: Value
    optimal: bool | None
    metric: str | None
    tables: int | str | None
    file: Path | None

@overload
def build(family: Value = None, size: Value = None, /, *, batch: Batch, **options: Unpack[_Build]) -> Answers: ...
@overload
def build(family: Value = None, size: Value = None, /, *, batch: None = None, **options: Unpack[_Build]) -> Answer:
    """Build the tables for a size of puzzle ahead of time."""

class _Verify(Shared, total=False):
    tables: int | str | None

def verify(**options: Unpack[_Verify]) -> Answer:
    """Check every byte of every cached table."""

class _Clear(Shared, total=False):
    tables: int | str | None

def clear(**options: Unpack[_Clear]) -> Answer:
    """Remove the cached tables, and no other file."""
