"""NetworkX graphs and lists of edges, with any hashable labels."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from ._errors import InvalidInput
from ._text import is_collection, items_of, plain


class Graph(NamedTuple):
    vertices: list[Hashable]
    edges: list[tuple[Any, ...]]
    weights: list[Any]
    directed: bool
    # Whether it is undirected, but weighs differently each way, and so has an arc for each way.
    is_split: bool = False


def read_graph(value: Any, directed: Any, weight: Any, default: Any = 1) -> Graph | None:
    """None where the value is a size, a picture or text. `weight` is as NetworkX takes it."""
    if hasattr(value, "is_multigraph"):
        if directed is not None and bool(directed) != value.is_directed():
            raise InvalidInput("directed: a NetworkX graph says that itself; leave the option out")
        keys = {"keys": True} if value.is_multigraph() else {}
        rows = list(value.edges(data=True, **keys))
        edges = [row[:-1] for row in rows]
        data = [value[row[0]][row[1]] if callable(weight) else row[-1] for row in rows]
        return _weighed(Graph(list(value), edges, data, value.is_directed()), weight, default)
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
        edges.append(tuple(as_label(end, f"edge {place}") for end in cells[:2]))
        third = cells[2] if len(cells) == 3 else {}
        data.append(third if isinstance(third, Mapping) else {"weight": third})
    vertices = list(dict.fromkeys(end for edge in edges for end in edge))
    return _weighed(Graph(vertices, edges, data, bool(directed)), weight, default)


def _weighed(graph: Graph, weight: Any, default: Any) -> Graph:
    """Replaces each edge's data by its weight. As in NetworkX, a function is asked for each way
    in which an edge can be walked, and None hides that way."""
    if not callable(weight):
        data = graph.weights
        if data and weight not in (None, "weight") and not any(weight in it for it in data):
            raise InvalidInput(f"weight: no edge has the attribute {weight!r}")
        weights = [1 if weight is None else it.get(weight, default) for it in data]
        return graph._replace(weights=weights)
    arcs = list(zip(graph.edges, graph.weights, strict=True))
    forth = [(edge, weight(*edge[:2], data)) for edge, data in arcs]
    is_split = False
    if not graph.directed:
        back = [((v, u, *key), weight(v, u, data)) for (u, v, *key), data in arcs]
        is_split = any(one[1] != other[1] for one, other in zip(forth, back, strict=True))
        forth += back if is_split else []
    shown = [arc for arc in forth if arc[1] is not None]
    edges, weights = [arc[0] for arc in shown], [arc[1] for arc in shown]
    return Graph(graph.vertices, edges, weights, graph.directed or is_split, is_split)


def as_label(value: Any, where: str) -> Hashable:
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
            'this may be an adjacency matrix or a grid: give format="matrix" for a matrix, rows of '
            ". and # for a grid, or a NetworkX graph of these edges"
        )


def has_lone_vertex(graph: Graph) -> bool:
    return len({end for edge in graph.edges for end in edge[:2]}) < len(graph.vertices)


def edge_list(graph: Graph, names: dict[Hashable, str], weights: list[str] | None) -> str:
    """The quotes make each name exact."""
    return "".join(
        f'"{names[u]}"-"{names[v]}" {weights[place] if weights else 1}\n'
        for place, (u, v, *_) in enumerate(graph.edges)
    )
