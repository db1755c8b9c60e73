"""Every family is there, and says what the command line says."""

import doctest
import inspect
import json
import pickle
import re
import shlex
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import generate
import unriddle
from unriddle import _merge, _native, _specs

VERBS = [verb for name in _specs.family_names() for verb in _specs.family(name).verbs.values()]
SCHEMA = json.loads(_native.schema())
# Their examples take long, or read a file.
OWN_EXAMPLES = {
    "slide solve": "123/405/786",
    "slide count": "123/405/786",
    "slide list": "123/405/786",
    "slide census": "2x3",
    "cube count": "R",
    "cube list": "R",
    "cube census": "--depth 2",
    "twisty census": "2x2x2 --moves U2,R2",
    "blocks solve": "AAB./..B./.... --lengthwise",
    "blocks count": "AAB./..B./.... --lengthwise",
    "blocks census": "AAB./..B./....",
    "knight count": "3x4",
    "knight verify": "1x1 1,1",
    "magic count": "3",
    "checkers perft": "3",
    "checkers endgames": "2",
    "tables build": "slide 3x3",
}
# They spell something other than a number, with digits.
TEXT_FIELDS = {"input", "moves", "legal_moves", "winning_moves", "word", "decimal", "take", "octal"}
TEXT_FIELDS |= {"grid", "second"}


def example(verb):
    """The example of the command line's help, as arguments and keywords."""
    own = OWN_EXAMPLES.get(f"{verb.family} {verb.name}")
    words = iter(shlex.split(own) if own else shlex.split(verb.example)[3:])
    arguments, options = [], {}
    for word in words:
        option = verb.options.get(word[2:].replace("-", "_")) if word[:2] == "--" else None
        if option is None:
            arguments.append(word)
        elif option.kind == "flag":
            options[option.name] = True
        else:
            value = f"{options.get(option.name, '')} {next(words)}".strip()
            options[option.name] = option.kind == "picture" or value
    return arguments, options


@pytest.mark.filterwarnings("ignore::unriddle.Notice")
@pytest.mark.parametrize("verb", VERBS, ids=lambda verb: f"{verb.family}-{verb.name}")
def test_each_example_is_answered_with_numbers_and_fits_the_schema(verb):
    function = getattr(getattr(unriddle, verb.family), verb.function_name)
    arguments, options = example(verb)
    options = {_specs.keyword_of(name): value for name, value in options.items()}
    inspect.signature(function).bind(*arguments, **options)
    assert verb.about.split()[0] in function.__doc__
    result = function(*arguments, **options, time_limit=0.5)
    answer = result if isinstance(result, unriddle.Answer) else next(iter(result))
    assert answer.status in ("solved", "impossible", "stopped")
    assert repr(answer).startswith(f"Answer({answer.status}")
    assert pickle.loads(pickle.dumps(answer)).fields == answer.fields
    for name, value in answer.fields.items():
        first = value[0] if isinstance(value, list) and value else value
        is_digits = isinstance(first, str) and re.fullmatch(r"-?\d+", first)
        assert not is_digits or name in TEXT_FIELDS, f"make {name} a Whole or an Exact"
    # The schema leaves room for later releases' fields, and this one has none.
    closed = {"$ref": f"#/$defs/{verb.family}/$defs/{verb.name}", "unevaluatedProperties": False}
    Draft202012Validator({"$defs": SCHEMA["$defs"], **closed}).validate(json.loads(answer.json))


def test_generated_files_are_current():
    stale = [
        path.name
        for path, text in generate.files().items()
        if not path.exists() or path.read_text(encoding="utf-8") != text
    ]
    assert not stale, "run scripts/python python/generate.py"


def test_importing_loads_no_family_and_nothing_heavy(python):
    code = "import sys; old = set(sys.modules); import unriddle; print(*set(sys.modules) - old)"
    assert set(python("-c", code).stdout.split()) == {"unriddle"}
    code = "import sys, unriddle; unriddle.paths.count([(1, 2)]); print(*sys.modules)"
    assert {"unriddle.paths"} == {"unriddle.paths", "numpy", "networkx"}.intersection(
        python("-c", code).stdout.split()
    )


def test_the_command_is_the_program(python):
    solved = python("-m", "unriddle", "queens", "count", "6", "--json")
    assert (solved.returncode, json.loads(solved.stdout)["count"]) == (0, "4")
    assert python("-m", "unriddle", "queens", "solve", "3").returncode == 1
    assert "Usage: unriddle" in python("-m", "unriddle", "--help").stdout


@pytest.mark.parametrize("module", [unriddle, _merge, unriddle.search, unriddle.game])
def test_docstrings_are_true(module):
    result = doctest.testmod(module)
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize("name", ["python.md", "edge-sets.md"])
def test_the_manual_is_true(name):
    page = (Path(__file__).parents[2] / "docs" / "using" / name).read_text(encoding="utf-8")
    blocks = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(blocks, {}, name, None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.attempted > 0
    assert result.failed == 0
