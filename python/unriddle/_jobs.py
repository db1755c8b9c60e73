"""Waiting for a job: its answers, notices, progress and Ctrl-C."""

import math
import os
import sys
import warnings
from collections.abc import Generator
from contextlib import suppress
from typing import Any

from . import _native
from ._answer import Answer
from ._errors import Failure, InvalidInput, Notice
from ._labels import Labels
from ._progress import Reporter
from ._specs import Key
from ._text import scalar

LIMITS = ("threads", "time_limit", "memory_limit", "checkpoint")
NO_LIMITS = _native.Limits()

if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_native.retire_threads)


def take_limits(options: dict[str, Any]) -> tuple[_native.Limits, Any]:
    """Removes the limits and `progress` from the options."""
    progress = options.pop("progress", None)
    if not (progress is None or isinstance(progress, bool) or callable(progress)):
        raise InvalidInput("progress: give True, False, or a function that takes a Progress")
    if options.pop("quiet", False) and not callable(progress):
        progress = False
    if options.keys().isdisjoint(LIMITS):
        return NO_LIMITS, progress
    threads, time, memory, checkpoint = [options.pop(name, None) for name in LIMITS]
    if hasattr(time, "total_seconds"):
        time = time.total_seconds()
    if isinstance(time, float) and time == math.inf:
        time = None
    if not (checkpoint is None or isinstance(checkpoint, str | os.PathLike)):
        raise InvalidInput("checkpoint: give the path of a file")
    threads, time, memory = [None if it is None else scalar(it) for it in (threads, time, memory)]
    return _native.Limits(threads, time, memory, checkpoint), progress


def stream(
    job: _native.Job, verb: Key, labels: Labels | None, progress: Any, eager: bool
) -> Generator[Answer, None, None]:
    """The job's answers. A fault is raised, unless it concerns one line of a batch."""
    reporter, ended = None, False
    try:
        while not ended:
            records, notices, report, ended = job.poll(eager)
            if reporter and (notices or (eager and records)):
                reporter.clear()
            for notice in notices:
                warnings.warn(notice, Notice, stacklevel=_callers_level())
            if report and not ended:
                reporter = reporter or Reporter(progress)
                reporter(*report)
            for code, record in records:
                answer = Answer(code, record, verb, labels)
                if answer.status in ("invalid", "failed") and "line" not in answer.fields:
                    raise refusal(answer)
                yield answer
    except GeneratorExit:
        job.interrupt()
        raise
    except BaseException:
        # The job saves its checkpoint before it ends. A second Ctrl-C gives up this wait.
        job.interrupt()
        with suppress(Failure):
            while not ended:
                ended = job.poll(False)[3]
        raise
    finally:
        if reporter:
            reporter.clear()


def refusal(answer: Answer) -> InvalidInput | Failure:
    if answer.status == "failed":
        return Failure(str(answer))
    return InvalidInput(str(answer), fault=answer.fields.get("fault"))


def _callers_level() -> int:
    level, frame = 1, sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    return level
