# Written by python/generate.py.
"""English draughts: endgames, proofs, advice and game files."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'hint', 'play', 'verify', 'show', 'perft', 'endgames']

class _Solve(Shared, total=False):
    fen: Value
    pdn: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(fen_: Value = None, /, *, batch: Batch, **options: Unpack[_Solve]) -> Answers: ...
@overload
def solve(fen_: Value = None, /, *, batch: None = None, **options: Unpack[_Solve]) -> Answer:
    """Prove who wins, and show the line of play."""

class _Hint(Shared, total=False):
    fen: Value
    moves: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def hint(fen_: Value = None, /, *, batch: Batch, **options: Unpack[_Hint]) -> Answers: ...
@overload
def hint(fen_: Value = None, /, *, batch: None = None, **options: Unpack[_Hint]) -> Answer:
    """Find a good move in any position, in one second or by --time-limit."""

class _Play(Shared, total=False):
    fen: Value
    second: bool | None
    moves: Value
    hint: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def play(fen_: Value = None, /, *, batch: Batch, **options: Unpack[_Play]) -> Answers: ...
@overload
def play(fen_: Value = None, /, *, batch: None = None, **options: Unpack[_Play]) -> Answer:
    """Play against the program, which thinks for one second or by --time-limit."""

class _Verify(Shared, total=False):
    fen: Value
    pdn: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def verify(moves: Value = None, /, *, batch: Batch, **options: Unpack[_Verify]) -> Answers: ...
@overload
def verify(moves: Value = None, /, *, batch: None = None, **options: Unpack[_Verify]) -> Answer:
    """Replay each game of a PDN file, and name its first illegal move."""

class _Show(Shared, total=False):
    fen: Value
    moves: Value
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def show(fen_: Value = None, /, *, batch: Batch, **options: Unpack[_Show]) -> Answers: ...
@overload
def show(fen_: Value = None, /, *, batch: None = None, **options: Unpack[_Show]) -> Answer:
    """Draw a position, and list its legal moves."""

class _Perft(Shared, total=False):
    fen: Value
    no_hash: bool | None
    mod: Value
    bfile: bool | None
    part: Value
    checkpoint: Path | None
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def perft(depth: Value = None, /, *, batch: Batch, **options: Unpack[_Perft]) -> Answers: ...
@overload
def perft(depth: range, /, *, batch: Batch | None = None, **options: Unpack[_Perft]) -> Answers: ...
@overload
def perft(depth: Value = None, /, *, batch: None = None, **options: Unpack[_Perft]) -> Answer:
    """Count the sequences of legal moves of a given length."""

class _Endgames(Shared, total=False):
    check: bool | None
    tables: int | str | None
    file: Path | None

@overload
def endgames(pieces: Value = None, /, *, batch: Batch, **options: Unpack[_Endgames]) -> Answers: ...
@overload
def endgames(pieces: Value = None, /, *, batch: None = None, **options: Unpack[_Endgames]) -> Answer:
    """Count the wins, draws and losses in each slice of the endgame databases."""
