"""What a call gives back: one answer, several, or a listing."""

from __future__ import annotations

import json
import reprlib
from collections.abc import Generator, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from ._errors import MissingField
from ._faults import fault_words, setting_words
from ._labels import Labels
from ._numbers import digits, with_numbers
from ._schema import NUMBERS, CommonFields, Stats

if TYPE_CHECKING:
    from typing_extensions import Self, TypeVar

    from ._native import Record
    from ._specs import Key

    _Each = TypeVar("_Each", bound="Answer", default=Any)
else:
    _Each = Any

Status: TypeAlias = Literal["solved", "impossible", "invalid", "stopped", "failed"]
STATUSES: tuple[Status, ...] = ("solved", "impossible", "invalid", "stopped", "failed")

# Unlike `json.loads`, it spends no time on looking for spaces around the object.
_decode = json.JSONDecoder().raw_decode
# Left out of a `repr`: they repeat the question, or tell how it was answered.
_ASIDES = frozenset(("status", "input", "stats", "algorithm", "memory_needed"))


class Written(NamedTuple):
    """In place of the solver's own `Record`, for an answer that was made here or was pickled."""

    json: str
    text: str
    has_tip: bool = False
    svg: str | None = None

    def draw(self) -> None:
        return None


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


class Answer(CommonFields):
    """One answer. Its attributes are the fields that `--json` prints, with Python's numbers.

    It is true if it is solved. `str` gives the words that the command line prints. Asking for a
    field that it lacks raises `MissingField`, which says why.
    """

    __slots__ = ("_fields", "_labels", "_record", "_svg", "_verb", "status")

    status: Status
    stats: Stats

    def __init__(
        self,
        code: int,
        record: Record | Written,
        verb: Key | None = None,
        labels: Labels | None = None,
    ) -> None:
        self.status, self._record, self._verb, self._labels = STATUSES[code], record, verb, labels
        self._fields: dict[str, Any] | None = None
        self._svg: str | None = None

    @classmethod
    def _of(cls, fields: dict[str, Any], text: str) -> Self:
        answer = cls(STATUSES.index(fields["status"]), Written("", text))
        answer._fields = fields
        return answer

    @property
    def fields(self) -> dict[str, Any]:
        """Every field, by name."""
        if self._fields is None:
            fields = _decode(self._record.json)[0]
            for path in NUMBERS.get(self._verb, ()):
                if path[0] in fields:
                    fields[path[0]] = with_numbers(fields[path[0]], path[1:])
            if "stats" in fields:
                fields["stats"] = Stats(fields["stats"])
            if "fault" in fields:
                fields["error"] = _error(fields, self._verb)
            if self._labels:
                self._labels.restore(fields)
            self._fields = fields
        return self._fields

    @property
    def json(self) -> str:
        """The line that `--json` prints, which `merge` reads."""
        if line := self._record.json:
            return line
        raise MissingField("an answer about Python's objects has no JSON; see its `fields`")

    @property
    def svg(self) -> str | None:
        """The picture, or None. Without the option `svg=True` it is drawn now."""
        if self._svg is None:
            self._svg = self._record.svg or self._record.draw() or ""
        return self._svg or None

    def __getstate__(self) -> tuple[None, dict[str, object]]:
        record = self._record
        written = Written(record.json, record.text, record.has_tip, record.svg)
        return None, {name: getattr(self, name) for name in Answer.__slots__} | {"_record": written}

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
        if self.status == "invalid":
            return self.error
        text = self._record.text
        if self._labels:
            text = self._labels.reword(text, self.fields)
        if self._record.has_tip:
            text += f"\nGive {setting_words(self.tip, self._verb)} {self.tip_gain}."
        return text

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


def _error(fields: dict[str, Any], verb: Key | None) -> str:
    """In a batch, a fault's own line is that of the batch, unless it is in a file or an option."""
    is_elsewhere = "line" in fields and ("file" in fields or "option" in fields["fault"]["place"])
    return (f"line {fields['line']}: " if is_elsewhere else "") + fault_words(fields["fault"], verb)


class Answers(list[_Each]):
    """The answers to a range, a batch or a comparison, in order."""

    def __repr__(self) -> str:
        shown = [f" {answer!r},\n" for answer in self[:100]]
        more = f" ... {len(self) - 100} more\n" if len(self) > 100 else ""
        return f"Answers([\n{''.join(shown)}{more}])"

    def __str__(self) -> str:
        return "\n".join(map(str, self))


class Listing(Iterator[_Each]):
    """Solutions, found as they are asked for. Dropping or closing it stops the job.

    Where there is no solution it is empty, and `reason` says why. If a limit cuts it short, its
    last item is a `stopped` answer.
    """

    def __init__(self, answers: Generator[_Each, None, None]) -> None:
        self.reason: str | None = None
        self._rest = answers
        # Bad input is raised by the call, and not by some later loop.
        self._first = list(islice(answers, 1))

    def __next__(self) -> _Each:
        while True:
            answer = self._first.pop() if self._first else next(self._rest)
            if answer.status != "impossible":
                return answer
            self.reason = answer.reason

    def close(self) -> None:
        """Stops the job."""
        self._first.clear()
        self._rest.close()

    def __enter__(self) -> Listing[_Each]:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return "<unriddle.Listing: an iterator of answers>"
