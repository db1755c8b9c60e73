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
    assert "from (0, 0) to (3, 5)" in paths.best(grid, from_=(0, 0), to=(3, 5), max_length=2).reason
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


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
def test_a_weight_function_means_what_it_does_in_networkx(kind):
    def weight(u, v, data):
        km = sum(it["km"] for it in data.values()) if graph.is_multigraph() else data["km"]
        return None if (km + v) % 4 == 0 else km + u

    chance = random.Random(1)
    for _ in range(30):
        graph = nx.empty_graph(6, kind)
        for _ in range(12):
            graph.add_edge(*chance.choices(range(6), k=2), km=chance.randint(1, 9))
        costs = nx.single_source_dijkstra_path_length(graph, 0, weight=weight)
        best = paths.best(graph, from_=0, to=5, weight=weight)
        assert best.fields.get("cost") == costs.get(5)


def test_a_hidden_edge_is_not_counted():
    def weight(u, v, data):
        return None if {u, v} == {0, 1} else 1

    assert paths.count(nx.complete_graph(4), cycles=True, weight=weight).count == 3
    with pytest.raises(InvalidInput, match="direction"):
        paths.count(nx.complete_graph(4), cycles=True, weight=lambda u, v, data: u)


def test_a_list_or_a_set_is_several_goals():
    grid = nx.grid_2d_graph(3, 3)
    expected = len(list(nx.all_simple_paths(grid, (0, 0), [(2, 2), (0, 2)])))
    for goals in ([(2, 2), (0, 2)], {(2, 2), (0, 2)}):
        answer = paths.count(grid, from_=(0, 0), to=goals)
        assert answer.count == expected
        assert "(0, 2) or (2, 2)" in str(answer)
    assert paths.count("3x3", to=[(3, 3), (1, 3)]).count == expected
    assert paths.count("3x3", to=[3, 3]).count == paths.count("3x3", to=(3, 3)).count == 12
    assert paths.count(grid, from_=(0, 0), to=[2, 2]).count == 12
    assert paths.count("1-2/2-3", from_=1, to=[2, 3]).count == 2
    mixed = [(0, 1), (1, 2), (2, (1, 2))]
    assert paths.best(mixed, from_=0, to=(1, 2)).length == 3
    assert paths.best(mixed, from_=0, to={1, 2}).path == [0, 1]
    with pytest.raises(InvalidInput, match="one vertex or several"):
        paths.best(mixed, from_=0, to=[1, 2])


def test_repeated_edges():
    both = [("a", "b", 2), ("b", "a", 2), ("b", "B", 3), ("B", "b", 3)]
    assert [route.cost for route in paths.list(both, from_="a", to="B")] == [5]
    assert paths.count(both, from_="a", to="B", repeats="keep").count == 4
    assert paths.count(nx.MultiGraph([edge[:2] for edge in both]), from_="a", to="B").count == 4
    for edges in (both[:3], [("a", "b", 1), ("b", "a", 2)]):
        with pytest.raises(InvalidInput, match="repeats="):
            paths.count(edges)
    assert words.count(2, graph=[("Ann", "ann"), ("ann", "Ann")]).count == 2


def test_text_and_matrices_take_the_same_options():
    roads = "from,to,km,time\na,b,5,7\n"
    assert paths.best(roads, weight="time").cost == 7
    assert paths.best(roads, weight=None).cost == 1
    assert paths.count(np.ones((4, 4)) - np.eye(4), format="matrix", cycles=True).count == 7
