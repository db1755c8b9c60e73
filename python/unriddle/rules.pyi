# Written by python/generate.py.
"""Your own puzzle from a rule file, and the classics: jugs, river crossings, Hanoi."""

# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value

__all__ = ['solve', 'count', 'list', 'census', 'hardest', 'random', 'explain', 'verify', 'play', 'examples']

_Spot = TypedDict("_Spot", {"source": "str", "line": "int", "column": "int"})
_RulesTrace = TypedDict("_RulesTrace", {"visits": "builtins.list[_RulesVisit]", "truncated": "bool"})
_RulesVisit = TypedDict("_RulesVisit", {"state": "str", "parent": "int | None", "cost": "int", "bound": "int | None"})
_Outcome: TypeAlias = "Literal['loss'] | Literal['draw'] | Literal['win']"
_MoveValue = TypedDict("_MoveValue", {"move": "str", "outcome": "NotRequired[_Outcome]", "plies": "NotRequired[int]", "score": "NotRequired[int]"})
_RulesEffect = TypedDict("_RulesEffect", {"move": "str", "change": "str", "cells": "builtins.list[_RulesCell]"})
_RulesCell = TypedDict("_RulesCell", {"row": "int", "column": "int", "text": "str"})
_Winner: TypeAlias = "Literal['you'] | Literal['program'] | Literal['draw']"

@type_check_only
class _solve_answer(Answer):
    input: str
    "The bundled puzzle's name, or the file's text."
    settings: str
    "The constants that were replaced."
    start: str
    "The first state."
    moves: builtins.list[str]
    length: int
    "The number of moves, in the metric."
    optimal: bool
    lower_bound: int
    changes: builtins.list[str]
    "What each move changed."
    states: builtins.list[str]
    "The state before the first move and after each."
    algorithm: str
    "The method, where there is a choice. It may be `auto`."
    stats: Stats
    "What the job took."
    place: _Spot
    cost: int
    metric: str
    "`cost` if the file gives costs, and else `moves`."
    reason: str
    "Why nothing is proved."
    trace: _RulesTrace
    outcome: _Outcome
    "For the player to move."
    plies: int
    "The moves of both players until the end, when the winner hurries and the loser delays.\n`None` for a draw, and where the method does not measure it."
    winning_moves: builtins.list[str]
    "The moves that are proved to keep a win."
    move_values: builtins.list[_MoveValue]
    proved: bool
    unvalued_moves: builtins.list[str]
    "The first moves that were left without a value, to save time."
    grundy: int
    "The Grundy value, where the game is shown to be impartial."
    boards: builtins.list[str]
    "The picture of each of the states, with a line for each row."
    grids: builtins.list[builtins.list[builtins.list[str]]]
    "The same, as rows of cells."
    lurd: str
    "The moves as Sokoban programs write them."
    level: int
    "The place of the picture in its file, from 1."
    title: str

class _solve_options(Shared, total=False):
    set: Value
    start: Value
    max_length: int | None
    algorithm: str | None
    every_move: bool | None
    trace: bool | None
    cells: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def solve(puzzle: Value = None, settings: Value = None, /, *, batch: Batch, levels: Path | None = None, compare: bool = False, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(puzzle: Value = None, settings: Value = None, /, *, batch: Batch | None = None, levels: Path, compare: bool = False, **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(puzzle: Value = None, settings: Value = None, /, *, batch: Batch | None = None, levels: Path | None = None, compare: Literal[True], **options: Unpack[_solve_options]) -> Answers[_solve_answer]: ...
@overload
def solve(puzzle: Value = None, settings: Value = None, /, *, batch: None = None, levels: None = None, compare: bool = False, **options: Unpack[_solve_options]) -> _solve_answer:
    """Find a shortest solution, or who wins a game."""

@type_check_only
class _count_answer(Answer):
    input: str
    "The bundled puzzle's name, or the file's text."
    settings: str
    "The constants that were replaced."
    start: str
    "The first state."
    count: int
    "How many there are, or the remainder of that by `modulus`."
    modulus: int
    stats: Stats
    "What the job took."
    place: _Spot
    cost: int
    metric: str
    "`cost` if the file gives costs, and else `moves`."
    length: int
    "The number of moves, in the metric."
    reason: str
    "Why the count is 0."
    lower_bound: int
    "No solution is shorter than this."
    optimal: bool
    level: int
    "The place of the picture in its file, from 1."
    title: str

class _count_options(Shared, total=False):
    set: Value
    start: Value
    max_length: int | None
    slack: int | None
    distinct: bool | None
    mod: Value
    device: str | None
    tables: int | str | None
    file: Path | None

@overload
def count(puzzle: Value = None, settings: Value = None, /, *, batch: Batch, levels: Path | None = None, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(puzzle: Value = None, settings: Value = None, /, *, batch: Batch | None = None, levels: Path, **options: Unpack[_count_options]) -> Answers[_count_answer]: ...
@overload
def count(puzzle: Value = None, settings: Value = None, /, *, batch: None = None, levels: None = None, **options: Unpack[_count_options]) -> _count_answer:
    """Count the shortest solutions."""

@type_check_only
class _list_answer(Answer):
    input: str
    "The bundled puzzle's name, or the file's text."
    settings: str
    "The constants that were replaced."
    start: str
    "The first state."
    moves: builtins.list[str]
    length: int
    "The number of moves, in the metric."
    optimal: bool
    lower_bound: int
    "No solution is shorter than this."
    cost: int
    metric: str
    "`cost` if the file gives costs, and else `moves`."
    place: _Spot

class _list_options(Shared, total=False):
    set: Value
    start: Value
    max_length: int | None
    slack: int | None
    distinct: bool | None
    limit: int | None
    tables: int | str | None
    file: Path | None

def list(puzzle: Value = None, settings: Value = None, /, *, batch: Batch | None = None, **options: Unpack[_list_options]) -> Listing[_list_answer]:
    """List the shortest solutions."""

@type_check_only
class _census_answer(Answer):
    input: str
    "The bundled puzzle's name, or the file's text."
    settings: str
    "The constants that were replaced."
    start: str
    "The first state."
    depths: builtins.list[int]
    "The number of states at distance 0, 1, 2, \u2026."
    count: int
    "How many states there are in all."
    farthest: str
    "A state at the last of the distances."
    stats: Stats
    "What the job took."
    place: _Spot
    lower_bound: int
    "No solution is shorter than this."
    optimal: bool

class _census_options(Shared, total=False):
    set: Value
    start: Value
    max_length: int | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def census(puzzle: Value = None, settings: Value = None, /, *, batch: Batch, **options: Unpack[_census_options]) -> Answers[_census_answer]: ...
@overload
def census(puzzle: Value = None, settings: Value = None, /, *, batch: None = None, **options: Unpack[_census_options]) -> _census_answer:
    """Count the states at each number of moves from the start."""

@type_check_only
class _hardest_answer(Answer):
    input: str
    "The bundled puzzle's name, or the file's text."
    settings: str
    "The constants that were replaced."
    start: str
    "The first state."
    state: str
    reachable: int
    "How many states were compared: the file's `starts`, or else all that can be reached."
    ties: int
    "How many of them are as hard, this one included."
    unsolvable: int
    "How many of them can reach no goal."
    moves: builtins.list[str]
    length: int
    "The number of moves, in the metric."
    optimal: bool
    "Whether it is proved that no solution is shorter."
    lower_bound: int
    "No solution is shorter than this."
    cost: int
    metric: str
    "`cost` if the file gives costs, and else `moves`."
    stats: Stats
    "What the job took."
    place: _Spot
    boards: builtins.list[str]
    "The picture of each of the states, with a line for each row."
    grids: builtins.list[builtins.list[builtins.list[str]]]
    "The same, as rows of cells."
    lurd: str
    "The moves as Sokoban programs write them."

class _hardest_options(Shared, total=False):
    set: Value
    start: Value
    cells: bool | None
    svg: bool | Path | None
    tables: int | str | None
    file: Path | None

@overload
def hardest(puzzle: Value = None, settings: Value = None, /, *, batch: Batch, **options: Unpack[_hardest_options]) -> Answers[_hardest_answer]: ...
@overload
def hardest(puzzle: Value = None, settings: Value = None, /, *, batch: None = None, **options: Unpack[_hardest_options]) -> _hardest_answer:
    """Find the start, or else the reachable state, that is farthest from a goal."""

@type_check_only
class _random_answer(Answer):
    input: str
    "The bundled puzzle's name, or the file's text."
    settings: str
    "The constants that were replaced."
    start: str
    "The first state."
    state: str
    "Text that reads back as a start."
    length: int
    "Of its shortest solution. Where the file gives costs, it is the least cost."
    board: str
    "Its picture, with a line for each row."
    grid: builtins.list[builtins.list[str]]
    "The same, as rows of cells."
    uniform: bool
    "Whether every start that suits was as likely."
    solvable: bool
    place: _Spot

class _random_options(Shared, total=False):
    set: Value
    start: Value
    cells: bool | None
    length: Value
    unique: bool | None
    unsolvable: bool | None
    seed: int | None
    tables: int | str | None
    file: Path | None

@overload
def random(puzzle: Value = None, settings: Value = None, /, *, batch: Batch, count: int | None = None, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(puzzle: Value = None, settings: Value = None, /, *, batch: Batch | None = None, count: int, **options: Unpack[_random_options]) -> Answers[_random_answer]: ...
@overload
def random(puzzle: Value = None, settings: Value = None, /, *, batch: None = None, count: None = None, **options: Unpack[_random_options]) -> _random_answer:
    """Make starts whose shortest solution has a chosen length."""

@type_check_only
class _explain_answer(Answer):
    input: str
    "The bundled puzzle's name, or the file's text."
    settings: str
    "The constants that were replaced."
    start: str
    "The first state."
    analysed: bool
    "Whether anything was derived. If not, the search is blind, and `task` says why."
    task: str
    "The size of the puzzle, as variables and operators."
    invariants: builtins.list[str]
    "What holds in every state that can be reached."
    symmetries: builtins.list[str]
    commuting: builtins.list[str]
    "Which moves commute, are redundant, or can be followed backwards."
    tables: builtins.list[str]
    "The lower bounds that guide the search."
    method: str
    "The method that was chosen."
    proof: str
    "What the search found, and why that is proved."
    stats: Stats
    "What the job took."
    place: _Spot

class _explain_options(Shared, total=False):
    set: Value
    start: Value
    tables: int | str | None
    file: Path | None

@overload
def explain(puzzle: Value = None, settings: Value = None, /, *, batch: Batch, **options: Unpack[_explain_options]) -> Answers[_explain_answer]: ...
@overload
def explain(puzzle: Value = None, settings: Value = None, /, *, batch: None = None, **options: Unpack[_explain_options]) -> _explain_answer:
    """Say what the solver derives from the rules, and why its answer is proved."""

@type_check_only
class _verify_answer(Answer):
    input: str
    "The bundled puzzle's name, or the file's text."
    settings: str
    "The constants that were replaced."
    start: str
    "The first state."
    length: int
    "The number of moves, in the metric."
    place: _Spot
    moves: builtins.list[str]
    cost: int
    metric: str
    "`cost` if the file gives costs, and else `moves`."
    finished: bool
    state: str
    "The state after the moves."
    outcome: _Outcome
    "For the first player, if the game is over."

class _verify_options(Shared, total=False):
    set: Value
    start: Value
    tables: int | str | None
    file: Path | None

@overload
def verify(puzzle: Value = None, settings: Value = None, moves: Value = None, /, *, batch: Batch, **options: Unpack[_verify_options]) -> Answers[_verify_answer]: ...
@overload
def verify(puzzle: Value = None, settings: Value = None, moves: Value = None, /, *, batch: None = None, **options: Unpack[_verify_options]) -> _verify_answer:
    """Replay moves, and name the first fault."""

@type_check_only
class _play_answer(Answer):
    input: str
    "The bundled puzzle's name, or the file's text."
    settings: str
    "The constants that were replaced."
    start: str
    "The first state."
    moves: builtins.list[str]
    "The game so far."
    finished: bool
    place: _Spot
    length: int
    "The number of moves so far."
    state: str
    board: str
    "Its picture, with a line for each row."
    game: bool
    "Whether the file is for two players."
    grid: builtins.list[builtins.list[str]]
    "The board, as rows of cells."
    effects: builtins.list[_RulesEffect]
    "What each legal move would do."
    legal_moves: builtins.list[str]
    hint: str
    cost: int
    metric: str
    "`cost` if the file gives costs, and else `moves`."
    reply: str
    "The program's move in this turn."
    reply_proved: bool
    "Whether it is proved to keep the outcome, as the only legal move is."
    proved: bool
    "Whether it is proved to keep the outcome."
    move_values: builtins.list[_MoveValue]
    winner: _Winner
    "At the end of the game."

class _play_options(Shared, total=False):
    set: Value
    start: Value
    moves: Value
    hint: bool | None
    second: bool | None
    cells: bool | None
    tables: int | str | None
    file: Path | None

@overload
def play(puzzle: Value = None, settings: Value = None, /, *, batch: Batch, **options: Unpack[_play_options]) -> Answers[_play_answer]: ...
@overload
def play(puzzle: Value = None, settings: Value = None, /, *, batch: None = None, **options: Unpack[_play_options]) -> _play_answer:
    """Try the puzzle yourself, or play a game against the program, with hints."""

@type_check_only
class _examples_answer(Answer):
    name: str
    about: str
    "One line, for a list."
    text: str
    "The rule file."

class _examples_options(Shared, total=False):
    tables: int | str | None
    file: Path | None

@overload
def examples(name: Value = None, /, *, batch: Batch, **options: Unpack[_examples_options]) -> Answers[_examples_answer]: ...
@overload
def examples(name: Value = None, /, *, batch: None = None, **options: Unpack[_examples_options]) -> _examples_answer:
    """List the bundled puzzles, or print one's rule file."""
