"""The search and game engines, on Python's functions."""

import itertools
import math
from dataclasses import dataclass

import pytest

from unriddle import InvalidInput, game, search

ALGORITHMS = ["bfs", "dfs", "iddfs", "bidirectional", "dijkstra", "astar", "idastar"]


def steps(cell):
    x, y = cell
    moves = {"R": (x + 1, y), "L": (x - 1, y), "U": (x, y + 1), "D": (x, y - 1)}
    return {name: to for name, to in moves.items() if 0 <= min(to) <= max(to) <= 3}


def takes(left):
    return {take: left - take for take in (2, 5, 6) if take <= left}


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_each_algorithm_crosses_a_grid(algorithm):
    answer = search.solve((0, 0), steps, (3, 3), algorithm=algorithm, reversible=True, max_length=6)
    assert sorted(answer.moves) == list("RRRUUU")
    assert answer.states[-1] == (3, 3)


def test_costs_and_heuristics():
    roads = {"S": {"G": 9, "A": 2, "X": 1}, "A": {"G": 3}, "G": {}, "X": {}}
    bounds = {"S": 4.5, "A": 3, "G": 0, "X": math.inf}
    for options in (
        {},
        {"heuristic": bounds.get},
        {"heuristic": bounds.get, "algorithm": "idastar"},
    ):
        answer = search.solve(
            "S", lambda it: [*roads[it]], "G", cost=lambda a, b: roads[a][b], **options
        )
        assert (answer.cost, answer.states, answer.optimal) == (5, ["S", "A", "G"], True)
    with pytest.raises(InvalidInput, match="whole number"):
        search.solve(0, lambda n: [n + 1], 3, cost=lambda a, b: 1.5)


def test_count_list_and_census():
    assert search.count((0, 0), steps, (3, 3)).count == 20
    assert search.count((0, 0), steps, (9, 9)).count == 0
    assert len({tuple(it.moves) for it in search.list((0, 0), steps, (3, 3))}) == 20
    assert search.census((0, 0), steps).depths == [1, 2, 3, 4, 3, 2, 1]

    def ladder(state):
        return [(state[0] + 1, side) for side in (0, 1)]

    assert search.count((0, 0), ladder, lambda it: it[0] == 200).count == 2**200
    assert next(search.list((0, 0), ladder, lambda it: it[0] == 200)).length == 200


def test_verdicts():
    assert search.solve((0, 0), steps, (9, 9)).status == "impossible"
    assert search.solve((0, 0), steps, (3, 3), max_length=5).lower_bound == 6
    assert search.solve(0, lambda n: [n + 1], -1, time_limit=0.02).limit == "time"
    assert search.census(0, lambda n: [n + 1], memory_limit="1M").limit == "memory"


def test_states_are_told_apart_by_equality_and_not_by_hash():
    assert hash(-1) == hash(-2)
    assert search.solve(0, lambda n: [n - 1], -3).states == [0, -1, -2, -3]


@pytest.mark.parametrize("culprit", ["moves", "goal", "cost", "heuristic", "__eq__", "__hash__"])
@pytest.mark.parametrize("algorithm", ["astar", "idastar"])
def test_an_exception_comes_back_unchanged(culprit, algorithm):
    mine, calls, after = KeyError("mine"), itertools.count(), []

    def touch(name, result):
        after.append(name)
        if name == culprit and next(calls) == 3:
            after.clear()
            raise mine
        return result

    @dataclass
    class State:
        n: int

        def __eq__(self, other):
            return touch("__eq__", self.n == other.n)

        def __hash__(self):
            return touch("__hash__", self.n)

    with pytest.raises(KeyError) as raised:
        search.solve(
            State(0),
            lambda it: touch("moves", [State(it.n - 1), State(it.n + 1)]),
            lambda it: touch("goal", it.n == 20),
            cost=lambda a, b: touch("cost", 1),
            heuristic=lambda it: touch("heuristic", 0),
            algorithm=algorithm,
        )
    assert raised.value is mine
    assert raised.traceback[-1].name == "touch"
    assert after == []


def test_a_function_may_run_a_search_of_its_own():
    def is_far(cell):
        with pytest.raises(ZeroDivisionError):
            search.solve(0, lambda n: [1 / n], 1)
        return search.solve(cell, steps, (0, 0)).length == 4

    assert search.solve((0, 0), steps, is_far).length == 4


@pytest.mark.parametrize("algorithm", ["retrograde", "alpha-beta", "proof-number"])
def test_each_algorithm_finds_the_one_winning_take(algorithm):
    answer = game.solve(9, takes, algorithm=algorithm, every_move=True)
    assert (answer.outcome, answer.winning_moves, answer.moves[0]) == ("win", [5], 5)


def test_tables_endings_and_draws():
    assert [n for n, it in game.table(9, takes).values.items() if it.outcome == "loss"] == [4, 1, 0]
    assert game.grundy(7, lambda n: range(n)).grundy == 7
    assert game.solve(1, lambda n: range(n), stuck="win").outcome == "loss"
    assert game.solve(0, lambda n: [1 - n]).outcome == "draw"
    race = game.solve(
        0, lambda n: range(n + 1, n + 11), ending=lambda n: "loss" if n > 99 else None
    )
    assert race.winning_moves == [1]


def test_an_estimate_is_not_an_outcome():
    def score(it):
        return [(it[1], it[0] + 1), (it[1], it[0] + 2)]

    answer = game.solve((0, 0), score, evaluate=lambda it: it[0] - it[1], max_depth=3)
    assert (answer.status, answer.score, answer.moves) == ("stopped", 2, [(0, 2)])
    assert not hasattr(answer, "outcome")


def test_faults_in_a_game():
    with pytest.raises(ZeroDivisionError):
        game.solve(3, lambda n: [n - n // n])
    with pytest.raises(InvalidInput, match="'won' is not"):
        game.solve(3, takes, ending=lambda _: "won")
    with pytest.raises(TypeError, match="unhashable"):
        game.solve(3, lambda n: [[n]])
