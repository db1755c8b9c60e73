"""NetworkX graphs and lists of edges, with any hashable labels."""

from __future__ import annotations

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from math import lcm
from typing import Any

from ._answer import Answer
from ._errors import InvalidInput
from ._grids import find_grid
from ._labels import Labels, Names
from ._numbers import decimal, digits
from ._specs import Verb
from ._text import is_collection, items_of, plain

_WEIGHT_LIMIT = 10**18


@dataclass
class Graph:
    vertices: list[Hashable]
    edges: list[tuple[Any, ...]]
    weights: list[Any]
    directed: bool


def read_graph(value: Any, directed: Any, weight: Any) -> Graph | None:
    """None where the value is a size, a picture or text. `weight` is as NetworkX takes it."""
    if hasattr(value, "is_multigraph"):
        if directed is not None and bool(directed) != value.is_directed():
            raise InvalidInput("directed: a NetworkX graph says that itself; leave the option out")
        keys = {"keys": True} if value.is_multigraph() else {}
        rows = list(value.edges(data=True, **keys))
        edges = [row[:-1] for row in rows]
        weights = _weights(edges, [row[-1] for row in rows], weight)
        return Graph(list(value), edges, weights, value.is_directed())
    if not is_collection(value) or isinstance(value, range):
        return None
    if type(value).__module__.startswith("networkx."):
        view = type(value).__name__
        if "Multi" in view:
            raise InvalidInput("give the multigraph itself: its edges' keys would pass for weights")
        if directed is None:
            directed = view.startswith(("Out", "In"))
    if isinstance(value, Mapping) and not hasattr(value, "data"):
        raise InvalidInput("give a list of edges, or networkx.Graph(...) of this mapping")
    rows = items_of(value)
    if not any(map(is_collection, rows)) or _is_picture(rows):
        return None
    _refuse_matrix(rows)
    edges, data = [], []
    for place, row in enumerate(rows, 1):
        cells = items_of(row) if is_collection(row) else []
        if len(cells) not in (2, 3):
            raise InvalidInput(f"edge {place} is not (u, v) or (u, v, weight)")
        edges.append(tuple(_label(end, f"edge {place}") for end in cells[:2]))
        third = cells[2] if len(cells) == 3 else {}
        data.append(third if isinstance(third, Mapping) else {"weight": third})
    vertices = list(dict.fromkeys(end for edge in edges for end in edge))
    return Graph(vertices, edges, _weights(edges, data, weight), bool(directed))


def _weights(edges: list[tuple[Any, ...]], data: list[Any], weight: Any) -> list[Any]:
    if callable(weight):
        return [weight(u, v, each) for (u, v, *_), each in zip(edges, data, strict=True)]
    if data and weight not in (None, "weight") and not any(weight in each for each in data):
        raise InvalidInput(f"weight: no edge has the attribute {weight!r}")
    return [each.get(weight, 1) for each in data]


def _label(value: Any, where: str) -> Hashable:
    """A list or an array stands for a tuple."""
    label = value if isinstance(value, Hashable) else plain(value)
    label = tuple(label) if isinstance(label, list) else label
    try:
        hash(label)
    except TypeError:
        raise InvalidInput(f"{where}: a vertex must be hashable, and {value!r} is not") from None
    return label


def _is_picture(rows: list[Any]) -> bool:
    if not all(isinstance(row, list | tuple) for row in rows):
        return False
    if not all(isinstance(cell, str | None) for row in rows for cell in row):
        return False
    cells = {cell for row in rows for cell in row}
    # S, T, E and x alone are as likely to be vertices.
    telling = {".", "#", "o", None} if isinstance(rows[0], list) else {"."}
    return cells <= {".", "#", "o", "x", "S", "T", "E", None} and not cells.isdisjoint(telling)


def _refuse_matrix(rows: list[Any]) -> None:
    if len(rows) < 2 or not all(isinstance(row, list | tuple) for row in rows):
        return
    width, are_lists = len(rows[0]), isinstance(rows[0], list)
    if width < 2 or any(len(row) != width for row in rows) or (width == 2 and not are_lists):
        return
    if not all(isinstance(plain(cell), int | float) for row in rows for cell in row):
        return
    is_binary = all(cell in (0, 1) for row in rows for cell in row)
    is_square = width == len(rows)
    no_loops = is_square and all(row[place] == 0 for place, row in enumerate(rows))
    is_symmetric = is_square and [*map(tuple, rows)] == [*zip(*rows, strict=True)]
    if (
        width > 3
        or (is_binary and (is_square or any(row[0] == row[1] for row in rows)))
        or (no_loops and (are_lists or is_symmetric))
    ):
        raise InvalidInput(
            "this may be an adjacency matrix or a grid: give networkx.from_numpy_array(...) of a "
            "matrix, rows of . and # for a grid, or a NetworkX graph of these edges"
        )


@dataclass
class _Vertices(Labels):
    graph: Graph
    labels: dict[str, Hashable]
    ends: list[str]
    is_grid: bool

    def restore(self, fields: dict[str, Any]) -> None:
        if "reason" in fields:
            fields["reason"] = self._relabelled(fields["reason"])
        if "path" not in fields:
            return
        fields["path"] = path = [self.labels[name] for name in fields["path"]]
        del fields["moves"]
        if self.is_grid:
            fields["edges"] = list(pairwise(path))
            return
        places = [number - 1 for number in fields["edges"]]
        keys = (self.graph.edges[place][2:] for place in places)
        fields["edges"] = [(*ends, *key) for ends, key in zip(pairwise(path), keys, strict=True)]
        weights = [self.graph.weights[place] for place in places]
        exact = sum(map(_fraction, weights), Fraction())
        fields["exact_cost"] = fields["cost"] = int(exact) if exact.denominator == 1 else exact
        if any(isinstance(plain(weight), float) for weight in weights):
            fields["cost"] = float(exact)
        elif any(isinstance(weight, Decimal) for weight in weights) and (text := decimal(exact)):
            fields["cost"] = Decimal(text)

    def reword(self, text: str, fields: dict[str, Any]) -> str:
        if "path" in fields:
            cost = f"  (cost {fields['cost']})" if fields["cost"] != fields["length"] else ""
            return " ".join(map(str, fields["path"])) + cost
        text = self._relabelled(text)
        if len(self.ends) < 2:
            return text
        first, last = self.ends
        ends = f"from {self.labels[first]} to {self.labels[last]}"
        return text.replace(f"from {first} to {last}", ends)

    def _relabelled(self, text: str) -> str:
        return re.sub(r"`([^`]*)`", lambda name: f"`{self.labels.get(name[1], name[1])}`", text)


def adapt_paths(verb: Verb, values: list[Any], options: dict[str, Any]) -> Labels | None:
    weight = options.pop("weight", "weight")
    graph = read_graph(values[0], options.get("directed"), weight) if values else None
    if graph is None or verb.name == "recurrence":
        return None
    ends = [end for end in ("from", "to") if end in options]
    is_weighted = verb.name != "count" and any(weight != 1 for weight in graph.weights)
    # A size has default ends, which a graph does not.
    may_be_grid = not (is_weighted or graph.directed or len(ends) == 1)
    grid = find_grid(graph.vertices, graph.edges) if may_be_grid else None
    if grid:
        values[0], names = grid
        options["format"] = "size"
        if not ends and not options.get("cycles"):
            options["all_pairs"] = True
    else:
        weights = _weight_texts(graph.weights, verb.name == "best") if is_weighted else None
        values[0], names = _written(graph, weights, options)

    def name(label: Any, where: str) -> str:
        label = _label(label, where)
        if label not in names:
            raise InvalidInput(f"{where}: the graph has no vertex {label!r}")
        return names[label]

    for end in ends:
        options[end] = name(options[end], end)
    if len(values) > 1:
        path = values[1].path if isinstance(values[1], Answer) else values[1]
        if not is_collection(path):
            raise InvalidInput("give the path as a list of the graph's vertices")
        values[1] = " ".join(name(label, "path") for label in path)
    labels = {name: label for label, name in names.items()}
    return _Vertices(graph, labels, [options[end] for end in ends], bool(grid))


def has_lone_vertex(graph: Graph) -> bool:
    return len({end for edge in graph.edges for end in edge[:2]}) < len(graph.vertices)


def _written(
    graph: Graph, weights: list[str] | None, options: dict[str, Any]
) -> tuple[str, dict[Hashable, str]]:
    options["directed"] = graph.directed
    if graph.edges and not has_lone_vertex(graph):
        options.update(format="edges", header=False)
        words = Names()
        names = {vertex: words[vertex] for vertex in graph.vertices}
        return edge_list(graph, names, weights), names
    # An edge list would show the names in messages and pictures, but has no lone vertices.
    options["format"] = "dimacs"
    names = {vertex: str(number) for number, vertex in enumerate(graph.vertices, 1)}
    lines = [f"p edge {len(names)} {len(graph.edges)}\n"]
    for place, (u, v, *_) in enumerate(graph.edges):
        lines.append(f"e {names[u]} {names[v]} {weights[place] if weights else ''}\n")
    return "".join(lines), names


def edge_list(graph: Graph, names: dict[Hashable, str], weights: list[str] | None) -> str:
    return "".join(
        f'"{names[u]}"\t"{names[v]}"\t{weights[place] if weights else 1}\n'
        for place, (u, v, *_) in enumerate(graph.edges)
    )


def _fraction(weight: Any) -> Fraction:
    """A float stands for the decimal that it prints as."""
    weight = plain(weight)
    try:
        return Fraction(repr(weight) if isinstance(weight, float) else weight)
    except (TypeError, ValueError, OverflowError):
        raise InvalidInput(f"the weight {weight!r} is not a finite number") from None


def _weight_texts(weights: list[Any], are_compared: bool) -> list[str] | None:
    """Whole numbers in the same proportions. Costs are added up here, from the true weights."""
    fractions = [_fraction(weight) for weight in weights]
    scale = Fraction(lcm(*(fraction.denominator for fraction in fractions)))
    largest = max(map(abs, fractions))
    if largest * scale >= _WEIGHT_LIMIT:
        if any(isinstance(plain(weight), float) for weight in weights):
            scale = (_WEIGHT_LIMIT - 1) / largest
        elif are_compared:
            raise InvalidInput("over a common denominator, a weight has more than 18 digits")
        else:
            return None
    return [digits(round(fraction * scale)) for fraction in fractions]
