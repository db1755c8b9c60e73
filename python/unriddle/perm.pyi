# Written by python/generate.py.
"""Permutations, combinations and permutation groups."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['cycles', 'compose', 'inverse', 'power', 'order', 'contains', 'orbits', 'stabiliser', 'random', 'list', 'count', 'next', 'rank', 'unrank', 'josephus', 'golden', 'cycle_count', 'boxes']

_Gap = TypedDict("_Gap", {"step": "int", "times": "int", "length": "float"})

@type_check_only
class _cycles_answer(Answer):
    permutation: builtins.list[int]
    "Where each point goes."
    cycles: builtins.list[builtins.list[int]]
    "Without the fixed points."
    input: str
    "The permutations that were given, in canonical text."
    first_point: int
    "1, or 0 if the question counts its points from 0."
    fixed: builtins.list[int]
    "The points that stay."
    order: int
    parity: str
    "`even` or `odd`."
    inversions: int

class _cycles_options(Shared, total=False):
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def cycles(permutation: Value = None, /, *, batch: Batch, **options: Unpack[_cycles_options]) -> Answers[_cycles_answer]: ...
@overload
def cycles(permutation: Value = None, /, *, batch: None = None, **options: Unpack[_cycles_options]) -> _cycles_answer:
    """Give a permutation's cycles, order, parity and inversions."""

@type_check_only
class _compose_answer(Answer):
    permutation: builtins.list[int]
    "Where each point goes."
    cycles: builtins.list[builtins.list[int]]
    "Without the fixed points."
    input: str
    "The permutations that were given, in canonical text."
    first_point: int
    "1, or 0 if the question counts its points from 0."

class _compose_options(Shared, total=False):
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def compose(*permutation: Value, batch: Batch, **options: Unpack[_compose_options]) -> Answers[_compose_answer]: ...
@overload
def compose(*permutation: Value, batch: None = None, **options: Unpack[_compose_options]) -> _compose_answer:
    """Do permutations one after another, from the left."""

@type_check_only
class _inverse_answer(Answer):
    permutation: builtins.list[int]
    "Where each point goes."
    cycles: builtins.list[builtins.list[int]]
    "Without the fixed points."
    input: str
    "The permutations that were given, in canonical text."
    first_point: int
    "1, or 0 if the question counts its points from 0."

class _inverse_options(Shared, total=False):
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def inverse(permutation: Value = None, /, *, batch: Batch, **options: Unpack[_inverse_options]) -> Answers[_inverse_answer]: ...
@overload
def inverse(permutation: Value = None, /, *, batch: None = None, **options: Unpack[_inverse_options]) -> _inverse_answer:
    """Undo a permutation."""

@type_check_only
class _power_answer(Answer):
    permutation: builtins.list[int]
    "Where each point goes."
    cycles: builtins.list[builtins.list[int]]
    "Without the fixed points."
    input: str
    "The permutations that were given, in canonical text."
    first_point: int
    "1, or 0 if the question counts its points from 0."

class _power_options(Shared, total=False):
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def power(permutation: Value = None, exponent: Value = None, /, *, batch: Batch, **options: Unpack[_power_options]) -> Answers[_power_answer]: ...
@overload
def power(permutation: Value = None, exponent: Value = None, /, *, batch: None = None, **options: Unpack[_power_options]) -> _power_answer:
    """Repeat a permutation any number of times."""

@type_check_only
class _order_answer(Answer):
    order: int
    "The number of the group's elements."
    input: str
    "The permutations that were given, in canonical text."
    first_point: int
    "1, or 0 if the question counts its points from 0."

class _order_options(Shared, total=False):
    tables: int | str | None
    file: Path | None

@overload
def order(*generator: Value, batch: Batch, **options: Unpack[_order_options]) -> Answers[_order_answer]: ...
@overload
def order(*generator: Value, batch: None = None, **options: Unpack[_order_options]) -> _order_answer:
    """Count the elements of the group that permutations generate."""

@type_check_only
class _contains_answer(Answer):
    element: str
    "In cycles."
    member: bool
    input: str
    "The permutations that were given, in canonical text."
    first_point: int
    "1, or 0 if the question counts its points from 0."

class _contains_options(Shared, total=False):
    element: Value
    tables: int | str | None
    file: Path | None

@overload
def contains(*generator: Value, batch: Batch, **options: Unpack[_contains_options]) -> Answers[_contains_answer]: ...
@overload
def contains(*generator: Value, batch: None = None, **options: Unpack[_contains_options]) -> _contains_answer:
    """Tell whether the group holds a permutation."""

@type_check_only
class _orbits_answer(Answer):
    orbits: builtins.list[builtins.list[int]]
    input: str
    "The permutations that were given, in canonical text."
    first_point: int
    "1, or 0 if the question counts its points from 0."

class _orbits_options(Shared, total=False):
    tables: int | str | None
    file: Path | None

@overload
def orbits(*generator: Value, batch: Batch, **options: Unpack[_orbits_options]) -> Answers[_orbits_answer]: ...
@overload
def orbits(*generator: Value, batch: None = None, **options: Unpack[_orbits_options]) -> _orbits_answer:
    """Tell which points the group can take to which."""

@type_check_only
class _stabiliser_answer(Answer):
    order: int
    "The number of the group's elements."
    generators: builtins.list[str]
    "Permutations that generate the subgroup, in cycles."
    points: builtins.list[int]
    "The points that it fixes."
    input: str
    "The permutations that were given, in canonical text."
    first_point: int
    "1, or 0 if the question counts its points from 0."

class _stabiliser_options(Shared, total=False):
    points: Value
    tables: int | str | None
    file: Path | None

@overload
def stabiliser(*generator: Value, batch: Batch, **options: Unpack[_stabiliser_options]) -> Answers[_stabiliser_answer]: ...
@overload
def stabiliser(*generator: Value, batch: None = None, **options: Unpack[_stabiliser_options]) -> _stabiliser_answer:
    """Find the subgroup that fixes some points."""

@type_check_only
class _random_answer(Answer):
    permutation: builtins.list[int]
    "Where each point goes."
    combination: builtins.list[int]
    "The chosen points, rising."
    cycles: builtins.list[builtins.list[int]]
    "Without the fixed points."
    input: str
    "The permutations that were given, in canonical text."
    first_point: int
    "1, or 0 if the question counts its points from 0."

class _random_options(Shared, total=False):
    choose: Value
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def random(*n_or_generator: Value, batch: Batch, count: int | None = None, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(*n_or_generator: Value, batch: Batch | None = None, count: int, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(*n_or_generator: Value, batch: None = None, count: None = None, **options: Unpack[_random_options]) -> _random_answer:
    """Draw uniformly random permutations, combinations, or elements of a group."""

@type_check_only
class _list_answer(Answer):
    permutation: builtins.list[int]
    "Where each point goes."
    combination: builtins.list[int]
    "The chosen points, rising."

class _list_options(Shared, total=False):
    choose: Value
    algorithm: str | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(n: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the permutations or combinations of some points."""

@type_check_only
class _count_answer(Answer):
    count: int
    "How many there are, or the remainder of that by `modulus`."
    modulus: int
    input: str
    "The instance, in canonical text."

class _count_options(Shared, total=False):
    choose: Value
    bfile: bool | None
    mod: Value
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(n: Value = None, /, *, batch: Batch, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(n: range, /, *, batch: Batch | None = None, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(n: Value = None, /, *, batch: None = None, **options: Unpack[_count_options]) -> _count_answer:
    """Count the permutations or combinations of some points."""

@type_check_only
class _next_answer(Answer):
    input: str
    "The instance, in canonical text."
    permutation: builtins.list[int]
    "Where each point goes."
    combination: builtins.list[int]
    "The chosen points, rising."

class _next_options(Shared, total=False):
    of: Value
    tables: int | str | None
    file: Path | None

@overload
def next(permutation: Value = None, /, *, batch: Batch, **options: Unpack[_next_options]) -> Answers[_next_answer]: ...
@overload
def next(permutation: Value = None, /, *, batch: None = None, **options: Unpack[_next_options]) -> _next_answer:
    """Give the next permutation or combination in dictionary order."""

@type_check_only
class _rank_answer(Answer):
    rank: int
    "The place in dictionary order, unless that was given."
    first_rank: int
    "The rank of the first: 1 or 0."
    input: str
    "The instance, in canonical text."

class _rank_options(Shared, total=False):
    of: Value
    zero_based: bool | None
    tables: int | str | None
    file: Path | None

@overload
def rank(permutation: Value = None, /, *, batch: Batch, **options: Unpack[_rank_options]) -> Answers[_rank_answer]: ...
@overload
def rank(permutation: Value = None, /, *, batch: None = None, **options: Unpack[_rank_options]) -> _rank_answer:
    """Give the place of a permutation or combination in dictionary order, from 1."""

@type_check_only
class _unrank_answer(Answer):
    rank: int
    "The place in dictionary order, unless that was given."
    first_rank: int
    "The rank of the first: 1 or 0."
    input: str
    "The instance, in canonical text."
    permutation: builtins.list[int]
    "Where each point goes."
    combination: builtins.list[int]
    "The chosen points, rising."

class _unrank_options(Shared, total=False):
    choose: Value
    zero_based: bool | None
    tables: int | str | None
    file: Path | None

@overload
def unrank(n: Value = None, rank: Value = None, /, *, batch: Batch, **options: Unpack[_unrank_options]) -> Answers[_unrank_answer]: ...
@overload
def unrank(n: Value = None, rank: Value = None, /, *, batch: None = None, **options: Unpack[_unrank_options]) -> _unrank_answer:
    """Give the permutation or combination that has a rank."""

@type_check_only
class _josephus_answer(Answer):
    input: str
    "The instance, in canonical text."
    permutation: builtins.list[int]
    "Where each point goes."
    survivor: int
    "The last to go out."
    person: int
    nth: int
    "The turn at which that person goes out."

class _josephus_options(Shared, total=False):
    nth: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def josephus(n: Value = None, step: Value = None, /, *, batch: Batch, **options: Unpack[_josephus_options]) -> Answers[_josephus_answer]: ...
@overload
def josephus(n: Value = None, step: Value = None, /, *, batch: None = None, **options: Unpack[_josephus_options]) -> _josephus_answer:
    """Give the order in which people leave a circle, as every STEP-th goes out."""

@type_check_only
class _golden_answer(Answer):
    permutation: builtins.list[int]
    "Where each point goes."
    gaps: builtins.list[int]
    "The sizes of the steps, each once."
    steps: builtins.list[_Gap]
    "The ways in which neighbours in the order differ: three at most, by rising size."
    multiplier: str
    input: str
    "The instance, in canonical text."

class _golden_options(Shared, total=False):
    multiplier: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def golden(n: Value = None, /, *, batch: Batch, **options: Unpack[_golden_options]) -> Answers[_golden_answer]: ...
@overload
def golden(n: Value = None, /, *, batch: None = None, **options: Unpack[_golden_options]) -> _golden_answer:
    """Sort 1 to N by the fractional parts of their multiples, and give the three gaps."""

@type_check_only
class _cycle_count_answer(Answer):
    exact: Exact
    "In lowest terms. The mean number of cycles of over 100,000 points has none."
    mean: float
    "The same value, rounded."
    variance: float
    "The true variance of one trial."
    trials: int
    "How many permutations were drawn."
    counts: builtins.list[int]
    "How many permutations have 0, 1, 2, \u2026 cycles, for up to 1,000 points."
    observed: builtins.list[int]
    "How many of the trials had."
    input: str
    "The instance, in canonical text."
    simulated: float
    "The mean of the trials."
    standard_error: float
    seed: int

class _cycle_count_options(Shared, total=False):
    trials: int | None
    seed: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def cycle_count(n: Value = None, /, *, batch: Batch, **options: Unpack[_cycle_count_options]) -> Answers[_cycle_count_answer]: ...
@overload
def cycle_count(n: Value = None, /, *, batch: None = None, **options: Unpack[_cycle_count_options]) -> _cycle_count_answer:
    """Give the number of cycles of a random permutation, exact and simulated."""

@type_check_only
class _boxes_answer(Answer):
    exact: Exact
    "In lowest terms. The mean number of cycles of over 100,000 points has none."
    mean: float
    "The same value, rounded."
    variance: float
    "The true variance of one trial."
    trials: int
    "How many permutations were drawn."
    input: str
    "The instance, in canonical text."
    simulated: float
    "The mean of the trials."
    standard_error: float
    seed: int

class _boxes_options(Shared, total=False):
    trials: int | None
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def boxes(n: Value = None, k: Value = None, /, *, batch: Batch, **options: Unpack[_boxes_options]) -> Answers[_boxes_answer]: ...
@overload
def boxes(n: Value = None, k: Value = None, /, *, batch: None = None, **options: Unpack[_boxes_options]) -> _boxes_answer:
    """Give the chance that the keys in K broken boxes open all N, exact and simulated."""
