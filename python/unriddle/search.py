"""Shortest solutions of a puzzle that you write as Python functions.

A state is any hashable object. `moves(state)` gives the states that one move reaches, or a mapping
from each move's name to its state. `goal` is one state, or a function that tests a state. Each
function must give the same result each time; whatever it raises comes back unchanged.

    >>> from unriddle import search
    >>> search.solve(1, lambda n: {"+1": n + 1, "*2": n * 2}, 25).moves
    ['+1', '+1', '*2', '*2', '*2', '+1']
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from . import _engines, _native
from ._answer import Answer, Listing
from ._errors import InvalidInput
from ._numbers import whole

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._types import Limits

__all__ = ["census", "count", "list", "solve"]

_State = TypeVar("_State", bound=Hashable)
_MOST_COST = 2**62


def solve(
    start: _State,
    moves: Callable[[_State], Iterable[Any]],
    goal: _State | Callable[[_State], object],
    *,
    cost: Callable[[_State, _State], int] | None = None,
    heuristic: Callable[[_State], float] | None = None,
    reversible: bool = False,
    predecessors: Callable[[_State], Iterable[Any]] | None = None,
    algorithm: str = "auto",
    max_length: int | None = None,
    **limits: Unpack[Limits],
) -> _engines.Found:
    """Find one cheapest solution, with `states`, `moves`, `length`, `cost` and `optimal`.

    Args:
        cost: The cost of the move from one state to the next: a whole number, at least 1.
        heuristic: At most the least cost from a state to a goal. It must never overestimate.
        reversible: Promises that each move can be undone by one move of the same cost.
        predecessors: The states that reach this one in one move, for bidirectional search.
        algorithm: bfs, dfs, iddfs, bidirectional, dijkstra, astar or idastar. `auto` picks one that
            proves the least cost.
        max_length: Consider no longer solution, or for the last three methods no dearer one.
        limits: `time_limit`, `memory_limit` and `progress`, as for a family.
    """
    if algorithm == "auto":
        both_ways = (reversible or predecessors is not None) and not _is_test(goal)
        uninformed = "dijkstra" if cost else "bidirectional" if both_ways else "bfs"
        algorithm = "astar" if heuristic else uninformed
    problem = _problem(start, moves, goal, max_length, cost, heuristic, reversible, predecessors)
    fields = _engines.run(problem.solve, limits, algorithm)
    if "states" in fields:
        fields["moves"] = _engines.move_names(moves, fields["states"])
    fields["algorithm"] = algorithm
    return _engines.answer(fields, lambda: _described(fields))


def count(
    start: _State,
    moves: Callable[[_State], Iterable[Any]],
    goal: _State | Callable[[_State], object],
    *,
    cost: Callable[[_State, _State], int] | None = None,
    max_length: int | None = None,
    **limits: Unpack[Limits],
) -> _engines.Found:
    """Count the cheapest solutions, as `count`: 0 if there is none. The rest is as for `solve`.

    Solutions differ if their states do, so two moves from one state to the same one count once.
    """
    fields = _engines.run(_problem(start, moves, goal, max_length, cost).all_shortest, limits)
    if fields["status"] == "impossible":
        fields.update(status="solved", count="0")
    if "count" in fields:
        fields["count"] = whole(fields["count"])
    fields.pop("solutions", None)
    return _engines.answer(fields, lambda: f"Cheapest solutions: {fields['count']}.")


def list(
    start: _State,
    moves: Callable[[_State], Iterable[Any]],
    goal: _State | Callable[[_State], object],
    *,
    cost: Callable[[_State, _State], int] | None = None,
    max_length: int | None = None,
    **limits: Unpack[Limits],
) -> Listing:
    """Give each cheapest solution in turn, after one search for them all. See `solve`."""
    found = _engines.run(_problem(start, moves, goal, max_length, cost).all_shortest, limits)

    def answers() -> Generator[Answer, None, None]:
        if found["status"] != "solved":
            yield _engines.answer(found, str)
        for states in found.get("solutions", ()):
            names = _engines.move_names(moves, states)
            fields = {"status": "solved", "length": len(names), "cost": found["cost"]}
            fields.update(optimal=True, states=states, moves=names)
            yield Answer._of(fields, _described(fields))

    return Listing(answers())


def census(
    start: _State,
    moves: Callable[[_State], Iterable[Any]],
    *,
    reversible: bool = False,
    max_length: int | None = None,
    **limits: Unpack[Limits],
) -> _engines.Found:
    """Count the states at each distance in moves, as `depths`, with `count` and a `farthest` one.

    A stopped census has the `depths` that are complete. With `reversible`, only the last layers are
    kept, and the counts are wrong if that promise is false.
    """
    problem = _problem(start, moves, lambda _: False, max_length, reversible=reversible)
    fields = _engines.run(problem.census, limits)
    if fields["status"] == "solved":
        fields["count"] = sum(fields["depths"])
    return _engines.answer(fields, lambda: f"States at each distance: {fields['depths']}.")


def _problem(
    start: Hashable,
    moves: Callable[[Any], Iterable[Any]],
    goal: object,
    max_length: int | None,
    cost: Callable[[Any, Any], Any] | None = None,
    heuristic: Callable[[Any], Any] | None = None,
    reversible: bool = False,
    predecessors: Callable[[Any], Iterable[Any]] | None = None,
) -> _native.Problem:
    def whole_cost(state: object, reached: object) -> int:
        amount = cost(state, reached) if cost else 1
        if not (1 <= amount <= _MOST_COST and amount == int(amount)):
            raise InvalidInput(f"a cost must be a whole number from 1 to 2^62, not {amount!r}")
        return int(amount)

    def lower_bound(state: object) -> int:
        # Rounding down keeps it a bound.
        return int(min(max(heuristic(state), 0), _MOST_COST)) if heuristic else 0

    rules = {
        "successors": moves,
        "predecessors": predecessors,
        "is_goal": goal if _is_test(goal) else None,
        "cost": cost and whole_cost,
        "heuristic": heuristic and lower_bound,
        "reversible": bool(reversible),
        "max_length": _engines.bound("max_length", max_length),
        "state_bytes": _engines.state_bytes(start),
    }
    return _native.Problem(start, goal, rules)


def _is_test(goal: object) -> bool:
    """Narrowing by `callable` in place would leave types in the module that stubtest refuses."""
    return callable(goal)


def _described(fields: dict[str, Any]) -> str:
    proof = ", proved cheapest" if fields["optimal"] else ""
    heading = f"Length {fields['length']}, cost {fields['cost']}{proof}:"
    return f"{heading}\n{' '.join(map(str, fields['moves']))}"
