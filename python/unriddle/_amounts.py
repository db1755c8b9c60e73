"""Lists of numbers, where text alone would lose something."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Any

from ._labels import Labels
from ._numbers import decimal
from ._specs import Verb
from ._text import is_collection, items_of, scalar


@dataclass
class _Scaled(Labels):
    scale: int

    def restore(self, fields: dict[str, Any]) -> None:
        for name in fields.keys() & {"difference", "sum", "target", "lower_bound"}:
            fields[name] = Fraction(fields[name]) / self.scale
        if "sums" in fields:
            fields["sums"] = [Fraction(total) / self.scale for total in fields["sums"]]

    def reword(self, text: str, fields: dict[str, Any]) -> str:
        return f"{text}\nThese weights are in units of 1/{self.scale}."


def adapt_partition(verb: Verb, values: list[Any], options: dict[str, Any]) -> Labels | None:
    """Scales fractions such as 1/3, which no decimal spells."""
    if not verb.repeats and not (values and is_collection(values[0])):
        return None
    weights = values if verb.repeats else items_of(values[0])
    numbers = [*weights, options.get("target")]
    scale = lcm(*(it.denominator for it in numbers if isinstance(it, Fraction) and not decimal(it)))
    if scale > 1:
        weights[:] = [Fraction(scalar(weight)) * scale for weight in weights]
        if "target" in options:
            options["target"] = Fraction(scalar(options["target"])) * scale
    if not verb.repeats:
        values[0] = weights
    return _Scaled(scale) if scale > 1 else None


@dataclass
class _Given(Labels):
    values: list[Any]

    def restore(self, fields: dict[str, Any]) -> None:
        if "sorted" in fields:
            fields["sorted"] = [self.values[item - 1] for item in fields["items"]]
        elif "item" in fields:
            fields["value"] = self.values[fields["item"] - 1]


def adapt_lab(verb: Verb, values: list[Any], options: dict[str, Any]) -> Labels | None:
    """Gives back the very numbers that were sorted, so that floats stay floats."""
    if verb.name not in ("sort", "select") or not values:
        return None
    are_numbers = all(hasattr(value, "as_integer_ratio") for value in values)
    return _Given(values.copy()) if are_numbers else None
