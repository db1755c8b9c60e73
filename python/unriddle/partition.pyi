# Written by python/generate.py.
"""Split weights into even heaps, or find the subset nearest a target."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'verify']

_PartitionSteps = TypedDict("_PartitionSteps", {"steps": "builtins.list[_PartitionStep]", "truncated": "bool"})
_PartitionStep: TypeAlias = "dict[str, Any]"

@type_check_only
class _solve_answer(Answer):
    heaps: builtins.list[builtins.list[int]]
    "The items of each heap, counted from 1. With a target: the subset, and then the rest."
    sums: builtins.list[Exact]
    "What each heap weighs. A sum of roots is cut short after 16 significant digits."
    difference: Exact
    "The heaviest heap less the lightest, or the target less the subset."
    sum: Exact
    "What the subset weighs, if there is a target."
    input: str
    "The weights, in canonical text."
    target: Exact
    optimal: bool
    "Whether it is proved that no split has a smaller difference."
    lower_bound: float
    "No split has a smaller difference than this."
    algorithm: str
    "The method, where there is a choice. It may be `auto`."
    stats: Stats
    "What the job took."
    trace: _PartitionSteps
    "Each move of a heuristic, or each better split of a search."

class _solve_options(Shared, total=False):
    heaps: int | None
    equal_sizes: bool | None
    target: Value
    sqrt: int | None
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    tables: int | str | None
    file: Path | None

@overload
def solve(*weight: Value, batch: Batch, compare: bool = False, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(*weight: Value, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(*weight: Value, batch: None = None, compare: bool = False, **options: Unpack[_solve_options]) -> _solve_answer:
    """Find the split with the least difference between its heaviest and lightest heap."""

@type_check_only
class _verify_answer(Answer):
    heaps: builtins.list[builtins.list[int]]
    "The items of each heap, counted from 1. With a target: the subset, and then the rest."
    sums: builtins.list[Exact]
    "What each heap weighs. A sum of roots is cut short after 16 significant digits."
    difference: Exact
    "The heaviest heap less the lightest, or the target less the subset."
    sum: Exact
    "What the subset weighs, if there is a target."
    input: str
    "The weights, in canonical text."
    target: Exact

class _verify_options(Shared, total=False):
    heaps: int | None
    equal_sizes: bool | None
    target: Value
    sqrt: int | None
    svg: bool | Path | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    tables: int | str | None
    file: Path | None

@overload
def verify(weights: Value = None, split: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(weights: Value = None, split: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Weigh a split, or name its first fault."""
