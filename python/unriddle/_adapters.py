"""The families that take or give Python's own objects, beyond what their declarations say."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from ._amounts import adapt_lab, adapt_partition
from ._covers import adapt_cover
from ._grids import adapt_maze
from ._labels import Labels
from ._routes import adapt_paths
from ._specs import Keyword, Verb
from ._words import adapt_words


class Adapter(NamedTuple):
    # Turns those objects into text, in place.
    adapt: Callable[[Verb, list[Any], dict[str, Any]], Labels | None]
    # Keywords that only Python has.
    keywords: tuple[Keyword, ...] = ()
    # The fields that then hold the caller's objects.
    own_fields: tuple[str, ...] = ()


_ITEMS = (
    Keyword("primary", "Value", "With sets: the items to cover [default: all that occur]"),
    Keyword("secondary", "Value", "With sets: the items that may stay uncovered"),
)
ADAPTERS = {
    "paths": Adapter(adapt_paths, own_fields=("path", "edges", "cost")),
    "words": Adapter(adapt_words),
    "cover": Adapter(adapt_cover, _ITEMS, ("options",)),
    "partition": Adapter(adapt_partition),
    "lab": Adapter(adapt_lab, own_fields=("sorted", "value")),
    "maze": Adapter(adapt_maze),
}
