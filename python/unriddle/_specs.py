"""What the families declare: the one source of functions, docstrings and stubs."""

import json
import keyword
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from . import _native

# A family and one of its verbs.
Key: TypeAlias = tuple[str, str]


class Shape(NamedTuple):
    """What a text stands for. `Shape` in the crate `request` explains each."""

    name: str
    joiner: str = " "
    # In a board: how its cells are written, the empty one, and what each number stands for.
    cells: str | None = None
    blank: str = "."
    signs: Mapping[float, str] = {}


class Argument(NamedTuple):
    placeholder: str
    help: str
    optional: bool
    repeated: bool
    may_be_file: bool
    lossy: bool
    may_be_range: bool
    shape: Shape
    field: str
    has_remarks: bool


class Option(NamedTuple):
    name: str
    kind: str
    choices: list[str]
    help: str
    shape: Shape
    plural: bool
    may_be_file: bool


class Keyword(NamedTuple):
    name: str
    annotation: str
    help: str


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
    group: str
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
    for it in declared["verbs"]:
        arguments = [Argument(**_shaped(argument)) for argument in it["arguments"]]
        options = {option["name"]: Option(**_shaped(option)) for option in it["options"]}
        verbs[it["name"]] = Verb(name, **(it | {"arguments": arguments, "options": options}))
    return Family(**(declared | {"verbs": verbs}))


def options_of(verb: Key | None) -> dict[str, Option]:
    return family(verb[0]).verbs[verb[1]].options if verb and verb[0] in _declared() else {}


def keyword_of(option: str) -> str:
    return option + "_" * keyword.iskeyword(option)


def _shaped(declared: dict[str, Any]) -> dict[str, Any]:
    match declared["shape"]:
        case {"name": name, "detail": {"name": "numbers", "detail": blank}}:
            shape = Shape(name, cells="numbers", blank=blank)
        case {"name": name, "detail": {"name": cells} as detail}:
            shape = Shape(name, cells=cells, signs=dict(detail.get("detail", ())))
        case other:
            joiner = {"size": "x", "square": ","}.get(other["name"], " ")
            shape = Shape(other["name"], other.get("detail", joiner))
    return declared | {"shape": shape}
