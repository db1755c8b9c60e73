"""The base of `Stats`, whose fields come from the schema."""

from typing import Any


class ByAttribute(dict[str, Any]):
    """What a job took. Read it by attribute or by key."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"the stats have no {name!r}, only {', '.join(self)}")
        return self[name]
