"""Writes what follows from the families' declarations: the Python modules and their types, the
page's types, the JavaScript package's exports, and the manual's list of families.

Run `scripts/python python/generate.py` after a change to a verb, an option or an answer.
"""

import textwrap
from pathlib import Path

import generate_script as script
import generate_types as types
import unriddle
from unriddle import _specs
from unriddle._adapters import ADAPTERS
from unriddle._families import argument_names, own_keywords
from unriddle._specs import Family, Verb

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "python" / "unriddle"
FAMILIES = [_specs.family(name) for name in _specs.family_names()]
WRITTEN = "Written by python/generate.py."
HEADING = f"# {WRITTEN}\n"
MODULE = f"{HEADING}from ._families import define\n\ndefine(globals())\n"
TYPING = """import builtins
from typing import Any, Literal, TypeAlias, overload, type_check_only

from typing_extensions import NotRequired, TypedDict, Unpack

from ._numbers import Exact
"""
IMPORTS = f"""
# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
{TYPING}from ._answer import Answer, Answers, Listing
from ._schema import Stats
from ._types import Batch, Path, Shared, Value
"""
EXPORTS: dict[str, str] = vars(unriddle)["_HOMES"]


def verb_stub(verb: Verb) -> str:
    options, answer = f"_{verb.function_name}_options", f"_{verb.function_name}_answer"
    keywords = {keyword.name: keyword.annotation for keyword in own_keywords(verb)}
    names = argument_names(verb)
    arguments = [f"{name}: Value = None" for name in names] + ["/"] * bool(names)
    if verb.repeats:
        arguments = [f"*{names[0]}: Value"]
    star = [] if verb.repeats else ["*"]

    # Each keyword that makes for several answers has an overload of its own.
    plural = {"batch": "Batch"} if names else {}
    for option in verb.options.values():
        if option.plural:
            kinds = {"flag": "Literal[True]", "file": "Path"}
            plural[option.name] = kinds.get(option.kind, keywords[option.name])
    flags = [name for name in plural if keywords.get(name) == "bool"]
    absent = {name: "bool = False" if name in flags else "None = None" for name in plural}
    either = {name: "bool = False" if name in flags else f"{kind} | None = None"
              for name, kind in plural.items()}  # fmt: skip

    def form(first: list[str], named: dict[str, str], returns: str) -> str:
        listed = [*star, *(f"{name}: {kind}" for name, kind in named.items())] if named else []
        parameters = ", ".join([*first, *listed, f"**options: Unpack[{options}]"])
        return f"def {verb.function_name}({parameters}) -> {returns}"

    if verb.is_listing:
        forms = [form(arguments, either, f"Listing[{answer}]")]
    else:
        several = f"Answers[{answer}]"
        forms = [form(arguments, either | {name: plural[name]}, several) for name in plural]
        if names and verb.arguments[0].may_be_range:
            forms.append(form([f"{names[0]}: range", "/"], either, several))
        forms.append(form(arguments, absent, "Value" if verb.name == "gray" else answer))
    decorator = "@overload\n" * (len(forms) > 1)
    fields = [f"{name}: {kind} | None" for name, kind in keywords.items() if name not in plural]
    return (
        f"\n@type_check_only\nclass {answer}(Answer):\n{attributes(verb)}"
        + f"\nclass {options}(Shared, total=False):\n"
        + textwrap.indent("\n".join(fields).replace("Value | None", "Value"), "    ")
        + "\n\n"
        + "".join(f"{decorator}{each}: ...\n" for each in forms[:-1])
        + f"{decorator}{forms[-1]}:\n    {docstring(verb.about)}\n"
    )


def attributes(verb: Verb) -> str:
    fields = types.FAMILIES[verb.family][verb.name]["properties"]
    own = ADAPTERS[verb.family].own_fields if verb.family in ADAPTERS else ()
    return types.python_attributes({name: {} if name in own else it for name, it in fields.items()})


def docstring(about: str) -> str:
    return '"""' + about.replace("\\", "\\\\") + '."""'


def family_stub(family: Family) -> str:
    verbs = types.python_definitions(family.name) + "".join(map(verb_stub, family.verbs.values()))
    names = [verb.function_name for verb in family.verbs.values()]
    return f"{HEADING}{docstring(family.about)}\n{IMPORTS}\n__all__ = {names}\n\n{verbs}"


def package_stub() -> str:
    modules = sorted([*_specs.family_names(), "game", "search"])
    lines = [f"from . import {name} as {name}" for name in modules]
    lines += [f"from .{home} import {name} as {name}" for name, home in EXPORTS.items()]
    public = sorted([*modules, *(it for it in EXPORTS if it[0] != "_")])
    return HEADING + "\n".join(lines) + f"\n\n__all__ = {public}\n"


def schema_module() -> str:
    numbers = "".join(
        f"    {(family, verb)!r}: {sorted(paths)!r},\n"
        for family, defined in types.FAMILIES.items()
        for verb, schema in defined.items()
        if verb[0].islower() and (paths := types.number_paths(schema))
    )
    stats = next(it["Stats"] for it in types.FAMILIES.values() if "Stats" in it)
    definitions = textwrap.indent(f"{TYPING}\n{types.python_definitions('common')}", "    ")
    return f"""{HEADING}from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
{definitions}
class Stats(dict[str, Any]):
    "What a job took. Read it by attribute or by key."

{types.python_attributes(stats["properties"])}
    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"the stats have no {{name!r}}, only {{', '.join(self)}}")
        return self[name]

class CommonFields:
    __slots__ = ()

{types.python_attributes(types.COMMON["properties"])}
# For each verb, the keys that lead to numbers which JSON holds as strings.
NUMBERS: dict[object, list[tuple[str, ...]]] = {{
{numbers}}}
"""


def page_types() -> str:
    lines = [f"// {WRITTEN}", types.script_definitions().rstrip()]
    lines.append("/** `fields` are those of a solved answer. */\nexport interface Verbs {")
    for verb in (verb for family in FAMILIES for verb in family.verbs.values()):
        schema = types.FAMILIES[verb.family][verb.name]
        fields = types.script_object(schema["properties"], schema["then"]["required"])
        options = " | ".join(f'"{name}"' for name in verb.options)
        lines.append(f'  "{verb.family} {verb.name}": {{')
        lines.append(f"    options: {options};\n    fields: {fields};\n  }};")
    return "\n".join([*lines, "}\n"])


def manual_page() -> str:
    text, group = f"<!-- {WRITTEN} -->\n\n# The families\n", None
    for family in FAMILIES:
        if group != (group := family.group):
            text += f"\n## {group}\n\n| Family | What it does | Verbs |\n|---|---|---|\n"
        page = "command-line.md#the-table-cache" if group == "Tools" else f"{family.name}.md"
        verbs = ", ".join(f"`{verb}`" for verb in family.verbs)
        text += f"| [`{family.name}`]({page}) | {family.about} | {verbs} |\n"
    return text


def files() -> dict[Path, str]:
    written = {
        PACKAGE / "__init__.pyi": package_stub(),
        PACKAGE / "_schema.py": schema_module(),
        ROOT / "crates/unriddle/answers.d.ts": page_types(),
        ROOT / "docs/using/families.md": manual_page(),
    }
    # `tables` works on the program's files.
    puzzles = [family for family in FAMILIES if family.name != "tables"]
    scripts = {
        "index.js": script.entry_module(puzzles, "browser"),
        "node.js": script.entry_module(puzzles, "node"),
        "index.d.ts": script.package_types(puzzles),
        "calls/verbs.js": script.verbs_module(puzzles),
    }
    written |= {ROOT / "js" / name: f"// {WRITTEN}\n{text}" for name, text in scripts.items()}
    for family in FAMILIES:
        written[PACKAGE / f"{family.name}.py"] = MODULE
        written[PACKAGE / f"{family.name}.pyi"] = family_stub(family)
    return written


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
