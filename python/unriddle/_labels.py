"""Carrying Python's objects through a solver that reads text."""

import re
from collections.abc import Hashable, Iterable, Set
from typing import Any

from ._numbers import digits


class Labels:
    """Turns an answer about the text back into one about the objects."""

    def restore(self, fields: dict[str, Any]) -> None:
        raise NotImplementedError

    def reword(self, text: str, fields: dict[str, Any]) -> str:
        return text


class Names(dict[Hashable, str]):
    """Gives each label a plain word, which messages show. No two words even look alike."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def __missing__(self, label: Hashable) -> str:
        word = re.sub(r"[^0-9A-Za-z]+", "_", _spelling(label)).strip("_")[:40] or "x"
        while (look := word.replace("_", "").lower().lstrip("0")) in self._taken:
            word += f"_n{len(self)}"
        self._taken.add(look)
        self[label] = word
        return word


def in_order(items: Iterable[Any]) -> list[Any]:
    """A set's order differs between processes, and parts and checkpoints need the same text."""
    return sorted(items, key=_sort_key) if isinstance(items, Set) else list(items)


def _sort_key(label: object) -> tuple[int, str, str]:
    spelling = _spelling(label)
    return len(spelling), spelling, type(label).__name__


def _spelling(label: object) -> str:
    if isinstance(label, tuple | Set):
        return ",".join(map(_spelling, in_order(label)))
    return digits(label) if isinstance(label, int) else str(label)
