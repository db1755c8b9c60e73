# Written by python/generate.py.
"""Nim, subtraction games and octal games."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'table', 'period', 'play']

_Outcome: TypeAlias = "Literal['loss'] | Literal['draw'] | Literal['win']"
_Amount: TypeAlias = "int"
_MoveValue = TypedDict("_MoveValue", {"move": "str", "outcome": "NotRequired[_Outcome]", "plies": "NotRequired[int]", "score": "NotRequired[int]"})
_Winner: TypeAlias = "Literal['you'] | Literal['program'] | Literal['draw']"

@type_check_only
class _solve_answer(Answer):
    outcome: _Outcome
    "For the player to move."
    winning_moves: builtins.list[str]
    truncated: bool
    "Whether there are more winning moves than are listed."
    grundy: _Amount
    input: str
    "The instance, in canonical text."
    take: str
    octal: str
    misere: bool

class _solve_options(Shared, total=False):
    take: Value
    octal: Value
    misere: bool | None
    grundy: bool | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    tables: int | str | None
    file: Path | None

@overload
def solve(*heap: Value, batch: Batch, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(*heap: Value, batch: None = None, **options: Unpack[_solve_options]) -> _solve_answer:
    """Say who wins, and list every winning move."""

@type_check_only
class _table_answer(Answer):
    upto: int
    count: int
    losing: builtins.list[int]
    grundy: builtins.list[int]
    "The value of each heap from 0."
    grundy_omitted: bool
    "The values are costly, and were not asked for."
    take: str
    octal: str
    misere: bool

class _table_options(Shared, total=False):
    take: Value
    octal: Value
    misere: bool | None
    upto: int | None
    grundy: bool | None
    bfile: bool | None
    svg: bool | Path | None
    tables: int | str | None

def table(**options: Unpack[_table_options]) -> _table_answer:
    """List the losing heaps and the Grundy values."""

@type_check_only
class _period_answer(Answer):
    period: _Amount
    preperiod: int
    "The least heap from which on the values repeat."
    take: str
    octal: str
    misere: bool
    upto: int
    "The heaps up to this one prove no period."

class _period_options(Shared, total=False):
    take: Value
    octal: Value
    misere: bool | None
    upto: int | None
    tables: int | str | None

def period(**options: Unpack[_period_options]) -> _period_answer:
    """Prove how the Grundy values repeat."""

@type_check_only
class _play_answer(Answer):
    heaps: builtins.list[_Amount]
    truncated: bool
    "Whether there are more legal moves than are listed."
    legal_moves: builtins.list[str]
    reply: str
    "The program's move in this turn."
    reply_proved: bool
    "Whether it is proved to keep the outcome, as the only legal move is."
    hint: str
    "The advised move."
    proved: bool
    "Whether it is proved to keep the outcome."
    move_values: builtins.list[_MoveValue]
    winner: _Winner
    "At the end of the game."
    moves: builtins.list[str]
    "The game so far."
    finished: bool
    input: str
    "The instance, in canonical text."
    take: str
    octal: str
    misere: bool

class _play_options(Shared, total=False):
    take: Value
    octal: Value
    misere: bool | None
    second: bool | None
    moves: Value
    hint: bool | None
    column: Value
    header: bool | str | None
    decimal: str | None
    totals: str | None
    tables: int | str | None
    file: Path | None

@overload
def play(*heap: Value, batch: Batch, **options: Unpack[_play_options]) -> Answers[_play_answer]: ...
@overload
def play(*heap: Value, batch: None = None, **options: Unpack[_play_options]) -> _play_answer:
    """Play against the program: 2:5 takes 5 from heap 2."""
