"""Measures the memory and time that each reader takes for an input of tens of megabytes.

    python bench/reading.py [PROGRAM]

It fails if a peak passes the memory limit, plus twice the input, plus 30 MiB, or if a run crashes
under a cap on its address space. It needs Linux.
"""

import os
import resource
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

MIB = 1 << 20
LIMIT = 100 * MIB
CAP = 600 * MIB
TIME_LIMIT = 0.05


class Case(NamedTuple):
    """A file of `head`, then `piece(0)`, `piece(1)`, … up to its size, then `tail`."""

    command: str
    shape: str
    piece: Callable[[int], str]
    head: str = ""
    tail: str = ""
    mebibytes: int = 40


def edge(form: str) -> Callable[[int], str]:
    return lambda n: form.format(n % 950_000 + 1, (n + 1 + n // 950_000) % 950_000 + 1)


def same(text: str) -> Callable[[int], str]:
    return lambda _: text * (1 + 1000 // len(text))


CYCLES = "paths count FILE --cycles"
END = "</graph></graphml>"
TWS = "Set A 2 1\nSolved\nEnd\nMove R\nA\n2 1\nEnd\n"
CASES = [
    Case("partition solve --file FILE", "lines", same("123\n")),
    Case("partition solve --file FILE", "records", same('{"n": "a", "kg": 7},'), "[", "]"),
    Case("nim solve --file FILE", "one line", same("123 ")),
    Case("lab sort --file FILE", "CSV", same("a,7.5\n"), "name,kg\n"),
    Case("lab celebrity FILE", "matrix", same("01" * 3000 + "\n"), mebibytes=30),
    Case("perm order --file FILE", "cycles", same("(1 2)\n")),
    Case(CYCLES, "edges", edge("{} {}\n"), mebibytes=25),
    Case(CYCLES, "pasted", edge("({}, {}), "), "edges = [", "]", 32),
    Case(CYCLES, "DIMACS", edge("e {:6} {:6}\n"), "p edge 950000 1835008\n", mebibytes=28),
    Case(CYCLES, "DOT", edge("{} -- {};\n"), "graph {\n", "}", 32),
    Case(CYCLES, "GraphML", edge('<edge source="{}" target="{}"/>\n'), "<graphml><graph>", END),
    Case(CYCLES, "GML", lambda n: f"node [ id {n} ]\n", "graph [\n", "]", 16),
    Case(
        f"{CYCLES} --format matrix",
        "matrix",
        lambda n: ("1 " * 1400 * (n < 1400)).ljust(29_960) + "\n",
    ),
    Case(f"{CYCLES} --directed", "adjacency", lambda n: f"{n}: {n + 1} {n + 2}\n", mebibytes=18),
    Case("words count 3 --graph FILE", "edges", edge("{} {}\n"), mebibytes=25),
    Case("maze solve FILE", "square", same("." * 7900 + "\n"), mebibytes=60),
    Case("maze solve FILE", "column", same(".\n"), mebibytes=60),
    Case("maze solve FILE --wall 1", "matrix", same("0,0,0,1," * 500 + "0\n")),
    Case("blocks solve --file FILE", "one line", same(".")),
    Case("slide solve --file FILE", "list", lambda n: f"{n} ", mebibytes=28),
    Case("cover count FILE", "DLX", same("a b\nc\n"), "a b c\n"),
    Case("cover count FILE", "matrix", same("1 0 0 1 0 1 1 0\n")),
    Case("queens verify 8 FILE", "pairs", same("(1, 2), "), "[", "]"),
    Case("knight verify 8 FILE", "squares", same("a1 ")),
    Case("magic verify FILE", "rows", same("2 " * 2000 + "\n")),
    Case("mnk solve --file FILE", "one line", same(".")),
    Case("rules solve FILE", "lines", same("# a\n")),
    Case("cube show --file FILE", "turns", same("R U' ")),
    Case("twisty order FILE", ".tws", same("R,"), TWS + "MoveSequence S "),
    Case("twisty order FILE", "KPuzzle", same("[0],"), '{"meta":[', "0]}"),
    Case("checkers verify FILE", "PDN", same("1-5 32-28 5-1 28-32 "), "B:WK32:BK1 "),
    Case("nim solve --batch FILE", "batch", same("1|")),
    Case("merge FILE", "part", same("1,"), '{"status":"solved","partial":[', "1]}"),
]


def pieces(case: Case) -> Iterable[str]:
    size = 0
    for piece in map(case.piece, count()):
        if size >= case.mebibytes * MIB:
            return
        size += len(piece)
        yield piece


def run(words: list[str], cap: int = resource.RLIM_INFINITY) -> tuple[int, int, float]:
    """The exit code, the peak in bytes, and the processor's seconds."""
    child = subprocess.Popen(
        words,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (cap, cap)),
    )
    _, status, used = os.wait4(child.pid, 0)
    return os.waitstatus_to_exitcode(status), used.ru_maxrss << 10, used.ru_utime + used.ru_stime


def measure(program: str, case: Case, path: Path) -> bool:
    with path.open("w") as file:
        file.writelines(chain([case.head], pieces(case), [case.tail]))
    words = [program, *(str(path) if it == "FILE" else it for it in shlex.split(case.command))]
    limited, peak, _ = run([*words, "--memory-limit", str(LIMIT), "--time-limit", "10"])
    capped, _, _ = run([*words, "--time-limit", "10"], CAP)
    _, _, seconds = run([*words, "--time-limit", str(TIME_LIMIT)])
    bound = LIMIT + 2 * path.stat().st_size + 30 * MIB
    holds = peak <= bound and {limited, capped} <= {0, 1, 2, 3}
    name = f"{case.command.split()[0]}, {case.shape}"
    figures = f"{case.mebibytes:5} {peak // MIB:5} {bound // MIB:5} {limited:5} {capped:6}"
    print(f"{name:20} {figures} {seconds:7.2f}{'' if holds else '  FAILS'}", flush=True)
    return holds


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "target/release/unriddle"
    print(f"{'MiB':>26}  peak bound  exit capped  s to stop")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["UNRIDDLE_CACHE"] = folder
        results = [measure(program, case, Path(folder, "input")) for case in CASES]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
