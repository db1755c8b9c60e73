"""Families of edge sets as values, with the graph's own labels."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native, _specs
from ._engines import bound
from ._errors import InvalidInput
from ._graphs import as_label, read_graph
from ._jobs import take_limits
from ._numbers import whole
from ._progress import Reporter
from ._routes import name_options, weight_texts, written
from ._text import is_collection, option_text

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._types import Limits, Value

Edge: TypeAlias = tuple[Any, ...]

_SIDE = "min_length max_length through_edge avoid_edge"
_OPTIONS = {
    "graph": f"kind parts min_weight max_weight vertex_weights {_SIDE}".split(),
    "paths": f"from_ to all_pairs cycles hamiltonian pair through avoid {_SIDE}".split(),
}
_MOST_IN_BATCH = 1024


class Universe:
    """A graph whose families of edge sets combine, since they share one order of the edges.

    `graph` is a NetworkX graph, or a list of `(u, v)` or `(u, v, weight)`. `weight` is as in
    NetworkX. The order suits paths, or the kind of subgraph that `ordered_for` names. The time
    limit holds for each operation, and the memory limit for all the families that are alive. An
    operation that meets one raises `Stopped`.
    """

    def __init__(
        self,
        graph: Value,
        /,
        *,
        directed: bool | None = None,
        weight: Value = "weight",
        ordered_for: str | None = None,
        **limits: Unpack[Limits],
    ) -> None:
        if unknown := limits.keys() - {"time_limit", "memory_limit", "progress", "quiet"}:
            raise TypeError(f"there is no option {min(unknown)!r}")
        read = read_graph(graph, directed, weight)
        if read is None:
            raise InvalidInput("give a NetworkX graph, or a list of edges")
        if read.is_split:
            raise InvalidInput("weight: it differs with an edge's direction")
        self._graph = read
        # Each way to write an edge. Without its key, it stands for all that are parallel.
        self._numbers: dict[Edge, list[int]] = {}
        self._touching: dict[Hashable, list[int]] = {vertex: [] for vertex in read.vertices}
        for number, (u, v, *key) in enumerate(read.edges):
            if not key and (u, v) in self._numbers:
                raise InvalidInput(f"{(u, v)!r} is given twice; use a NetworkX Graph or MultiGraph")
            ways = [(u, v)] if read.directed else [(u, v), (v, u)]
            for spelling in {*ways, *((*way, *key) for way in ways)}:
                self._numbers.setdefault(spelling, []).append(number)
            for end in {u, v}:
                self._touching[end].append(number)
        reading: dict[str, Any] = {}
        text, self._names = written(read, None, reading)
        native_limits, progress = take_limits(dict(limits))
        is_list, reporter = reading["format"] == "edges", partial(Reporter, progress)
        self._native = _native.Universe(
            text, is_list, read.directed, ordered_for, native_limits, reporter
        )

    @property
    def order(self) -> list[Edge]:
        """The edges in the order in which they are decided."""
        return self._labelled(self._native.order())

    def subgraphs(self, kind: str, **options: Value) -> EdgeSets:
        """The subgraphs that `graph.count` counts, with the same kinds and conditions."""
        return self._listed_by("graph", {"kind": kind, **options})

    def paths(self, **options: Value) -> EdgeSets:
        """The paths or cycles that `paths.count` counts, with the same ends and conditions."""
        return self._listed_by("paths", options)

    def sets(self, sets: Iterable[Iterable[Edge]]) -> EdgeSets:
        """The family of just these sets of edges."""
        if isinstance(sets, str) or not isinstance(sets, Iterable):
            raise InvalidInput(f"give a collection of sets of edges, not {sets!r}")
        numbers = [[self._number(edge) for edge in _edges(each)] for each in sets]
        return EdgeSets(self, self._native.sets(numbers))

    def _listed_by(self, family: str, keywords: Mapping[str, Any]) -> EdgeSets:
        if unknown := keywords.keys() - _OPTIONS[family]:
            known = ", ".join(_OPTIONS[family])
            raise TypeError(f"there is no option {min(unknown)!r}, only {known}")
        options = {name.rstrip("_"): it for name, it in keywords.items() if it is not None}
        name_options(options, self._names)
        declared = _specs.options_of((family, "list"))
        texts = {name: option_text(declared[name], it) for name, it in options.items()}
        return EdgeSets(self, self._native.listed_by(family, texts))

    def _parallels(self, edge: Any) -> list[int]:
        if (found := self._numbers.get(_spelling(edge))) is None:
            raise InvalidInput(f"the graph has no edge {edge!r}")
        return found

    def _number(self, edge: Any) -> int:
        number, *others = self._parallels(edge)
        if others:
            raise InvalidInput(f"{edge!r} is one of {len(others) + 1} parallel edges; add its key")
        return number

    def _meant(self, item: Any, vertex: Any, edge: Any) -> list[int]:
        """The edges that a vertex or an edge stands for."""
        if sum(it is not None for it in (item, vertex, edge)) != 1:
            raise TypeError("give one vertex or one edge")
        if item is not None:
            is_vertex = as_label(item, "vertex") in self._touching
            if is_vertex == (_spelling(item) in self._numbers):
                if is_vertex:
                    raise InvalidInput(f"{item!r} is a vertex and an edge; give vertex= or edge=")
                raise InvalidInput(f"the graph has no vertex or edge {item!r}")
            vertex, edge = (item, None) if is_vertex else (None, item)
        if vertex is None:
            return self._parallels(edge)
        if (found := self._touching.get(as_label(vertex, "vertex"))) is None:
            raise InvalidInput(f"the graph has no vertex {vertex!r}")
        return found

    def _weights(self, weights: Mapping[Edge, Value] | None) -> list[int]:
        """Whole numbers in the same proportions."""
        numbered = self._graph.weights
        if weights is not None:
            if not isinstance(weights, Mapping):
                raise InvalidInput("weights: give a dict from each edge to its weight")
            given: dict[int, Any] = {}
            for edge, weight in weights.items():
                for number in self._parallels(edge):
                    if given.setdefault(number, weight) is not weight and given[number] != weight:
                        raise InvalidInput(f"weights: {edge!r} has two weights")
            numbered = [given.get(number, 1) for number in range(len(numbered))]
        return [int(text) for text in weight_texts(numbered, True) or ()] if numbered else []

    def _labelled(self, numbers: list[int]) -> list[Edge]:
        edges = self._graph.edges
        return [edges[number] for number in numbers]

    def __repr__(self) -> str:
        return f"<Universe of {len(self._touching)} vertices and {len(self._graph.edges)} edges>"


def _spelling(edge: Any) -> Edge:
    return tuple(as_label(part, "edge") for part in edge) if is_collection(edge) else ()


def _edges(edges: Any) -> Iterable[Any]:
    if isinstance(edges, str) or not isinstance(edges, Iterable):
        raise InvalidInput(f"give a set as a collection of edges, not {edges!r}")
    return edges


class EdgeSets:
    """A family of sets of edges, which a `Universe` makes. It never changes.

    Like a `frozenset`, it has `|`, `&`, `-`, `^`, comparisons, `in` and iteration. It has `count`
    in place of `len`, which cannot be as large. It gives each set as a list of the graph's edges.
    """

    def __init__(self, universe: Universe, native: _native.EdgeSets) -> None:
        self.universe, self._native = universe, native

    @cached_property
    def count(self) -> int:
        """The number of its sets."""
        return whole(self._native.count())

    @property
    def nodes(self) -> int:
        """The size of its diagram, which decides the time and memory of an operation."""
        return self._native.nodes()

    def including(
        self, item: Value = None, /, *, vertex: Value = None, edge: Edge | None = None
    ) -> EdgeSets:
        """Its sets that have this edge, or any edge at this vertex."""
        return self._having(1, None, self.universe._meant(item, vertex, edge))

    def excluding(
        self, item: Value = None, /, *, vertex: Value = None, edge: Edge | None = None
    ) -> EdgeSets:
        """Its sets that lack this edge, or every edge at this vertex."""
        return self._having(0, 0, self.universe._meant(item, vertex, edge))

    def of_length(
        self, length: int | None = None, /, *, least: int = 0, most: int | None = None
    ) -> EdgeSets:
        """Its sets of exactly `length` edges, or of `least` to `most`."""
        if length is not None:
            if least or most is not None:
                raise TypeError("give either a length, or least and most")
            least = most = bound("length", length) or 0
        edges = self.universe._native.order()
        return self._having(bound("least", least) or 0, bound("most", most), edges)

    def _having(self, least: int, most: int | None, edges: list[int]) -> EdgeSets:
        native = self._native.having(least, len(edges) if most is None else most, edges)
        return EdgeSets(self.universe, native)

    def sample(self, seed: int | None = None) -> list[Edge]:
        """One set, each with exactly the same chance."""
        if not self:
            raise InvalidInput("the family is empty")
        return next(self.samples(seed))

    def samples(self, seed: int | None = None) -> Iterator[list[Edge]]:
        """Independent uniform picks, without end unless the family is empty."""
        return self._read(self._native.picks(bound("seed", seed)))

    def lightest(self, weights: Mapping[Edge, Value] | None = None) -> Iterator[list[Edge]]:
        """Every set, lightest first, by the graph's weights or by these. Other edges weigh 1."""
        return self._read(self._native.ranked(self.universe._weights(weights)))

    def heaviest(self, weights: Mapping[Edge, Value] | None = None) -> Iterator[list[Edge]]:
        """Every set, heaviest first."""
        return self._read(self._native.ranked([-it for it in self.universe._weights(weights)]))

    def __iter__(self) -> Iterator[list[Edge]]:
        return self._read(self._native.walk())

    def _read(self, cursor: _native.Cursor) -> Iterator[list[Edge]]:
        """Batches grow, so that the first set comes at once, and later ones cheaply."""
        size = 1
        while batch := cursor.take(size):
            yield from map(self.universe._labelled, batch)
            size = min(2 * size, _MOST_IN_BATCH)

    def __contains__(self, edges: Iterable[Edge]) -> bool:
        listed, universe = list(_edges(edges)), self.universe
        if not all(_spelling(edge) in universe._numbers for edge in listed):
            return False
        return self._native.contains([universe._number(edge) for edge in listed])

    def __bool__(self) -> bool:
        return not self._native.is_empty()

    def _combine(self, operator: str, other: EdgeSets) -> EdgeSets:
        if not isinstance(other, EdgeSets):
            raise TypeError(f"{operator} takes two families; Universe.sets makes one of a list")
        return EdgeSets(self.universe, self._native.combine(operator, other._native))

    def __or__(self, other: EdgeSets) -> EdgeSets:
        return self._combine("|", other)

    def __and__(self, other: EdgeSets) -> EdgeSets:
        return self._combine("&", other)

    def __sub__(self, other: EdgeSets) -> EdgeSets:
        return self._combine("-", other)

    def __xor__(self, other: EdgeSets) -> EdgeSets:
        return self._combine("^", other)

    def __eq__(self, other: object) -> bool:
        return not self ^ other if isinstance(other, EdgeSets) else NotImplemented

    def __le__(self, other: EdgeSets) -> bool:
        return not self - other if isinstance(other, EdgeSets) else NotImplemented

    def __lt__(self, other: EdgeSets) -> bool:
        return self <= other and self.count < other.count

    def __repr__(self) -> str:
        return f"<EdgeSets of {self.count} set{'s' * (self.count != 1)}>"


Universe.__module__ = EdgeSets.__module__ = "unriddle"
