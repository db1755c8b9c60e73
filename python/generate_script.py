"""The JavaScript package's exports, their types, and what a call must know of each verb."""

import json

import generate_types as types
from unriddle._families import argument_names
from unriddle._specs import Family, Option, Verb

TYPES_START = """import type { Range, Shared, Shown, Value } from "./calls/types.js";
export type { Progress, Range, Shared, Value } from "./calls/types.js";
export type Fault = common_Fault;
/** Bad input. */
export class InvalidInput extends Error { fault: Fault | undefined; }
/** A failure that is not the input's. */
export class Failure extends Error {}
/** `Fields` are those of a solved answer. */
export type Answer<Fields = unknown> = Common & Shown & (
  | ({ status: "solved" } & Fields)
  | ({ status: Exclude<common_Status, "solved"> } & Partial<Fields>)
);
"""
OPTION_TYPES = {
    "flag": "boolean",
    "picture": "boolean",
    "number": "number | bigint",
    "size": "number | string",
    "file": "string",
}


def lists_unless(verb: Verb) -> list[str] | None:
    return ["encode", "decode"] if verb.name == "gray" else [] if verb.is_listing else None


def takes_range(verb: Verb) -> bool:
    return bool(verb.arguments) and verb.arguments[0].may_be_range


def declared(verb: Verb) -> dict[str, object]:
    schema = types.FAMILIES[verb.family][verb.name]
    facts: dict[str, object] = {
        "wholes": sorted(types.number_paths(schema, ("whole",))),
        "plural": [it.name for it in verb.options.values() if it.plural],
        "takesRange": takes_range(verb),
        "takesMoves": bool(verb.arguments) and verb.arguments[-1].shape.name == "sequence",
    }
    listing = {} if lists_unless(verb) is None else {"listsUnless": lists_unless(verb)}
    return {name: fact for name, fact in facts.items() if fact} | listing


def verbs_module(families: list[Family]) -> str:
    text = '/** @type {Record<string, Record<string, import("./types.d.ts").Declared>>} */\n'
    text += "export const DECLARED = {\n"
    for family in families:
        verbs = (f'    "{it.name}": {json.dumps(declared(it))},\n' for it in family.verbs.values())
        text += f"  {family.name}: {{\n{''.join(verbs)}  }},\n"
    return text + "};\n"


def entry_module(families: list[Family], system: str) -> str:
    return (
        f'import {{ system }} from "./{system}/system.js";\n'
        'import { families } from "./calls/families.js";\n\n'
        'export { Failure, InvalidInput } from "./calls/errors.js";\n'
        f"export const {{ {', '.join(it.name for it in families)} }} = families(system);\n"
    )


def comment(text: str) -> str:
    return "/** " + text.replace("*/", "* /") + " */"


def option_type(option: Option) -> str:
    return " | ".join(map(json.dumps, option.choices)) or OPTION_TYPES.get(option.kind, "Value")


def verb_types(verb: Verb) -> tuple[str, str]:
    """The types of its options and its fields, and its signatures."""
    name, schema = f"{verb.family}_{verb.function_name}", types.FAMILIES[verb.family][verb.name]
    own = [it for it in verb.options.values() if it.kind != "checkpoint"]
    options = "".join(f"  {comment(it.help)}\n  {it.name}?: {option_type(it)};\n" for it in own)
    fields = types.script_object(schema["properties"], schema["then"]["required"], "bigint")
    definitions = f"interface {name}_options extends Shared {{\n{options}}}\n"
    definitions += f"export type {name} = Answer<{fields}>;\n"

    def given(names: list[str]) -> str:
        """Options in which one of these is given."""
        kinds = (option_type(verb.options[it]).replace("boolean", "true") for it in names)
        return " | ".join(f"{{ {it}: {kind} }}" for it, kind in zip(names, kinds, strict=True))

    least = 0 if verb.repeats else sum(not it.optional for it in verb.arguments)
    lists = ["...Value[]"] if verb.repeats else [
        ", ".join(f"{it}: Value" for it in argument_names(verb)[:count])
        for count in range(least, len(verb.arguments) + 1)
    ]  # fmt: skip
    definitions += f"type {name}_values = {' | '.join(f'[{it}]' for it in lists)};\n"
    values, usual = f"{name}_values", f"{name}_options"
    either = f"{values} | [...{values}, options: {usual}]"
    batch = f"[...Value[], {usual} & {{ batch: string | readonly Value[] }}]"
    several = f"Promise<{name}[]>"
    if (unless := lists_unless(verb)) is not None:
        forms = {f"[...Value[], {usual} & ({given(unless)})]": f"Promise<{name}>"} if unless else {}
        forms[f"{either} | {batch}"] = f"AsyncGenerator<{name}, void>"
    else:
        forms = {batch: several} if verb.arguments else {}
        if plural := [it.name for it in own if it.plural]:
            forms[f"[...{values}, options: {usual} & ({given(plural)})]"] = several
        if takes_range(verb):
            forms[f"[sizes: Range, options?: {usual}]"] = several
        forms[either] = f"Promise<{name}>"
    signatures = (
        f"  {comment(verb.about)}\n  {verb.function_name}(...given: {parameters}): {result};\n"
        for parameters, result in forms.items()
    )
    return definitions, "".join(signatures)


def package_types(families: list[Family]) -> str:
    text = TYPES_START + types.script_definitions("bigint")
    for family in families:
        definitions, signatures = zip(*map(verb_types, family.verbs.values()), strict=True)
        text += f"\n{''.join(definitions)}{comment(family.about)}\n"
        text += f"export const {family.name}: {{\n{''.join(signatures)}}};\n"
    return text
