# Written by python/generate.py.
"""Simple paths and cycles, on grids and in any graph."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['count', 'list', 'sample', 'best', 'verify', 'recurrence']

class _Count(Shared, total=False):
    from_: Value
    to: Value
    all_pairs: bool | None
    cycles: bool | None
    hamiltonian: bool | None
    directed: bool | None
    max_length: int | None
    format: str | None
    header: bool | str | None
    repeats: str | None
    look_alikes: str | None
    columns: Value
    weight: Value
    default_weight: Value
    decimal: str | None
    by_length: bool | None
    mod: Value
    bfile: bool | None
    part: Value
    checkpoint: Path | None
    device: str | None
    algorithm: str | None
    transpositions: bool | None
    tables: int | str | None
    file: Path | None

@overload
def count(graph: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(graph: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Count]) -> Answers: ...
@overload
def count(graph: range, /, *, batch: Batch | None = None, compare: bool = False, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(graph: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_Count]) -> Answer:
    """Count the paths or cycles exactly."""

class _List(Shared, total=False):
    from_: Value
    to: Value
    all_pairs: bool | None
    cycles: bool | None
    hamiltonian: bool | None
    directed: bool | None
    max_length: int | None
    format: str | None
    header: bool | str | None
    repeats: str | None
    look_alikes: str | None
    columns: Value
    weight: Value
    default_weight: Value
    decimal: str | None
    limit: int | None
    algorithm: str | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

def list(graph: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_List]) -> Listing:
    """List the paths or cycles, as they are found."""

class _Sample(Shared, total=False):
    from_: Value
    to: Value
    all_pairs: bool | None
    cycles: bool | None
    hamiltonian: bool | None
    directed: bool | None
    max_length: int | None
    format: str | None
    header: bool | str | None
    repeats: str | None
    look_alikes: str | None
    columns: Value
    weight: Value
    default_weight: Value
    decimal: str | None
    seed: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def sample(graph: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_Sample]) -> Answers: ...
@overload
def sample(graph: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_Sample]) -> Answers: ...
@overload
def sample(graph: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_Sample]) -> Answer:
    """Pick paths or cycles uniformly at random."""

class _Best(Shared, total=False):
    from_: Value
    to: Value
    all_pairs: bool | None
    cycles: bool | None
    hamiltonian: bool | None
    directed: bool | None
    max_length: int | None
    format: str | None
    header: bool | str | None
    repeats: str | None
    look_alikes: str | None
    columns: Value
    weight: Value
    default_weight: Value
    decimal: str | None
    heaviest: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def best(graph: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_Best]) -> Answers: ...
@overload
def best(graph: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_Best]) -> Answers: ...
@overload
def best(graph: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_Best]) -> Answer:
    """Find the lightest or heaviest paths or cycles."""

class _Verify(Shared, total=False):
    from_: Value
    to: Value
    all_pairs: bool | None
    cycles: bool | None
    hamiltonian: bool | None
    directed: bool | None
    max_length: int | None
    format: str | None
    header: bool | str | None
    repeats: str | None
    look_alikes: str | None
    columns: Value
    weight: Value
    default_weight: Value
    decimal: str | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(graph: Value = None, path: Value = None, /, *, batch: Batch, **options: Unpack[_Verify]) -> Answers: ...
@overload
def verify(graph: Value = None, path: Value = None, /, *, batch: None = None, **options: Unpack[_Verify]) -> Answer:
    """Check a path or cycle, and name its first fault."""

class _Recurrence(Shared, total=False):
    tables: int | str | None
    file: Path | None

@overload
def recurrence(rows: Value = None, /, *, batch: Batch, **options: Unpack[_Recurrence]) -> Answers: ...
@overload
def recurrence(rows: Value = None, /, *, batch: None = None, **options: Unpack[_Recurrence]) -> Answer:
    """Give the minimal recurrence for corner-to-corner paths on a strip."""
