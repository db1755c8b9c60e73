# Written by python/generate.py.
"""Words that keep rules about steps, forbidden factors or a graph."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['count', 'list', 'sample', 'recurrence']

class _Count(Shared, total=False):
    alphabet: Value
    steps: Value
    forbid: Value
    graph: Value
    edges: Value
    directed: bool | None
    format: str | None
    header: bool | str | None
    repeats: str | None
    look_alikes: str | None
    columns: Value
    mod: Value
    bfile: bool | None
    device: str | None
    algorithm: str | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def count(n: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(n: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Count]) -> Answers: ...
@overload
def count(n: range, /, *, batch: Batch | None = None, compare: bool = False, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(n: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_Count]) -> Answer:
    """Count the words of a length."""

class _List(Shared, total=False):
    alphabet: Value
    steps: Value
    forbid: Value
    graph: Value
    edges: Value
    directed: bool | None
    format: str | None
    header: bool | str | None
    repeats: str | None
    look_alikes: str | None
    columns: Value
    limit: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

def list(n: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_List]) -> Listing:
    """List the words of a length, in the order of the alphabet."""

class _Sample(Shared, total=False):
    alphabet: Value
    steps: Value
    forbid: Value
    graph: Value
    edges: Value
    directed: bool | None
    format: str | None
    header: bool | str | None
    repeats: str | None
    look_alikes: str | None
    columns: Value
    seed: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def sample(n: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_Sample]) -> Answers: ...
@overload
def sample(n: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_Sample]) -> Answers: ...
@overload
def sample(n: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_Sample]) -> Answer:
    """Draw uniformly random words of a length."""

class _Recurrence(Shared, total=False):
    alphabet: Value
    steps: Value
    forbid: Value
    graph: Value
    edges: Value
    directed: bool | None
    format: str | None
    header: bool | str | None
    repeats: str | None
    look_alikes: str | None
    columns: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def recurrence(alphabet_: Value = None, /, *, batch: Batch, **options: Unpack[_Recurrence]) -> Answers: ...
@overload
def recurrence(alphabet_: Value = None, /, *, batch: None = None, **options: Unpack[_Recurrence]) -> Answer:
    """Give the coupled equations of the counts, and their proved minimal recurrence."""
