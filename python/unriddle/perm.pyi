# Written by python/generate.py.
"""Permutations, combinations and permutation groups."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['cycles', 'compose', 'inverse', 'power', 'order', 'contains', 'orbits', 'stabiliser', 'random', 'list', 'count', 'next', 'rank', 'unrank', 'josephus', 'golden', 'cycle_count', 'boxes']

class _Cycles(Shared, total=False):
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def cycles(permutation: Value = None, /, *, batch: Batch, **options: Unpack[_Cycles]) -> Answers: ...
@overload
def cycles(permutation: Value = None, /, *, batch: None = None, **options: Unpack[_Cycles]) -> Answer:
    """Give a permutation's cycles, order, parity and inversions."""

class _Compose(Shared, total=False):
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def compose(*permutation: Value, batch: Batch, **options: Unpack[_Compose]) -> Answers: ...
@overload
def compose(*permutation: Value, batch: None = None, **options: Unpack[_Compose]) -> Answer:
    """Do permutations one after another, from the left."""

class _Inverse(Shared, total=False):
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def inverse(permutation: Value = None, /, *, batch: Batch, **options: Unpack[_Inverse]) -> Answers: ...
@overload
def inverse(permutation: Value = None, /, *, batch: None = None, **options: Unpack[_Inverse]) -> Answer:
    """Undo a permutation."""

class _Power(Shared, total=False):
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def power(permutation: Value = None, exponent: Value = None, /, *, batch: Batch, **options: Unpack[_Power]) -> Answers: ...
@overload
def power(permutation: Value = None, exponent: Value = None, /, *, batch: None = None, **options: Unpack[_Power]) -> Answer:
    """Repeat a permutation any number of times."""

class _Order(Shared, total=False):
    tables: int | str | None
    file: Path | None

@overload
def order(*generator: Value, batch: Batch, **options: Unpack[_Order]) -> Answers: ...
@overload
def order(*generator: Value, batch: None = None, **options: Unpack[_Order]) -> Answer:
    """Count the elements of the group that permutations generate."""

class _Contains(Shared, total=False):
    element: Value
    tables: int | str | None
    file: Path | None

@overload
def contains(*generator: Value, batch: Batch, **options: Unpack[_Contains]) -> Answers: ...
@overload
def contains(*generator: Value, batch: None = None, **options: Unpack[_Contains]) -> Answer:
    """Tell whether the group holds a permutation."""

class _Orbits(Shared, total=False):
    tables: int | str | None
    file: Path | None

@overload
def orbits(*generator: Value, batch: Batch, **options: Unpack[_Orbits]) -> Answers: ...
@overload
def orbits(*generator: Value, batch: None = None, **options: Unpack[_Orbits]) -> Answer:
    """Tell which points the group can take to which."""

class _Stabiliser(Shared, total=False):
    points: Value
    tables: int | str | None
    file: Path | None

@overload
def stabiliser(*generator: Value, batch: Batch, **options: Unpack[_Stabiliser]) -> Answers: ...
@overload
def stabiliser(*generator: Value, batch: None = None, **options: Unpack[_Stabiliser]) -> Answer:
    """Find the subgroup that fixes some points."""

class _Random(Shared, total=False):
    choose: Value
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def random(*n_or_generator: Value, batch: Batch, count: int | None = None, **options: Unpack[_Random]) -> Answers: ...
@overload
def random(*n_or_generator: Value, batch: Batch | None = None, count: int, **options: Unpack[_Random]) -> Answers: ...
@overload
def random(*n_or_generator: Value, batch: None = None, count: None = None, **options: Unpack[_Random]) -> Answer:
    """Draw uniformly random permutations, combinations, or elements of a group."""

class _List(Shared, total=False):
    choose: Value
    algorithm: str | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(n: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_List]) -> Listing:
    """List the permutations or combinations of some points."""

class _Count(Shared, total=False):
    choose: Value
    mod: Value
    bfile: bool | None
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(n: Value = None, /, *, batch: Batch, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(n: range, /, *, batch: Batch | None = None, **options: Unpack[_Count]) -> Answers: ...
@overload
def count(n: Value = None, /, *, batch: None = None, **options: Unpack[_Count]) -> Answer:
    """Count the permutations or combinations of some points."""

class _Next(Shared, total=False):
    of: Value
    tables: int | str | None
    file: Path | None

@overload
def next(permutation: Value = None, /, *, batch: Batch, **options: Unpack[_Next]) -> Answers: ...
@overload
def next(permutation: Value = None, /, *, batch: None = None, **options: Unpack[_Next]) -> Answer:
    """Give the next permutation or combination in dictionary order."""

class _Rank(Shared, total=False):
    of: Value
    zero_based: bool | None
    tables: int | str | None
    file: Path | None

@overload
def rank(permutation: Value = None, /, *, batch: Batch, **options: Unpack[_Rank]) -> Answers: ...
@overload
def rank(permutation: Value = None, /, *, batch: None = None, **options: Unpack[_Rank]) -> Answer:
    """Give the place of a permutation or combination in dictionary order, from 1."""

class _Unrank(Shared, total=False):
    choose: Value
    zero_based: bool | None
    tables: int | str | None
    file: Path | None

@overload
def unrank(n: Value = None, rank: Value = None, /, *, batch: Batch, **options: Unpack[_Unrank]) -> Answers: ...
@overload
def unrank(n: Value = None, rank: Value = None, /, *, batch: None = None, **options: Unpack[_Unrank]) -> Answer:
    """Give the permutation or combination that has a rank."""

class _Josephus(Shared, total=False):
    nth: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def josephus(n: Value = None, step: Value = None, /, *, batch: Batch, **options: Unpack[_Josephus]) -> Answers: ...
@overload
def josephus(n: Value = None, step: Value = None, /, *, batch: None = None, **options: Unpack[_Josephus]) -> Answer:
    """Give the order in which people leave a circle, as every STEP-th goes out."""

class _Golden(Shared, total=False):
    multiplier: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def golden(n: Value = None, /, *, batch: Batch, **options: Unpack[_Golden]) -> Answers: ...
@overload
def golden(n: Value = None, /, *, batch: None = None, **options: Unpack[_Golden]) -> Answer:
    """Sort 1 to N by the fractional parts of their multiples, and give the three gaps."""

class _CycleCount(Shared, total=False):
    trials: int | None
    seed: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def cycle_count(n: Value = None, /, *, batch: Batch, **options: Unpack[_CycleCount]) -> Answers: ...
@overload
def cycle_count(n: Value = None, /, *, batch: None = None, **options: Unpack[_CycleCount]) -> Answer:
    """Give the number of cycles of a random permutation, exact and simulated."""

class _Boxes(Shared, total=False):
    trials: int | None
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def boxes(n: Value = None, k: Value = None, /, *, batch: Batch, **options: Unpack[_Boxes]) -> Answers: ...
@overload
def boxes(n: Value = None, k: Value = None, /, *, batch: None = None, **options: Unpack[_Boxes]) -> Answer:
    """Give the chance that the keys in K broken boxes open all N, exact and simulated."""
