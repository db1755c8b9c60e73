"""A cluster whose workers are in this process, so that a test can watch and spoil their work."""

import hashlib
import json
import re
import signal
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from cluster_support import local_cluster, parts_in, running_tasks, wait_until
from distributed import Client, get_worker

import unriddle
from unriddle import _native, cluster
from unriddle.cluster import _split, _worker

WORKER_BYTES = 8 << 30


@pytest.fixture(scope="module")
def client():
    local = local_cluster(2, threads_per_worker=2, memory_limit=WORKER_BYTES)
    with local, Client(local) as client:
        yield client


@pytest.fixture
def journal(tmp_path):
    return tmp_path / "journal"


@pytest.fixture
def spoil(monkeypatch):
    """Sends each job's part and arguments through a function, which gives the ones to run."""
    real = _native.Job

    def spoil(change):
        def job(family, verb, arguments, options, limits):
            part, arguments = change(options["part"], arguments)
            return real(family, verb, arguments, {**options, "part": part}, limits)

        job.merge = real.merge
        monkeypatch.setattr(_native, "Job", job)

    return spoil


def lines_of(size, of, **options):
    parts = (unriddle.queens.count(size, part=(at + 1, of), **options) for at in range(of))
    return [f"{part.json}\n".encode() for part in parts]


@pytest.mark.parametrize(
    ("family", "problem", "options", "expected"),
    [
        ("queens", 10, {}, 724),
        ("queens", 9, {"distinct": True, "mod": 10, "device": "cpu"}, 6),
        ("queens", 8, {"given": ["a1", "b2"]}, 0),
        ("queens", 3, {"parts": 9}, 0),
        ("cover", [{"p", "é"}, {"q", "é"}, {"p"}, {"q"}], {"secondary": {"é"}}, 3),
        ("magic", 3, {"distinct": True}, 1),
        ("paths", "9x9", {}, 3266598486981642),
        ("paths", nx.complete_graph("abcde"), {"from_": "a", "to": "e"}, 16),
    ],
)
def test_counts_are_the_published_ones(client, journal, family, problem, options, expected):
    answer = cluster.count(client, family, problem, journal=journal, check=0.1, **options)
    assert answer.count == unriddle.merge(journal).count == expected
    assert answer.parts == len(parts_in(journal))


def test_a_family_may_be_its_module_or_its_count(client):
    for family in (unriddle.queens, unriddle.queens.count):
        answer = cluster.count(client, family, 6, parts=np.int64(2), check=np.float32(0.5))
        assert (answer.count, answer.checked) == (4, 1)


def test_a_file_is_read_by_the_driver(client, tmp_path, spoil):
    path = tmp_path / "problem.dlx"
    path.write_text("a b c\nc\na b\na\nb c\n")
    spoil(lambda *job: path.unlink(missing_ok=True) or job)
    assert cluster.count(client, "cover", file=path).count == 2


def test_progress_counts_parts_from_where_the_journal_ends(client, journal):
    journal.write_bytes(b"".join(lines_of(8, 5)[:2]))
    seen = []
    answer = cluster.count(client, "queens", 8, journal=journal, check=0.3, progress=seen.append)
    assert (answer.count, answer.parts, answer.checked) == (92, 5, 2)
    assert seen[:2] == [("planning", 0, None), ("counting", 2, 5)]
    assert ("counting", 5, 5) in seen
    assert seen[-1] == ("checking", 2, 2)


@pytest.mark.parametrize("cut", [1, 9, 100, -2, -1, "zeros"])
def test_a_torn_line_loses_only_itself(client, journal, spoil, cut):
    lines, started = lines_of(8, 3), []
    journal.write_bytes(lines[0] + (bytes(50) if cut == "zeros" else lines[1][:cut]))
    spoil(lambda *job: started.append(job[0]) or job)
    assert cluster.count(client, "queens", 8, journal=journal).count == 92
    assert sorted(started[1:]) == (["3/3"] if cut == -1 else ["2/3", "3/3"])
    assert unriddle.merge(journal).count == 92


def test_a_journal_may_have_been_through_other_tools(client, journal):
    lines = [json.dumps(json.loads(line), sort_keys=True) for line in lines_of(8, 3)[1:]]
    journal.write_bytes(("\ufeff" + "\r\n\r\n".join(lines)).encode())
    assert cluster.count(client, "queens", 8, journal=journal).count == 92
    assert unriddle.merge(journal).count == 92


def test_any_other_file_is_left_as_it_is(client, journal):
    first, second = lines_of(8, 2)
    edited = re.sub(rb'"values":\["', rb'"values":["1', second)
    for text, cause in [
        (lines_of(7, 2)[0] + second[:40], "line 1 is for the problem `queens 7`, not"),
        (lines_of(8, 2, mod=5)[0], "is for a count modulo 5, not an exact count"),
        (first + lines_of(8, 3)[1], "line 2 is for 3 parts, not 2"),
        (first + edited, "line 2 is damaged"),
        (first.replace(b'"format":1', b'"format":2').strip(), "needs a newer unriddle"),
        (first[:40] + b"\n" + second, "line 1 is not a finished part"),
        (b"my notes", "line 1 is not a finished part"),
        (b"\0\0\0\x18ftypmp42", "line 1 is not a finished part"),
    ]:
        journal.write_bytes(text)
        with pytest.raises(unriddle.InvalidInput, match=cause):
            cluster.count(client, "queens", 8, journal=journal)
        assert journal.read_bytes() == text


def test_a_journal_that_cannot_be_written_fails_at_once(client, tmp_path):
    with pytest.raises(unriddle.Failure, match="cannot write the journal"):
        cluster.count(client, "queens", 30, journal=tmp_path / "no" / "journal")
    with pytest.raises(unriddle.InvalidInput, match="is not a file"):
        cluster.count(client, "queens", 30, journal=tmp_path)


def test_a_check_runs_on_another_worker(client, spoil):
    runs = []
    spoil(lambda *job: runs.append((job[0], get_worker().address)) or job)
    assert cluster.count(client, "queens", 8, parts=1, check=1).checked == 1
    assert len({worker for part, worker in runs if part == "1/1"}) == 2


def test_a_mismatch_names_its_units_and_spoils_the_journal(client, journal):
    lines = lines_of(8, 2)
    # A wrong result with a right checksum, as a faulty machine would give.
    wrong = json.loads(lines[1])
    wrong["partial"]["ledger"]["values"] = ["1"]
    ledger = json.dumps(wrong["partial"]["ledger"], separators=(",", ":"))
    wrong["partial"]["sha256"] = hashlib.sha256(ledger.encode()).hexdigest()
    journal.write_bytes(lines[0] + json.dumps(wrong).encode())

    for check in (1, 0):
        with pytest.raises(cluster.Mismatch, match=r"part 2/2 \(units 35 to 69\) gave 1, and"):
            cluster.count(client, "queens", 8, journal=journal, check=check)
    with pytest.raises(unriddle.InvalidInput, match="repeated"):
        unriddle.merge(journal)
    journal.write_bytes(lines[0])
    assert cluster.count(client, "queens", 8, journal=journal, check=1).count == 92


def test_a_worker_with_another_plan_is_refused(client, journal, spoil):
    spoil(lambda part, arguments: (part, ["9"] if part == "2/3" else arguments))
    with pytest.raises(unriddle.Failure, match=r"worker tcp://.* is for the problem `queens 9`"):
        cluster.count(client, "queens", 8, journal=journal, parts=3)
    assert "2/3" not in parts_in(journal)


def test_a_worker_with_another_version_is_refused(client, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(client, "run", lambda *_, **__: {"tcp://early": "0.0.0"})
        with pytest.raises(unriddle.Failure, match=r"tcp://early has unriddle 0\.0\.0"):
            cluster.count(client, "queens", 8)
    # One that joins later shows itself by its result.
    monkeypatch.setattr(_worker, "version", lambda: "0.0.0")
    monkeypatch.setattr(client, "run", lambda *_, **__: {})
    with pytest.raises(unriddle.Failure, match=r"has unriddle 0\.0\.0"):
        cluster.count(client, "queens", 8)


def test_ctrl_c_stops_the_tasks(client, journal):
    def interrupt(progress):
        if progress.stage == "counting":
            wait_until(lambda: running_tasks(client) == 4)
            signal.raise_signal(signal.SIGINT)

    # A test runner in the background starts with the signal ignored.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            cluster.count(client, "queens", 30, journal=journal, parts=9, progress=interrupt)
    finally:
        signal.signal(signal.SIGINT, handler)
    wait_until(lambda: not client.cluster.scheduler.tasks and not running_tasks(client))
    assert cluster.count(client, "queens", 6, journal=journal).count == 4


def test_limits_give_a_stopped_answer(client):
    answer = cluster.count(client, "queens", 30, parts=2, time_limit=0.2)
    assert (answer.status, answer.limit) == ("stopped", "time")
    wait_until(lambda: not running_tasks(client))
    for size, limits in [("28x28", {"memory_limit": "1T"}), ("16x16", {"memory_limit": "1M"})]:
        answer = cluster.count(client, "paths", size, **limits)
        assert (answer.status, answer.limit) == ("stopped", "memory")


def test_parts_share_a_worker_except_those_of_paths(client):
    worker = next(iter(client.cluster.workers.values()))
    queens = _worker.Count("queens", ["8"], {}, None, None)
    threads, memory = _worker.allowance(worker, queens)
    assert threads == 1
    assert WORKER_BYTES / 4 < memory < WORKER_BYTES * 3 / 8
    threads, memory = _worker.allowance(worker, replace(queens, family="paths"))
    assert threads == 2
    assert WORKER_BYTES / 2 < memory < WORKER_BYTES * 3 / 4
    assert _worker.allowance(worker, _worker.Count("paths", [], {}, 1, 999)) == (1, 999)


def test_a_worker_takes_one_part_of_paths_at_a_time(client, spoil):
    held = []
    spoil(lambda *job: held.append(_worker._turns[get_worker().address].locked()) or job)
    assert cluster.count(client, "paths", "6x6", parts=4).count == 1262816
    assert held == [True] * 5


def test_a_worker_tries_its_gpu_and_falls_back(monkeypatch):
    real, devices = _native.Job, []

    def job(family, verb, arguments, options, limits):
        devices.append(options.get("device"))
        return real(family, verb, arguments, options, limits)

    job.merge = real.merge
    monkeypatch.setattr(_native, "Job", job)
    with local_cluster(1, resources={"GPU": 1}) as local, Client(local) as client:
        # No GPU counts a board with given queens.
        with pytest.warns(unriddle.Notice, match="not using its GPU"):
            assert cluster.count(client, "queens", 8, given="a1", parts=1).count == 4
        assert cluster.count(client, "queens", 8, device="cpu", parts=1).count == 92
    assert devices == ["gpu", "cpu", "gpu", "cpu", "cpu", "cpu"]


def test_moduli_go_in_full_passes_unless_workers_would_idle():
    splits = [_split.for_moduli(12, workers) for workers in (1, 2, 3, 6, 50)]
    assert splits == [3, 4, 3, 6, 12]


def test_longer_counts_and_cheaper_set_ups_get_more_parts():
    def parts(work, setup, units=1 << 16):
        def time_part(part, limit):
            seconds = setup + work / int(part.split("/")[1])
            return seconds if seconds < limit else None

        return _split.for_sums(units, 2, setup, time_part)

    assert parts(0.1, 0.02) == 8 < parts(17, 0.1) < parts(17, 0.02) < 32
    assert 500 < parts(20_000, 0.02) < 2000
    assert parts(1e9, 0.02, units=1 << 20) == _split.MOST_PARTS
    assert [parts(1e9, 0.02, units) for units in (0, 1, 100)] == [1, 1, 100]


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (("slide", 8), {}, "family must be"),
        (("queens", "eight"), {}, "row 1, column 1"),
        (("queens",), {}, "is missing"),
        (("queens", "4..6"), {}, "not a range"),
        (("queens", 8), {"checkpoint": "saved"}, "give journal="),
        (("queens", 8), {"check": 5}, "from 0 to 1"),
        (("queens", 8), {"parts": 0}, "parts: give"),
        (("queens", 8), {"threads": 0}, "threads"),
    ],
)
def test_bad_input_is_refused(client, arguments, options, cause):
    with pytest.raises(unriddle.InvalidInput, match=cause):
        cluster.count(client, *arguments, **options)


def test_dask_is_an_extra(python):
    script = """
import sys, unriddle
unriddle.queens.count(4)
assert "dask" not in sys.modules and "distributed" not in sys.modules
sys.modules["distributed"] = None
unriddle.cluster
"""
    errors = python("-c", script).stderr
    assert errors.endswith(
        "ImportError: unriddle.cluster needs Dask: pip install 'unriddle[dask]'\n"
    )
