# Written by python/generate.py.
"""Words that keep rules about steps, forbidden factors or a graph."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['count', 'list', 'sample', 'recurrence']

_Equation = TypedDict("_Equation", {"state": "str", "terms": "builtins.list[_EquationTerm]", "initial": "int"})
_EquationTerm = TypedDict("_EquationTerm", {"state": "str", "coefficient": "int"})

@type_check_only
class _count_answer(Answer):
    count: int
    "How many there are, or the remainder of that by `modulus`."
    modulus: int
    input: str
    "The instance, in canonical text."
    algorithm: str
    "The method, where there is a choice. It may be `auto`."
    stats: Stats
    "What the job took."

class _count_options(Shared, total=False):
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
    bfile: bool | None
    algorithm: str | None
    svg: bool | Path | None
    mod: Value
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(n: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(n: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(n: range, /, *, batch: Batch | None = None, compare: bool = False, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(n: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_count_options]) -> _count_answer:
    """Count the words of a length."""

@type_check_only
class _list_answer(Answer):
    word: str
    "Letters of more than one character are joined by dots."
    input: str
    "The instance, in canonical text."

class _list_options(Shared, total=False):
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

def list(n: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the words of a length, in the order of the alphabet."""

@type_check_only
class _sample_answer(Answer):
    word: str
    "Letters of more than one character are joined by dots."
    input: str
    "The instance, in canonical text."

class _sample_options(Shared, total=False):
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
def sample(n: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_sample_options]) -> Answers[_sample_answer]: ...
@overload
def sample(n: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_sample_options]) -> Answers[_sample_answer]: ...
@overload
def sample(n: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_sample_options]) -> _sample_answer:
    """Draw uniformly random words of a length."""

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
    equations: builtins.list[_Equation]
    "One for each state, if there are 10,000 at most."
    equations_offset: int
    "The n of their initial values."
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."

class _recurrence_options(Shared, total=False):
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
def recurrence(alphabet_: Value = None, /, *, batch: Batch, **options: Unpack[_recurrence_options]) -> Answers[_recurrence_answer]: ...
@overload
def recurrence(alphabet_: Value = None, /, *, batch: None = None, **options: Unpack[_recurrence_options]) -> _recurrence_answer:
    """Give the coupled equations of the counts, and their proved minimal recurrence."""
