# Written by python/generate.py.
"""The classic algorithms, to run, count and see."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['sort', 'select', 'search', 'guess', 'celebrity', 'gray', 'beatty', 'ricochet']

class _Sort(Shared, total=False):
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    size: int | None
    data: str | None
    seed: int | None
    limit: int | None
    tables: int | str | None
    file: Path | None

@overload
def sort(*value: Value, batch: Batch, compare: bool = False, **options: Unpack[_Sort]) -> Answers: ...
@overload
def sort(*value: Value, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Sort]) -> Answers: ...
@overload
def sort(*value: Value, batch: None = None, compare: bool = False, **options: Unpack[_Sort]) -> Answer:
    """Sort numbers, count the work, and race the methods."""

class _Select(Shared, total=False):
    k: int | None
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    size: int | None
    data: str | None
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def select(*value: Value, batch: Batch, compare: bool = False, **options: Unpack[_Select]) -> Answers: ...
@overload
def select(*value: Value, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Select]) -> Answers: ...
@overload
def select(*value: Value, batch: None = None, compare: bool = False, **options: Unpack[_Select]) -> Answer:
    """Find the k-th smallest number, in linear time."""

class _Search(Shared, total=False):
    target: Value
    peak: bool | None
    runs: bool | None
    minimum: Value
    maximum: Value
    between: Value
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    size: int | None
    data: str | None
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def search(*value: Value, batch: Batch, compare: bool = False, **options: Unpack[_Search]) -> Answers: ...
@overload
def search(*value: Value, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_Search]) -> Answers: ...
@overload
def search(*value: Value, batch: None = None, compare: bool = False, **options: Unpack[_Search]) -> Answer:
    """Binary and golden-section search, the peak of a list, and its longest runs."""

class _Guess(Shared, total=False):
    secret: int | None
    algorithm: str | None
    seed: int | None
    trace: bool | None
    svg: bool | Path | None
    play: bool | None
    reverse: bool | None
    moves: Value
    hint: bool | None
    tables: int | str | None
    file: Path | None

@overload
def guess(n: Value = None, /, *, batch: Batch, **options: Unpack[_Guess]) -> Answers: ...
@overload
def guess(n: range, /, *, batch: Batch | None = None, **options: Unpack[_Guess]) -> Answers: ...
@overload
def guess(n: Value = None, /, *, batch: None = None, **options: Unpack[_Guess]) -> Answer:
    """Analyse or play the game of finding a number by yes-or-no questions."""

class _Celebrity(Shared, total=False):
    size: int | None
    seed: int | None
    trace: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def celebrity(matrix: Value = None, /, *, batch: Batch, **options: Unpack[_Celebrity]) -> Answers: ...
@overload
def celebrity(matrix: Value = None, /, *, batch: None = None, **options: Unpack[_Celebrity]) -> Answer:
    """Find the one whom everybody knows and who knows nobody, in few questions."""

class _Gray(Shared, total=False):
    encode: bool | None
    decode: bool | None
    ruler: bool | None
    subsets: bool | None
    bits: int | None
    limit: int | None
    trace: bool | None
    svg: bool | Path | None
    view: str | None
    tables: int | str | None
    file: Path | None

@overload
def gray(input: Value = None, /, *, batch: Batch, **options: Unpack[_Gray]) -> Answers: ...
@overload
def gray(input: Value = None, /, *, batch: None = None, **options: Unpack[_Gray]) -> Value:
    """List, encode, decode or draw the reflected Gray code."""

class _Beatty(Shared, total=False):
    index: Value
    count: int | None
    steps: int | None
    bfile: bool | None
    trace: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def beatty(number_or_rules: Value = None, /, *, batch: Batch, **options: Unpack[_Beatty]) -> Answers: ...
@overload
def beatty(number_or_rules: Value = None, /, *, batch: None = None, **options: Unpack[_Beatty]) -> Answer:
    """Give a Beatty sequence and its complement, or the word of a substitution."""

class _Ricochet(Shared, total=False):
    slit: Value
    angle: Value
    trace: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def ricochet(shot: Value = None, /, *, batch: Batch, **options: Unpack[_Ricochet]) -> Answers: ...
@overload
def ricochet(shot: Value = None, /, *, batch: None = None, **options: Unpack[_Ricochet]) -> Answer:
    """Find how far a pellet travels in a square box before it leaves by its slit."""
