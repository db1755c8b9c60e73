"""How many parts to make of a count."""

import math
from collections.abc import Callable

# Dask is slow with many more tasks than this.
MOST_PARTS = 1 << 16
# What the scheduler, a worker and the journal spend on a task together.
_TASK_SECONDS = 0.015
# A small sample of uneven units may say far too little.
_LEAST_PARTS_PER_THREAD = 4
# The grid kernel takes up to this many moduli in a pass, which is quicker than one at a time.
_MODULI_PER_PASS = 4
_SAMPLED_SPLITS = (1 << 9, 1 << 12, MOST_PARTS)


def for_moduli(units: int, workers: int) -> int:
    """Full passes, unless they would leave workers idle."""
    return _in_rounds(units / _MODULI_PER_PASS, workers, units)


def for_sums(
    units: int, threads: int, setup: float, time_part: Callable[[str, float], float | None]
) -> int:
    """`time_part` gives the seconds that a part takes, or None past a limit."""
    parts: float = _LEAST_PARTS_PER_THREAD * threads
    if units > parts:
        work, setup = _sample(units, setup, time_part)
        # More parts repeat the set-up, which costs parts * setup / threads. Fewer leave threads
        # idle at the end, for about a quarter of a part since they come in whole rounds, which
        # costs work / (4 * parts). This makes the sum least.
        parts = max(parts, math.sqrt(work * threads / (4 * (setup + _TASK_SECONDS))))
    return _in_rounds(parts, threads, units)


def _sample(
    units: int, setup: float, time_part: Callable[[str, float], float | None]
) -> tuple[float, float]:
    """The seconds of the whole count on one thread, and those of a part's set-up."""
    for of in sorted({min(split, units) for split in _SAMPLED_SPLITS}):
        seconds = time_part(f"{(of + 1) // 2}/{of}", 2 + 4 * setup)
        if seconds is not None:
            return max(0, seconds - setup) * of, min(setup, seconds)
    return math.inf, setup


def _in_rounds(parts: float, runners: int, units: int) -> int:
    rounds = math.ceil(min(parts, MOST_PARTS) / runners)
    return max(1, min(rounds * runners, units, MOST_PARTS))
