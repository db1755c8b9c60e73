import random
from decimal import Decimal
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest

from unriddle import InvalidInput, paths, words

LABELS = [0, "0", "00", -1, 1, (0, 1), "0_1", "a b", "A B", '"', "#", "", "source", 2.5, len]


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
def test_paths_agree_with_networkx(kind):
    chance = random.Random(1)
    for _ in range(40):
        graph = kind()
        graph.add_nodes_from(chance.sample(LABELS, 6))
        for _ in range(chance.randrange(14)):
            weight = Fraction(chance.randint(1, 9), chance.randint(1, 7))
            graph.add_edge(*chance.choices(list(graph), k=2), weight=weight)
        start, end = chance.sample(list(graph), 2)
        expected = list(nx.all_simple_edge_paths(graph, start, end))
        ends = {"from_": start, "to": end}
        assert paths.count(graph, **ends).count == len(expected)
        listed = list(paths.list(graph, **ends))
        assert {tuple(route.edges) for route in listed} == set(map(tuple, expected))
        if expected:
            best = paths.best(graph, **ends)
            assert best.cost == nx.shortest_path_length(graph, start, end, "weight")
            assert best.path[0] is start
            assert paths.verify(graph, best.path, **ends).cost == best.cost


def test_a_grid_reaches_the_grid_kernel_whatever_its_labels():
    grid = nx.grid_2d_graph(4, 6)
    answer = paths.count(grid, from_=(0, 0), to=(3, 5))
    assert (answer.count, answer.algorithm) == (5382, paths.count("4x6").algorithm)
    assert "from (0, 0) to (3, 5)" in str(answer)
    edges = [(str(u), str(v)) for u, v in grid.edges]
    random.Random(1).shuffle(edges)
    shuffled = paths.count(nx.Graph(edges), **{"from": "(3, 0)", "to": "(0, 5)"})
    assert (shuffled.count, shuffled.algorithm) == (5382, answer.algorithm)
    assert nx.is_simple_path(grid, paths.sample(grid, from_=(1, 1), to=(0, 5)).path)


def test_a_grid_is_a_graph_like_any_other():
    def count(graph, **options):
        lone = graph.copy()
        lone.add_node("no longer a grid")
        assert paths.count(graph, **options).count == paths.count(lone, **options).count

    grid = nx.grid_2d_graph(3, 4)
    count(grid)
    count(grid, cycles=True)
    count(grid, from_=(0, 1), to=(2, 2))
    nx.double_edge_swap(grid, seed=1)
    count(grid, from_=(0, 0), to=(2, 3))


def test_a_lone_vertex_rules_out_a_hamiltonian_path():
    graph = nx.path_graph(3)
    assert paths.count(graph, hamiltonian=True).count == 1
    graph.add_node(9)
    assert paths.count(graph, hamiltonian=True).count == 0


def test_weights_keep_their_type():
    def cost(*weights, **options):
        edges = [(at, at + 1, {"km": weight}) for at, weight in enumerate(weights)]
        return paths.best(edges, from_=0, to=len(weights), weight="km", **options).cost

    assert cost(0.1, 0.2) == 0.3
    assert cost(Decimal("0.10"), 2) == Decimal("2.1")
    assert cost(np.float64(1 / 3000), np.int8(7)) == 7 + 1 / 3000
    with pytest.raises(InvalidInput, match="not a finite number"):
        cost(float("nan"))
    with pytest.raises(InvalidInput, match="18 digits"):
        cost(10**30, 1)


def test_lists_of_edges():
    ring = [("a", "b"), ("b", "c"), ("c", "a")]
    assert paths.count(ring, from_="a", to="c").count == 2
    assert paths.count(set(ring), from_="a", to="c", directed=True).count == 1
    assert paths.count(nx.Graph(ring).edges, cycles=True).count == 1
    assert paths.count(np.array([[1, 2], [2, 3], [3, 1]]), cycles=True).count == 1
    assert paths.count((3, 3)).count == paths.count(["...", "...", "..."]).count == 12
    assert words.count(17, graph=nx.path_graph(5)).count == 30618
    with pytest.raises(InvalidInput, match="no vertex 'z'"):
        paths.count(ring, from_="a", to="z")
    with pytest.raises(InvalidInput, match="adjacency matrix"):
        paths.count(nx.to_numpy_array(nx.Graph(ring)))
