"""From a call in Python to a request, and from its answers to what the call returns."""

import os
import re
from collections.abc import Generator, Iterable, Mapping
from pathlib import PurePath
from typing import Any, NamedTuple

from . import _native
from ._adapters import ADAPTERS
from ._answer import Answer, Answers, Listing
from ._errors import InvalidInput
from ._jobs import stream, take_limits
from ._labels import Labels
from ._specs import Verb
from ._text import FLAT_ONLY, argument_text, is_collection, items_of, lasting, option_text, plain

_RANGE = re.compile(r"[^/\n]*\d\s*\.\.=?\s*\d[^/\n]*\s*")


class Question(NamedTuple):
    """A call as text."""

    family: str
    verb: str
    arguments: list[str]
    options: dict[str, str | bool | list[str]]
    labels: Labels | None = None
    batch: str | None = None


def call(
    verb: Verb, values: tuple[Any, ...], options: dict[str, Any]
) -> Answer | Answers | Listing:
    batch = options.pop("batch", None)
    if batch is not None and "checkpoint" in options:
        raise InvalidInput("a checkpoint holds one problem, so give either checkpoint or batch")
    limits, progress = take_limits(options)
    if "file" in options:
        values = (PurePath(options.pop("file")), *values)
    picture_path = None
    if "svg" in options and isinstance(options["svg"], str | os.PathLike):
        picture_path, options["svg"] = options["svg"], True

    is_lazy = verb.is_listing
    if batch is None:
        question = ask(verb, values, options)
        is_lazy |= verb.name == "gray" and not (options.get("encode") or options.get("decode"))
        answers = run(question, limits, progress, is_lazy)
    else:
        from ._batches import run_batch

        answers = run_batch(verb, values, options, batch, limits, progress)
    if picture_path is not None:
        from ._pictures import saving

        answers = saving(answers, picture_path)
    if is_lazy:
        return Listing(answers)
    found = Answers(answers)
    is_single = len(found) == 1 and batch is None and not _is_plural(verb, question)
    return found[0] if is_single else found


def ask(verb: Verb, given: Iterable[Any], options: Mapping[str, Any]) -> Question:
    values, options = [lasting(value) for value in given], dict(options)
    if verb.repeats and len(values) == 1 and is_collection(values[0]):
        values = _spread(verb, values[0])
    adapter = ADAPTERS.get(verb.family)
    labels = adapter.adapt(verb, values, options) if adapter else None
    arguments = _arguments(verb, values)
    texts = {name: option_text(verb.options[name], it) for name, it in options.items()}
    return Question(verb.family, verb.name, arguments, texts, labels)


def _spread(verb: Verb, collection: Any) -> list[Any]:
    """One list stands for all the values, unless it is itself one permutation."""
    if isinstance(collection, Mapping):
        raise InvalidInput("give a list of values, not a mapping")
    items = items_of(plain(collection))
    if not items:
        raise InvalidInput("the list is empty")
    takes_permutations = verb.arguments[0].shape.name == "permutation"
    is_one = takes_permutations and all(isinstance(item, int | float) for item in items)
    return [items] if is_one else items


def _arguments(verb: Verb, values: list[Any]) -> list[str]:
    declared = verb.arguments
    if verb.repeats:
        if declared[0].shape.name == "permutation":
            _refuse_bare_cycles(values)
        elif len(values) > 1 and any(map(is_collection, values)):
            raise InvalidInput(FLAT_ONLY)
        return [argument_text(declared[0], value) for value in values]
    if len(values) < len(declared) and len(values) > 1:
        # An optional argument in the middle is the one that is left out.
        declared = [it for it in declared if not it.optional or it is declared[-1]]
    if len(values) > len(declared):
        name = f"{verb.family}.{verb.function_name}"
        raise TypeError(f"{name}() takes {len(declared)} argument(s), and {len(values)} were given")
    return [argument_text(*pair) for pair in zip(declared, values, strict=False)]


def _refuse_bare_cycles(values: list[Any]) -> None:
    """`(1, 2), (1, 2, 3)` looks like two cycles, but as images it is the identity twice."""
    lists = [items_of(value) for value in values if is_collection(value)]
    flat = [points for points in lists if not any(map(is_collection, points))]
    if len(set(map(len, flat))) > 1 and any(it == [*range(1, len(it) + 1)] for it in flat):
        raise InvalidInput(
            "these may be cycles or images: give each permutation as a list of its cycles, "
            "such as [(1, 2)], or give lists of images of one length"
        )


def _is_plural(verb: Verb, question: Question) -> bool:
    """Whether such a question may have several answers, though this one has one."""
    if any(verb.options[name].plural and it is not False for name, it in question.options.items()):
        return True
    first = question.arguments[0] if question.arguments else ""
    return ".." in first and verb.arguments[0].may_be_range and bool(_RANGE.fullmatch(first))


def run(
    question: Question,
    limits: _native.Limits,
    progress: Any,
    eager: bool,
    names_files: bool = False,
) -> Generator[Answer, None, None]:
    family, verb, arguments, options, labels, batch = question
    try:
        job = _native.Job(family, verb, arguments, options, limits, batch, names_files)
    except UnicodeEncodeError as error:
        raise InvalidInput(f"the input is not UTF-8 text: {error}") from None
    return stream(job, (family, verb), labels, progress, eager)
