# Written by python/generate.py.
"""Spanning trees, forests, matchings, partitions and reliability, in any graph."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['count', 'list', 'sample', 'best', 'verify', 'reliability', 'recurrence']


@type_check_only
class _count_answer(Answer):
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."
    algorithm: str
    "The method, where there is a choice. It may be `auto`."
    count: int
    "How many there are, or the remainder of that by `modulus`."
    modulus: int
    partial: dict[str, Any]
    "One share of a count, which `merge` reads."
    lengths: builtins.list[int]
    "The count for each number of edges, from 0."

class _count_options(Shared, total=False):
    kind: str | None
    parts: int | None
    min_weight: int | None
    max_weight: int | None
    vertex_weights: Value
    through_edge: Value
    avoid_edge: Value
    min_length: int | None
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
    part: Value
    checkpoint: Path | None
    device: str | None
    plan: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(size_or_puzzle: Value = None, /, *, batch: Batch, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(size_or_puzzle: Value = None, /, *, batch: None = None, **options: Unpack[_count_options]) -> _count_answer:
    """Count the subgraphs of a kind exactly."""

@type_check_only
class _list_answer(Answer):
    subgraph: str
    "Its edges, or a partition's parts, as `verify` reads them."
    ends: Any
    edges: Any
    length: int
    "The number of its edges."
    parts: Any
    cost: Any
    exact_cost: Exact
    "The same, with every digit."
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."

class _list_options(Shared, total=False):
    kind: str | None
    parts: int | None
    min_weight: int | None
    max_weight: int | None
    vertex_weights: Value
    through_edge: Value
    avoid_edge: Value
    min_length: int | None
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
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

def list(size_or_puzzle: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the subgraphs of a kind."""

@type_check_only
class _sample_answer(Answer):
    subgraph: str
    "Its edges, or a partition's parts, as `verify` reads them."
    ends: Any
    edges: Any
    length: int
    "The number of its edges."
    parts: Any
    cost: Any
    exact_cost: Exact
    "The same, with every digit."
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."

class _sample_options(Shared, total=False):
    kind: str | None
    parts: int | None
    min_weight: int | None
    max_weight: int | None
    vertex_weights: Value
    through_edge: Value
    avoid_edge: Value
    min_length: int | None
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
def sample(size_or_puzzle: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_sample_options]) -> Answers[_sample_answer]: ...
@overload
def sample(size_or_puzzle: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_sample_options]) -> Answers[_sample_answer]: ...
@overload
def sample(size_or_puzzle: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_sample_options]) -> _sample_answer:
    """Pick subgraphs uniformly at random."""

@type_check_only
class _best_answer(Answer):
    subgraph: str
    "Its edges, or a partition's parts, as `verify` reads them."
    ends: Any
    edges: Any
    length: int
    "The number of its edges."
    parts: Any
    cost: Any
    exact_cost: Exact
    "The same, with every digit."
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."

class _best_options(Shared, total=False):
    kind: str | None
    parts: int | None
    min_weight: int | None
    max_weight: int | None
    vertex_weights: Value
    through_edge: Value
    avoid_edge: Value
    min_length: int | None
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
def best(size_or_puzzle: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_best_options]) -> Answers[_best_answer]: ...
@overload
def best(size_or_puzzle: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_best_options]) -> Answers[_best_answer]: ...
@overload
def best(size_or_puzzle: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_best_options]) -> _best_answer:
    """Find the lightest or heaviest subgraphs."""

@type_check_only
class _verify_answer(Answer):
    subgraph: str
    "Its edges, or a partition's parts, as `verify` reads them."
    ends: Any
    edges: Any
    length: int
    "The number of its edges."
    parts: Any
    cost: Any
    exact_cost: Exact
    "The same, with every digit."
    input: str
    "The instance, in canonical text."

class _verify_options(Shared, total=False):
    kind: str | None
    parts: int | None
    min_weight: int | None
    max_weight: int | None
    vertex_weights: Value
    through_edge: Value
    avoid_edge: Value
    min_length: int | None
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
def verify(size_or_puzzle: Value = None, edges: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(size_or_puzzle: Value = None, edges: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Check a subgraph, and name its first fault."""

@type_check_only
class _reliability_answer(Answer):
    probability: float
    "That the terminals stay connected."
    failure: float
    "That they do not. It is summed by itself, so that it keeps its digits however small it is."
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."

class _reliability_options(Shared, total=False):
    probability: Value
    terminal: Value
    format: str | None
    header: bool | str | None
    repeats: str | None
    look_alikes: str | None
    columns: Value
    weight: Value
    default_weight: Value
    decimal: str | None
    checkpoint: Path | None
    tables: int | str | None
    file: Path | None

@overload
def reliability(size_or_puzzle: Value = None, /, *, batch: Batch, **options: Unpack[_reliability_options]) -> Answers[_reliability_answer]: ...
@overload
def reliability(size_or_puzzle: Value = None, /, *, batch: None = None, **options: Unpack[_reliability_options]) -> _reliability_answer:
    """Give the chance that a network stays connected when edges fail."""

@type_check_only
class _recurrence_answer(Answer):
    coefficients: builtins.list[int]
    "c1 to cd, in a(n) = c1 a(n-1) + \u2026 + cd a(n-d). No shorter recurrence holds."
    initial: builtins.list[int]
    "The terms that the recurrence does not give."
    offset: int
    "The n of the first term."
    numerator: builtins.list[int]
    "Of the generating function, from the constant term up."
    denominator: builtins.list[int]
    "Of the generating function, from the constant term up."
    generating_function: str
    "As algebra systems read it."
    states: int
    "The size of the transfer matrix that proves it."
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."

class _recurrence_options(Shared, total=False):
    kind: str | None
    parts: int | None
    tables: int | str | None
    file: Path | None

@overload
def recurrence(rows: Value = None, /, *, batch: Batch, **options: Unpack[_recurrence_options]) -> Answers[_recurrence_answer]: ...
@overload
def recurrence(rows: Value = None, /, *, batch: None = None, **options: Unpack[_recurrence_options]) -> _recurrence_answer:
    """Give the minimal recurrence for the subgraphs of a strip."""
