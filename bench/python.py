"""Measures the Python package. It needs a release wheel and networkx, and races graphillion.

python bench/python.py
"""

import importlib.util
import statistics
import subprocess
import sys
import time

import unriddle

SIDE = 12
GRID_PATHS = 182413291514248049241470885236
# Each child prints its seconds, and its count if it has one.
IMPORT = "import time; t = time.perf_counter(); import unriddle; {}; print(time.perf_counter() - t)"
GRID = f"""
import time, networkx as nx
{{setup}}
grid, ends = nx.grid_2d_graph({SIDE}, {SIDE}), ((0, 0), ({SIDE - 1}, {SIDE - 1}))
t = time.perf_counter()
{{count}}
print(time.perf_counter() - t, count)
"""
OURS = GRID.format(
    setup="from unriddle import paths",
    count="count = paths.count(grid, from_=ends[0], to=ends[1], threads=1).count",
)
PEER = GRID.format(
    setup="import os; os.environ['OMP_NUM_THREADS'] = '1'; from graphillion import GraphSet",
    count="GraphSet.set_universe(list(grid.edges), traversal={order!r}, source=ends[0])\n"
    "count = GraphSet.paths(*ends).len()",
)


def child(code, repeats, timeout=120):
    """The least seconds of several fresh interpreters."""
    seconds = []
    for _ in range(repeats):
        command = [sys.executable, "-c", code]
        took, *count = subprocess.check_output(command, text=True, timeout=timeout).split()
        assert count in ([], [str(GRID_PATHS)]), count
        seconds.append(float(took))
    return min(seconds)


def library_seconds(command, instance):
    """The library's own share of a call: the time that one more line adds to a batch."""

    def batch(lines):
        words = [sys.executable, "-m", "unriddle", *command.split(), "--threads=1", "--batch=-"]
        text, began = f"{instance}\n" * lines, time.perf_counter()
        subprocess.run(words, input=text, text=True, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - began

    return (min(batch(100_001) for _ in range(3)) - min(batch(1) for _ in range(3))) / 100_000


def call_seconds(call, expected):
    """The median of whole calls."""
    assert call() == expected
    seconds = []
    for _ in range(5000):
        began = time.perf_counter()
        call()
        seconds.append(time.perf_counter() - began)
    return statistics.median(seconds)


def main():
    calls = [
        ("nim solve", "3 4 5", lambda: unriddle.nim.solve(3, 4, 5).grundy, 2),
        ("perm count", "5", lambda: unriddle.perm.count(5).count, 120),
        (
            "slide check",
            "1 2 3/4 0 5/7 8 6",
            lambda: unriddle.slide.check([[1, 2, 3], [4, 0, 5], [7, 8, 6]]).solvable,
            True,
        ),
    ]
    for command, instance, call, expected in calls:
        whole, library = call_seconds(call, expected), library_seconds(command, instance)
        print(f"{command:44}{whole * 1e6:9.1f} µs, {(whole - library) * 1e6:.1f} above the library")
    for name, then in [("import unriddle", "pass"), ("and one call", "unriddle.perm.count(5)")]:
        print(f"{name:44}{child(IMPORT.format(then), 10) * 1e3:9.1f} ms")

    ours = child(OURS, 5)
    print(f"{f'paths in a {SIDE}x{SIDE} NetworkX grid':44}{ours * 1e3:9.1f} ms")
    if not importlib.util.find_spec("graphillion"):
        print("graphillion is not installed")
        return
    # By rows, by diagonals, and its default.
    best = 60
    for order in ("as-is", "bfs", "greedy"):
        try:
            peer = child(PEER.format(order=order), 3, timeout=2 * best + 1)
        except subprocess.TimeoutExpired:
            print(f"graphillion, {order}: given up at twice its best time")
            continue
        best = min(best, peer)
        print(f"{f'graphillion, {order}':44}{peer * 1e3:9.1f} ms  {peer / ours:.1f}x")


if __name__ == "__main__":
    main()
