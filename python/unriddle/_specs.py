"""What the families declare: the one source of functions, docstrings and stubs."""

from __future__ import annotations

import json
import keyword
from functools import cache
from typing import Any, NamedTuple

from . import _native


class Argument(NamedTuple):
    placeholder: str
    help: str
    optional: bool
    repeated: bool
    may_be_file: bool
    lossy: bool

    @property
    def takes_range(self) -> bool:
        return "range" in self.help


class Option(NamedTuple):
    name: str
    kind: str
    placeholder: str
    choices: list[str]
    help: str

    @property
    def keyword(self) -> str:
        return self.name + "_" * keyword.iskeyword(self.name)


class Verb(NamedTuple):
    family: str
    name: str
    about: str
    example: str
    arguments: list[Argument]
    line_place: int
    options: dict[str, Option]

    @property
    def function_name(self) -> str:
        return self.name.replace("-", "_")

    @property
    def repeats(self) -> bool:
        return bool(self.arguments) and self.arguments[-1].repeated

    @property
    def is_listing(self) -> bool:
        return self.name == "list" and "limit" in self.options


class Family(NamedTuple):
    name: str
    about: str
    verbs: dict[str, Verb]


@cache
def _declared() -> dict[str, Any]:
    return {family["name"]: family for family in json.loads(_native.families())}


def family_names() -> list[str]:
    return list(_declared())


@cache
def family(name: str) -> Family:
    declared = _declared()[name]
    verbs = {}
    for verb in declared["verbs"]:
        arguments = [Argument(**argument) for argument in verb["arguments"]]
        options = {option["name"]: Option(**option) for option in verb["options"]}
        verbs[verb["name"]] = Verb(name, **(verb | {"arguments": arguments, "options": options}))
    return Family(name, declared["about"], verbs)
