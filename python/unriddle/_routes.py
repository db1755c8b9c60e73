"""Paths and other subgraphs in a graph with any hashable labels."""

import re
from collections.abc import Hashable, Mapping, Set
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import pairwise
from math import lcm
from os import PathLike
from typing import Any

from ._answer import Answer
from ._errors import InvalidInput
from ._graphs import Graph, as_label, edge_list, has_lone_vertex, read_graph
from ._grids import find_grid
from ._labels import Labels, Names
from ._numbers import decimal, digits
from ._specs import Verb
from ._text import is_collection, items_of, plain, scalar, several

_WEIGHT_LIMIT = 10**18
_GRID = re.compile(r"[\d\sxX\u00d7*.#oSTE/]+")
# The solver names vertices in backticks, and as `from A to B or C`. It cannot be given the labels:
# a grid is sent as its size, and a graph with a lone vertex by numbers.
_NAME = r"\w+(?:,\d+)?"
_NAMED = re.compile(f"(?<=`){_NAME}(?=`)|(?<=from ){_NAME} to {_NAME}(?: or {_NAME})*")


@dataclass
class _Vertices(Labels):
    graph: Graph
    labels: dict[str, Hashable]
    is_grid: bool

    def restore(self, fields: dict[str, Any]) -> None:
        if "reason" in fields:
            fields["reason"] = _NAMED.sub(self._labelled, fields["reason"])
        if "edges" not in fields:
            return
        for key in {"paths", "parts", "ends"} & fields.keys():
            fields[key] = [[self.labels[name] for name in names] for names in fields[key]]
        if "path" in fields:
            fields["path"] = [self.labels[name] for name in fields["path"]]
            del fields["moves"]
        fields.pop("subgraph", None)
        walks = [fields["path"]] if "path" in fields else fields.get("paths", fields.get("ends"))
        steps = [step for walk in walks or () for step in pairwise(walk)]
        if self.is_grid:
            fields["edges"] = steps
            return
        places = [number - 1 for number in fields["edges"]]
        keys = (self.graph.edges[place][2:] for place in places)
        fields["edges"] = [(*ends, *key) for ends, key in zip(steps, keys, strict=True)]
        weights = [self.graph.weights[place] for place in places]
        exact = sum(map(_fraction, weights), Fraction())
        fields["exact_cost"] = fields["cost"] = int(exact) if exact.denominator == 1 else exact
        if any(isinstance(plain(weight), float) for weight in weights):
            fields["cost"] = float(exact)
        elif any(isinstance(weight, Decimal) for weight in weights) and (text := decimal(exact)):
            fields["cost"] = Decimal(text)

    def reword(self, text: str, fields: dict[str, Any]) -> str:
        if "edges" not in fields:
            return _NAMED.sub(self._labelled, text)
        cost = f"  (cost {fields['cost']})" if fields["cost"] != fields["length"] else ""
        groups = [fields["path"]] if "path" in fields else fields.get("paths", fields.get("parts"))
        if groups is None:
            return " ".join(f"{u}-{v}" for u, v in fields["ends"]) + cost
        return " / ".join(" ".join(map(str, group)) for group in groups) + cost

    def _labelled(self, named: re.Match[str]) -> str:
        words = named[0].split(" ")
        words[::2] = [str(self.labels.get(name, name)) for name in words[::2]]
        return " ".join(words)


def adapt_paths(verb: Verb, values: list[Any], options: dict[str, Any]) -> Labels | None:
    if not values or verb.name == "recurrence":
        _adapt_text(None, options)
        return None
    if options.get("format") == "matrix" and is_collection(values[0]):
        values[0] = "".join(" ".join(map(scalar, row)) + "\n" for row in items_of(values[0]))
    weight, default = options.get("weight", "weight"), options.get("default_weight", 1)
    graph = read_graph(values[0], options.get("directed"), weight, default)
    if graph is None:
        _adapt_text(values[0], options)
        return None
    options.pop("weight", None)
    options.pop("default_weight", None)
    ends = [end for end in ("from", "to", "pair") if end in options]
    if graph.is_split and not ends:
        raise InvalidInput("weight: it differs with an edge's direction, so give from_ and to")
    if hasattr(values[0], "is_multigraph"):
        options.setdefault("repeats", "keep")
    merges = _merges(graph, options.get("repeats"))
    is_weighted = (verb.name != "count" or merges) and any(it != 1 for it in graph.weights)
    # A size has default ends, which a graph does not.
    may_be_grid = verb.family == "paths" and not (is_weighted or graph.directed or len(ends) == 1)
    grid = find_grid(graph.vertices, graph.edges) if may_be_grid else None
    if grid:
        values[0], names = grid
        options["format"] = "size"
        if not ends and not options.get("cycles"):
            options["all_pairs"] = True
    else:
        weights = weight_texts(graph.weights, verb.name == "best") if is_weighted else None
        if verb.name == "reliability":
            weights = None if "probability" in options else list(map(_chance, graph.weights))
        values[0], names = written(graph, weights, options)
        if verb.family == "graph" and options.pop("directed"):
            raise InvalidInput("this graph is directed, and only `paths` takes such a one")

    name_options(options, names)
    if len(values) > 1:
        groups, within, between = _claimed(verb, values[1], options)
        words = (within.join(_name(names, label, "path") for label in group) for group in groups)
        values[1] = between.join(words)
    labels = {name: label for label, name in names.items()}
    return _Vertices(_merged(graph) if merges else graph, labels, bool(grid))


def _name(names: Mapping[Hashable, str], label: Any, where: str) -> str:
    label = as_label(label, where)
    if label not in names:
        raise InvalidInput(f"{where}: the graph has no vertex {label!r}")
    return names[label]


def name_options(options: dict[str, Any], names: Mapping[Hashable, str]) -> None:
    """Replaces the labels in the options by their names."""
    name = partial(_name, names)
    if "from" in options:
        options["from"] = name(options["from"], "from")
    for key in {"to", "through", "avoid", "terminal"} & options.keys():
        options[key] = [name(vertex, key) for vertex in _goals(options[key], names)]
    for key in {"pair", "through_edge", "avoid_edge"} & options.keys():
        pairs = _groups(options[key], key, size=2)
        options[key] = [":".join(name(end, key) for end in pair) for pair in pairs]
    if "vertex_weights" in options:
        if not isinstance(given := options["vertex_weights"], Mapping):
            raise InvalidInput("vertex_weights: give a dict from each vertex to its weight")
        rows = (f"{name(vertex, 'vertex_weights')} {scalar(it)}\n" for vertex, it in given.items())
        options["vertex_weights"] = "".join(rows)


def _groups(value: Any, where: str, size: int | None = None) -> list[list[Any]]:
    groups = list(value) if is_collection(value) else [value]
    if not all(is_collection(it) and size in (None, len(it)) for it in groups):
        raise InvalidInput(f"{where}: give a list of {'pairs' if size else 'lists'} of vertices")
    return [list(group) for group in groups]


def _claimed(verb: Verb, claim: Any, options: dict[str, Any]) -> tuple[list[list[Any]], str, str]:
    """What `verify` is given, as groups of vertices, with what stands within and between those."""
    has_groups = len(options.get("pair", ())) > 1 or options.get("kind") == "partitions"
    if verb.family == "graph" and not has_groups:
        return _groups(claim.ends if isinstance(claim, Answer) else claim, "edges", 2), "-", " "
    if has_groups:
        field = "parts" if verb.family == "graph" else "paths"
        groups = getattr(claim, field) if isinstance(claim, Answer) else claim
        return _groups(groups, field), " ", " / "
    path = claim.path if isinstance(claim, Answer) else claim
    if not is_collection(path):
        raise InvalidInput("give the path as a list of the graph's vertices")
    return [list(path)], " ", ""


def _chance(weight: Any) -> str:
    return decimal(_fraction(weight)) or repr(float(_fraction(weight)))


def _adapt_text(value: Any, options: dict[str, Any]) -> None:
    """For a graph that the solver reads itself."""
    if callable(weight := options.pop("weight", "weight")):
        raise InvalidInput("weight: a function needs a NetworkX graph or a list of edges")
    if weight != "weight":
        options["weight"] = "none" if weight is None else weight
    is_grid = _GRID.fullmatch(value) if isinstance(value, str) else not isinstance(value, PathLike)
    for key in ("to", "through", "avoid", "terminal"):
        cell = plain(options.get(key))
        if is_grid and isinstance(cell, list) and [type(item) for item in cell] == [int, int]:
            options[key] = tuple(cell)


def _goals(value: Any, vertices: Mapping[Hashable, str]) -> list[Any]:
    """A list holds several vertices, unless it can only stand for one that is a tuple."""
    if isinstance(value, Hashable) and (value in vertices or not isinstance(value, Set)):
        return [value]
    goals = [as_label(goal, "to") for goal in several(value)]
    if isinstance(value, Set) or tuple(goals) not in vertices:
        return goals
    if all(goal in vertices for goal in goals):
        raise InvalidInput(f"to: {goals} could be one vertex or several; give a tuple or a set")
    return [tuple(goals)]


def _merges(graph: Graph, repeats: Any) -> bool:
    """Whether the solver merges repeated edges, if it takes the graph at all."""
    if repeats is not None or graph.directed:
        return str(repeats).lower() == "merge"
    arcs = {edge[:2] for edge in graph.edges}
    return any(u != v and (v, u) in arcs for u, v in arcs)


def _merged(graph: Graph) -> Graph:
    """The first of each set of repeated edges, which are those that the solver numbers."""
    first: dict[Hashable, int] = {}
    for place, edge in enumerate(graph.edges):
        first.setdefault(edge[:2] if graph.directed else frozenset(edge[:2]), place)
    edges = [graph.edges[place] for place in first.values()]
    weights = [graph.weights[place] for place in first.values()]
    return graph._replace(edges=edges, weights=weights)


def written(
    graph: Graph, weights: list[str] | None, options: dict[str, Any]
) -> tuple[str, dict[Hashable, str]]:
    options["directed"] = graph.directed
    if graph.edges and not has_lone_vertex(graph):
        options["format"] = "edges"
        words = Names()
        names = {vertex: words[vertex] for vertex in graph.vertices}
        return edge_list(graph, names, weights), names
    options["format"] = "dimacs"
    names = {vertex: str(number) for number, vertex in enumerate(graph.vertices, 1)}
    lines = [f"p edge {len(names)} {len(graph.edges)}\n"]
    for place, (u, v, *_) in enumerate(graph.edges):
        lines.append(f"e {names[u]} {names[v]} {weights[place] if weights else ''}\n")
    return "".join(lines), names


def _fraction(weight: Any) -> Fraction:
    """A float stands for the decimal that it prints as."""
    weight = plain(weight)
    try:
        return Fraction(repr(weight) if isinstance(weight, float) else weight)
    except (TypeError, ValueError, OverflowError):
        raise InvalidInput(f"the weight {weight!r} is not a finite number") from None


def weight_texts(weights: list[Any], are_compared: bool) -> list[str] | None:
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
