"""Who wins a game of two players that you write as Python functions.

A position is any hashable object, which says whose turn it is if the players have different moves.
`moves(position)` gives the positions that one move reaches, or a mapping from each move's name to
its position. Outcomes are "win", "loss" and "draw", for the player to move; endless play is a draw.
Each function must give the same result each time; whatever it raises comes back unchanged.

    >>> from unriddle import game
    >>> game.solve(9, lambda n: {take: n - take for take in (2, 5, 6) if take <= n}).winning_moves
    [5]
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from . import _engines, _native

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._types import Limits

__all__ = ["Value", "grundy", "solve", "table"]

_Position = TypeVar("_Position", bound=Hashable)
_MOST_SCORE = 2**31 - 1


class Value(NamedTuple):
    """An outcome, and the moves of both players until it under best play, where those are known."""

    outcome: str
    plies: int | None


def solve(
    start: _Position,
    moves: Callable[[_Position], Iterable[Any]],
    *,
    ending: Callable[[_Position], str | None] | None = None,
    stuck: str = "loss",
    evaluate: Callable[[_Position], float] | None = None,
    algorithm: str = "auto",
    max_depth: int | None = None,
    every_move: bool | None = None,
    **limits: Unpack[Limits],
) -> _engines.Found:
    """Find the `outcome`, its `plies`, and a line of play as `states` and `moves`.

    A solved answer is proved. Where alpha-beta is stopped short of a proof, the answer has no
    outcome, but a `score`, its `depth`, and the move that seems best.

    Args:
        ending: The outcome if the game is over here whatever moves are left, and otherwise None.
        stuck: The outcome for a player with no move: "win" for misère play, or "draw".
        evaluate: A guess at how well the player to move stands, rounded to a whole number.
        algorithm: retrograde, alpha-beta or proof-number. `auto` is alpha-beta if you give
            `evaluate` or `max_depth`, and otherwise retrograde, which lists every position.
        max_depth: Stop alpha-beta after so many plies.
        every_move: Also prove `move_values` and `winning_moves`. Default: with retrograde.
        limits: `time_limit`, `memory_limit` and `progress`, as for a family.
    """
    if algorithm == "auto":
        algorithm = "alpha-beta" if evaluate or max_depth is not None else "retrograde"
    every_move = algorithm == "retrograde" if every_move is None else bool(every_move)
    depth = _engines.bound("max_depth", max_depth)
    game = _game(start, moves, ending, stuck, evaluate)
    fields = _engines.run(game.solve, limits, algorithm, depth, every_move)
    fields.pop("lower_bound", None)
    values = {position: Value(*value) for position, value in fields.pop("move_values", ())}
    if "states" in fields:
        fields["moves"] = _engines.move_names(moves, fields["states"])
    if every_move and fields["status"] == "solved":
        offered = moves(start) if values else None
        if isinstance(offered, Mapping):
            values = {name: values[position] for name, position in offered.items()}
        fields["winning_moves"] = [move for move, it in values.items() if it.outcome == "win"]
        fields["move_values"] = values
    fields["algorithm"] = algorithm
    return _engines.answer(fields, lambda: f"A {fields['outcome']} for the player to move.")


def table(
    start: _Position,
    moves: Callable[[_Position], Iterable[Any]],
    *,
    ending: Callable[[_Position], str | None] | None = None,
    stuck: str = "loss",
    **limits: Unpack[Limits],
) -> _engines.Found:
    """Find `values`: a dict with the `Value` of each position that can be reached. See `solve`."""
    fields = _engines.run(_game(start, moves, ending, stuck).table, limits)
    return _with_values(fields, lambda value: Value(*value))


def grundy(
    start: _Position, moves: Callable[[_Position], Iterable[Any]], **limits: Unpack[Limits]
) -> _engines.Found:
    """Find the start's `grundy` value, and as `values` a dict of every position's.

    Both players have the same moves, so a position does not say whose turn it is. The player with
    no move loses, and no position may repeat.
    """
    answer = _with_values(_engines.run(_game(start, moves).grundy, limits), int)
    if answer:
        answer.fields["grundy"] = answer.values[start]
    return answer


def _with_values(fields: dict[str, Any], convert: Callable[[Any], object]) -> _engines.Found:
    fields.pop("lower_bound", None)
    if "values" in fields:
        fields["values"] = {position: convert(value) for position, value in fields["values"]}
        fields["count"] = len(fields["values"])
    return _engines.answer(fields, lambda: f"Positions with their values: {fields['count']}.")


def _game(
    start: Hashable,
    moves: Callable[[Any], Iterable[Any]],
    ending: Callable[[Any], str | None] | None = None,
    stuck: str = "loss",
    evaluate: Callable[[Any], float] | None = None,
) -> _native.Game:
    def score(position: object) -> int:
        return round(min(max(evaluate(position), -_MOST_SCORE), _MOST_SCORE)) if evaluate else 0

    rules = {
        "successors": moves,
        "ending": ending,
        "evaluate": evaluate and score,
        "stuck": stuck,
        "state_bytes": _engines.state_bytes(start),
    }
    return _native.Game(start, rules)
