"""Words as the walks of a graph with any hashable labels."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from os import PathLike
from typing import Any

from ._errors import InvalidInput
from ._graphs import Graph, edge_list, has_lone_vertex, read_graph
from ._labels import Labels, Names
from ._specs import Verb
from ._text import is_collection, items_of, plain, scalar

_LETTER = re.compile(r"""-?\w+|[^\s,;."']""")


@dataclass
class _Walks(Labels):
    vertices: dict[str, Hashable]

    def restore(self, fields: dict[str, Any]) -> None:
        if "word" in fields:
            word = fields["word"]
            is_dotted = word and any(len(letter) > 1 for letter in self.vertices)
            letters = word.split(".") if is_dotted else word
            fields["path"] = [self.vertices[letter] for letter in letters]


def adapt_words(verb: Verb, values: list[Any], options: dict[str, Any]) -> Labels | None:
    for option in ("graph", "edges"):
        if graph := read_graph(options.get(option), options.get("directed"), None):
            del options[option]
            letters = _own_letters(graph) or _made_letters(graph, options)
            edges = edge_list(graph, letters, None)
            options.update(edges=edges, format="edges", directed=graph.directed)
            if "alphabet" in options or (verb.name == "recurrence" and values):
                return None
            if has_lone_vertex(graph):
                options["alphabet"] = list(letters.values())
            return _Walks({letter: vertex for vertex, letter in letters.items()})
    alphabet = values[0] if verb.name == "recurrence" and values else options.get("alphabet", "")
    _join_factors(alphabet, options)
    return None


def _own_letters(graph: Graph) -> dict[Hashable, str] | None:
    """The vertices' own names, if the notation can spell them all."""
    if not all(isinstance(plain(vertex), str | int) for vertex in graph.vertices):
        return None
    letters = {vertex: scalar(vertex) for vertex in graph.vertices}
    are_distinct = len(set(letters.values())) == len(letters)
    return letters if are_distinct and all(map(_LETTER.fullmatch, letters.values())) else None


def _made_letters(graph: Graph, options: dict[str, Any]) -> dict[Hashable, str]:
    if "alphabet" in options or "steps" in options:
        raise InvalidInput("with alphabet or steps, each vertex must be a plain word or an integer")
    names = Names()
    letters = {vertex: names[vertex] for vertex in graph.vertices}
    if "forbid" in options:
        factors = items_of(given) if is_collection(given := options["forbid"]) else [given]
        for factor in factors:
            if not (is_collection(factor) and all(it in graph.vertices for it in factor)):
                raise InvalidInput("forbid: give each factor as a list of the graph's vertices")
        options["forbid"] = [[letters[vertex] for vertex in factor] for factor in factors]
    return letters


def _join_factors(alphabet: Any, options: dict[str, Any]) -> None:
    """Where the dot is a letter, it cannot also join the letters of a factor."""
    if not is_collection(options.get("forbid")) or isinstance(alphabet, Iterator | PathLike):
        return
    letters = [*map(scalar, items_of(alphabet))] if is_collection(alphabet) else [scalar(alphabet)]
    if not any("." in letter.replace("..", "") for letter in letters):
        return
    options["forbid"] = factors = items_of(options["forbid"])
    for place, factor in enumerate(factors):
        if is_collection(factor):
            parts = [*map(scalar, items_of(factor))]
            if any(len(part) > 1 for part in parts) and len(parts) > 1:
                raise InvalidInput("forbid: letters with a dot cannot be joined; rename them")
            factors[place] = "".join(parts)
