"""`unriddle.merge`."""

import json
import os
from collections.abc import Mapping
from typing import Any

from . import _native
from ._answer import Answer, Answers
from ._errors import InvalidInput
from ._jobs import NO_LIMITS, stream
from ._text import is_collection
from ._types import Value

KEY = ("merge", "merge")


def merge(*parts: Value) -> Answer:
    """Combine the parts of a long count.

    Each part is an answer to a call with `part=(i, n)`, its `json`, or the path of a file with
    that. They may also come as one list. Parts of a range give `Answers`, one for each size.

        >>> import unriddle
        >>> unriddle.merge(unriddle.queens.count(8, part=(i, 3)) for i in (1, 2, 3)).count
        92
    """
    if len(parts) == 1 and is_collection(parts[0]) and not isinstance(parts[0], Mapping):
        parts = tuple(parts[0])
    files = [_file(part, f"part {place}") for place, part in enumerate(parts, 1)]
    answers: Any = Answers(stream(_native.Job.merge(files, NO_LIMITS), KEY, None, False, False))
    merged: Answer = answers[0] if len(answers) == 1 else answers
    return merged


def _file(part: Any, name: str) -> tuple[str, str]:
    if isinstance(part, Answer | Answers):
        return name, "\n".join(it.json for it in (part if isinstance(part, list) else [part]))
    if isinstance(part, Mapping):
        return name, json.dumps(part)
    if isinstance(part, str) and part.lstrip().startswith("{"):
        return name, part
    if isinstance(part, str | os.PathLike):
        return os.fspath(part), _native.read_file(part)
    raise InvalidInput(f"{name} is not an answer, its JSON or a path")
