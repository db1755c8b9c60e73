"""Exact numbers to text and back, past Python's limit on the digits that it converts."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Any, TypeAlias

Exact: TypeAlias = int | Decimal | Fraction

# `sys.set_int_max_str_digits` allows no limit below 640.
_SAFE_DIGITS = 640
_DEFAULT_LIMIT = 4300
_NUMBER = re.compile(r"(-?[0-9]+)(?:/([0-9]+)|((?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?))")


class LongInt(int):
    """An integer that prints, though it has more digits than `str` would convert."""

    text: str

    def __repr__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[object, ...]:
        return whole, (self.text,)


def whole(text: str) -> int:
    if len(text) <= _SAFE_DIGITS:
        return int(text)
    number = -_by_halves(text[1:], {}) if text[0] == "-" else _by_halves(text, {})
    if len(text) <= _DEFAULT_LIMIT:
        return number
    long = LongInt(number)
    long.text = text
    return long


def _by_halves(text: str, fives: dict[int, int]) -> int:
    if len(text) <= _SAFE_DIGITS:
        return int(text)
    low = len(text) // 2
    if low not in fives:
        fives[low] = 5**low
    return (_by_halves(text[:-low], fives) * fives[low] << low) + _by_halves(text[-low:], fives)


def digits(number: int) -> str:
    if isinstance(number, LongInt):
        return number.text
    return int.__repr__(number) if number.bit_length() < 2000 else str(Decimal(number))


def exact(text: str) -> Exact | str:
    """The number that a field spells, or else its text."""
    match = _NUMBER.fullmatch(text)
    if not match:
        return text
    if match[2]:
        return Fraction(whole(match[1]), whole(match[2]))
    return Decimal(text) if match[3] else whole(text)


def with_numbers(value: Any, path: tuple[str, ...]) -> Any:
    """Converts the strings that these keys lead to. `*` is every key, and a list takes none."""
    if type(value) is list:
        return [with_numbers(item, path) for item in value]
    if not path:
        return exact(value) if type(value) is str else value
    if type(value) is dict:
        for key in value if path[0] == "*" else value.keys() & path[:1]:
            value[key] = with_numbers(value[key], path[1:])
    return value


def decimal(number: Fraction) -> str | None:
    """Every digit of the number, or None if they never end."""
    places = number.denominator.bit_length()
    units, rest = divmod(abs(number.numerator) * 10**places, number.denominator)
    if rest:
        return None
    text = digits(units).zfill(places + 1)
    return "-" * (number < 0) + f"{text[:-places]}.{text[-places:]}".rstrip("0").rstrip(".")
