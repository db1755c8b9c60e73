"""Read by mypy, and never run: what a user's type checker makes of the stubs."""

from typing_extensions import assert_type

import unriddle
from unriddle import Answer, Answers, Listing

assert_type(unriddle.paths.count("8x8", from_=(1, 1), threads=2).count, int)
ranged: Answers = unriddle.paths.count(range(1, 9))
compared: Answers = unriddle.paths.count(4, compare=True)
listing: Listing = unriddle.paths.list(4, limit=3)
answer: Answer = unriddle.nim.solve(3, 4, 5, take=[1, 3, 8])
assert_type(unriddle.slide.solve(batch=["1230"])[0].moves, list[str])
assert_type(next(unriddle.queens.list(8)).rows, list[int])
assert_type(unriddle.queens.count(8).stats.seconds, float)
assert_type(unriddle.search.solve(1, lambda n: [n + 1], 9, time_limit=1).length, int)
unriddle.queens.count(8, distnct=True)  # type: ignore[call-overload]
forests = unriddle.Universe([(1, 2)], time_limit=1).subgraphs("forests")
assert_type((forests - forests.including(1)).count, int)
