"""A finished part, as a line of a part file holds it. docs/limits.md gives the format."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

FORMAT = 1
# How every line starts, whether the program or this package wrote it.
LINE_START = b'{"status":"solved","partial":'

_LEDGER_FIELDS = ("plan", "part", "done", "values")
_PLAN_FIELDS = ("name", "version", "problem", "units", "rule", "modulus")
# An exact cover's input is its whole text, which the plan names by a hash.
_LONGEST_INPUT = 200
_FOREIGN = "is not a finished part of a count"

Plan = dict[str, Any]


class NotJson(ValueError):
    """As a line that was cut short is."""


@dataclass(frozen=True)
class Part:
    plan: Plan
    index: int
    of: int
    values: list[str]
    worker: str | None
    line: str

    @classmethod
    def read(cls, text: str | bytes, worker: str | None = None) -> Part:
        """Raises a ValueError, whose words follow "the line"."""
        try:
            answer = json.loads(text)
        except (ValueError, RecursionError):
            raise NotJson(_FOREIGN) from None
        try:
            partial = answer["partial"]
            if partial["format"] > FORMAT:
                raise ValueError(f"has format {partial['format']}, which needs a newer unriddle")
            # The hash is of the fields in this order, which other tools may not keep.
            ledger = {name: partial["ledger"][name] for name in _LEDGER_FIELDS}
            plan = ledger["plan"] = {name: ledger["plan"][name] for name in _PLAN_FIELDS}
            part = ledger["part"] = {name: ledger["part"][name] for name in ("index", "of")}
            if hashlib.sha256(_compact(ledger).encode()).hexdigest() != partial["sha256"]:
                raise ValueError("is damaged or was edited")
        except (LookupError, TypeError):
            raise ValueError(_FOREIGN) from None

        worker = worker or answer.get("worker")
        kept = {"status": "solved", "partial": partial, "worker": worker}
        if len(str(answer.get("input"))) <= _LONGEST_INPUT:
            kept["input"] = answer.get("input")
        line = _compact({**kept, "stats": answer.get("stats")})
        return cls(plan, part["index"], part["of"], ledger["values"], worker, line)

    def __str__(self) -> str:
        units = self.plan["units"]
        first, end = units * (self.index - 1) // self.of, units * self.index // self.of
        share = {0: "no units", 1: f"unit {first}"}.get(end - first, f"units {first} to {end - 1}")
        return f"part {self.index}/{self.of} ({share})"

    def result(self) -> str:
        return ", ".join(self.values) + (f" on {self.worker}" if self.worker else "")


def difference(found: Plan, wanted: Plan) -> str | None:
    """How two plans differ, in words that follow "it is for"."""
    wordings: tuple[Callable[[Plan], str], ...] = (
        lambda plan: f"the problem `{plan['problem']}`",
        lambda plan: f"a count modulo {plan['modulus']}" if plan["modulus"] else "an exact count",
        lambda plan: f"the plan `{plan['name']}` version {plan['version']}",
        lambda plan: f"{plan['units']} units",
        lambda plan: f"the rule {_compact(plan['rule'])}",
    )
    pairs = ((word(found), word(wanted)) for word in wordings)
    return next((f"{left}, not {right}" for left, right in pairs if left != right), None)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
