"""Counts the planning tasks that unriddle and the planners solve, each on one thread.

    python bench/planning.py TASKS --unriddle PATH --downward PATH --symk PATH

TASKS is a folder of files named DOMAIN-PROBLEM.sas. A program that is not given is left out.
"""

import argparse
import os
import re
import resource
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

MEMORY = 4 << 30
MERGE_AND_SHRINK = (
    "merge_and_shrink(shrink_strategy=shrink_bisimulation(greedy=false),"
    "merge_strategy=merge_sccs(order_of_sccs=topological,merge_selector=score_based_filtering("
    "scoring_functions=[goal_relevance(),dfp(),total_order()])),"
    "label_reduction=exact(before_shrinking=true,before_merging=false),"
    "max_states=50k,threshold_before_merge=1,main_loop_max_time={half})"
)
SEARCHES = {"iPDB": "ipdb(max_time={third})", "LM-cut": "lmcut()", "M&S": MERGE_AND_SHRINK}


def commands(options: argparse.Namespace) -> dict[str, str]:
    """Shell commands that read task.sas, and write sas_plan."""
    found = {}
    if options.unriddle:
        found["unriddle"] = (
            '"$UNRIDDLE" rules solve task.sas --threads 1 --memory-limit 4G >sas_plan'
        )
    if options.downward:
        for name, guide in SEARCHES.items():
            search = guide.format(half=options.seconds // 2, third=options.seconds // 3)
            found[name] = f'"$DOWNWARD" --search "astar({search})" <task.sas'
    if options.symk:
        prepare = '"$(dirname "$SYMK")/preprocess" <task.sas'
        found["SymK"] = f'{prepare} && "$SYMK" --search "sym_bd()" <output.sas'
    return found


def run(name: str, command: str, task: Path, options: argparse.Namespace) -> tuple[str, float]:
    """The cost that was proved, or a dash, and the seconds of processor time."""

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (options.seconds, options.seconds))
        if name != "unriddle":
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))

    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "task.sas").symlink_to(task.resolve())
        programs = {key.upper(): getattr(options, key) for key in ("unriddle", "downward", "symk")}
        paths = {key: str(path.resolve()) for key, path in programs.items() if path}
        env, before = os.environ | paths | {"UNRIDDLE_CACHE": f"{folder}/cache"}, used()
        ended = subprocess.run(
            command, shell=True, cwd=folder, env=env, preexec_fn=limit, capture_output=True
        )
        seconds, plan = used() - before, Path(folder, "sas_plan")
        cost = re.search(r"; cost = (\d+)", plan.read_text() if plan.exists() else "")
    is_solved = ended.returncode == 0 and seconds <= options.seconds
    return cost[1] if cost and is_solved else "-", seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", type=Path)
    for program in ("unriddle", "downward", "symk"):
        parser.add_argument(f"--{program}", type=Path)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--every", type=int, default=1, help="take only every nth task")
    options = parser.parse_args()

    def natural(task: Path) -> str:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(6), task.name)

    tasks = sorted(options.tasks.glob("*.sas"), key=natural)[options.every // 2 :: options.every]
    solved: Counter[tuple[str, str]] = Counter()
    for task in tasks:
        results = {it: run(it, command, task, options) for it, command in commands(options).items()}
        shown = (f"{name} {cost} {seconds:.1f}s" for name, (cost, seconds) in results.items())
        print(task.stem, *shown, sep="\t", flush=True)
        costs = {name: cost for name, (cost, _) in results.items() if cost != "-"}
        if len(set(costs.values())) > 1:
            raise SystemExit("the costs differ")
        solved.update((name, task.stem.split("-")[0]) for name in costs)
    for name in commands(options):
        own = {domain: count for (solver, domain), count in solved.items() if solver == name}
        print(f"{name}: {sum(own.values())} of {len(tasks)}", own)


if __name__ == "__main__":
    main()
