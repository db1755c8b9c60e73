"""Making a family's functions, signatures and docstrings from its declaration."""

import re
import textwrap
from collections.abc import Callable, Mapping
from inspect import Parameter, Signature
from typing import Any

from . import _specs
from ._adapters import ADAPTERS
from ._calls import call
from ._specs import Keyword, Option, Verb, keyword_of

_SOURCES = (
    Keyword("file", "Path", "Read the instance from this file"),
    Keyword("batch", "Batch", "Many instances, or a file with one on each line; gives Answers"),
)
SHARED = (
    Keyword("threads", "int", "Use this many threads at most [default: all cores]"),
    Keyword("time_limit", "float | str", "Stop after so many seconds, or a time such as '5m'"),
    Keyword("memory_limit", "int | str", "Stop rather than take more bytes, or such as '2G'"),
    Keyword("progress", "Watcher", "A function that takes a Progress; or whether to show a bar"),
    Keyword("quiet", "bool", "Show no bar"),
)
_WEIGHT_HELP = (
    "The edges' attribute or column, a function of (u, v, attributes), or None for 1 each"
)
_ANNOTATIONS = {
    "flag": "bool",
    "number": "int",
    "size": "int | str",
    "picture": "bool | Path",
    "checkpoint": "Path",
}


def own_keywords(verb: Verb) -> list[Keyword]:
    keywords = [_keyword(option) for option in verb.options.values()]
    if verb.family in ADAPTERS:
        keywords += ADAPTERS[verb.family].keywords
    return [*keywords, *_SOURCES] if verb.arguments else keywords


def _keyword(option: Option) -> Keyword:
    annotation, text = _ANNOTATIONS.get(option.kind, "Value"), _in_python(option.help)
    if option.kind == "choice":
        annotation = "bool | str" if "yes" in option.choices else "str"
        text += f" (one of {', '.join(option.choices)})"
    if option.kind == "several":
        text += " (a list or a set for several)"
    if option.name == "weight":
        text = _WEIGHT_HELP
    if option.kind == "picture":
        text += " as the job runs; with a path, also write it there"
    return Keyword(keyword_of(option.name), annotation, text)


def _in_python(text: str) -> str:
    return re.sub(r"--([a-z][a-z-]*)", lambda flag: flag[1].replace("-", "_") + "=", text)


def argument_names(verb: Verb) -> list[str]:
    taken = {keyword.name for keyword in (*own_keywords(verb), *SHARED)} | {"options"}
    names = []
    for argument in verb.arguments:
        words = [word for word in argument.placeholder.lower().split("|") if word != "file"]
        name = "_or_".join(words) or "puzzle"
        if argument.shape.name == "size_or_board":
            name = "size_or_puzzle"
        names.append(name + "_" * (name in taken))
    return names


def _signature(verb: Verb) -> Signature:
    kind = Parameter.VAR_POSITIONAL if verb.repeats else Parameter.POSITIONAL_ONLY
    # A file or a batch may stand for any argument.
    default = Parameter.empty if verb.repeats else None
    arguments = [Parameter(name, kind, default=default) for name in argument_names(verb)]
    keywords = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=_default(name, annotation))
        for name, annotation, _ in (*own_keywords(verb), *SHARED)
    ]
    return Signature([*arguments, *keywords])


def _default(name: str, annotation: str) -> object:
    return "weight" if name == "weight" else False if annotation == "bool" else None


def _docstring(verb: Verb) -> str:
    helps = [_in_python(argument.help) for argument in verb.arguments]
    entries = [*zip(argument_names(verb), helps, strict=True)]
    entries += [(name, text) for name, _, text in (*own_keywords(verb), *SHARED)]
    lines = "\n".join(_entry(name, text) for name, text in entries)
    returns = "A lazy Listing of answers." if verb.is_listing else "An Answer, or else Answers."
    return (
        f"{_in_python(verb.about)}.\n\nArgs:\n{lines}\n\nReturns:\n    {returns}\n\n"
        f"On the command line:\n    {verb.example}\n"
    )


def _entry(name: str, text: str) -> str:
    line = f"    {name}: {text}"
    return line if len(line) <= 96 else textwrap.fill(line, 96, subsequent_indent=" " * 8)


def option_reader(verb: Verb) -> Callable[[Mapping[str, Any]], dict[str, Any]]:
    """Turns keywords into options, by the names that a request uses."""
    known = [it.name for it in (*own_keywords(verb), *SHARED)]
    names = {name: name for name in known}
    names |= {keyword: name for name in verb.options for keyword in (name, keyword_of(name))}

    def read(keywords: Mapping[str, Any]) -> dict[str, Any]:
        options = {}
        for keyword, value in keywords.items():
            if keyword not in names:
                function = f"{verb.family}.{verb.function_name}()"
                if keyword in argument_names(verb):
                    raise TypeError(f"{function} takes {keyword!r} by position")
                raise TypeError(f"{function} has no option {keyword!r}, only {', '.join(known)}")
            if value is not None or keyword == "weight":
                options[names[keyword]] = value
        return options

    return read


def _function(verb: Verb) -> Callable[..., Any]:
    read = option_reader(verb)

    def function(*values: Any, **keywords: Any) -> Any:
        while values and values[-1] is None:
            values = values[:-1]
        return call(verb, values, read(keywords))

    function.__name__ = function.__qualname__ = verb.function_name
    function.__module__ = f"unriddle.{verb.family}"
    function.__doc__ = _docstring(verb)
    function.__dict__["__signature__"] = _signature(verb)
    return function


def define(module: dict[str, Any]) -> None:
    """Fills the module that is named after a family."""
    family = _specs.family(module["__name__"].rpartition(".")[2])
    functions = {verb.function_name: _function(verb) for verb in family.verbs.values()}
    module.update(functions, __doc__=f"{family.about}.", __all__=list(functions))
