"""What the tests of clusters share."""

import json
import time

from distributed import LocalCluster


def local_cluster(workers, **settings):
    """On loopback, with the scheduler and these workers in this process."""
    return LocalCluster(
        n_workers=workers,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        **settings,
    )


def wait_until(condition):
    """The limit only turns a hang into a failure."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def running_tasks(client):
    return sum(client.run(lambda dask_worker: len(dask_worker.active_threads)).values())


def parts_in(journal):
    lines = journal.read_text().splitlines()
    parts = (json.loads(line)["partial"]["ledger"]["part"] for line in lines)
    return [f"{part['index']}/{part['of']}" for part in parts]
