"""The workers and the driver that test_cluster_crashes.py starts: ROLE ADDRESS FOLDER."""

import asyncio
import os
import signal
import sys
from pathlib import Path

from distributed import Client, Worker

from unriddle import _native, cluster

role, address, folder = sys.argv[1], sys.argv[2], Path(sys.argv[3])
real_job = _native.Job


def job(family, verb, arguments, options, limits):
    """The doomed worker dies in its first part. The other never ends that part, the first time."""
    part, fatal = options["part"], folder / "fatal"
    if part.endswith("/12"):
        if role == "doomed":
            fatal.write_text(part)
            os.kill(os.getpid(), signal.SIGKILL)
        if fatal.exists() and fatal.read_text() == part:
            fatal.rename(folder / "inherited")
            arguments = ["30"]
        with (folder / "started").open("a") as started:
            print(part, file=started)
    return real_job(family, verb, arguments, options, limits)


async def work():
    place = {"host": "127.0.0.1", "dashboard": False, "local_directory": str(folder)}
    async with Worker(address, nthreads=1, **place) as worker:
        await worker.finished()


if role == "driver":
    cluster.count(Client(address), "queens", 10, journal=folder / "journal", parts=12)
else:
    _native.Job = job
    asyncio.run(work())
