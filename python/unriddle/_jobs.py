"""Waiting for a job: its answers, notices, progress and Ctrl-C."""

from __future__ import annotations

import math
import os
import re
import sys
import warnings
from collections.abc import Generator
from contextlib import suppress
from typing import Any

from . import _native, _specs
from ._answer import Answer, Question
from ._errors import Failure, InvalidInput, Notice
from ._progress import Reporter, check_choice
from ._text import scalar

LIMITS = ("threads", "time_limit", "memory_limit", "checkpoint")
NO_LIMITS = _native.Limits()

if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_native.retire_threads)


def take_limits(options: dict[str, Any]) -> tuple[_native.Limits, Any]:
    """Removes the limits and `progress` from the options."""
    progress = options.pop("progress", None)
    check_choice(progress)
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
    job: _native.Job, question: Question | None, progress: Any, eager: bool = False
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
            for record in records:
                answer = Answer(record, question)
                if answer.status in ("invalid", "failed") and "line" not in answer.fields:
                    raise _refusal(answer, question)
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


def _refusal(answer: Answer, question: Question | None) -> InvalidInput | Failure:
    message = _with_keywords(str(answer), question)
    if answer.status == "failed":
        return Failure(message)
    error = InvalidInput(message)
    error.fault = answer.fields.get("fault")
    return error


def _with_keywords(message: str, question: Question | None) -> str:
    """Names the options as Python does, except in an example of a command."""
    if question is None:
        return message
    options = _specs.family(question.family).verbs[question.verb].options

    def keyword(flag: re.Match[str]) -> str:
        option = options.get(flag[1].replace("-", "_"))
        return option.keyword + (flag[2] or "=") if option else flag[0]

    words, command, example = message.partition("unriddle ")
    return re.sub(r"(?<![\w`-])--([a-z][a-z-]*)(:?)", keyword, words) + command + example


def _callers_level() -> int:
    level, frame = 1, sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    return level
