"""The types of the fields that answers have."""

from __future__ import annotations

from typing import Any, Literal

from ._numbers import Exact, exact


class Stats(dict[str, Any]):
    """What a job took. Read it by attribute or by key."""

    nodes: int
    seconds: float
    table_bytes: int
    memory_bytes: int
    device: str

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"the stats have no {name!r}, only {', '.join(self)}")
        return self[name]


class Fields:
    """Where the type names `int` or `Exact`, the decimal strings of `--json` become numbers."""

    __slots__ = ()

    input: str
    reason: str
    error: str
    fault: dict[str, Any]
    notes: list[str]
    limit: Literal["time", "memory", "length", "interrupt", "heuristic"]
    line: int
    algorithm: str
    stats: Stats

    moves: list[Any]
    length: int
    metric: str
    optimal: bool
    lower_bound: int
    states: Any
    board: str

    count: int
    order: int
    modulus: int
    partial: dict[str, Any]
    depths: list[int]
    lengths: list[int]
    counts: list[int] | Any
    distinct: int
    games: int
    terminal: int
    reachable: int
    unsolvable: int
    ties: int
    seed: int

    coefficients: list[int]
    initial: list[int]
    offset: int
    numerator: list[int]
    denominator: list[int]
    generating_function: str

    outcome: Literal["win", "loss", "draw"]
    plies: int
    winning_moves: list[Any]
    legal_moves: list[str]
    truncated: bool
    finished: bool
    grundy: int | Any
    losing: list[int | Any]
    period: int
    preperiod: int
    upto: int
    heaps: list[int | Any]
    piles: list[int]
    fen: str

    path: list[Any]
    edges: list[Any]
    exact_cost: Exact
    rows: list[int]
    options: list[Any]
    numbers: list[int]
    square: list[list[int]]
    tour: list[list[int]]
    word: str

    difference: Exact
    sum: Exact
    sums: list[Exact]
    target: Exact

    permutation: list[int]
    cycles: list[list[int]]
    first_point: int
    member: bool
    rank: int
    nth: int
    person: int
    survivor: int
    exact: Exact

    sorted: list[Exact]
    value: Exact
    x: Exact
    number: int
    index: int
    terms: list[int]
    complement: list[int]
    average_fraction: Exact
    expected_fraction: Exact
    distance: float
    bounces: int
    returns: int


_NUMERIC = frozenset(
    name
    for name, kind in Fields.__annotations__.items()
    if kind.removeprefix("list[").startswith(("int", "Exact"))
)


def typed(fields: dict[str, Any]) -> dict[str, Any]:
    for name in _NUMERIC.intersection(fields):
        fields[name] = _numbers(fields[name])
    if isinstance(fields.get("probes"), dict):
        fields["probes"] = {name: _numbers(it) for name, it in fields["probes"].items()}
    if "stats" in fields:
        fields["stats"] = Stats(fields["stats"])
    return fields


def _numbers(value: Any) -> Any:
    if type(value) is str:
        return exact(value)
    return [_numbers(item) for item in value] if type(value) is list else value
