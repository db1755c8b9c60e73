# Written by python/generate.py.
"""The classic algorithms, to run, count and see."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['sort', 'select', 'search', 'guess', 'celebrity', 'gray', 'beatty', 'ricochet']

_Counts = TypedDict("_Counts", {"comparisons": "int", "moves": "int"})
_Timing = TypedDict("_Timing", {"size": "int", "seconds": "float", "speed": "float | None", "counts": "NotRequired[_Counts]"})
_ListSteps = TypedDict("_ListSteps", {"start": "NotRequired[builtins.list[str]]", "heights": "NotRequired[builtins.list[float]]", "steps": "builtins.list[_ListStep]", "moves": "NotRequired[builtins.list[int]]", "truncated": "bool"})
_ListStep: TypeAlias = "dict[str, Any]"
_Probes = TypedDict("_Probes", {"average": "Exact", "average_decimal": "Exact", "average_absent": "Exact", "average_absent_decimal": "Exact", "worst": "int"})
_ListRun = TypedDict("_ListRun", {"first": "int", "last": "int", "length": "int"})
_SearchTree = TypedDict("_SearchTree", {"parents": "builtins.list[int | None]", "truncated": "bool"})
_Exchange = TypedDict("_Exchange", {"question": "str", "reply": "bool"})
_CellRead = TypedDict("_CellRead", {"row": "int", "column": "int", "knows": "bool"})
_Distance: TypeAlias = "float | str"
_Approach = TypedDict("_Approach", {"return": "str", "miss": "str"})

@type_check_only
class _sort_answer(Answer):
    input: str
    "The instance, in canonical text."
    algorithm: str
    "The method, where there is a choice. It may be `auto`."
    sorted: Any
    items: builtins.list[int]
    "For each of those, its place in the input."
    truncated: bool
    stable: bool
    "Whether the method keeps equal values in their order."
    counts: _Counts | None
    timings: builtins.list[_Timing]
    speed: float | None
    "The time of `sort_unstable` over this one."
    stats: Stats
    "What the job took."
    trace: _ListSteps
    "The steps that were taken."

class _sort_options(Shared, total=False):
    algorithm: str | None
    limit: int | None
    trace: bool | None
    svg: bool | Path | None
    size: int | None
    data: str | None
    seed: int | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    tables: int | str | None
    file: Path | None

@overload
def sort(*value: Value, batch: Batch, compare: bool = False, **options: Unpack[_sort_options]) -> Answers[_sort_answer]: ...
@overload
def sort(*value: Value, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_sort_options]) -> Answers[_sort_answer]: ...
@overload
def sort(*value: Value, batch: None = None, compare: bool = False, **options: Unpack[_sort_options]) -> _sort_answer:
    """Sort numbers, count the work, and race the methods."""

@type_check_only
class _select_answer(Answer):
    value: Any
    k: int
    item: int
    "Its place in the input. Of equal values, it is the one that a stable sort puts k-th."
    counts: _Counts
    input: str
    "The instance, in canonical text."
    algorithm: str
    "The method, where there is a choice. It may be `auto`."
    stats: Stats
    "What the job took."
    trace: _ListSteps
    "The steps that were taken."

class _select_options(Shared, total=False):
    k: int | None
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    size: int | None
    data: str | None
    seed: int | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    tables: int | str | None
    file: Path | None

@overload
def select(*value: Value, batch: Batch, compare: bool = False, **options: Unpack[_select_options]) -> Answers[_select_answer]: ...
@overload
def select(*value: Value, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_select_options]) -> Answers[_select_answer]: ...
@overload
def select(*value: Value, batch: None = None, compare: bool = False, **options: Unpack[_select_options]) -> _select_answer:
    """Find the k-th smallest number, in linear time."""

@type_check_only
class _search_answer(Answer):
    input: str
    "The instance, in canonical text."
    found: bool
    place: int
    first: int
    "The first of the values that equal it."
    last: int
    insert_at: int
    "The place that an absent target would take."
    algorithm: str
    probes: _Probes
    value: Any
    increasing: _ListRun
    "The first of the longest runs that rise strictly."
    constant: _ListRun
    "The first of the longest runs of equal values."
    counts: _Counts
    x: Exact
    evaluations: int
    trace: _ListSteps | _SearchTree

class _search_options(Shared, total=False):
    target: Value
    peak: bool | None
    runs: bool | None
    minimum: Value
    maximum: Value
    between: Value
    algorithm: str | None
    trace: bool | None
    svg: bool | Path | None
    size: int | None
    data: str | None
    seed: int | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    tables: int | str | None
    file: Path | None

@overload
def search(*value: Value, batch: Batch, compare: bool = False, **options: Unpack[_search_options]) -> Answers[_search_answer]: ...
@overload
def search(*value: Value, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_search_options]) -> Answers[_search_answer]: ...
@overload
def search(*value: Value, batch: None = None, compare: bool = False, **options: Unpack[_search_options]) -> _search_answer:
    """Binary and golden-section search, the peak of a list, and its longest runs."""

@type_check_only
class _guess_answer(Answer):
    input: str
    "The instance, in canonical text."
    questions: int
    average: float
    "The average for halving, which is also the least possible."
    average_fraction: Exact
    expected: float
    "The average if each question asks about a subset that is drawn uniformly from all subsets."
    expected_fraction: Exact
    "Given for up to 1,000 numbers."
    number: int
    "The number, once it is known."
    moves: builtins.list[str]
    "The game so far."
    finished: bool
    question: str | None
    "What the program asks next, such as `>50`."
    reply: bool | None
    "The reply to your last question."
    seed: int
    "Gives the same result again."
    trace: builtins.list[_Exchange]
    "The steps that were taken."

class _guess_options(Shared, total=False):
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
def guess(n: Value = None, /, *, batch: Batch, **options: Unpack[_guess_options]) -> Answers[_guess_answer]: ...
@overload
def guess(n: range, /, *, batch: Batch | None = None, **options: Unpack[_guess_options]) -> Answers[_guess_answer]: ...
@overload
def guess(n: Value = None, /, *, batch: None = None, **options: Unpack[_guess_options]) -> _guess_answer:
    """Analyse or play the game of finding a number by yes-or-no questions."""

@type_check_only
class _celebrity_answer(Answer):
    celebrity: int | None
    "The row of the celebrity, from 1."
    name: str | None
    people: int
    questions: int
    "How many cells were read."
    input: str
    "The instance, in canonical text."
    seed: int
    "Gives the same result again."
    trace: builtins.list[_CellRead]
    "The steps that were taken."

class _celebrity_options(Shared, total=False):
    size: int | None
    seed: int | None
    trace: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def celebrity(matrix: Value = None, /, *, batch: Batch, **options: Unpack[_celebrity_options]) -> Answers[_celebrity_answer]: ...
@overload
def celebrity(matrix: Value = None, /, *, batch: None = None, **options: Unpack[_celebrity_options]) -> _celebrity_answer:
    """Find the one whom everybody knows and who knows nobody, in few questions."""

@type_check_only
class _gray_answer(Answer):
    index: int
    "From 0."
    changed: int | None
    "The bit or item that has just changed, from 1 at the right."
    word: str
    subset: builtins.list[str]
    ruler: builtins.list[int]
    "The bit that changes at each step, from 1 at the right."
    value: Any
    input: str
    "The instance, in canonical text."
    trace: builtins.list[str]
    "The steps that were taken."

class _gray_options(Shared, total=False):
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
def gray(input: Value = None, /, *, batch: Batch, **options: Unpack[_gray_options]) -> Answers[_gray_answer]: ...
@overload
def gray(input: Value = None, /, *, batch: None = None, **options: Unpack[_gray_options]) -> Value:
    """List, encode, decode or draw the reflected Gray code."""

@type_check_only
class _beatty_answer(Answer):
    input: str
    index: int
    terms: builtins.list[int]
    partner: str
    "\u03b1/(\u03b1-1), if \u03b1 is above 1."
    complement: builtins.list[int]
    "The partner's terms."
    word: str
    trace: builtins.list[str]
    "The steps that were taken."

class _beatty_options(Shared, total=False):
    index: Value
    count: int | None
    steps: int | None
    bfile: bool | None
    trace: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def beatty(number_or_rules: Value = None, /, *, batch: Batch, **options: Unpack[_beatty_options]) -> Answers[_beatty_answer]: ...
@overload
def beatty(number_or_rules: Value = None, /, *, batch: None = None, **options: Unpack[_beatty_options]) -> _beatty_answer:
    """Give a Beatty sequence and its complement, or the word of a substitution."""

@type_check_only
class _ricochet_answer(Answer):
    distance: _Distance
    "In sides of the box. Past the range of a double, it is a string."
    decimal: str
    "The distance, correctly rounded to 12 significant digits or 2 decimals, whichever is more."
    bounces: int
    "How often the pellet meets a wall."
    returns: int
    "How often it comes back to the side of the slit, counting the time that it leaves."
    input: str
    "The instance, in canonical text."
    trace: builtins.list[_Approach]
    "The steps that were taken."

class _ricochet_options(Shared, total=False):
    slit: Value
    angle: Value
    trace: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def ricochet(shot: Value = None, /, *, batch: Batch, **options: Unpack[_ricochet_options]) -> Answers[_ricochet_answer]: ...
@overload
def ricochet(shot: Value = None, /, *, batch: None = None, **options: Unpack[_ricochet_options]) -> _ricochet_answer:
    """Find how far a pellet travels in a square box before it leaves by its slit."""
