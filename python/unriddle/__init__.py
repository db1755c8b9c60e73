"""Exact answers to combinatorial puzzles.

Each family of the command line is a module, and each of its verbs is a function:

    >>> import unriddle
    >>> unriddle.paths.count("8x8").count
    789360053252

`dir(unriddle)` lists the families. `unriddle.search` and `unriddle.game` solve puzzles and games
that you write as Python functions. `unriddle.Universe` gives families of edge sets as values.
"""

_HOMES = {
    **dict.fromkeys(("Error", "Failure", "InvalidInput", "MissingField", "Notice"), "_errors"),
    "Stopped": "_errors",
    "Answer": "_answer",
    "Answers": "_answer",
    "Listing": "_answer",
    "EdgeSets": "_edge_sets",
    "Universe": "_edge_sets",
    "Progress": "_progress",
    "merge": "_merge",
    "__version__": "_native",
}


def __getattr__(name: str) -> object:
    """Imports each part when it is first used, so that `import unriddle` is quick."""
    from importlib import import_module

    if name in _HOMES:
        value = getattr(import_module(f".{_HOMES[name]}", __name__), name)
        globals()[name] = value
        return value
    if name == "__all__":
        # The cluster module needs an extra.
        return [name for name in __dir__() if name[0] != "_" and name != "cluster"]
    if name.isidentifier() and name[0] != "_":
        try:
            return import_module(f".{name}", __name__)
        except ModuleNotFoundError as error:
            if error.name != f"{__name__}.{name}":
                raise
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    import pkgutil

    modules = [it.name for it in pkgutil.iter_modules(__path__) if it.name[0] != "_"]
    return sorted([*_HOMES, *modules])
