"""Races `graph count` against Graphillion, each in a process of its own, on grids.

Graphillion has the edges row by row, which is as narrow an order as a grid has.
Usage: python bench/subgraphs.py target/release/unriddle
"""

import json
import os
import subprocess
import sys
import time
from typing import Any

# The name, the grid's side, and the rest of the command.
JOBS = {
    "spanning-trees": (8, "graph count --kind spanning-trees"),
    "forests": (10, "graph count --kind forests"),
    "connected": (10, "graph count --kind connected"),
    "matchings": (16, "graph count --kind matchings"),
    "perfect-matchings": (16, "graph count --kind perfect-matchings"),
    "partitions": (6, "graph count --kind partitions --parts 3"),
    "reliability": (11, "graph reliability --probability 0.9"),
    "through": (12, "paths count --through 4,4"),
}


def graphillion(job: str, side: int) -> Any:
    from graphillion import GraphSet

    vertices = list(range(1, side * side + 1))
    edges = []
    for vertex in vertices:
        edges += [(vertex, vertex + 1)] * (vertex % side > 0)
        edges += [(vertex, vertex + side)] * (vertex + side <= side * side)
    GraphSet.set_universe(edges, traversal="as-is")
    if job == "reliability":
        return GraphSet.reliability(dict.fromkeys(edges, 0.9), vertices)
    families = {
        "spanning-trees": lambda: GraphSet.trees(is_spanning=True),
        "forests": lambda: GraphSet.graphs(no_loop=True),
        "connected": lambda: GraphSet.connected_components(vertices),
        "matchings": GraphSet.matchings,
        "perfect-matchings": GraphSet.perfect_matchings,
        "partitions": lambda: GraphSet.partitions(3, 3),
        "through": lambda: GraphSet.paths(1, side * side).including(3 * side + 4),
    }
    return families[job]().len()


def measure(command: list[str]) -> tuple[str, float, int]:
    """What it prints, its seconds, and its peak memory in MiB."""
    began, one_thread = time.monotonic(), {**os.environ, "OMP_NUM_THREADS": "1"}
    child = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=one_thread)
    output = child.stdout.read() if child.stdout else ""
    usage = os.wait4(child.pid, 0)[2]
    return output, time.monotonic() - began, usage.ru_maxrss >> 10


def race(program: str, job: str) -> None:
    side, words = JOBS[job]
    own = measure([program, *words.split(), f"{side}x{side}", "--json", "--threads", "1"])
    peer = measure([sys.executable, __file__, "--peer", job])
    answer = json.loads(own[0])
    if "count" in answer:
        agrees = answer["count"] == peer[0].strip()
    else:
        agrees = abs(answer["probability"] - float(peer[0])) < 1e-9
    if not agrees:
        sys.exit(f"{job}: {own[0]} differs from {peer[0]}")
    runs = " | ".join(f"{seconds:.3f} s, {size} MiB" for _, seconds, size in (own, peer))
    print(f"| {job}, {side}x{side} | {runs} | {peer[1] / own[1]:.1f}x |", flush=True)


if __name__ == "__main__":
    if sys.argv[1] == "--peer":
        print(graphillion(sys.argv[2], JOBS[sys.argv[2]][0]))
    else:
        for name in sys.argv[2:] or JOBS:
            race(sys.argv[1], name)
