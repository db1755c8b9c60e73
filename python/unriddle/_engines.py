"""What `search` and `game` share."""

import json
import sys
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from ._answer import Answer
from ._errors import InvalidInput
from ._jobs import take_limits
from ._progress import Reporter
from ._schema import Stats

_LIMITS = {"time_limit", "memory_limit", "progress", "quiet"}

if TYPE_CHECKING:

    class Found(Answer):
        """An engine's answer is made here, so the schema does not have it."""

        length: int
        count: int
        optimal: bool
        outcome: str

else:
    Found = Answer


def run(method: Callable[..., dict[str, Any]], limits: Any, *arguments: object) -> dict[str, Any]:
    if unknown := limits.keys() - _LIMITS:
        raise TypeError(f"there is no option {min(unknown)!r}")
    native_limits, progress = take_limits(limits)
    reporter = Reporter(progress)
    try:
        fields = method((native_limits, reporter), *arguments)
    finally:
        reporter.clear()
    fields["stats"] = Stats(json.loads(fields["stats"]))
    return fields


def answer(fields: dict[str, Any], solved: Callable[[], str]) -> Found:
    if fields["status"] == "impossible":
        text = f"Impossible: {fields['reason']}."
    else:
        text = f"Stopped by the {fields['limit']} limit." if "limit" in fields else solved()
    return Found._of(fields, text)


def bound(name: str, value: Any) -> int | None:
    if value is None:
        return None
    if not (hasattr(value, "__index__") and 0 <= value < 2**64):
        raise InvalidInput(f"{name}: give a whole number from 0 to 2^64 - 1")
    return int(value)


def state_bytes(state: object) -> int:
    """A guess for the memory limit: the start, its direct parts, and the engine's handle."""
    parts = state if isinstance(state, tuple | frozenset) else ()
    unshared = [it for it in parts if not isinstance(it, int | str | None)]
    return 32 + sum(map(sys.getsizeof, (state, *unshared)))


def move_names(moves: Callable[[Any], Any], states: list[Any]) -> list[Any]:
    """Each move's key where the moves are a mapping, and otherwise the state that it reaches."""
    names = []
    for state, reached in pairwise(states):
        named = offered.items() if isinstance(offered := moves(state), Mapping) else ()
        names.append(next((name for name, it in named if it == reached), reached))
    return names
