"""The JSON Schema of the answers, as types for Python and for TypeScript."""

import json
import keyword
from typing import Any, TypeAlias

from unriddle import _native

Schema: TypeAlias = dict[str, Any]

FAMILIES: dict[str, dict[str, Schema]] = {
    family: it["$defs"] for family, it in json.loads(_native.schema())["$defs"].items()
}
COMMON = FAMILIES["common"]["answer"]


def named_types(family: str) -> dict[str, Schema]:
    return {name: it for name, it in FAMILIES[family].items() if name[0].isupper()}


def target(schema: Schema) -> tuple[str, str]:
    *_, family, _, name = schema["$ref"].split("/")
    return family, name


def forms(schema: Schema | bool) -> list[Schema]:
    """The members of a union, each with one `type` at most."""
    if isinstance(schema, bool):
        return [{}]
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return [form for choice in choices for form in forms(choice)]
    if "enum" in schema:
        return [{"const": value} for value in schema["enum"]]
    kinds = schema.get("type")
    return [schema | {"type": kind} for kind in kinds] if isinstance(kinds, list) else [schema]


def items(array: Schema) -> Schema:
    return {"anyOf": array["prefixItems"]} if "prefixItems" in array else array.get("items", {})


def python_type(schema: Schema) -> str:
    def spelled(form: Schema) -> str:
        if "$ref" in form:
            return f"_{target(form)[1]}".replace("_Stats", "Stats")
        if "const" in form:
            return f"Literal[{form['const']!r}]"
        if form.get("type") == "array":
            return f"builtins.list[{python_type(items(form))}]"
        if form.get("type") == "object":
            return f"dict[str, {python_type(form.get('additionalProperties') or {})}]"
        names = {"whole": "int", "exact": "Exact", "integer": "int", "number": "float"}
        names |= {"string": "str", "boolean": "bool", "null": "None"}
        return names.get(form.get("format", "")) or names.get(form.get("type", ""), "Any")

    return " | ".join(dict.fromkeys(map(spelled, forms(schema))))


def python_definitions(family: str) -> str:
    def definition(name: str, schema: Schema) -> str:
        if "properties" not in schema or len(forms(schema)) > 1:
            return f'_{name}: TypeAlias = "{python_type(schema)}"\n'
        fields = {
            field: ("{}" if field in schema.get("required", ()) else "NotRequired[{}]").format(
                python_type(it)
            )
            for field, it in schema["properties"].items()
        }
        return f'_{name} = TypedDict("_{name}", {json.dumps(fields)})\n'

    return "".join(definition(*it) for it in named_types(family).items() if it[0] != "Stats")


def python_attributes(fields: dict[str, Schema]) -> str:
    def attribute(name: str, schema: Schema) -> str:
        about = f"    {json.dumps(schema['description'])}\n" if "description" in schema else ""
        return f"    {name}{'_' * keyword.iskeyword(name)}: {python_type(schema)}\n{about}"

    return "".join(attribute(*field) for field in fields.items()) or "    pass\n"


def number_paths(
    schema: Schema, formats: tuple[str, ...] = ("whole", "exact")
) -> set[tuple[str, ...]]:
    """The keys that lead to each number that is a string. `*` is any key, and lists take none."""
    paths: set[tuple[str, ...]] = set()
    for form in forms(schema):
        if "$ref" in form:
            family, name = target(form)
            paths |= number_paths(FAMILIES[family][name], formats)
        if form.get("format") in formats:
            paths.add(())
        if form.get("type") == "array":
            paths |= number_paths(items(form), formats)
        for name, own in form.get("properties", {"*": form.get("additionalProperties")}).items():
            paths |= {(name, *it) for it in number_paths(own, formats)} if own else set()
    return paths


def script_type(schema: Schema, whole: str = "string") -> str:
    """`whole` is the type of a whole number of any size."""

    def inner(schema: Schema) -> str:
        return script_type(schema, whole)

    def spelled(form: Schema) -> str:
        if "$ref" in form:
            return "_".join(target(form))
        if "const" in form:
            return json.dumps(form["const"])
        if "prefixItems" in form or form.get("minItems") == form.get("maxItems", -1) == 2:
            return f"[{', '.join(map(inner, form.get('prefixItems') or [items(form)] * 2))}]"
        if form.get("type") == "array":
            return f"Array<{inner(items(form))}>"
        if "properties" in form:
            return script_object(form["properties"], form.get("required", []), whole)
        if form.get("type") == "object":
            return f"Record<string, {inner(form.get('additionalProperties') or {})}>"
        if form.get("type") == "string" and form.get("format") == "whole":
            return whole
        return str(form.get("type", "unknown")).replace("integer", "number")

    return " | ".join(dict.fromkeys(map(spelled, forms(schema))))


def script_object(fields: dict[str, Schema], required: list[str], whole: str = "string") -> str:
    entries = (
        f"{it}{'?' * (it not in required)}: {script_type(fields[it], whole)}" for it in fields
    )
    return "{ " + "; ".join(entries) + " }"


def script_definitions(whole: str = "string") -> str:
    named = {"Common": COMMON}
    for family in FAMILIES:
        named |= {f"{family}_{name}": it for name, it in named_types(family).items()}
    return "".join(f"export type {name} = {script_type(named[name], whole)};\n" for name in named)
