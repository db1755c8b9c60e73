"""Checks the manual's table of Graphillion's calls, and races the set operations against it.

Both programs have the order of edges that unriddle chose, and one thread. Graphillion remembers
results, so each run has a forked process of its own. Times are the least CPU time of three runs.
Usage, with unriddle, graphillion and networkx installed: python bench/edge_sets.py [check|race]
"""

import math
import multiprocessing
import os
import random
import re
import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

os.environ["OMP_NUM_THREADS"] = "1"

import networkx as nx
from graphillion import GraphSet

import unriddle

PAGE = Path(__file__).parents[1] / "docs" / "using" / "edge-sets.md"
RUNS = 3
# Graphillion's call, and ours.
OPERATIONS = {
    "union": ("a | b", "a | b"),
    "intersection": ("a & b", "a & b"),
    "difference": ("a - b", "a - b"),
    "including an edge": ("a.including(edge)", "a.including(edge)"),
    "excluding a vertex": ("a.excluding(vertex)", "a.excluding(vertex)"),
    "size": ("a.len()", "a.count"),
}


def scopes(graph: nx.Graph) -> tuple[dict[str, Any], dict[str, Any]]:
    """The names that the calls use, for Graphillion and for unriddle."""
    universe = unriddle.Universe(graph)
    order, vertices = universe.order, list(graph)
    GraphSet.set_universe(order, traversal="as-is")
    shared = {"G": graph, "vertices": vertices, "s": vertices[0], "t": vertices[-1]}
    shared |= {"edge": order[len(order) // 2], "vertex": order[len(order) // 2 + 3][1]}
    own = {"U": universe, "graph": unriddle.graph, "paths": unriddle.paths}
    return shared | {"GraphSet": GraphSet}, shared | own


def plain(sets: Any) -> list[frozenset[Any]]:
    return [frozenset(map(frozenset, edges)) for edges in sets]


def agree(call: str, peer: Any, own: Any) -> bool:
    if isinstance(peer, GraphSet):
        return peer.len() == own.count and set(plain(peer)) == set(plain(own))
    if "rand_iter" in call:
        every = set(plain(peer))
        return every == set(plain(islice(own, 40 * len(every))))
    if isinstance(peer, Iterator):
        return plain(peer) == plain(own)
    return math.isclose(peer, own) if isinstance(peer, float) else bool(peer == own)


def check() -> None:
    table = PAGE.read_text(encoding="utf-8").partition("| Graphillion | unriddle |")[2]
    rows = [re.findall("`(.*?)`", line.replace("\\|", "|")) for line in table.split("\n")[2:]]
    rows = rows[: rows.index([])]
    grid = nx.convert_node_labels_to_integers(nx.grid_2d_graph(3, 4))
    for graph in (grid, nx.petersen_graph(), nx.random_regular_graph(3, 12, seed=1)):
        draw = random.Random(1)
        # No two sets weigh the same, so both programs must give one order.
        weights = {edge: draw.uniform(-1, 2) for edge in graph.edges}
        chances = {edge: draw.randrange(1, 100) / 100 for edge in graph.edges}
        nx.set_edge_attributes(graph, chances, "weight")
        peer, own = scopes(graph)
        s, t, edges = peer["s"], peer["t"], list(graph.edges)
        peer |= {"a": GraphSet.paths(s, t), "b": GraphSet.graphs(no_loop=True).smaller(7)}
        own |= {"a": own["U"].paths(from_=s, to=t)}
        own |= {"b": own["U"].subgraphs("forests", max_length=6)}
        for scope in (peer, own):
            scope |= {"x": next(iter(peer["a"])), "y": edges[:3], "n": 7, "weights": weights}
            scope |= {"chances": chances, "terminals": [s, t]}
        for calls in rows:
            for theirs, ours in zip(calls, calls[len(calls) // 2 :], strict=False):
                if not agree(theirs, eval(theirs, peer), eval(ours, own)):
                    sys.exit(f"{theirs} differs from {ours} on {edges}")
    print(f"All {len(rows)} rows agree.\n", flush=True)


def measure(call: str, scope: dict[str, Any]) -> tuple[float, int]:
    """Its CPU seconds, and the size of its result."""

    def run() -> None:
        began = time.process_time()
        result = eval(call, scope)
        seconds = time.process_time() - began
        size = result.len() if isinstance(result, GraphSet) else getattr(result, "count", result)
        results.put((seconds, int(size)))

    context = multiprocessing.get_context("fork")
    results = context.SimpleQueue()
    child = context.Process(target=run)
    child.start()
    child.join()
    if child.exitcode:
        sys.exit(f"{call} failed")
    return results.get()


def race(name: str, graph: nx.Graph, families: dict[str, tuple[str, str]]) -> None:
    peer, own = scopes(nx.convert_node_labels_to_integers(graph))
    for family, (theirs, ours) in families.items():
        peer[family], own[family] = eval(theirs, peer), eval(ours, own)
    print(f"| {name}: {own['a'].nodes:,} and {own['b'].nodes:,} nodes | | | |")
    for operation, calls in OPERATIONS.items():
        (peer_time, peer_size), (own_time, own_size) = (
            min(measure(call, scope) for _ in range(RUNS))
            for call, scope in zip(calls, (peer, own), strict=True)
        )
        if peer_size != own_size:
            sys.exit(f"{operation}: {own_size} sets, and Graphillion has {peer_size}")
        times = f"{own_time:.3f} s | {peer_time:.3f} s | {peer_time / own_time:.1f}x"
        print(f"| {operation} | {times} |", flush=True)
    del peer["a"], peer["b"]


def races() -> None:
    print("| Operation | unriddle | `graphillion` | Ratio |\n|---|---|---|---|")
    paths = ("GraphSet.paths(s, t)", "U.paths(from_=s, to=t)")
    avoiding = ("GraphSet.paths(s, t).excluding(60)", "U.paths(from_=s, to=t, avoid=60)")
    race(
        "11x11, paths and those that avoid the centre",
        nx.grid_2d_graph(11, 11),
        {"a": paths, "b": avoiding},
    )
    forests = ("GraphSet.graphs(no_loop=True)", "U.subgraphs('forests')")
    connected = ("GraphSet.connected_components(vertices)", "U.subgraphs('connected')")
    race(
        "9x9, forests and connected subgraphs",
        nx.grid_2d_graph(9, 9),
        {"a": forests, "b": connected},
    )
    cubic = nx.random_regular_graph(3, 70, seed=1)
    race("a cubic graph of 70 vertices, forests and paths", cubic, {"a": forests, "b": paths})


if __name__ == "__main__":
    for step in sys.argv[1:] or ["check", "race"]:
        {"check": check, "race": races}[step]()
