"""Giving the parts of a count to Dask, which decides where and when they run."""

from __future__ import annotations

import json
import math
import random
import time
import warnings
from collections.abc import Generator, Sequence
from concurrent.futures import CancelledError
from contextlib import closing, suppress
from typing import Any, TypeVar

from distributed import Client, Future, KilledWorker, TimeoutError, as_completed

from .._answer import Answer, Written
from .._errors import Failure, InvalidInput, Notice
from .._jobs import refusal
from .._merge import KEY, merge
from .._progress import Reporter
from . import _split
from ._journal import Journal
from ._parts import Part, Plan, difference
from ._survey import Survey, survey
from ._worker import Count, Outcome, run_part, version

_Result = TypeVar("_Result")

_TIME_IS_UP = Written('{"status":"stopped","limit":"time"}', "Stopped by the time limit.")


class Stop(Exception):
    """A limit was reached. Its argument is the answer."""


class Driver:
    def __init__(
        self,
        client: Client,
        count: Count,
        journal: Journal,
        reporter: Reporter,
        seconds: float | None,
    ) -> None:
        self._client, self._count, self._journal, self._reporter = client, count, journal, reporter
        self._began = time.monotonic()
        self._deadline = None if seconds is None else self._began + seconds
        self._notices: set[str] = set()

    def run(self, parts: int | None, check: float) -> Answer:
        self._refuse_other_versions()
        self._reporter("planning", 0, None)
        found = self._survey(chooses_parts=parts is None and self._journal.is_empty)
        plan = self._part_of(found.outcomes[0]).plan
        self._journal.resume(plan)
        of = self._journal.split or parts or found.parts or self._survey(chooses_parts=True).parts
        if of > _split.MOST_PARTS:
            raise InvalidInput(f"the journal is for {of} parts, of {_split.MOST_PARTS} at most")

        missing = [index for index in range(1, of + 1) if index not in self._journal.parts]
        self._record(self._submit(missing, of), plan, "counting", of)
        sample = random.sample(range(1, of + 1), math.ceil(check * of))
        if sample:
            self._record(self._submit_elsewhere(sample, of), plan, "checking", len(sample))

        merged = merge("\n".join(part.line for part in self._journal.parts.values()))
        fields = {**json.loads(merged.json), "checked": len(sample)}
        return Answer(0, Written(json.dumps(fields, separators=(",", ":")), str(merged)), KEY)

    def _refuse_other_versions(self) -> None:
        """Workers that join later are refused by their first result."""
        for worker, found in self._client.run(version, on_error="return").items():
            if isinstance(found, Exception):
                raise Failure(f"the worker {worker} cannot run unriddle.cluster: {found!r}")
            _require_version(worker, found)

    def _survey(self, chooses_parts: bool) -> Survey:
        threads = (list(self._client.nthreads().values()) or [1]) if chooses_parts else None
        future = self._client.submit(survey, self._count, threads, pure=False)
        [[found]] = self._outcomes([future])
        for outcome in found.outcomes:
            self._part_of(outcome)
        return found

    def _submit(self, indices: Sequence[int], of: int, **placing: Any) -> list[Future[Outcome]]:
        parts = [f"{index}/{of}" for index in indices]
        # Impure, or Dask would answer a check with the result that is to be checked.
        return self._client.map(run_part, parts, count=self._count, pure=False, **placing)

    def _submit_elsewhere(self, indices: list[int], of: int) -> list[Future[Outcome]]:
        """A faulty machine may well repeat its fault, so another is preferred."""
        by_worker: dict[str | None, list[int]] = {}
        for index in indices:
            by_worker.setdefault(self._journal.parts[index].worker, []).append(index)
        workers, futures = self._client.nthreads(), []
        for first, group in by_worker.items():
            others = [worker for worker in workers if worker != first] or None
            futures += self._submit(group, of, workers=others, allow_other_workers=bool(others))
        return futures

    def _record(self, futures: list[Future[Outcome]], plan: Plan, stage: str, total: int) -> None:
        done = total - len(futures)
        with closing(self._outcomes(futures, stage, done)) as batches:
            for outcomes in batches:
                parts = []
                try:
                    for outcome in outcomes:
                        parts.append(self._part_of(outcome, plan))
                finally:
                    self._journal.record(parts)
                done += len(parts)
                self._reporter(stage, done, total)

    def _outcomes(
        self, futures: list[Future[_Result]], stage: str | None = None, done: int = 0
    ) -> Generator[list[_Result], None, None]:
        """The results in batches, as they arrive. However this ends, no task is left running."""
        waiting = set(futures)
        try:
            if stage:
                self._reporter(stage, done, done + len(futures))
            left = None if self._deadline is None else max(0.0, self._deadline - time.monotonic())
            arrivals = as_completed(
                futures, self._client.loop, with_results=True, raise_errors=False, timeout=left
            )
            while waiting:
                try:
                    batch = arrivals.next_batch()
                except TimeoutError:
                    raise Stop(Answer(3, _TIME_IS_UP)) from None
                yield [result for _, result in batch if not _is_failure(result)]
                for future, result in batch:
                    if _is_failure(result):
                        raise _task_failure(result)
                    # Dask would compute a result again if the worker that holds it died.
                    waiting.remove(future)
                    future.release()
        finally:
            if waiting and self._client.status == "running":
                with suppress(OSError):
                    self._client.cancel(list(waiting))

    def _part_of(self, outcome: Outcome, plan: Plan | None = None) -> Part:
        _require_version(outcome.worker, outcome.version)
        for notice in outcome.notices:
            if notice not in self._notices:
                self._notices.add(notice)
                warnings.warn(notice, Notice, stacklevel=2)
        if len(outcome.answers) > 1:
            raise InvalidInput("a cluster counts one problem, and not a range")
        answer = outcome.answers[0]
        if answer.status == "invalid":
            raise refusal(answer)
        if answer.status == "stopped":
            raise Stop(answer)
        if answer.status != "solved":
            raise Failure(f"the worker {outcome.worker} failed: {answer}")
        try:
            part = Part.read(answer.json, outcome.worker)
        except ValueError as cause:
            raise Failure(f"a result of the worker {outcome.worker} {cause}") from None
        if plan and (other := difference(part.plan, plan)):
            raise Failure(f"a result of the worker {outcome.worker} is for {other}")
        return part


def _require_version(worker: str, found: str) -> None:
    if found != version():
        raise Failure(f"the worker {worker} has unriddle {found}, and this process has {version()}")


def _is_failure(result: object) -> bool:
    """`as_completed` gives a cancellation as it is, and any other exception with its traceback."""
    return isinstance(result, BaseException | tuple)


def _task_failure(result: Any) -> Failure:
    cause = result if isinstance(result, BaseException) else result[1]
    if isinstance(cause, CancelledError):
        words = "a task was cancelled, or the scheduler was lost"
    elif isinstance(cause, KilledWorker):
        words = "workers died again and again on one part; they may have too little memory"
    else:
        words = f"a task failed: {cause!r}"
    failure = Failure(words)
    failure.__cause__ = cause
    return failure
