"""Python's values as the text that the command line takes."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from typing import Any

from . import _native
from ._answer import Answer
from ._errors import InvalidInput
from ._labels import in_order
from ._numbers import decimal, digits
from ._specs import Argument, Option, Verb

# The field that `verify` takes, where it is not `moves`.
SOLUTIONS = {
    "paths": "path",
    "knight": "tour",
    "queens": "rows",
    "cover": "options",
    "magic": "square",
    "partition": "heaps",
}
# The fields in which `random` and its like give an instance.
_INSTANCES = ("board", "facelets", "maze", "state", "permutation")
# How a list is joined, by what the help calls it. All others are parted by spaces.
_JOINERS = {
    **dict.fromkeys(
        ("ROW,COL", "VERTEX", "NAMES", "AMOUNTS", "STEPS", "LETTERS", "ALPHABET", "POINTS"), ","
    ),
    "ROWSxCOLS": "x",
    "I/N": "/",
    "A..B": "..",
}
_SIZES = ("SIZE", "SIZE|FILE", "SIZE|BOARD")
_PICTURES = {"BOARD", "GOAL", "MAZE", "SQUARE", "MATRIX", "SIZE"}
# Their cells are numbers of any length, where other boards have one character to a cell.
_SPACED_CELLS = ("slide", "magic", "knight", "cover", "partition")
_ONE_CHARACTER_CELLS = ("maze", "blocks", "mnk")
# What the numbers in a board stand for.
_NUMBERED_CELLS: dict[str, dict[int, str]] = {
    "maze": {0: ".", 1: "#"},
    "queens": {0: ".", 1: "Q"},
    "blocks": {0: "."},
    "mnk": {0: ".", 1: "X", -1: "O", 2: "O"},
}
# A set would lose what these mean.
_ORDERED = _PICTURES | {"PERMUTATION", "GENERATOR", "MOVES", "STATE", "ROW,COL", "ROWS", "TOUR"}
# The notation of `words` would split, trim or skip such an item.
_NOT_ONE_ITEM = re.compile(r"""[\s,;]|^$|^["'].|.["']$""")


def dense(value: Any) -> Any:
    """A data frame or a sparse matrix as an array. A frame's own items are its columns' names."""
    if hasattr(value, "columns") and hasattr(value, "to_numpy"):
        return value.to_numpy()
    return value.toarray() if hasattr(value, "toarray") else value


def plain(value: Any) -> Any:
    """Arrays, their scalars, and pandas' series and frames, as lists and numbers."""
    if type(value) in (int, str, list, tuple):
        return value
    value = dense(value)
    dtype: Any = getattr(value, "dtype", None)
    if getattr(dtype, "kind", None) == "f" and dtype.itemsize != 8:
        if dtype.itemsize > 8:
            raise InvalidInput(f"{dtype} would lose digits; give floats, Decimals or Fractions")
        # Widening it directly would turn 0.1 into 0.10000000149011612.
        value = value.astype(str).astype(float)
    return value.tolist() if hasattr(value, "tolist") else value


def is_collection(value: object) -> bool:
    if type(value) in (int, str, list, tuple):  # The test below takes several times as long.
        return type(value) in (list, tuple)
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def items_of(value: Iterable[Any]) -> list[Any]:
    items = value if type(value) is list else in_order(plain(value))
    return [item if type(item) is int else plain(item) for item in items]


def scalar(value: Any, *, alone: bool = True) -> str:
    """One word or number. Only one that stands `alone` may be a fraction, as `/` parts rows."""
    if isinstance(value, str):
        return value
    if isinstance(value, int):
        return digits(value)
    if isinstance(value, float):
        return float.__repr__(value).removesuffix(".0")
    if isinstance(value, Decimal):
        return str(value)
    if isinstance(value, Fraction):
        text = decimal(value)
        if text is None and not alone:
            raise InvalidInput(f"{value} has no exact decimal; scale the numbers to whole ones")
        return text or f"{digits(value.numerator)}/{digits(value.denominator)}"
    if hasattr(value, "__index__") and not is_collection(value):
        return digits(value.__index__())
    if plain(value) is not value:
        return scalar(plain(value), alone=alone)
    raise InvalidInput(f"expected text or a number here, not {type(value).__name__}")


def argument_text(verb: Verb, argument: Argument, value: Any) -> str:
    if type(value) is str:
        is_file = argument.may_be_file and len(value) < 4096 and _native.is_path(value)
        return _native.read_file(value, argument.lossy) if is_file else value
    if isinstance(value, os.PathLike):
        return _native.read_file(value, argument.lossy)
    if type(value) is int:
        return digits(value)
    if isinstance(value, range) and argument.takes_range:
        if value.step != 1 or not value:
            raise InvalidInput(f"{value} must count up by 1 and hold a size; or give it as batch=")
        return f"{value[0]}..{value[-1]}"
    if isinstance(value, Answer):
        is_claim = verb.name == "verify" and argument is verb.arguments[-1]
        held = (name for name in _INSTANCES if name in value.fields and not is_claim)
        value = getattr(value, next(held, SOLUTIONS.get(verb.family, "moves")))
    return _text(verb.family, argument.placeholder, value, alone=not argument.repeated)


def option_text(verb: Verb, option: Option, value: Any) -> str | bool | list[str]:
    value = plain(value)
    try:
        if option.kind in ("flag", "picture"):
            if value not in (True, False):
                raise InvalidInput(f"give True or False, not {value!r}")
            return bool(value)
        if isinstance(value, bool):
            if "yes" not in option.choices:
                raise InvalidInput(f"it takes a value, not {value}")
            return "yes" if value else "no"
        if option.kind == "file" and isinstance(value, str):
            return value if "\n" in value else _native.read_file(value)
        if option.kind in ("number", "size", "choice"):
            return scalar(value)
        if option.kind == "several" and are_several(option.placeholder, value):
            return [_text(verb.family, option.placeholder, item) for item in several(value)]
        return _text(verb.family, option.placeholder, value)
    except InvalidInput as error:
        raise InvalidInput(f"{option.keyword}: {error}") from None


def are_several(placeholder: str, value: Any) -> bool:
    """A list or a set holds several values, where a tuple is one. So is `[row, col]`."""
    if placeholder == "ROW,COL" and isinstance(value, list | tuple):
        return any(is_collection(item) or "," in str(item) for item in value)
    return isinstance(value, list | Set)


def several(value: Any) -> list[Any]:
    if not (items := items_of(value)):
        raise InvalidInput("give one at least")
    return items


def _text(family: str, placeholder: str, value: Any, *, alone: bool = True) -> str:
    if family in ("slide", "magic") and placeholder != "MOVES" and _is_int_board(value):
        return _int_rows(value)  # The tests below would take longer than a small job.
    if isinstance(value, os.PathLike):
        return _native.read_file(value)
    value = plain(value)
    if isinstance(value, Mapping):
        if family != "rules":
            raise InvalidInput(f"{placeholder.split('|')[0].lower()} cannot be a mapping")
        return " ".join(f"{name}={_setting(setting)}" for name, setting in value.items())
    if not is_collection(value):
        return scalar(value, alone=alone)
    if isinstance(value, set | frozenset) and not _ORDERED.isdisjoint(placeholder.split("|")):
        raise InvalidInput("a set has no order; give a list or a tuple")
    items = items_of(value)
    if placeholder in ("LETTERS", "ALPHABET", "FACTORS"):
        return _letters(items, may_nest=placeholder == "FACTORS")
    if any(map(is_collection, items)):
        return _rows(family, placeholder, items)
    if placeholder in _SIZES and len(items) == 2 and all(type(it) is int for it in items):
        return _joined("x", items)
    if placeholder == "SIZE|FILE" and len(items) > 2 and all(type(it) is int for it in items):
        raise InvalidInput("a size is a number or (rows, cols); for several, use a range or batch=")
    if not _PICTURES.isdisjoint(placeholder.split("|")):
        if _are_rows(family, items):
            return "\n".join(items) if any("/" in row for row in items) else "/".join(items)
        return " ".join(_cell(family, item) for item in items)
    if placeholder == "OPTIONS|FILE":
        return "\n".join(map(scalar, items))
    if placeholder == "SQUARES" and len(items) == 2 and all(type(it) is int for it in items):
        return _joined(",", items)
    return _joined(_JOINERS.get(placeholder, " "), items)


def _is_int_board(value: Any) -> bool:
    is_nested = type(value) is list and len(value) > 1 and set(map(type, value)) == {list}
    return is_nested and set(map(type, chain.from_iterable(value))) == {int}


def _int_rows(rows: list[list[int]]) -> str:
    return "/".join([" ".join(map(digits, row)) for row in rows])


def _joined(joiner: str, items: Iterable[Any]) -> str:
    return joiner.join([scalar(item, alone=False) for item in items])


def _letters(items: list[Any], may_nest: bool) -> str:
    texts = []
    for item in items:
        text = _joined(".", item) if may_nest and is_collection(item) else scalar(item)
        if _NOT_ONE_ITEM.search(text) and text not in ("'", '"'):
            raise InvalidInput(
                f"{item!r} is empty, or has a space, comma, semicolon or outer quote; rename it"
            )
        texts.append(text)
    # The last comma keeps a lone item whole, and brackets at the ends as letters.
    return "".join(f"{text}," for text in texts)


def _are_rows(family: str, items: list[Any]) -> bool:
    if not all(isinstance(item, str) for item in items):
        return False
    return family not in _SPACED_CELLS or any(" " in item.strip() for item in items)


def _rows(family: str, placeholder: str, items: list[Any]) -> str:
    if placeholder in ("SQUARES", "PATH", "MOVES", "ROWS|FILE", "TOUR|FILE"):
        # Each is a square, unless the rows are those of a picture.
        squares = [items_of(item) if is_collection(item) else [item] for item in items]
        if all(len(square) <= 2 for square in squares):
            return " ".join(_joined(",", square) for square in squares)
    if not all(map(is_collection, items)):
        raise InvalidInput("the list mixes rows with single values")
    rows = [items_of(item) for item in items]
    if family == "perm":
        return "".join(map(_cycle, rows))
    if placeholder.startswith(("VALUE", "WEIGHT", "HEAP", "PILE")):
        raise InvalidInput("give one flat list of numbers; for many instances, use batch=")
    if family in ("cube", "twisty"):
        return "".join(_text(family, "", row).replace(" ", "") for row in rows)
    # Without it, one row would be folded into a square.
    end = "/" if len(rows) == 1 and family in ("slide", "magic") else ""
    if family in _SPACED_CELLS and all(type(cell) is int for row in rows for cell in row):
        return _int_rows(rows) + end
    cells = [[_cell(family, cell) for cell in row] for row in rows]
    if family in _ONE_CHARACTER_CELLS:
        _require_characters(cells)
    is_spaced = family in _SPACED_CELLS or any(len(cell) != 1 for row in cells for cell in row)
    return "/".join((" " if is_spaced else "").join(row) for row in cells) + end


def _cycle(points: list[Any]) -> str:
    text = _joined(" ", points)
    # (12) could be read as (1 2). A swap and its inverse leave the point fixed.
    return f"(1 {text})" * 2 if len(text) > 1 and text.isdigit() else f"({text})"


def _require_characters(cells: list[list[str]]) -> None:
    for down, row in enumerate(cells, 1):
        for across, cell in enumerate(row, 1):
            if len(cell) != 1 or cell == "/":
                place = f"row {down}, column {across}"
                raise InvalidInput(f"{place} is {cell!r}; a cell is one character, and not /")


def _cell(family: str, cell: Any) -> str:
    if cell is None or (isinstance(cell, str) and not cell.strip()):
        return "0" if family == "slide" else "."
    if isinstance(cell, int | float) and cell in _NUMBERED_CELLS.get(family, ()):
        return _NUMBERED_CELLS[family][int(cell)]
    return scalar(cell, alone=False)


def _setting(value: Any) -> str:
    value = plain(value)
    if isinstance(value, bool):
        return str(value).lower()
    if not is_collection(value):
        return scalar(value)
    brackets = "{}" if isinstance(value, set | frozenset) else "[]"
    return brackets[0] + ",".join(map(_setting, items_of(value))) + brackets[1]
