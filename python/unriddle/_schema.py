# Written by python/generate.py.
from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import builtins
    from typing import Any, Literal, TypeAlias, overload, type_check_only

    from typing_extensions import NotRequired, TypedDict, Unpack

    from ._numbers import Exact

    _Status: TypeAlias = "Literal['solved'] | Literal['impossible'] | Literal['invalid'] | Literal['stopped'] | Literal['failed']"
    _Limit: TypeAlias = "Literal['time'] | Literal['memory'] | Literal['length'] | Literal['interrupt'] | Literal['heuristic']"
    _Fault = TypedDict("_Fault", {"kind": "_FaultKind", "place": "_Place", "cause": "str", "readings": "NotRequired[builtins.list[str]]", "options": "NotRequired[builtins.list[_Setting]]", "remedy": "NotRequired[_Setting]", "other_remedy": "NotRequired[_Setting]", "advice": "NotRequired[str]", "excerpt": "NotRequired[str]"})
    _FaultKind: TypeAlias = "Literal['malformed'] | Literal['ambiguous'] | Literal['too_large'] | Literal['options']"
    _Place = TypedDict("_Place", {"option": "NotRequired[str]", "argument": "NotRequired[str]", "line": "NotRequired[int]", "row": "NotRequired[int]", "column": "NotRequired[int]", "value": "NotRequired[int]"})
    _Setting = TypedDict("_Setting", {"option": "str", "values": "builtins.list[str]"})

class Stats(dict[str, Any]):
    "What a job took. Read it by attribute or by key."

    nodes: int
    "Nodes generated."
    seconds: float
    "Seconds of search, without the time taken to load or build tables."
    table_bytes: int
    "The size of the lookup tables that were used."
    memory_bytes: int
    "The most memory that the search held at once, without its lookup tables."
    device: str
    "Where the job ran."

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"the stats have no {name!r}, only {', '.join(self)}")
        return self[name]

class CommonFields:
    __slots__ = ()

    status: _Status
    reason: str
    "Why there is no solution, or the first fault of a claimed one."
    limit: _Limit
    "What ended the job."
    error: str
    "The place and the cause, in the words of the command line."
    fault: _Fault
    "The same as data, for bad input."
    tip: _Setting
    "An option that may suit the question better."
    tip_gain: str
    "What that would gain, as in \"to get such a solution at once\"."
    line: int
    "In a batch, the line that this answers."
    file: str
    "The file that the line names."
    notes: builtins.list[str]
    "What the program prints as notes."

# For each verb, the keys that lead to numbers which JSON holds as strings.
NUMBERS: dict[object, list[tuple[str, ...]]] = {
    ('merge', 'merge'): [('count',), ('modulus',)],
    ('slide', 'count'): [('count',), ('modulus',)],
    ('slide', 'census'): [('count',), ('depths',)],
    ('cube', 'count'): [('count',), ('modulus',)],
    ('cube', 'order'): [('order',)],
    ('cube', 'census'): [('count',), ('depths',)],
    ('twisty', 'count'): [('count',), ('modulus',)],
    ('twisty', 'order'): [('order',)],
    ('twisty', 'census'): [('count',), ('depths',)],
    ('blocks', 'count'): [('count',), ('modulus',)],
    ('blocks', 'census'): [('count',), ('depths',)],
    ('blocks', 'hardest'): [('depths',)],
    ('maze', 'count'): [('count',), ('modulus',)],
    ('rules', 'count'): [('count',), ('modulus',)],
    ('rules', 'census'): [('count',), ('depths',)],
    ('rules', 'hardest'): [('reachable',), ('ties',), ('unsolvable',)],
    ('paths', 'count'): [('count',), ('lengths',), ('modulus',)],
    ('paths', 'list'): [('exact_cost',)],
    ('paths', 'sample'): [('exact_cost',)],
    ('paths', 'best'): [('exact_cost',)],
    ('paths', 'verify'): [('exact_cost',)],
    ('paths', 'recurrence'): [('coefficients',), ('denominator',), ('initial',), ('numerator',)],
    ('graph', 'count'): [('count',), ('lengths',), ('modulus',)],
    ('graph', 'list'): [('exact_cost',)],
    ('graph', 'sample'): [('exact_cost',)],
    ('graph', 'best'): [('exact_cost',)],
    ('graph', 'verify'): [('exact_cost',)],
    ('graph', 'recurrence'): [('coefficients',), ('denominator',), ('initial',), ('numerator',)],
    ('knight', 'count'): [('count',), ('modulus',)],
    ('queens', 'count'): [('count',), ('modulus',)],
    ('cover', 'count'): [('count',), ('modulus',)],
    ('pack', 'count'): [('count',), ('modulus',)],
    ('sudoku', 'count'): [('count',), ('modulus',)],
    ('magic', 'count'): [('count',), ('modulus',)],
    ('words', 'count'): [('count',), ('modulus',)],
    ('words', 'recurrence'): [('coefficients',), ('denominator',), ('initial',), ('numerator',)],
    ('nim', 'solve'): [('grundy',)],
    ('nim', 'table'): [('count',)],
    ('nim', 'period'): [('period',)],
    ('nim', 'play'): [('heaps',)],
    ('wythoff', 'solve'): [('grundy',)],
    ('wythoff', 'table'): [('count',)],
    ('wythoff', 'play'): [('piles',)],
    ('mnk', 'census'): [('count',), ('depths',), ('distinct',), ('games',), ('terminal',)],
    ('checkers', 'perft'): [('count',), ('modulus',)],
    ('partition', 'solve'): [('difference',), ('sum',), ('sums',), ('target',)],
    ('partition', 'verify'): [('difference',), ('sum',), ('sums',), ('target',)],
    ('perm', 'cycles'): [('order',)],
    ('perm', 'order'): [('order',)],
    ('perm', 'stabiliser'): [('order',)],
    ('perm', 'count'): [('count',), ('modulus',)],
    ('perm', 'rank'): [('rank',)],
    ('perm', 'unrank'): [('rank',)],
    ('perm', 'josephus'): [('nth',), ('person',)],
    ('perm', 'cycle-count'): [('counts',), ('exact',), ('seed',)],
    ('perm', 'boxes'): [('exact',), ('seed',)],
    ('lab', 'sort'): [('sorted',)],
    ('lab', 'select'): [('value',)],
    ('lab', 'search'): [('probes', 'average'), ('probes', 'average_absent'), ('probes', 'average_absent_decimal'), ('probes', 'average_decimal'), ('value',), ('x',)],
    ('lab', 'guess'): [('average_fraction',), ('expected_fraction',), ('number',)],
    ('lab', 'gray'): [('index',), ('value',)],
    ('lab', 'beatty'): [('complement',), ('index',), ('terms',)],
    ('lab', 'ricochet'): [('bounces',), ('returns',)],
}
