"""Read by mypy, and never run: what a user's type checker makes of the stubs."""

from typing_extensions import assert_type

import unriddle
from unriddle import Answer, Answers, Listing

assert_type(unriddle.paths.count("8x8", from_=(1, 1), threads=2).count, int)
assert_type(unriddle.paths.count(range(1, 9)), Answers)
assert_type(unriddle.paths.count(4, compare=True), Answers)
assert_type(unriddle.paths.list(4, limit=3), Listing)
assert_type(unriddle.slide.solve(batch=["1230"])[0], Answer)
assert_type(unriddle.nim.solve(3, 4, 5, take=[1, 3, 8]), Answer)
assert_type(unriddle.search.solve(1, lambda n: [n + 1], 9, time_limit=1).length, int)
unriddle.queens.count(8, distnct=True)  # type: ignore[call-overload]
