"""Exact cover on sets of any hashable items."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from ._answer import Answer
from ._errors import InvalidInput
from ._labels import Labels, Names, in_order
from ._specs import Verb
from ._text import is_collection, plain


@dataclass
class _Options(Labels):
    options: list[Any]
    keys: list[Hashable] | None
    # The place among `options` of each one that the solver was given.
    places: list[int]

    def restore(self, fields: dict[str, Any]) -> None:
        if "numbers" in fields:
            places = [self.places[number - 1] for number in fields["numbers"]]
            fields["options"] = [self.options[place] for place in places]
            fields["numbers"] = [place + 1 for place in places]
            if self.keys is not None:
                fields["names"] = [self.keys[place] for place in places]

    def reword(self, text: str, fields: dict[str, Any]) -> str:
        if "numbers" not in fields:
            return text
        if "names" not in fields:
            return "\n".join(map(str, fields["options"]))
        pairs = zip(fields["names"], fields["options"], strict=True)
        return "\n".join(f"{name}: {option}" for name, option in pairs)


def adapt_cover(verb: Verb, values: list[Any], options: dict[str, Any]) -> Labels | None:
    primary, secondary = options.pop("primary", None), options.pop("secondary", ())
    secondary = dict.fromkeys(in_order(secondary))
    if not (values and is_collection(values[0])):
        if primary is not None or secondary:
            raise InvalidInput("primary and secondary go with sets; DLX text names its own items")
        return None
    keys = list(values[0]) if isinstance(values[0], Mapping) else None
    given = values[0].values() if keys is not None else values[0]
    if _is_matrix(given):
        # A column of zeros is an item too.
        if primary is None:
            primary = [col for col in range(given.shape[1]) if col not in secondary]
        given = [[col for col, cell in enumerate(row) if cell] for row in given.tolist()]
    choices = [_lasting(choice) for choice in in_order(plain(given))]
    contents = [_items(choice, place) for place, choice in enumerate(choices, 1)]
    used = dict.fromkeys(item for content in contents for item in content)
    if primary is None:
        primary = [item for item in used if item not in secondary]
    primary = dict.fromkeys(in_order(primary))
    for item in (*used, *primary):
        if (item in primary) == (item in secondary):
            fault = "both primary and" if item in primary else "neither primary nor"
            raise InvalidInput(f"the item {item!r} is {fault} secondary")
    if not primary:
        raise InvalidInput("there is no primary item to cover")

    names, colours = Names(), Names()

    def line(content: dict[Hashable, Hashable]) -> str:
        return " ".join(
            names[item] if colour is None else f"{names[item]}:{colours[colour]}"
            for item, colour in content.items()
        )

    heading = line(primary) + (f" | {line(secondary)}" if secondary else "")
    # An option with no primary item is in no cover.
    places = [at for at, content in enumerate(contents) if not primary.keys().isdisjoint(content)]
    values[0] = "\n".join([heading, *(line(contents[place]) for place in places), ""])
    if len(values) > 1:
        claim = values[1].options if isinstance(values[1], Answer) else values[1]
        if not is_collection(claim):
            raise InvalidInput("give the chosen options as a list, of their items or their names")
        named = dict(zip(keys, choices, strict=True)) if keys else {}
        chosen = [named[it] if isinstance(it, Hashable) and it in named else it for it in claim]
        values[1] = "".join(f"{line(_items(it, at))}\n" for at, it in enumerate(chosen, 1))
    return _Options(choices, keys, places)


def _lasting(option: Any) -> Any:
    """An iterator is spent by reading it, so answers hold its items instead."""
    return list(option) if hasattr(option, "__next__") else option


def _is_matrix(options: Any) -> bool:
    return getattr(options, "ndim", None) == 2 and bool(((options == 0) | (options == 1)).all())


def _items(option: Any, place: int) -> dict[Hashable, Hashable]:
    """Each item, with its colour or None."""
    if isinstance(option, Mapping):
        return dict(option)
    if not is_collection(option):
        raise InvalidInput(f"option {place} is not a set or list of items: {option!r}")
    items = in_order(option)
    try:
        content: dict[Hashable, Hashable] = dict.fromkeys(items)
    except TypeError as error:
        raise InvalidInput(f"option {place}: an item must be hashable ({error})") from None
    if len(content) < len(items):
        raise InvalidInput(f"option {place} repeats an item; a 0/1 matrix must be a NumPy array")
    return content
