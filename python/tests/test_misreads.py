"""Values whose text would mean something else are read rightly, or refused."""

import math
import pickle
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest

from unriddle import (
    InvalidInput,
    blocks,
    cover,
    lab,
    magic,
    mnk,
    partition,
    paths,
    perm,
    queens,
    slide,
    words,
)


class Frame:
    """Like a data frame, it iterates over the names of its columns."""

    def __init__(self, rows):
        self.rows, self.columns = rows, range(len(rows[0]))

    def __iter__(self):
        return iter(self.columns)

    def to_numpy(self):
        return np.array(self.rows)


def test_one_row_stays_one_row():
    assert slide.solve([[1, 2, 0, 3]]).input == slide.solve([[1, 2, None, 3]]).input == "1 2 0 3/"
    assert magic.count([[3]]).count == 0


def test_a_frame_is_its_cells():
    assert slide.solve(Frame([[1, 2], [0, 3]])).moves == ["3"]
    assert cover.count(Frame([[1, 0], [0, 1], [1, 1]])).count == 2
    assert paths.count(Frame([[5, 6], [6, 7]])).count == 3


def test_zero_is_an_empty_cell_and_not_the_letter():
    assert mnk.solve([["X", 0], [0, 0]], k=2).input == "X./.."
    assert mnk.solve(np.array([[1, -1], [0, 0]]), k=2).input == "XO/.."


@pytest.mark.parametrize("kind", [np.float16, np.float32, np.float64])
def test_a_float_of_any_width_is_what_it_prints_as(kind):
    weights = np.array([0.1, 0.2, 0.3], dtype=kind)
    assert partition.solve(weights).difference == partition.solve(*weights).difference == 0
    assert paths.best([(0, 1, weights[0]), (1, 2, weights[1])], from_=0, to=2).cost == 0.3


def test_fixed_points_are_not_split_into_digits():
    assert perm.cycles([(point,) for point in (1, 12)]).permutation == list(range(1, 13))
    assert perm.order(np.array([2.0, 3.0, 1.0])).order == 3


def test_pictures_and_edges_are_told_apart():
    assert paths.count(((".", "."), (".", "."))).count == 2
    assert paths.count([[".", None, "."], [".", "#", "."], [".", ".", "."]]).count == 2
    assert paths.count([["S", "T"], ["T", "E"]]).count == 3
    assert paths.count(nx.DiGraph([(1, 2), (3, 2)]).edges, from_=1, to=3).count == 0


def test_weight_is_as_in_networkx():
    graph = nx.Graph([(0, 1, {"weight": 5}), (1, 2, {"weight": 5})])
    for weight in ("weight", None, lambda u, v, data: u + v + data["weight"]):
        best = paths.best(graph, from_=0, to=2, weight=weight)
        assert best.cost == nx.shortest_path_length(graph, 0, 2, weight)


def test_a_fault_names_the_callers_vertices():
    answer = paths.verify(nx.grid_2d_graph(2, 2), [(0, 0), (1, 1)], from_=(0, 0), to=(1, 1))
    assert "from `(0, 0)` to `(1, 1)`" in answer.reason
    assert answer.reason in str(answer)


def test_each_item_of_an_alphabet_is_one_letter():
    assert words.count(2, alphabet=["ab"]).count == 1
    assert words.count(1, alphabet=["[", "]", "x"], forbid=["[", "]"]).count == 1
    assert words.count(2, alphabet="a.", forbid=[("a", "a")]).count == 3


@pytest.mark.parametrize("labels", [[0, 1, 2], [1, "1", "a,b"], [(0, 0), "a\nb", frozenset()]])
def test_walks_on_any_labels(labels):
    graph = nx.path_graph(labels)
    graph.add_node("lone")
    first, middle, last = labels
    walks = list(words.list(2, graph=graph, forbid=[(middle, first)]))
    assert {tuple(it.path) for it in walks} == {(first, middle), (middle, last), (last, middle)}
    assert pickle.loads(pickle.dumps(walks[0])).path == walks[0].path
    assert words.count(1, graph=graph).count == 4


@pytest.mark.parametrize("item", ["s1", 5, (0, 1)])
def test_one_secondary_item_needs_no_set(item):
    assert cover.count([{"a", item}, {"a"}], secondary=item).count == 2


def test_nested_fields_are_numbers():
    assert lab.search([1, 3, 5], target=3).probes["average"] == Fraction(5, 3)


def test_shared_options_as_python_spells_them():
    assert queens.count(4, quiet=True, time_limit=math.inf).count == 2
    with pytest.raises(TypeError, match="'board' by position"):
        slide.solve(board="1 2/0 3")


@pytest.mark.parametrize(
    ("function", "arguments", "options", "cause"),
    [
        (slide.solve, [{1, 2, 3, 0}], {}, "no order"),
        (blocks.census, [[[1, 0], [0, 12]]], {}, "row 2, column 2"),
        (queens.count, [[4, 5, 6]], {}, "batch="),
        (perm.order, [(1, 2), (1, 2, 3, 4, 5)], {}, "cycles or images"),
        (paths.count, [((0, 1, 1), (1, 0, 1), (1, 1, 0))], {}, "matrix or a grid"),
        (paths.count, [np.zeros((4, 3))], {}, "matrix or a grid"),
        (paths.count, [[[0, 0, 0], [0, 1, 0]]], {}, "matrix or a grid"),
        (paths.count, [[(1, {2})]], {}, "edge 1: a vertex must be hashable"),
        (paths.count, [nx.path_graph(3)], {"to": 0}, "or give from_=$"),
        (paths.best, [nx.MultiGraph([(1, 2)]).edges], {}, "multigraph itself"),
        (paths.best, [nx.path_graph(3)], {"weight": "km"}, "no edge has"),
        (words.count, [2], {"alphabet": ["a,b", "c"]}, "rename it"),
        (words.count, [2], {"alphabet": ["a", " "]}, "rename it"),
        (cover.count, [[[1, 0], [0, 1]]], {}, "give sets"),
        (cover.count, [[{"a", "b"}]], {"secondary": "ab"}, "no option has the item"),
    ],
)
def test_what_is_ambiguous_is_refused(function, arguments, options, cause):
    with pytest.raises(InvalidInput, match=cause):
        function(*arguments, **options)
