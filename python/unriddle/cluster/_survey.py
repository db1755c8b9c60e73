"""Finding a count's plan and its number of parts, in one task, since the other workers wait."""

from dataclasses import dataclass

from . import _split
from ._worker import Count, Outcome, run_part

# No plan has so many units, so this part has none: it names the plan, and costs only the set-up.
_EMPTY_PART = f"1/{2**64 - 1}"


@dataclass(frozen=True)
class Survey:
    # The first names the plan. The others are samples, which may show a fault.
    outcomes: list[Outcome]
    # 0 if none was chosen.
    parts: int = 0


def survey(count: Count, threads: list[int] | None) -> Survey:
    """With the threads of each worker, it also chooses the number of parts."""
    outcomes = [run_part(_EMPTY_PART, count)]
    partial = outcomes[0].answers[0].fields.get("partial")
    if threads is None or partial is None or len(outcomes[0].answers) > 1:
        return Survey(outcomes)
    units = partial["ledger"]["plan"]["units"]
    if count.takes_whole_worker and partial["ledger"]["plan"]["rule"] == "sum":
        # The parts of a sweep all repeat its first and last levels, so each worker gets just one.
        return Survey(outcomes, min(units, len(threads)))
    if count.takes_whole_worker:
        return Survey(outcomes, _split.for_moduli(units, len(threads)))

    def time_part(part: str, most_seconds: float) -> float | None:
        outcome = run_part(part, count, most_seconds)
        if outcome.answers[0].fields.get("limit") == "time":
            return None
        outcomes.append(outcome)
        return outcome.seconds

    # The tables are loaded now, so this shows the set-up that every part repeats.
    setup = run_part(_EMPTY_PART, count).seconds
    return Survey(outcomes, _split.for_sums(units, sum(threads), setup, time_part))
