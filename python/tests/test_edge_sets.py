"""Families of edge sets keep the user's labels, and their limits."""

import signal
from fractions import Fraction
from itertools import islice

import networkx as nx
import pytest

import unriddle
from unriddle import InvalidInput, Universe


def plain(sets):
    return {frozenset(map(frozenset, edges)) for edges in sets}


def test_operations_keep_labels():
    graph = nx.relabel_nodes(nx.petersen_graph(), {0: "a b", 1: (1, "x"), 2: frozenset(), 3: -1.5})
    graph.add_node("alone")
    universe = Universe(graph)
    paths = universe.paths(from_="a b", to=[-1.5, 7])
    expected = plain(nx.all_simple_edge_paths(graph, "a b", [-1.5, 7]))
    assert (plain(paths), paths.count) == (expected, len(expected))
    through, short = paths.including((1, "x")), paths.of_length(most=5)
    assert through == universe.paths(from_="a b", to=[-1.5, 7], through=(1, "x"))
    assert plain(short) == {it for it in expected if len(it) <= 5}
    for operator in ("__or__", "__and__", "__sub__", "__xor__"):
        combined = getattr(through, operator)(short)
        assert plain(combined) == getattr(plain(through), operator)(plain(short))
    assert plain(paths.excluding((4, "a b"))) == {
        it for it in expected if frozenset(("a b", 4)) not in it
    }
    assert short < paths <= paths >= through != short
    assert not paths < paths
    assert not paths.including("alone")
    assert universe.sets(list(short)) == short
    assert [(v, u) for u, v in short.sample(seed=1)] in paths
    assert [("a b", "nowhere")] not in paths
    assert plain(islice(short.samples(seed=1), 500)) == plain(short)
    assert sorted(map(str, universe.order)) == sorted(map(str, graph.edges))


def test_weights_are_the_graphs_or_a_dict():
    universe = Universe([(0, 1, Fraction(1, 3)), (1, 2, 0.25), (0, 2, -1)])
    single = universe.subgraphs("matchings", min_length=1)
    assert list(single.lightest()) == [[(0, 2)], [(1, 2)], [(0, 1)]]
    assert list(single.heaviest({(2, 1): 5, (0, 1): 0})) == [[(1, 2)], [(0, 2)], [(0, 1)]]
    with pytest.raises(InvalidInput, match="two weights"):
        single.lightest({(0, 1): 1, (1, 0): 2})


def test_an_order_for_a_kind_makes_its_family_smaller():
    grid = nx.grid_2d_graph(9, 9)
    plain = Universe(grid).subgraphs("forests")
    suited = Universe(grid, ordered_for="forests").subgraphs("forests")
    assert suited.count == plain.count
    assert 2 * suited.nodes < plain.nodes
    with pytest.raises(InvalidInput, match="no kind `woods`"):
        Universe(grid, ordered_for="woods")


def test_parallel_and_directed_edges():
    universe = Universe(nx.MultiGraph([(0, 1), (0, 1), (1, 2), (2, 2)]))
    trees = universe.subgraphs("spanning-trees")
    assert list(trees.including((1, 0, 1))) == [[(0, 1, 1), (1, 2, 0)]]
    assert trees.including((0, 1)) == trees
    with pytest.raises(InvalidInput, match="add its key"):
        universe.sets([[(0, 1)]])
    cycles = Universe(nx.DiGraph([(0, 1), (1, 0), (1, 2), (2, 0)])).paths(cycles=True)
    assert list(cycles.excluding((1, 0))) == [[(0, 1), (1, 2), (2, 0)]]
    assert list(Universe(nx.empty_graph(2)).subgraphs("forests").lightest()) == [[]]


def test_misuse_is_refused_by_name():
    universe = Universe([(0, 1), (1, (0, 1))])
    forests = universe.subgraphs("forests")
    assert (forests.including(vertex=(0, 1)) & forests.including(edge=(0, 1))).count == 1
    for words, misuse in {
        "a vertex and an edge": lambda: forests.including((0, 1)),
        "no vertex or edge 5": lambda: forests.excluding(5),
        "different universes": lambda: forests | Universe([(0, 1)]).subgraphs("forests"),
        "parts": lambda: universe.subgraphs("forests", parts=2),
        "no vertex 9": lambda: universe.paths(from_=9),
        "given twice": lambda: Universe([("a", "b"), ("b", "a")]),
        "NetworkX graph": lambda: Universe("8x8"),
        "collection of sets": lambda: universe.sets(5),
        "collection of edges": lambda: universe.sets([5]),
        "empty": lambda: (forests - forests).sample(),
    }.items():
        with pytest.raises(InvalidInput, match=words):
            misuse()
    with pytest.raises(TypeError, match="no option 'limit'"):
        universe.paths(limit=1)


@pytest.mark.parametrize("limit", [{"time_limit": 1.5}, {"memory_limit": "4M"}])
def test_a_limit_raises_and_spoils_nothing(limit):
    universe = Universe(nx.complete_graph(14), **limit)
    matchings = universe.subgraphs("perfect-matchings")
    with pytest.raises(unriddle.Stopped, match=next(iter(limit)).replace("_", " ")):
        universe.subgraphs("forests")
    assert matchings.count == 135135


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer")
def test_ctrl_c_stops_an_operation():
    universe = Universe(nx.complete_graph(16), time_limit=60)
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.1)
    try:
        with pytest.raises(KeyboardInterrupt):
            universe.subgraphs("forests")
    finally:
        signal.signal(signal.SIGALRM, before)
