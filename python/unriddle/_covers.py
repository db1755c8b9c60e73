"""Exact cover on sets of any hashable items."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from ._answer import Answer
from ._errors import InvalidInput
from ._labels import Labels, Names, in_order
from ._specs import Verb
from ._text import is_collection, lasting, plain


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
    if not (values and is_collection(values[0])):
        if primary is not None or not is_collection(secondary) or in_order(secondary):
            raise InvalidInput("primary and secondary go with sets; DLX text names its own items")
        return None
    keys = list(values[0]) if isinstance(values[0], Mapping) else None
    given = values[0].values() if keys is not None else values[0]
    choices = [lasting(choice) for choice in in_order(plain(given))]
    form = options.pop("format", None)
    if form not in (None, "matrix", "sets") or options.pop("header", None) is not None:
        raise InvalidInput(
            'with sets or rows, format is "sets" or "matrix", and there is no header'
        )
    is_array = form == "matrix" or hasattr(given, "ndim")
    width = 0 if form == "sets" else _matrix_width(choices, is_array)
    if form == "matrix" and not width:
        raise InvalidInput("a matrix has equal rows of 0 and 1")
    if width:
        choices = [[col for col, cell in enumerate(row) if cell] for row in choices]
    contents = [_items(choice, place) for place, choice in enumerate(choices, 1)]
    used = dict.fromkeys(item for content in contents for item in content)
    secondary = _named("secondary", secondary, used)
    if primary is None:
        # A column of zeros is an item too.
        primary = [item for item in range(width) or used if item not in secondary]
    primary = _named("primary", primary, used)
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
    options["format"] = "dlx"
    if len(values) > 1:
        claim = values[1].options if isinstance(values[1], Answer) else values[1]
        if not is_collection(claim):
            raise InvalidInput("give the chosen options as a list, of their items or their names")
        named = dict(zip(keys, choices, strict=True)) if keys else {}
        chosen = [named[it] if isinstance(it, Hashable) and it in named else it for it in claim]
        values[1] = "".join(f"{line(_items(it, at))}\n" for at, it in enumerate(chosen, 1))
    return _Options(choices, keys, places)


def _named(option: str, items: Any, used: dict[Hashable, None]) -> dict[Hashable, Hashable]:
    """A word or a number is one item, and so is a tuple that the options hold."""
    try:
        if is_collection(items) and not (isinstance(items, tuple) and items and items in used):
            return dict.fromkeys(in_order(items))
        if items in used:
            return {items: None}
    except TypeError as error:
        raise InvalidInput(f"{option}: an item must be hashable ({error})") from None
    raise InvalidInput(f"{option}: give a set or list of items; no option has the item {items!r}")


def _matrix_width(options: list[Any], is_array: bool) -> int:
    """The number of columns if the options are rows of 0 and 1, and otherwise 0."""
    rows = [plain(option) for option in options]
    if not (rows and all(isinstance(row, list | tuple) for row in rows)):
        return 0
    width = len(rows[0])
    if any(len(row) != width or not all(cell in (0, 1) for cell in row) for row in rows):
        return 0
    # As items, a longer row would repeat one.
    if is_array or any(len(set(row)) < width for row in rows):
        return width
    if {(0, 1), (1, 0)} <= set(map(tuple, rows)):
        raise InvalidInput('the options may be items or rows; give sets, or format="matrix"')
    return 0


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
        raise InvalidInput(f"option {place} repeats an item; a matrix has equal rows of 0 and 1")
    return content
