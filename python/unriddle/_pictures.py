"""Pictures, in a notebook and in files."""

import base64
import warnings
from collections.abc import Generator
from html import escape
from typing import Any

from . import _native
from ._answer import Answer
from ._errors import Notice

_MOST_CHARACTERS = 4000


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
        if svg := answer._record.svg:
            pictures.add(svg)
        yield answer
    if note := pictures.note():
        if answer is not None:
            answer.fields.setdefault("notes", []).append(note)
        warnings.warn(note, Notice, stacklevel=2)
