"""What runs on a worker: one part of a count, within that worker's limits."""

import contextlib
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass

from distributed import Reschedule, Status, Worker, get_worker

from .. import _native
from .._answer import Answer

# As the program leaves a quarter of a machine's memory alone.
_MEMORY_SHARE = 0.75
_POLL_SECONDS = 0.1

_turns: dict[str, threading.Lock] = {}


@dataclass(frozen=True)
class Count:
    """A request as text, so that workers need none of the driver's files or classes."""

    family: str
    arguments: list[str]
    options: dict[str, str | bool | list[str]]
    most_threads: int | None
    most_bytes: int | None

    @property
    def takes_whole_worker(self) -> bool:
        """Every part of `paths` holds the whole table, so two at once would double the memory."""
        return self.family == "paths"

    @property
    def may_choose_gpu(self) -> bool:
        return self.family in ("queens", "paths") and self.options.get("device", "auto") == "auto"


@dataclass(frozen=True)
class Outcome:
    answers: list[Answer]
    notices: list[str]
    seconds: float
    worker: str
    version: str


def version() -> str:
    return _native.__version__


def run_part(part: str, count: Count, seconds: float | None = None) -> Outcome:
    worker = get_worker()
    with _turn(worker) if count.takes_whole_worker else contextlib.nullcontext():
        threads, memory = allowance(worker, count)
        limits = _native.Limits(
            threads=str(threads),
            time_limit=None if seconds is None else f"{seconds:.3f}s",
            memory_limit=None if memory is None else str(memory),
        )
        began, options = time.perf_counter(), {**count.options, "part": part}
        notices: list[str] = []
        answers = None
        if count.may_choose_gpu and worker.state.total_resources.get("GPU"):
            answers = _answers(count, {**options, "device": "gpu"}, limits, notices)
            if (answer := answers[0]).status in ("invalid", "failed"):
                notices.append(f"the worker {worker.address} is not using its GPU: {answer}")
                answers = None
        if count.may_choose_gpu:
            # Workers that share a machine must not all take its GPU.
            options["device"] = "cpu"
        answers = answers or _answers(count, options, limits, notices)
        return Outcome(answers, notices, time.perf_counter() - began, worker.address, version())


def _answers(
    count: Count,
    options: dict[str, str | bool | list[str]],
    limits: _native.Limits,
    notices: list[str],
) -> list[Answer]:
    job = _native.Job(count.family, "count", count.arguments, options, limits)
    worker, answers = get_worker(), []
    ended = unwanted = False
    while not ended:
        if not unwanted and _is_unwanted(worker):
            unwanted = True
            job.interrupt()
        answered, noticed, _, ended = job.poll(False)
        answers += [Answer(*it, (count.family, "count")) for it in answered]
        notices += noticed
    if unwanted:
        raise Reschedule
    return answers


def allowance(worker: Worker, count: Count) -> tuple[int, int | None]:
    """The threads and bytes for one part. With no bytes, a process's parts share its default."""
    slots = worker.state.nthreads
    threads = min(slots, count.most_threads or slots) if count.takes_whole_worker else 1
    bounds = [] if count.most_bytes is None else [count.most_bytes]
    if limit := worker.memory_manager.memory_limit:
        free = max(0, limit - worker.monitor.get_process_memory()) * _MEMORY_SHARE
        bounds.append(int(free if count.takes_whole_worker else free / slots))
    return threads, min(bounds, default=None)


def _is_unwanted(worker: Worker) -> bool:
    """Dask cannot stop a running task, but marks it once it is cancelled or its client is gone.

    Such a task ends with `Reschedule`, which is right even if the scheduler changes its mind.
    """
    task = worker.state.tasks.get(worker.get_current_task())
    return task is None or task.state == "cancelled" or worker.status == Status.closing


@contextlib.contextmanager
def _turn(worker: Worker) -> Iterator[None]:
    lock = _turns.setdefault(worker.address, threading.Lock())
    while not lock.acquire(timeout=_POLL_SECONDS):
        if _is_unwanted(worker):
            raise Reschedule
    try:
        yield
    finally:
        lock.release()
