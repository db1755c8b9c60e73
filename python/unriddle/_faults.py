"""Faults and tips in Python's words, where an option is a keyword."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from . import _specs
from ._errors import InvalidInput

if TYPE_CHECKING:
    from ._schema import _Fault, _Place, _Setting

_UNITS = ("line", "row", "column")


def refusal_of(fault_json: str) -> InvalidInput:
    """For the extension."""
    fault = json.loads(fault_json)
    return InvalidInput(fault_words(fault, None), fault=fault)


def fault_words(fault: _Fault, verb: _specs.Key | None) -> str:
    words = fault["cause"]
    if "options" in fault:
        first, second = (setting_words(setting, verb) for setting in fault["options"])
        words = f"{first} {words} {second}"
    if "readings" in fault:
        words += " could be " + " or ".join(fault["readings"])
    ways = [fault["advice"]] if "advice" in fault else []
    remedies = filter(None, (fault.get("remedy"), fault.get("other_remedy")))
    ways += [f"give {setting_words(remedy, verb)}" for remedy in remedies]
    words += "; " + ", or ".join(ways) if ways else ""
    excerpt = f"\n{fault['excerpt']}" if "excerpt" in fault else ""
    return _place_words(fault["place"]) + words + excerpt


def setting_words(setting: _Setting, verb: _specs.Key | None) -> str:
    name = _specs.keyword_of(setting["option"])
    values = [value if value.isdigit() else f'"{value}"' for value in setting["values"]]
    option = _specs.options_of(verb).get(setting["option"])
    if len(values) > 2:
        return f"{name}= with one of {', '.join(values)}"
    values = values or ["True" if option and option.kind == "flag" else ""]
    return " or ".join(f"{name}={value}" for value in values)


def _place_words(place: _Place) -> str:
    name = _specs.keyword_of(place["option"]) if "option" in place else place.get("argument")
    spot = ", ".join(f"{unit} {at}" for unit, at in place.items() if unit in _UNITS)
    if "value" in place:
        spot = f"value {place['value']}" + (spot and f" ({spot})")
    return "".join(f"{part}: " for part in (name, spot) if part)
