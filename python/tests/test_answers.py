import math
import pickle
from decimal import Decimal
from fractions import Fraction
from xml.etree import ElementTree

import pytest

import unriddle
from unriddle import Answer, Answers, InvalidInput, paths, perm, queens, slide


def test_fields_are_python_values():
    answer = paths.count("5x5", by_length=True)
    assert (answer.count, sum(answer.lengths)) == (8512, 8512)
    assert answer.stats.device == answer.stats["device"] == "cpu"
    assert "count=8512" in repr(answer)
    assert str(answer).startswith("8512 paths")
    assert perm.boxes(10, 3, trials=10).exact == Fraction(3, 10)
    assert unriddle.partition.solve("1.5", "1.25").difference == Decimal("0.25")


def test_numbers_may_pass_pythons_limit_on_digits():
    answer = perm.count(3000)
    assert answer.count == math.factorial(3000)
    assert "(9131 digits)" in repr(answer)
    assert len(str(pickle.loads(pickle.dumps(answer)).count)) == 9131
    assert unriddle.nim.solve(10**5000, 1).grundy == 10**5000 + 1


def test_impossible_and_stopped_are_answers_that_explain_a_missing_field():
    none = queens.solve(3)
    assert (none.status, bool(none)) == ("impossible", False)
    with pytest.raises(AttributeError, match="is impossible, so it has no 'rows'"):
        _ = none.rows
    stopped = queens.count(24, time_limit=0.01)
    assert (stopped.status, stopped.limit) == ("stopped", "time")
    with pytest.raises(unriddle.MissingField, match="time limit"):
        _ = stopped.count
    assert paths.count(20, memory_limit="1M").limit == "memory"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"threads": 0}, "threads"),
        ({"time_limit": -1}, "time_limit"),
        ({"memory_limit": "lots"}, "memory_limit"),
        ({"distinct": "no"}, "True or False"),
        ({"mod": True}, "takes a value"),
        ({"algorithm": "magic"}, "is not one of"),
        ({"progress": "yes"}, "progress"),
        ({"given": "\ud800"}, "UTF-8"),
    ],
)
def test_bad_options_are_value_errors(options, message):
    with pytest.raises(ValueError, match=message):
        queens.count(4, **options)


def test_faults_are_raised_by_kind(tmp_path):
    with pytest.raises(InvalidInput):
        slide.solve([[1, 1], [2, 0]])
    with pytest.raises(InvalidInput):
        paths.list("0x0")
    with pytest.raises(TypeError, match="no option 'distnct'"):
        queens.count(4, distnct=True)
    with pytest.raises(TypeError, match="takes 1 argument"):
        queens.count(4, 5)
    with pytest.raises(OSError, match="absent"):
        queens.count(6, checkpoint=tmp_path / "absent" / "saved")


def test_the_question_decides_whether_there_are_several_answers():
    assert [it.count for it in queens.count(range(1, 7))] == [1, 0, 0, 2, 10, 4]
    assert [it.count for it in paths.count("3x1..3")] == [1, 4, 12]
    assert {it.count for it in paths.count(3, compare=True)} == {12}
    for one in (queens.count(range(4, 5)), slide.random((3, 3), count=1), queens.count(batch=[4])):
        assert (type(one), len(one)) == (Answers, 1)
    assert type(slide.random((3, 3))) is type(paths.count("S../..T")) is Answer


def test_a_batch_answers_every_instance_in_order(tmp_path):
    for odd in ("1 1/2 0", "", [[1, 2], 3], object()):
        answers = slide.solve(batch=[[[1, 2], [0, 3]], odd, "2 1/3 0"])
        statuses = [(it.line, it.status) for it in answers]
        assert statuses == [(1, "solved"), (2, "invalid"), (3, "impossible")]
    assert slide.solve(batch=[]) == []
    assert [it.outcome for it in unriddle.nim.solve(batch=[[1, 2, 3], [1, 2]])] == ["loss", "win"]
    assert [it.order for it in perm.order(batch=[["(1 2)", "(2 3)"], [[2, 1]]])] == [6, 2]
    claims = [(4, [2, 4, 1, 3]), (4, [1, 2, 3, 4])]
    assert list(map(bool, queens.verify(batch=claims))) == [True, False]
    assert [it.length for it in unriddle.twisty.solve("2x2x2", batch=["R", "R U"])] == [1, 2]
    (tmp_path / "sizes").write_text("4\n\n5\n")
    assert [it.count for it in queens.count(batch=tmp_path / "sizes")] == [2, 10]


def test_listings_are_lazy_and_never_end_early_in_silence():
    with paths.list("12x12") as endless:
        assert next(endless).path[-1] == "12,12"
    assert list(endless) == []
    assert len(list(queens.list(7))) == 40
    empty = queens.list(3)
    assert list(empty) == []
    assert empty.reason
    *_, last = paths.list("12x12", time_limit=0.05)
    assert last.status == "stopped"


def test_parts_merge_from_answers_text_and_files(tmp_path):
    parts = [queens.count(8, part=(index, 3)) for index in (1, 2, 3)]
    with pytest.raises(AttributeError, match="merge"):
        _ = parts[0].count
    (tmp_path / "part.json").write_text(parts[2].json)
    assert unriddle.merge(parts[0], parts[1].json, tmp_path / "part.json").count == 92
    with pytest.raises(InvalidInput):
        unriddle.merge(parts[:2])


@pytest.mark.parametrize(
    "solve",
    [
        lambda **it: slide.solve("123/405/786", **it),
        lambda **it: queens.solve(6, **it),
        lambda **it: unriddle.knight.solve("5x5", **it),
        lambda **it: unriddle.magic.solve(4, **it),
        lambda **it: unriddle.maze.solve("S.#/#../..E", **it),
        lambda **it: unriddle.partition.solve(8, 7, 6, 5, 4, **it),
        lambda **it: paths.sample("4x4", seed=1, **it),
        lambda **it: perm.cycles([2, 3, 1], **it),
        lambda **it: unriddle.lab.ricochet(slit=0.1, angle=60, **it),
    ],
)
def test_a_picture_is_drawn_when_it_is_looked_at(solve, monkeypatch):
    answer, drawn = solve(), solve(svg=True)
    assert (answer._record.svg, bool(drawn._record.svg)) == (None, True)
    monkeypatch.delattr(unriddle._native, "Job")
    assert ElementTree.fromstring(answer._repr_svg_()).tag.endswith("svg")
    assert "<img" in answer._repr_html_()
    assert pickle.loads(pickle.dumps(answer)).svg == answer.svg


def test_a_random_answer_gets_its_own_picture():
    route = paths.sample("6x6")
    assert route.svg == paths.verify("6x6", route, svg=True).svg


def test_notes_and_faults_are_data(tmp_path):
    with pytest.warns(UserWarning, match="nothing to draw"):
        answer = slide.solve("2 1/3 0", svg=tmp_path / "a.svg")
    assert "nothing to draw" in answer.notes[0]
    with pytest.raises(InvalidInput) as refusal:
        queens.list(4, limit="many")
    assert refusal.value.fault["place"] == {"option": "limit"}


def test_faults_and_tips_name_keywords():
    with pytest.raises(InvalidInput, match=r"^max_length: `x` is not") as refusal:
        slide.solve("1230", max_length="x")
    assert pickle.loads(pickle.dumps(refusal.value)).fault == refusal.value.fault
    with pytest.raises(InvalidInput, match=r"compare=True cannot be combined with algorithm="):
        unriddle.maze.solve("S.E", compare=True, algorithm="bfs")
    [refused] = unriddle.maze.solve(batch=["S.E"], from_="x")
    assert str(refused).startswith("line 1: from_: ")
    assert refused.error == str(refused)
    assert 'Give goal="first" ' in str(slide.solve("1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15"))


def test_a_picture_replaces_only_a_picture(tmp_path):
    for _ in range(2):
        list(queens.list(4, svg=tmp_path / "a.svg"))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a-2.svg", "a.svg"]
    (tmp_path / "notes").write_text("<p><svg></svg></p>")
    with pytest.raises(InvalidInput, match=r"^svg: .*not a picture"):
        queens.solve(4, svg=tmp_path / "notes")
