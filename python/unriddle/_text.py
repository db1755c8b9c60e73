"""Python's values as the text that the command line takes."""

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
from ._specs import Argument, Option, Shape, keyword_of

# A set would lose what any other shape means.
_UNORDERED = ("joined", "numbers", "squares", "letters", "factors", "settings")
FLAT_ONLY = "give one flat list of numbers; for many instances, use batch="
# The notation of `words` would split, trim or skip such an item.
_NOT_ONE_ITEM = re.compile(r"""[\s,;]|^$|^["'].|.["']$""")


def dense(value: Any) -> Any:
    """A data frame or a sparse matrix as an array. A frame's own items are its columns' names."""
    if hasattr(value, "columns") and hasattr(value, "to_numpy"):
        return value.to_numpy()
    return value.toarray() if hasattr(value, "toarray") else value


def lasting(value: Any) -> Any:
    """An iterator is spent by reading it, so its items stand for it."""
    if type(value) in (int, str, list, tuple):
        return value
    return list(value) if hasattr(value, "__next__") else dense(value)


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


def _is_path(value: Any) -> bool:
    return type(value) is str and len(value) < 4096 and _native.is_path(value)


def argument_text(argument: Argument, value: Any) -> str:
    if type(value) is str:
        is_file = argument.may_be_file and _is_path(value)
        return _native.read_file(value, argument.lossy) if is_file else value
    if isinstance(value, os.PathLike):
        return _native.read_file(value, argument.lossy)
    if type(value) is int:
        return digits(value)
    if isinstance(value, range) and argument.may_be_range:
        return _ends(value, "a size; or give it as batch=")
    if isinstance(value, Answer):
        has_only_moves = argument.field not in value.fields and "moves" in value.fields
        value = getattr(value, "moves" if has_only_moves else argument.field)
    return _text(argument.shape, value, alone=not argument.repeated)


def _ends(value: range, item: str) -> str:
    if value.step != 1 or not value:
        raise InvalidInput(f"{value} must count up by 1 and hold {item}")
    return f"{value[0]}..{value[-1]}"


def option_text(option: Option, value: Any) -> str | bool | list[str]:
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
        if isinstance(value, range) and option.shape.joiner == "..":
            return _ends(value, "a number")
        if option.kind == "several" and _are_several(option.shape, value):
            return [_option_value(option, item) for item in several(value)]
        return _option_value(option, value)
    except InvalidInput as error:
        raise InvalidInput(f"{keyword_of(option.name)}: {error}") from None


def _option_value(option: Option, value: Any) -> str:
    is_file = option.may_be_file and _is_path(value)
    return _native.read_file(value) if is_file else _text(option.shape, value)


def _are_several(shape: Shape, value: Any) -> bool:
    """A list or a set holds several values, where a tuple is one. So is `[row, col]`."""
    if shape.name == "square" and isinstance(value, list | tuple):
        return any(is_collection(item) or "," in str(item) for item in value)
    return isinstance(value, list | Set)


def several(value: Any) -> list[Any]:
    if not (items := items_of(value)):
        raise InvalidInput("give one at least")
    return items


def _text(shape: Shape, value: Any, *, alone: bool = True) -> str:
    if shape.name == "board" and shape.cells == "numbers" and _is_int_board(value):
        # The tests below would take longer than a small job.
        return "/".join([" ".join(map(digits, row)) for row in value])
    if isinstance(value, os.PathLike):
        return _native.read_file(value)
    value = plain(value)
    if isinstance(value, Mapping):
        if shape.name != "settings":
            raise InvalidInput("give text, a number or a list here, not a mapping")
        return " ".join(f"{name}={_setting(setting)}" for name, setting in value.items())
    if not is_collection(value):
        return scalar(value, alone=alone)
    if isinstance(value, set | frozenset) and shape.name not in _UNORDERED:
        raise InvalidInput("a set has no order; give a list or a tuple")
    items = items_of(value)
    if shape.name in ("letters", "factors"):
        return _letters(items, may_nest=shape.name == "factors")
    if any(map(is_collection, items)):
        return _rows(shape, items)
    if shape.name in ("size_or_board", "squares") and all(type(it) is int for it in items):
        if len(items) == 2:
            return _joined("x" if shape.cells else ",", items)
        if shape.cells and len(items) > 2 and not shape.signs.keys() >= set(items):
            raise InvalidInput(
                "a size is a number or (rows, cols); for many, use a range or batch="
            )
    if shape.name in ("board", "size_or_board"):
        if _are_rows(shape, items):
            return "\n".join(items) if any("/" in row for row in items) else "/".join(items)
        return " ".join(_cell(shape, item) for item in items)
    return _joined(shape.joiner, items)


def _is_int_board(value: Any) -> bool:
    is_nested = type(value) is list and len(value) > 1 and set(map(type, value)) == {list}
    return is_nested and set(map(type, chain.from_iterable(value))) == {int}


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


def _are_rows(shape: Shape, items: list[Any]) -> bool:
    if not all(isinstance(item, str) for item in items):
        return False
    return shape.cells != "numbers" or any(" " in item.strip() for item in items)


def _rows(shape: Shape, items: list[Any]) -> str:
    if shape.name in ("squares", "sequence", "squares_or_board"):
        # Each is a square, unless the rows are those of a picture.
        squares = [items_of(item) if is_collection(item) else [item] for item in items]
        if all(len(square) <= 2 for square in squares):
            return " ".join(_joined(",", square) for square in squares)
    if not all(map(is_collection, items)):
        raise InvalidInput("the list mixes rows with single values")
    rows = [items_of(item) for item in items]
    if shape.name == "permutation":
        return "".join(map(_cycle, rows))
    if shape.name == "numbers":
        raise InvalidInput(FLAT_ONLY)
    if shape.name == "facelets":
        return "".join(_text(shape, row).replace(" ", "") for row in rows)
    cells = [[_cell(shape, cell) for cell in row] for row in rows]
    if shape.cells == "characters":
        _require_characters(cells)
    is_spaced = shape.cells in (None, "numbers") or any(len(it) != 1 for it in chain(*cells))
    # Without it, one row would be folded into a square.
    end = "/" if len(rows) == 1 and (shape.name, shape.cells) == ("board", "numbers") else ""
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


def _cell(shape: Shape, cell: Any) -> str:
    if cell is None or (isinstance(cell, str) and not cell.strip()):
        return shape.blank
    if isinstance(cell, int | float) and cell in shape.signs:
        return shape.signs[cell]
    return scalar(cell, alone=False)


def _setting(value: Any) -> str:
    value = plain(value)
    if isinstance(value, bool):
        return str(value).lower()
    if not is_collection(value):
        return scalar(value)
    brackets = "{}" if isinstance(value, set | frozenset) else "[]"
    return brackets[0] + ",".join(map(_setting, items_of(value))) + brackets[1]
