"""Times small answers from `unriddle serve`, alone and while a long job runs on every core.

    python bench/serve.py [PROGRAM]

Each long job gets a new server and an empty cache, so the worst time includes each family's
first request.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from urllib.request import ProxyHandler, Request, build_opener

OPENER = build_opener(ProxyHandler({}))
SECONDS = 4
HARD_24 = "17 1 20 9 16/2 22 19 14 5/15 21 0 3 24/23 18 13 12 7/10 8 6 4 11"
SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"
# Each request, with a field of its answer and the right value.
SMALL = [
    (("slide", "solve", "8 6 7/2 5 4/3 0 1"), "length", 31),
    (("cube", "solve", "L D' B2"), "length", 3),
    (("paths", "count", "8x8"), "count", "789360053252"),
    (("rules", "solve", "wolf"), "length", 7),
    (("mnk", "solve", "3x3"), "outcome", "draw"),
    (("nim", "solve", "3 4 5"), "outcome", "win"),
]
LONG = {
    "nothing": None,
    "counting 22 queens": ("queens", "count", "22", {}),
    "paths on 19x19": ("paths", "count", "19x19", {}),
    "a 24-puzzle, building tables": ("slide", "solve", HARD_24, {"tables": "200M"}),
    "a cube's proof, building tables": ("cube", "solve", SUPERFLIP, {"optimal": True}),
}


def start(url, family, verb, instance, options=None):
    request = {"family": family, "verb": verb, "arguments": [instance], "options": options or {}}
    return OPENER.open(f"{url}api/jobs", json.dumps(request).encode())


def milliseconds(url, request, field, expected):
    began = time.perf_counter()
    with start(url, *request) as lines:
        answer = json.loads(lines.readlines()[-1])["answer"]
    assert answer[field] == expected, answer
    return (time.perf_counter() - began) * 1e3


def beside(url, long):
    running = long and start(url, *long)
    times, end = [], time.monotonic() + SECONDS
    while time.monotonic() < end:
        time.sleep(0.05)
        times.append(milliseconds(url, *SMALL[len(times) % len(SMALL)]))
    if running:
        job = json.loads(running.readline())["job"]
        stop = Request(f"{url}api/jobs/{job}", method="DELETE")
        OPENER.open(stop).close()
        last = json.loads(running.readlines()[-1])["answer"]
        assert last["limit"] == "interrupt", last
    return times


def main():
    program = sys.argv[1] if len(sys.argv) > 1 else "target/release/unriddle"
    print("| beside | requests | median | worst |\n|---|---|---|---|")
    for name, long in LONG.items():
        with tempfile.TemporaryDirectory() as cache:
            command = [program, "serve", "--port", "0", "--json"]
            environment = {**os.environ, "UNRIDDLE_CACHE": cache}
            with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
                try:
                    times = beside(json.loads(server.stdout.readline())["url"], long)
                finally:
                    server.terminate()
        median, worst = statistics.median(times), max(times)
        print(f"| {name} | {len(times)} | {median:.1f} ms | {worst:.1f} ms |")


if __name__ == "__main__":
    main()
