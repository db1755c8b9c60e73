"""Queens on two one-thread Dask workers, beside two threads in one process.

Run it with a release build of the package installed: python bench/cluster.py
The time is that of the whole call, with its planning and its journal, on a cluster that is up.
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean

from distributed import Client, LocalCluster

import unriddle
from unriddle import cluster

# From OEIS A000170.
COUNTS = {16: 14772512, 17: 95815104, 18: 666090624, 19: 4968057848, 20: 39029188884}


def timed(size: int, count: Callable[..., unriddle.Answer], **options: object) -> float:
    began = time.perf_counter()
    answer = count(size, device="cpu", progress=False, **options)
    seconds = time.perf_counter() - began
    if answer.count != COUNTS[size]:
        sys.exit(f"error: {answer.count} in place of {COUNTS[size]}")
    return seconds


def on_workers(size: int) -> tuple[float, int]:
    """The seconds and the parts. The cluster is new, so that no run warms the next."""
    local = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with local, Client(local) as client, tempfile.TemporaryDirectory() as folder:
        journal = Path(folder, "journal")
        seconds = timed(size, partial(cluster.count, client, "queens"), journal=journal)
        return seconds, unriddle.merge(journal).parts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, choices=COUNTS, default=19)
    parser.add_argument("--runs", type=int, default=9, help="report the mean of so many runs")
    options = parser.parse_args()
    size = options.size

    # In turns, so that a drift in the machine's speed falls on both.
    runs = [
        (timed(size, unriddle.queens.count, threads=2), on_workers(size))
        for _ in range(options.runs)
    ]
    threads, workers = mean(run[0] for run in runs), mean(run[1][0] for run in runs)
    parts = round(mean(run[1][1] for run in runs))
    print("| job | two threads | two workers | parts | more time |\n|---|---|---|---|---|")
    more = workers / threads - 1
    print(f"| {size} queens | {threads:.2f} s | {workers:.2f} s | {parts} | {more:.1%} |")


if __name__ == "__main__":
    main()
