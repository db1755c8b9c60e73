"""Ctrl-C, progress, threads and forks."""

import _thread
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import unriddle
from unriddle import paths, queens, search, slide

# It would take years, and reports progress from the start.
endless = partial(queens.count, 20, algorithm="backtrack", threads=1, time_limit=30)


@pytest.fixture(autouse=True)
def _hears_ctrl_c():
    """A shell starts its background jobs with the signal ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def once(action):
    """A progress callback that acts when the job is surely running."""
    pending = [action]
    return lambda _: pending and pending.pop()()


@pytest.mark.parametrize(
    "interrupt", [_thread.interrupt_main, lambda: os.kill(os.getpid(), signal.SIGINT)]
)
def test_ctrl_c_raises_and_saves_the_checkpoint(interrupt, tmp_path):
    later = threading.Timer(0.05, interrupt)
    with pytest.raises(KeyboardInterrupt):
        endless(checkpoint=tmp_path / "saved", progress=once(later.start))
    assert (tmp_path / "saved").stat().st_size > 0
    assert queens.count(6).count == 4


def test_ctrl_c_stops_an_engine_whose_functions_are_all_built_in():
    ring = {n: [(n + step) % 50 for step in (1, 2, 3)] for n in range(50)}
    threading.Timer(0.05, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        search.solve(0, ring.get, -1, algorithm="iddfs", time_limit=30)


def test_progress_comes_on_the_callers_thread_and_may_raise():
    class Enough(Exception):
        pass

    def watch(progress):
        raise Enough(threading.get_ident(), progress)

    with pytest.raises(Enough) as raised:
        endless(progress=watch)
    thread, progress = raised.value.args
    assert (thread, type(progress)) == (threading.get_ident(), unriddle.Progress)
    with pytest.raises(Enough):
        search.solve(0, lambda n: [n + 1], -1, progress=watch)


def test_a_bar_shows_when_asked_for_and_is_wiped(capsys):
    search.solve(0, lambda n: [n + 1], -1, time_limit=0.01)
    assert capsys.readouterr().err == ""
    search.solve(0, lambda n: [n + 1], -1, time_limit=0.3, progress=True)
    *shown, wiped, end = capsys.readouterr().err.split("\r")
    assert "".join(shown).strip()
    assert wiped.strip() == end == ""


def test_a_notice_is_a_warning_at_the_callers_line():
    with pytest.warns(unriddle.Notice, match="the tree shows") as caught:
        unriddle.queens.count(9, svg=True)
    assert caught[0].filename == __file__


def test_other_threads_and_calls_go_on_while_a_job_runs():
    running, enough = threading.Event(), threading.Event()

    def watch(_):
        running.set()
        if enough.is_set():
            raise TimeoutError

    with ThreadPoolExecutor(4) as pool:
        job = pool.submit(endless, progress=watch)
        assert running.wait(30)
        counts = [it.count for it in pool.map(queens.count, [4, 5, 6] * 20)]
        enough.set()
        assert isinstance(job.exception(), TimeoutError)
    assert counts == [2, 10, 4] * 20


def test_a_paused_listing_holds_up_no_other_call():
    paused = slide.list("1 2 3/4 0 5/7 8 6"), paths.list("9x9")
    assert slide.solve("1 2 3/4 0 5/7 8 6").length == next(paused[0]).length == 2


@pytest.mark.skipif(not os.path.isdir("/proc/self/task"), reason="counts threads as Linux does")
def test_dropping_a_listing_ends_its_thread(python):
    code = """if True:
        import os, time, unriddle
        listing = unriddle.paths.list("12x12")
        assert len(os.listdir("/proc/self/task")) > 1
        del listing
        while len(os.listdir("/proc/self/task")) > 1:
            time.sleep(0.01)
        left_open = unriddle.paths.list("12x12")
    """
    assert python("-c", code).returncode == 0


def test_tables_stay_loaded(python, tmp_path, monkeypatch):
    monkeypatch.setenv("UNRIDDLE_CACHE", str(tmp_path))
    code = """if True:
        from unriddle import slide, tables
        def solve():
            return slide.solve("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", tables="1M")
        assert solve().stats.table_bytes and tables.clear().tables
        assert solve().stats.table_bytes and not tables.list().tables
    """
    assert python("-c", code).stderr == ""


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("busy", [False, True])
def test_a_forked_child_can_solve(busy):
    listing = paths.list("12x12" if busy else "2x2")
    assert queens.count(4).count == 2
    with multiprocessing.get_context("fork").Pool(2) as pool:
        answers = pool.map_async(queens.count, [4, 5, 6]).get(60)
    assert [it.count for it in answers] == [2, 10, 4]
    assert next(listing)
