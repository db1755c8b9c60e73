# Written by python/generate.py.
"""English draughts: endgames, proofs, advice and game files."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'hint', 'play', 'verify', 'show', 'perft', 'endgames']

_Outcome: TypeAlias = "Literal['loss'] | Literal['draw'] | Literal['win']"
_MoveValue = TypedDict("_MoveValue", {"move": "str", "outcome": "NotRequired[_Outcome]", "plies": "NotRequired[int]", "score": "NotRequired[int]"})
_Ending: TypeAlias = "Literal['no_move'] | Literal['repetition'] | Literal['forty_moves']"
_Winner: TypeAlias = "Literal['you'] | Literal['program'] | Literal['draw']"
_Setup = TypedDict("_Setup", {"plies": "int", "fen": "str"})

@type_check_only
class _solve_answer(Answer):
    outcome: _Outcome
    "For the player to move."
    plies: int
    "The moves of both players until the end, when the winner hurries and the loser delays.\n`None` for a draw, and where the method does not measure it."
    winning_moves: builtins.list[str]
    "The moves that are proved to keep a win."
    move_values: builtins.list[_MoveValue]
    optimal: bool
    "Whether `plies` is proved to be the least."
    moves: builtins.list[str]
    "The line of play."
    length: int
    truncated: bool
    "Whether moves without a value may win too."
    pdn: str
    "The game or the line, as clean PDN."
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."

class _solve_options(Shared, total=False):
    fen: Value
    pdn: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(fen_: Value = None, /, *, batch: Batch, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(fen_: Value = None, /, *, batch: None = None, **options: Unpack[_solve_options]) -> _solve_answer:
    """Prove who wins, and show the line of play."""

@type_check_only
class _hint_answer(Answer):
    hint: str
    "The advised move, unless the game is over."
    moves: builtins.list[str]
    "The expected line."
    proved: bool
    outcome: _Outcome
    "For the player to move."
    plies: int
    "The moves of both players until the end, when the winner hurries and the loser delays.\n`None` for a draw, and where the method does not measure it."
    score: int
    "For the player to move, in hundredths of a man."
    depth: int
    "The plies that were searched."
    finished: bool
    fen: str
    "The position after the moves."
    ending: _Ending
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."

class _hint_options(Shared, total=False):
    fen: Value
    moves: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def hint(fen_: Value = None, /, *, batch: Batch, **options: Unpack[_hint_options]) -> Answers[_hint_answer]: ...
@overload
def hint(fen_: Value = None, /, *, batch: None = None, **options: Unpack[_hint_options]) -> _hint_answer:
    """Find a good move in any position, in one second or by --time-limit."""

@type_check_only
class _play_answer(Answer):
    fen: str
    "The position after the moves."
    ending: _Ending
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
    pdn: str
    "The game or the line, as clean PDN."

class _play_options(Shared, total=False):
    fen: Value
    second: bool | None
    moves: Value
    hint: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def play(fen_: Value = None, /, *, batch: Batch, **options: Unpack[_play_options]) -> Answers[_play_answer]: ...
@overload
def play(fen_: Value = None, /, *, batch: None = None, **options: Unpack[_play_options]) -> _play_answer:
    """Play against the program, which thinks for one second or by --time-limit."""

@type_check_only
class _verify_answer(Answer):
    plies: int
    length: int
    result: str
    "As PDN spells it."
    setups: builtins.list[_Setup]
    "The positions that are set in the middle of the game."
    moves: builtins.list[str]
    "The game so far."
    finished: bool
    fen: str
    ending: _Ending
    pdn: str
    "The game or the line, as clean PDN."
    input: str
    "The instance, in canonical text."
    game: int
    "The game's place in the text, from 1."
    move: str
    move_number: int
    "Its number, as the text counts."
    ply: int

class _verify_options(Shared, total=False):
    fen: Value
    pdn: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(moves: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(moves: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Replay each game of a PDN file, and name its first illegal move."""

@type_check_only
class _show_answer(Answer):
    fen: str
    "The position after the moves."
    ending: _Ending
    legal_moves: builtins.list[str]
    finished: bool
    input: str
    "The instance, in canonical text."

class _show_options(Shared, total=False):
    fen: Value
    moves: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def show(fen_: Value = None, /, *, batch: Batch, **options: Unpack[_show_options]) -> Answers[_show_answer]: ...
@overload
def show(fen_: Value = None, /, *, batch: None = None, **options: Unpack[_show_options]) -> _show_answer:
    """Draw a position, and list its legal moves."""

@type_check_only
class _perft_answer(Answer):
    input: str
    "The instance, in canonical text."
    stats: Stats
    "What the job took."
    depth: int
    "In plies."
    count: int
    "How many there are, or the remainder of that by `modulus`."
    modulus: int
    partial: dict[str, Any]
    "One share of a count, which `merge` reads."

class _perft_options(Shared, total=False):
    fen: Value
    no_hash: bool | None
    bfile: bool | None
    mod: Value
    part: Value
    checkpoint: Path | None
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def perft(depth: Value = None, /, *, batch: Batch, **options: Unpack[_perft_options]) -> Answers[_perft_answer]: ...
@overload
def perft(depth: range, /, *, batch: Batch | None = None, **options: Unpack[_perft_options]) -> Answers[_perft_answer]: ...
@overload
def perft(depth: Value = None, /, *, batch: None = None, **options: Unpack[_perft_options]) -> _perft_answer:
    """Count the sequences of legal moves of a given length."""

@type_check_only
class _endgames_answer(Answer):
    positions: int
    wins: int
    draws: int
    losses: int
    longest_win: int | None
    longest_win_count: int
    longest_loss: int | None
    input: str
    "The four counts."
    own_kings: int
    own_men: int
    opp_kings: int
    opp_men: int
    longest_win_fen: str | None
    checked: bool
    "Whether every entry is confirmed against its successors."

class _endgames_options(Shared, total=False):
    check: bool | None
    tables: int | str | None
    file: Path | None

@overload
def endgames(pieces: Value = None, /, *, batch: Batch, **options: Unpack[_endgames_options]) -> Answers[_endgames_answer]: ...
@overload
def endgames(pieces: Value = None, /, *, batch: None = None, **options: Unpack[_endgames_options]) -> _endgames_answer:
    """Count the wins, draws and losses in each slice of the endgame databases."""
