"""Long counts, spread over the workers of a Dask cluster. It needs the extra `unriddle[dask]`."""

import os
import sys
from collections.abc import Callable
from numbers import Integral, Real
from pathlib import PurePath
from types import ModuleType
from typing import Any, cast

try:
    from distributed import Client
except ModuleNotFoundError:
    raise ImportError("unriddle.cluster needs Dask: pip install 'unriddle[dask]'") from None

from .. import _specs
from .._answer import Answer
from .._calls import ask
from .._errors import InvalidInput
from .._families import option_reader
from .._jobs import take_limits
from .._progress import Reporter
from ._driver import Driver, Stop
from ._journal import Journal, Mismatch
from ._split import MOST_PARTS
from ._worker import Count

__all__ = ["Mismatch", "count"]

_FAMILIES = ("queens", "cover", "pack", "magic", "paths")
_REFUSED = {
    "checkpoint": "give journal=",
    "part": "give parts=, the number of tasks",
    "batch": "it counts one problem",
    "bfile": "it counts one problem",
    "compare": "it counts by one method",
    "by_length": "it gives only the total",
    "svg": "it draws nothing",
}


def count(
    client: Client,
    family: str | ModuleType | Callable[..., Any],
    problem: Any = None,
    /,
    *,
    journal: str | os.PathLike[str] | None = None,
    check: float = 0,
    parts: int | None = None,
    **options: Any,
) -> Answer:
    """Do `unriddle.FAMILY.count(problem, **options)` on the workers of a cluster.

    Args:
        client: A `distributed.Client`, whose workers have this version of unriddle.
        family: "queens", "cover", "pack", "magic" or "paths"; or that module, or its `count`.
        problem: What that family's `count` takes. Files are read here, and not on the workers.
        journal: A file that keeps each part as it arrives. Call again to resume from it.
        check: The share of the parts to count again, chosen at random: from 0 to 1.
        parts: How many tasks to make. A journal that has begun keeps its own number.
            [default: chosen by timing a small sample]
        options: Those of that family's `count`. `time_limit` is for the whole call. `threads` and
            `memory_limit` are for each part, and can only lower a worker's own limits.

    Returns:
        An Answer with `count`, `parts` and `checked`; or a stopped one, if a limit was reached.

    Raises:
        Mismatch: A part gave another result when it was counted again.
    """
    if not isinstance(client, Client) or client.asynchronous:
        raise InvalidInput("the first argument must be a distributed.Client, not asynchronous")
    family = _family_name(family)
    if not (journal is None or isinstance(journal, str | os.PathLike)):
        raise InvalidInput("journal: give the path of a file")
    if not (isinstance(check, int | float | Real) and 0 <= check <= 1):
        raise InvalidInput("check: give a share of the parts from 0 to 1, such as 0.05")
    if not (parts is None or (isinstance(parts, int | Integral) and 1 <= parts <= MOST_PARTS)):
        raise InvalidInput(f"parts: give a whole number from 1 to {MOST_PARTS}")

    verb = _specs.family(family).verbs["count"]
    for keyword, advice in _REFUSED.items():
        if (value := options.pop(keyword, None)) is not None and value is not False:
            raise InvalidInput(f"a cluster takes no {keyword}=; {advice}")
    options = option_reader(verb)(options)
    limits, progress = take_limits(options)
    values = [PurePath(options.pop("file"))] if "file" in options else []
    question = ask(verb, values if problem is None else [*values, problem], options)
    request = Count(family, question.arguments, question.options, limits.threads, limits.memory)
    seconds = None if limits.time is None else limits.time.total_seconds()

    reporter = Reporter(progress)
    with Journal(journal) as kept:
        if family == "paths" and kept.began_with("paths-graph"):
            request.options.setdefault("plan", "whole")
        try:
            return Driver(client, request, kept, reporter, seconds).run(parts and int(parts), check)
        except Stop as stop:
            return cast(Answer, stop.args[0])
        finally:
            reporter.clear()


def _family_name(family: Any) -> str:
    for name in _FAMILIES:
        module = sys.modules.get(f"unriddle.{name}")
        if family == name or (module and family in (module, module.count)):
            return name
    raise InvalidInput(f"the family must be one of {_FAMILIES}, not {family!r}")
