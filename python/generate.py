"""Writes a module and a stub for each family, and the package's stub.

Run `scripts/python python/generate.py` after a change to a family's verbs or options.
"""

import textwrap
from pathlib import Path

from unriddle import _specs
from unriddle._families import argument_names, own_keywords
from unriddle._specs import Family, Verb

PACKAGE = Path(__file__).parent / "unriddle"
HEADING = "# Written by python/generate.py.\n"
MODULE = f"{HEADING}from ._families import define\n\ndefine(globals())\n"
IMPORTS = """
# `compare=True` is also a bool; the first form that fits is meant.
# mypy: disable-error-code="overload-overlap"
from typing import Literal, overload

from typing_extensions import Unpack

from ._answer import Answer, Answers, Listing
from ._types import Batch, Path, Shared, Value
"""
EXPORTS = {
    "_answer": ["Answer", "Answers", "Listing"],
    "_errors": ["Error", "Failure", "InvalidInput", "MissingField", "Notice"],
    "_merge": ["merge"],
    "_native": ["__version__"],
    "_progress": ["Progress"],
}


def verb_stub(verb: Verb) -> str:
    options = "_" + verb.function_name.title().replace("_", "")
    keywords = {keyword.name: keyword.annotation for keyword in own_keywords(verb)}
    names = argument_names(verb)
    arguments = [f"{name}: Value = None" for name in names] + ["/"] * bool(names)
    if verb.repeats:
        arguments = [f"*{names[0]}: Value"]
    star = [] if verb.repeats else ["*"]

    # Each keyword that makes for several answers has an overload of its own.
    plural = {"batch": "Batch"} if names else {}
    if "compare" in keywords:
        plural["compare"] = "Literal[True]"
    if "scenarios" in keywords:
        plural["scenarios"] = "Path"
    if "count" in keywords and verb.name in ("random", "sample", "best"):
        plural["count"] = "int"
    absent = {name: "bool = False" if name == "compare" else "None = None" for name in plural}
    either = {name: "bool = False" if name == "compare" else f"{kind} | None = None"
              for name, kind in plural.items()}  # fmt: skip

    def form(first: list[str], named: dict[str, str], returns: str) -> str:
        listed = [*star, *(f"{name}: {kind}" for name, kind in named.items())] if named else []
        parameters = ", ".join([*first, *listed, f"**options: Unpack[{options}]"])
        return f"def {verb.function_name}({parameters}) -> {returns}"

    if verb.is_listing:
        forms = [form(arguments, either, "Listing")]
    else:
        forms = [form(arguments, either | {name: plural[name]}, "Answers") for name in plural]
        if names and verb.arguments[0].takes_range:
            forms.append(form([f"{names[0]}: range", "/"], either, "Answers"))
        forms.append(form(arguments, absent, "Value" if verb.name == "gray" else "Answer"))
    decorator = "@overload\n" * (len(forms) > 1)
    fields = [f"{name}: {kind} | None" for name, kind in keywords.items() if name not in plural]
    return (
        f"\nclass {options}(Shared, total=False):\n"
        + textwrap.indent("\n".join(fields).replace("Value | None", "Value"), "    ")
        + "\n\n"
        + "".join(f"{decorator}{each}: ...\n" for each in forms[:-1])
        + f"{decorator}{forms[-1]}:\n    {docstring(verb.about)}\n"
    )


def docstring(about: str) -> str:
    return '"""' + about.replace("\\", "\\\\") + '."""'


def family_stub(family: Family) -> str:
    verbs = "".join(map(verb_stub, family.verbs.values()))
    names = [verb.function_name for verb in family.verbs.values()]
    return f"{HEADING}{docstring(family.about)}\n{IMPORTS}\n__all__ = {names}\n{verbs}"


def package_stub() -> str:
    modules = sorted([*_specs.family_names(), "game", "search"])
    lines = [f"from . import {name} as {name}" for name in modules]
    for home, names in EXPORTS.items():
        lines += [f"from .{home} import {name} as {name}" for name in names]
    public = sorted([*modules, *(it for names in EXPORTS.values() for it in names if it[0] != "_")])
    return HEADING + "\n".join(lines) + f"\n\n__all__ = {public}\n"


def files() -> dict[Path, str]:
    written = {PACKAGE / "__init__.pyi": package_stub()}
    for name in _specs.family_names():
        written[PACKAGE / f"{name}.py"] = MODULE
        written[PACKAGE / f"{name}.pyi"] = family_stub(_specs.family(name))
    return written


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
