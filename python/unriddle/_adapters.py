"""The families that take or give Python's own objects, beyond what their declarations say."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

from ._covers import adapt_cover
from ._labels import Labels
from ._numbers import decimal
from ._routes import adapt_paths
from ._specs import Keyword, Verb
from ._text import is_collection, items_of, scalar
from ._words import adapt_words


class Adapter(NamedTuple):
    # Turns those objects into text, in place.
    adapt: Callable[[Verb, list[Any], dict[str, Any]], Labels | None]
    # Keywords that only Python has.
    keywords: tuple[Keyword, ...] = ()
    # The fields that then hold the caller's objects.
    own_fields: tuple[str, ...] = ()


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


def _adapt_partition(verb: Verb, values: list[Any], options: dict[str, Any]) -> Labels | None:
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


def _adapt_lab(verb: Verb, values: list[Any], options: dict[str, Any]) -> Labels | None:
    """Gives back the very numbers that were sorted, so that floats stay floats."""
    if verb.name not in ("sort", "select") or not values:
        return None
    are_numbers = all(hasattr(value, "as_integer_ratio") for value in values)
    return _Given(values.copy()) if are_numbers else None


def _adapt_maze(verb: Verb, values: list[Any], options: dict[str, Any]) -> None:
    """With `wall`, an array keeps its digits. Without it, 1 is a wall."""
    if options.get("wall") is not None and values and is_collection(values[0]):
        rows = _digits(values[0])
        is_flat = isinstance(rows, list) and all(row in ("0", "1") for row in rows)
        values[0] = [rows] if is_flat else rows


def _digits(value: Any) -> Any:
    if is_collection(value) and not isinstance(value, set | frozenset | dict):
        return [_digits(item) for item in items_of(value)]
    return str(int(value)) if value in (0, 1) else value


def _adapt_pack(verb: Verb, values: list[Any], options: dict[str, Any]) -> None:
    """Takes three sides as a size, and a dict of each piece's copies."""
    is_flat = values and isinstance(values[0], list | tuple) and len(values[0]) == 3
    if is_flat and all(
        hasattr(side, "__index__") and not is_collection(side) for side in values[0]
    ):
        values[0] = "x".join(map(scalar, values[0]))
    if isinstance(pieces := options.get("pieces"), Mapping):
        options["pieces"] = [f"{_copies(number)}*{name}" for name, number in pieces.items()]


def _copies(number: Any) -> str:
    is_span = isinstance(number, range) and number.step == 1
    return f"{number.start}..{number.stop - 1}" if is_span else scalar(number)


_ITEMS = (
    Keyword("primary", "Value", "With sets: the items to cover [default: all that occur]"),
    Keyword("secondary", "Value", "With sets: the items that may stay uncovered"),
)
ADAPTERS = {
    "paths": Adapter(adapt_paths, own_fields=("path", "paths", "edges", "cost")),
    "graph": Adapter(adapt_paths, own_fields=("ends", "parts", "edges", "cost")),
    "words": Adapter(adapt_words),
    "cover": Adapter(adapt_cover, _ITEMS, ("options",)),
    "pack": Adapter(_adapt_pack),
    "partition": Adapter(_adapt_partition),
    "lab": Adapter(_adapt_lab, own_fields=("sorted", "value")),
    "maze": Adapter(_adapt_maze),
}
