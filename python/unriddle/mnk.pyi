# Written by python/generate.py.
"""Tic-tac-toe, and k in a row on any board."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'census', 'play']

_Outcome: TypeAlias = "Literal['loss'] | Literal['draw'] | Literal['win']"
_MoveValue = TypedDict("_MoveValue", {"move": "str", "outcome": "NotRequired[_Outcome]", "plies": "NotRequired[int]", "score": "NotRequired[int]"})
_Player: TypeAlias = "Literal['X'] | Literal['O']"
_Winner: TypeAlias = "Literal['you'] | Literal['program'] | Literal['draw']"

@type_check_only
class _solve_answer(Answer):
    outcome: _Outcome
    "For the player to move."
    plies: int
    "The moves of both players until the end, when the winner hurries and the loser delays.\n`None` for a draw, and where the method does not measure it."
    winning_moves: builtins.list[str]
    "The moves that are proved to keep a win."
    move_values: builtins.list[_MoveValue]
    truncated: bool
    "Whether moves without a value may win too."
    moves: builtins.list[str]
    "A game to the end in which every move keeps the value."
    unvalued_moves: builtins.list[str]
    to_move: _Player
    at_least: _Outcome
    at_most: _Outcome
    algorithm: str
    "The method, where there is a choice. It may be `auto`."
    stats: Stats
    "What the job took."
    input: str
    "The instance, in canonical text."
    k: int
    "So many in a row win."

class _solve_options(Shared, total=False):
    k: int | None
    outcome_only: bool | None
    algorithm: str | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(size_or_puzzle: Value = None, /, *, batch: Batch, compare: bool = False, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(size_or_puzzle: Value = None, /, *, batch: Batch | None = None, compare: Literal[True], **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(size_or_puzzle: Value = None, /, *, batch: None = None, compare: bool = False, **options: Unpack[_solve_options]) -> _solve_answer:
    """Prove who wins, and the value of each move."""

@type_check_only
class _census_answer(Answer):
    count: int
    "The positions that play can reach."
    distinct: int
    "Those up to the symmetries of the start."
    terminal: int
    "Those that end the game."
    games: int
    depths: builtins.list[int]
    "The positions after 0, 1, 2, \u2026 moves, as far as they are counted."
    stats: Stats
    "What the job took."
    input: str
    "The instance, in canonical text."
    k: int
    "So many in a row win."

class _census_options(Shared, total=False):
    k: int | None
    tables: int | str | None
    file: Path | None

@overload
def census(size_or_puzzle: Value = None, /, *, batch: Batch, **options: Unpack[_census_options]) -> Answers[_census_answer]: ...
@overload
def census(size_or_puzzle: Value = None, /, *, batch: None = None, **options: Unpack[_census_options]) -> _census_answer:
    """Count the positions after each number of moves, and the games."""

@type_check_only
class _play_answer(Answer):
    board: str
    to_move: _Player
    you: _Player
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
    k: int
    "So many in a row win."

class _play_options(Shared, total=False):
    k: int | None
    second: bool | None
    moves: Value
    hint: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def play(size_or_puzzle: Value = None, /, *, batch: Batch, **options: Unpack[_play_options]) -> Answers[_play_answer]: ...
@overload
def play(size_or_puzzle: Value = None, /, *, batch: None = None, **options: Unpack[_play_options]) -> _play_answer:
    """Play against the program."""
