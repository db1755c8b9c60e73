"""What a call gives back: one answer, several, or a listing."""

from __future__ import annotations

import json
import reprlib
from collections.abc import Generator, Iterator
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeAlias

from ._errors import MissingField
from ._fields import Fields, typed
from ._labels import Labels
from ._numbers import digits

Status: TypeAlias = Literal["solved", "impossible", "invalid", "stopped", "failed"]
STATUSES: tuple[Status, ...] = ("solved", "impossible", "invalid", "stopped", "failed")

# Unlike `json.loads`, it spends no time on looking for spaces around the object.
_decode = json.JSONDecoder().raw_decode
# Left out of a `repr`: they repeat the question, or tell how it was answered.
_ASIDES = frozenset(("status", "input", "stats", "algorithm", "memory_needed"))


class Question(NamedTuple):
    """A call as the solver read it, kept so that its answers can be drawn later."""

    family: str
    verb: str
    arguments: list[str]
    options: dict[str, str | bool | list[str]]
    labels: Labels | None = None
    batch: str | None = None


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = 40
        self.maxstring = self.maxother = 160

    def repr1(self, value: object, level: int) -> str:
        if not isinstance(value, int) or isinstance(value, bool):
            return super().repr1(value, level)
        text = digits(value)
        return text if len(text) <= 200 else f"{text[:20]}...{text[-20:]} ({len(text)} digits)"


class Answer(Fields):
    """One answer. Its attributes are the fields that `--json` prints, with Python's numbers.

    It is true if it is solved. `str` gives the words that the command line prints. Asking for a
    field that it lacks raises `MissingField`, which says why.
    """

    __slots__ = ("_fields", "_json", "_question", "_svg", "_text", "status")

    status: Status
    _fields: dict[str, Any] | None

    def __init__(
        self, record: tuple[int, str, str, str | None], question: Question | None = None
    ) -> None:
        code, self._json, self._text, self._svg = record
        self.status = STATUSES[code]
        self._question = question
        self._fields = None

    @classmethod
    def _of(cls, fields: dict[str, Any], text: str) -> Answer:
        answer = cls((STATUSES.index(fields["status"]), "", text, None))
        answer._fields = fields
        return answer

    @property
    def fields(self) -> dict[str, Any]:
        """Every field, by name."""
        if self._fields is None:
            fields = typed(_decode(self._json)[0])
            if self._question and self._question.labels:
                self._question.labels.restore(fields)
            self._fields = fields
        return self._fields

    @property
    def json(self) -> str:
        """The line that `--json` prints, which `merge` reads."""
        if not self._json:
            raise MissingField("an answer about Python's objects has no JSON; see its `fields`")
        return self._json

    @property
    def svg(self) -> str | None:
        """The picture, or None. Without the option `svg=True` it is drawn now, if that is quick."""
        if self._svg is None and self._question:
            from ._pictures import draw

            self._svg = draw(self._question, self._json) or ""
        return self._svg or None

    def __getattr__(self, name: str) -> Any:
        if name[0] == "_" or name in Answer.__dict__:
            return object.__getattribute__(self, name)
        fields = self.fields
        key = "from" if name == "from_" else name
        if key in fields:
            return fields[key]
        if self.status != "solved":
            raise MissingField(f"the answer is {self.status}, so it has no {name!r}: {self}")
        if "partial" in fields and name == "count":
            raise MissingField("a part has no 'count'; give all the parts to unriddle.merge")
        raise MissingField(f"the answer has no {name!r}, only {', '.join(fields)}")

    def __dir__(self) -> list[str]:
        return sorted({*self.fields, "fields", "json", "svg"})

    def __bool__(self) -> bool:
        return self.status == "solved"

    def __str__(self) -> str:
        labels = self._question and self._question.labels
        return labels.reword(self._text, self.fields) if labels else self._text

    def __repr__(self) -> str:
        brief = _Brief().repr
        shown = (f"{name}={brief(it)}" for name, it in self.fields.items() if name not in _ASIDES)
        return f"Answer({', '.join((self.status, *shown))})"

    def _repr_svg_(self) -> str | None:
        return self.svg

    def _repr_html_(self) -> str:
        """Notebooks show one form alone, so this has both the words and the picture."""
        from ._pictures import html

        return html(str(self), self.svg)


class Answers(list[Answer]):
    """The answers to a range, a batch or a comparison, in order."""

    def __repr__(self) -> str:
        shown = [f" {answer!r},\n" for answer in self[:100]]
        more = f" ... {len(self) - 100} more\n" if len(self) > 100 else ""
        return f"Answers([\n{''.join(shown)}{more}])"

    def __str__(self) -> str:
        return "\n".join(map(str, self))


class Listing(Iterator[Answer]):
    """Solutions, found as they are asked for. Dropping or closing it stops the job.

    Where there is no solution it is empty, and `reason` says why. If a limit cuts it short, its
    last item is a `stopped` answer.
    """

    def __init__(self, answers: Generator[Answer, None, None]) -> None:
        self.reason: str | None = None
        self._rest = answers
        # Bad input is raised by the call, and not by some later loop.
        self._first = list(islice(answers, 1))

    def __next__(self) -> Answer:
        while True:
            answer = self._first.pop() if self._first else next(self._rest)
            if answer.status != "impossible":
                return answer
            self.reason = answer.reason

    def close(self) -> None:
        """Stops the job."""
        self._first.clear()
        self._rest.close()

    def __enter__(self) -> Listing:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return "<unriddle.Listing: an iterator of answers>"
