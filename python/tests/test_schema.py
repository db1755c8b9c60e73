"""The manual's tables of fields say what the schema says."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import unriddle
from generate_types import FAMILIES

PAGES = sorted((Path(__file__).parents[2] / "docs" / "using").glob("*.md"))
# Its table is of a request.
OTHER_PAGES = {"page"}


def field_names(schema):
    """At any depth."""
    if isinstance(schema, list):
        return set().union(*map(field_names, schema))
    if not isinstance(schema, dict):
        return set()
    return {*schema.get("properties", ()), *field_names(list(schema.values()))}


def documented(page):
    """The verbs that each row is about, if it names any, and its fields."""
    for table in re.findall(
        r"(?:^\| .*\n\|---.*\n)(?:^\|.*\n)+", page.read_text(encoding="utf-8"), re.MULTILINE
    ):
        heading, _, *rows = (re.split(r"(?<!\\)\|", row) for row in table.splitlines())
        for column, title in enumerate(heading):
            for row in rows if re.search(r"[Ff]ields?\b|In `fault`", title) else ():
                verbs = re.findall(r"`([a-z-]+)", row[1]) if heading[1] == " Verb " else []
                yield verbs, set(re.findall(r"(?<!no )`([a-z_]+)`", row[column]))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_field_in_the_manual_is_in_the_schema(page):
    family = FAMILIES.get(page.stem.partition("-")[0])
    known = field_names([family or list(FAMILIES.values()), FAMILIES["common"]])
    for verbs, fields in () if page.stem in OTHER_PAGES else documented(page):
        assert fields <= known
        if own := [family[verb] for verb in verbs if verb in family]:
            assert fields <= field_names(own), verbs


def test_the_command_prints_a_sound_schema_that_takes_every_kind_of_answer(python):
    schema = json.loads(python("-m", "unriddle", "schema").stdout)
    Draft202012Validator.check_schema(schema["$defs"]["slide"])
    parts = [unriddle.queens.count(6, part=(index, 2)) for index in (1, 2)]
    answers = [*parts, unriddle.merge(parts), *unriddle.queens.solve(batch="3\nx\n")]
    validator = Draft202012Validator(schema)
    for answer in answers:
        validator.validate(json.loads(answer.json))
    assert not validator.is_valid({"status": "done"})
    count = validator.evolve(schema={"$ref": "#/$defs/queens/$defs/count"})
    assert not count.is_valid(json.loads(unriddle.queens.count(4).json) | {"count": 2})
