"""A cluster of real processes, which die."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest
from cluster_support import local_cluster, parts_in, running_tasks, wait_until
from distributed import Client

import unriddle
from unriddle import cluster


@pytest.fixture
def start(tmp_path):
    script, processes = Path(__file__).with_name("cluster_processes.py"), []

    def start(role, address):
        processes.append(subprocess.Popen([sys.executable, script, role, address, tmp_path]))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.wait()


def test_a_count_outlives_a_worker_and_then_its_driver(start, tmp_path):
    journal, started = tmp_path / "journal", tmp_path / "started"
    with local_cluster(0) as local, Client(local) as client:
        doomed = start("doomed", local.scheduler_address)
        start("sound", local.scheduler_address)
        client.wait_for_workers(2, timeout=120)
        driver = start("driver", local.scheduler_address)

        assert doomed.wait(timeout=120) == -signal.SIGKILL
        wait_until(lambda: (tmp_path / "inherited").exists() and b"\n" in journal.read_bytes())
        with pytest.raises(unriddle.InvalidInput, match="in use by another run"):
            cluster.count(client, "queens", 10, journal=journal)

        driver.kill()
        assert driver.wait() == -signal.SIGKILL
        # The part that never ends must stop with its driver.
        wait_until(lambda: not local.scheduler.tasks and not running_tasks(client))
        kept, every = parts_in(journal), [f"{index}/12" for index in range(1, 13)]
        assert 0 < len(kept) < 12

        started.unlink()
        assert cluster.count(client, "queens", 10, journal=journal).count == 724
        assert sorted(kept + started.read_text().split()) == sorted(every)
        assert sorted(parts_in(journal)) == sorted(every)
        assert unriddle.merge(journal).count == 724
