"""Races `graph` and `paths` against Graphillion, each in a process of its own, on one thread.

Graphillion is given the order of edges that unriddle chooses, and its time leaves out the choosing.
Usage, with unriddle, graphillion and networkx: python bench/subgraphs.py PROGRAM [KIND...]
"""

import json
import math
import os
import random
import subprocess
import sys
import tempfile
from itertools import combinations
from typing import Any

# The rest of the command, and the graphs.
JOBS = {
    "spanning-trees": (
        "graph count --kind spanning-trees",
        "grid-9 planar-110 cubic-44",
    ),
    "forests": ("graph count --kind forests", "grid-10 planar-200 cubic-72 miserables-77"),
    "connected": ("graph count --kind connected", "grid-11 planar-250 cubic-80 miserables-77"),
    "matchings": ("graph count --kind matchings", "grid-16 planar-500 cubic-130"),
    "perfect-matchings": ("graph count --kind perfect-matchings", "grid-16 planar-600 cubic-150"),
    "partitions": ("graph count --kind partitions --parts 3", "grid-7 planar-110 cubic-44"),
    "reliability": (
        "graph reliability --probability 0.9",
        "grid-11 planar-250 cubic-80 miserables-77",
    ),
    "through": ("paths count --from 1 --to 2 --through 3", "grid-12 planar-250 cubic-86"),
}


def planar(size: int) -> Any:
    """Random points, joined where the circle on two of them holds no third (Gabriel's graph)."""
    import networkx as nx

    source = random.Random(1)
    points = [(source.random(), source.random()) for _ in range(size)]
    graph = nx.Graph()
    for a, b in combinations(points, 2):
        centre, radius = ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), math.dist(a, b) / 2
        if all(math.dist(it, centre) >= radius for it in points if it not in (a, b)):
            graph.add_edge(a, b)
    return graph


def miserables(size: int) -> Any:
    """The characters of Les Misérables who meet (Knuth, 1993), as far as so many are connected."""
    import networkx as nx

    whole = nx.les_miserables_graph()
    return nx.Graph(whole.subgraph(list(nx.bfs_tree(whole, "Napoleon"))[:size]).edges)


def ordered_edges(job: str, name: str) -> list[tuple[int, int]]:
    import networkx as nx

    import unriddle

    kind, size = name.split("-")
    graphs = {
        "grid": lambda side: nx.grid_2d_graph(side, side),
        "planar": planar,
        "cubic": lambda size: nx.random_regular_graph(3, size, seed=1),
        "miserables": miserables,
    }
    graph = nx.convert_node_labels_to_integers(graphs[kind](int(size)), 1, "sorted")
    kinds = {"reliability": "connected", "through": None}
    return list(unriddle.Universe(graph, ordered_for=kinds.get(job, job)).order)


def graphillion(job: str, path: str) -> Any:
    from graphillion import GraphSet

    with open(path) as file:
        edges = [tuple(map(int, line.split())) for line in file]
    vertices = sorted({vertex for edge in edges for vertex in edge})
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
        "through": lambda: GraphSet.paths(1, 2).including(3),
    }
    return families[job]().len()


def measure(command: list[str]) -> tuple[str, float, int]:
    """What it prints, its seconds of processor time, and its peak memory in MiB."""
    one_thread = {**os.environ, "OMP_NUM_THREADS": "1"}
    child = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=one_thread)
    output = child.stdout.read() if child.stdout else ""
    usage = os.wait4(child.pid, 0)[2]
    return output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10


def race(program: str, job: str, graph: str) -> None:
    with tempfile.NamedTemporaryFile("w") as file:
        # A child's peak memory starts at its parent's, so this process loads no large module.
        file.write(measure([sys.executable, __file__, "--edges", job, graph])[0])
        file.flush()
        options = ["--format", "edges", "--json", "--threads", "1"]
        own = measure([program, *JOBS[job][0].split(), file.name, *options])
        peer = measure([sys.executable, __file__, "--peer", job, file.name])
    if not peer[0]:
        print(f"| {job}, {graph} | {own[1]:.3f} s, {own[2]} MiB | failed | |", flush=True)
        return
    answer = json.loads(own[0])
    if "count" in answer:
        agrees = answer["count"] == peer[0].strip()
    else:
        agrees = math.isclose(answer["probability"], float(peer[0]), rel_tol=1e-9)
    if not agrees:
        sys.exit(f"{job} of {graph}: {own[0]} differs from {peer[0]}")
    runs = " | ".join(f"{seconds:.3f} s, {size} MiB" for _, seconds, size in (own, peer))
    print(f"| {job}, {graph} | {runs} | {peer[1] / own[1]:.1f}x |", flush=True)


if __name__ == "__main__":
    if sys.argv[1] == "--peer":
        print(graphillion(*sys.argv[2:]))
    elif sys.argv[1] == "--edges":
        print("\n".join(f"{a} {b}" for a, b in ordered_edges(*sys.argv[2:])))
    else:
        for name in sys.argv[2:] or JOBS:
            for graph_name in JOBS[name][1].split():
                race(sys.argv[1], name, graph_name)
