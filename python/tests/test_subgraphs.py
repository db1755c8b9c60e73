"""Side conditions and subgraphs keep the user's labels."""

import networkx as nx
import pytest

import unriddle


def test_side_conditions_take_labels():
    graph = nx.relabel_nodes(nx.petersen_graph(), lambda vertex: 9 - vertex)
    paths = list(nx.all_simple_paths(graph, 0, 7))
    found = unriddle.paths.count(graph, from_=0, to=7, through=3, avoid=[1])
    assert found.count == sum(3 in path and 1 not in path for path in paths)
    grid = nx.grid_2d_graph(2, 3)
    pairs = [((0, 0), (0, 2)), ((1, 0), (1, 2))]
    [linked] = unriddle.paths.list(grid, pair=pairs)
    assert linked.paths == [[(row, col) for col in range(3)] for row in range(2)]
    assert unriddle.paths.verify(grid, linked, pair=pairs).length == 4


def test_subgraphs_give_labels():
    graph = nx.Graph(
        [("a", (1, 2), {"weight": 2}), ((1, 2), 7, {"weight": 0.5}), ("a", 7, {"weight": 4})]
    )
    best = unriddle.graph.best(graph, kind="spanning-trees")
    assert best.cost == 2.5
    assert {frozenset(edge) for edge in best.edges} == {
        frozenset(("a", (1, 2))),
        frozenset(((1, 2), 7)),
    }
    assert unriddle.graph.verify(graph, best, kind="spanning-trees").length == 2
    weights = {"a": 2, (1, 2): 1, 7: 1}
    [split] = unriddle.graph.list(
        graph, kind="partitions", parts=2, max_weight=2, vertex_weights=weights
    )
    assert sorted(map(set, split.parts), key=len) == [{"a"}, {(1, 2), 7}]


def test_weights_are_probabilities():
    graph = nx.Graph([(0, 1, {"weight": 0.5}), (1, 2, {"weight": 0.9})])
    assert unriddle.graph.reliability(graph).probability == pytest.approx(0.45)
    assert unriddle.graph.reliability(graph, terminal=[1, 2]).failure == pytest.approx(0.1)
    assert unriddle.graph.reliability(graph, probability=0.1).probability == pytest.approx(0.01)
