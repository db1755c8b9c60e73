"""The option `batch`: many instances, answered in order."""

import os
import re
from collections.abc import Generator
from typing import Any

from . import _native
from ._answer import Answer
from ._calls import Question, ask, run
from ._errors import InvalidInput
from ._specs import Verb
from ._text import is_collection, items_of

# What a batch would skip, or read as more than one line or value.
_UNFIT_FOR_A_LINE = re.compile(r"[\t\r\n|]|^[\s,;]*$|^\s*##?(?: |$)")
# What some families skip as well: a title or a count on the first line, and other comments.
_MAY_HAVE_REMARK = re.compile(r"\A(?:.*[a-z]{3}|[ ,;]*\d{1,9}[ ,;]*$)|^ *[#%/]", re.I | re.M)


def run_batch(
    verb: Verb,
    shared: tuple[Any, ...],
    options: dict[str, Any],
    batch: Any,
    limits: _native.Limits,
    progress: Any,
) -> Generator[Answer, None, None]:
    on_line = len(verb.arguments) - len(shared)
    if on_line < 1:
        raise InvalidInput("give either the instance or a batch, not both")
    place = min(verb.line_place, len(shared))
    if isinstance(batch, str | os.PathLike):
        is_text = isinstance(batch, str) and "\n" in batch
        lines = str(batch) if is_text else _native.read_file(batch, verb.arguments[0].lossy)
        declared = [it for at, it in enumerate(verb.arguments) if at != place]
        question = ask(verb._replace(arguments=declared), shared, options)._replace(batch=lines)
        yield from run(question, limits, progress, verb.is_listing, names_files=True)
        return

    questions: list[Question | InvalidInput] = []
    takes_several = sum(not it.optional for it in verb.arguments) - len(shared) > 1
    for item in items_of(batch):
        values = item if takes_several and is_collection(item) else [item]
        try:
            questions.append(ask(verb, [*shared[:place], *values, *shared[place:]], options))
        except InvalidInput as error:
            questions.append(error)
    together = _as_one_batch(questions, place, len(shared))
    if together and verb.arguments[place].has_remarks:
        together = None if _MAY_HAVE_REMARK.search(together.batch or "") else together
    if together:
        yield from run(together, limits, progress, verb.is_listing)
        return
    for line, each in enumerate(questions, 1):
        try:
            if isinstance(each, InvalidInput):
                raise each
            for answer in run(each, limits, progress, verb.is_listing):
                answer.fields["line"] = line
                yield answer
        except InvalidInput as error:
            message = f"line {line}: {error}"
            fields: dict[str, Any] = {"status": "invalid", "error": message, "line": line}
            yield Answer._of(fields | ({"fault": error.fault} if error.fault else {}), message)


def _as_one_batch(
    questions: list[Question | InvalidInput], place: int, shared: int
) -> Question | None:
    """One request for them all, which can use every thread, if each fits on a line."""
    asked = [it for it in questions if isinstance(it, Question) and not it.labels]
    if not asked or len(asked) < len(questions):
        return None
    first, lines, after = asked[0], [], shared - place
    for question in asked:
        own = question.arguments[place : len(question.arguments) - after]
        if not own or question.options != first.options or any(map(_UNFIT_FOR_A_LINE.search, own)):
            return None
        lines.append("\t".join(own))
    arguments = first.arguments[:place] + first.arguments[len(first.arguments) - after :]
    return first._replace(arguments=arguments, batch="\n".join(lines))
