"""Drawing an answer after the fact, so that only those who look pay for a picture."""

from __future__ import annotations

import base64
import json
import warnings
from collections.abc import Generator
from html import escape
from itertools import islice
from typing import Any

from . import _native, _specs
from ._answer import Answer, Question
from ._calls import run
from ._errors import Error, Notice
from ._text import SOLUTIONS, argument_text

_SECONDS_TO_DRAW = "2"
_SECONDS_WORTH_REPEATING = 0.5
_MOST_CHARACTERS = 4000


def draw(question: Question, line: str) -> str | None:
    fields = json.loads(line)
    if question.batch is not None or fields["status"] == "invalid":
        return None
    return (
        _by_verifying(question, fields)
        or _by_repeating(question, fields)
        or _by_showing(question, fields)
    )


def _by_verifying(question: Question, fields: dict[str, Any]) -> str | None:
    """Has `verify` draw this very solution, which takes no search."""
    verify = _specs.family(question.family).verbs.get("verify")
    solution = fields.get(SOLUTIONS.get(question.family, "moves"))
    wants_steps = question.options.get("trace") or question.options.get("tree")
    # What `checkers verify` reads is a whole game.
    if not (verify and solution) or wants_steps or question.family == "checkers":
        return None
    instance = [] if len(verify.arguments) == 1 else question.arguments[:1]
    if _specs.family(question.family).verbs[question.verb].repeats:
        instance = [" ".join(question.arguments)]
    claim = argument_text(verify, verify.arguments[-1], solution)
    options = {name: it for name, it in question.options.items() if name in verify.options}
    checked = _ask(Question(question.family, "verify", [*instance, claim], options))
    return next((answer._svg for answer in checked if answer), None)


def _by_repeating(question: Question, fields: dict[str, Any]) -> str | None:
    """Repeats a quick job, and takes the picture only of the same answer."""
    seconds = fields.get("stats", {}).get("seconds", 0)
    if seconds > _SECONDS_WORTH_REPEATING or fields["status"] == "stopped":
        return None
    seed = {"seed": str(fields["seed"])} if "seed" in fields else {}
    again = _ask(question._replace(options=question.options | seed))
    return next((it._svg for it in again if _agrees(json.loads(it.json), fields)), None)


def _by_showing(question: Question, fields: dict[str, Any]) -> str | None:
    state = fields.get("facelets") or fields.get("input")
    if question.family != "cube" or question.verb == "census" or not state:
        return None
    return next((answer._svg for answer in _ask(Question("cube", "show", [state], {}))), None)


def _agrees(again: dict[str, Any], fields: dict[str, Any]) -> bool:
    return all(again.get(name) == fields[name] for name in fields.keys() - {"stats", "notes"})


def _ask(question: Question) -> list[Answer]:
    """The first few answers, with pictures."""
    if "svg" not in _specs.family(question.family).verbs[question.verb].options:
        return []
    question = question._replace(options=question.options | {"svg": True})
    limits = _native.Limits(time_limit=_SECONDS_TO_DRAW)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Notice)
            return list(islice(run(question, limits, False, True), 100))
    except Error:
        return []


def html(text: str, svg: str | None) -> str:
    if len(text) > _MOST_CHARACTERS:
        text = f"{text[:_MOST_CHARACTERS]}... ({len(text):,} characters)"
    words = f'<pre style="white-space: pre-wrap">{escape(text)}</pre>'
    if not svg:
        return words
    # As an image, its styles and ids cannot clash with the page's or another picture's.
    source = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
    return f'{words}<img alt="the answer" style="max-width: 100%" src="{source}">'


def saving(answers: Generator[Answer, None, None], path: Any) -> Generator[Answer, None, None]:
    """Writes the pictures as `--svg` does: to `a.svg`, then `a-2.svg`, and so on."""
    pictures, answer = _native.Pictures(path), None
    for answer in answers:
        if answer._svg:
            pictures.add(answer._svg)
        yield answer
    if note := pictures.note():
        if answer is not None:
            answer.fields.setdefault("notes", []).append(note)
        warnings.warn(note, Notice, stacklevel=2)
