"""What Python users hold gives the same answer as its text."""

from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import unriddle
from unriddle import InvalidInput, cover, lab, nim, partition, perm, queens, slide

BOARD = [[1, 2, 3], [4, 0, 5], [7, 8, 6]]


@pytest.mark.parametrize(
    "board",
    [
        BOARD,
        tuple(map(tuple, BOARD)),
        np.array(BOARD),
        np.array(BOARD, dtype=float),
        np.array(BOARD).ravel(),
        list(np.array(BOARD, dtype=np.uint8)),
        [[cell or None for cell in row] for row in BOARD],
        ["1 2 3", "4 0 5", "7 8 6"],
        iter(BOARD),
    ],
)
def test_a_board_in_any_container(board):
    assert slide.solve(board).moves == ["5", "6"]


def test_boards_of_the_other_families():
    assert unriddle.maze.solve(np.array([[0, 1, 0], [0, 0, 0]])).length == 3
    assert unriddle.maze.solve(np.array([[1, 0, 1], [1, 1, 1]]), wall=0).input == ".#./..."
    assert unriddle.maze.solve(["S#.", "..E"], to=(1, 3)).length == 4
    assert unriddle.maze.solve([list("S#."), list("..E")], from_=(2, 2)).length == 1
    assert unriddle.mnk.solve([["X", "X", None], ["O", "O", " "], ["", "", ""]], k=3).plies == 1
    assert unriddle.magic.solve([[8, None, None], [None, None, 7], [None] * 3]).square[0] == [
        8,
        1,
        6,
    ]
    assert unriddle.blocks.solve(["AAB.", "..B.", "...."], lengthwise=True).length == 2
    assert lab.celebrity(np.array([[0, 1, 1], [0, 0, 1], [0, 0, 0]], dtype=bool)).celebrity == 3
    assert queens.count(8, given=[(5, 2), "d5"]).count == queens.count(8, given="5,2 d5").count
    assert queens.solve(8, given=(5, 2)).rows[1] == 5
    assert queens.count(8, given=["b4", "d5"]).count == 2
    assert unriddle.cube.verify(["R", "U'"], ["U", "R'"])


def test_lists_as_options():
    assert nim.solve(3, 4, 5, take=[1, 3, 8]).json == nim.solve("3 4 5", take="1,3,8").json
    assert nim.solve(np.array([3, 4, 5])).winning_moves == ["1:2"]
    assert unriddle.words.count(17, alphabet=range(5), steps=[1]).count == 30618
    assert unriddle.words.count(4, alphabet="01", forbid=["11"]).count == 8
    assert unriddle.words.count(4, alphabet=[0, 1], forbid=[(1, 1)]).count == 8
    assert unriddle.rules.count("missionaries", set={"n": 3, "k": 2}).count == 4
    assert unriddle.rules.solve("jugs", set={"cap": [5, 3]}).input == "jugs"
    assert unriddle.twisty.order("2x2x2", moves=["U", "R"]).order == 29160
    assert lab.ricochet(slit=Fraction(1, 10), angle=60.0).bounces == 40


def test_permutations():
    assert perm.cycles([2, 3, 1]).cycles == [[1, 2, 3]]
    assert perm.cycles([(1, 2), (3, 4)]).permutation == [2, 1, 4, 3]
    assert perm.order([2, 3, 1]).order == 3
    assert perm.order([2, 1, 3], [2, 3, 1]).order == perm.order([[2, 1, 3], [2, 3, 1]]).order == 6


def test_verify_takes_an_answer_or_its_solution():
    for family, instance in [
        (slide, BOARD),
        (queens, 6),
        (unriddle.knight, (5, 5)),
        (unriddle.rules, "jugs"),
        (cover, "a b c/a b/c"),
        (partition, [8, 7, 6, 5, 4]),
    ]:
        assert family.verify(instance, family.solve(instance))
    assert unriddle.magic.verify(unriddle.magic.solve(3))
    assert not slide.verify(BOARD, [5])
    assert slide.solve(slide.random((2, 3))).optimal


def test_numbers_stay_exact():
    assert partition.solve([0.1, 0.2, 0.3]).difference == 0
    assert partition.solve(Decimal("1.10"), Fraction(1, 4)).difference == Decimal("0.85")
    thirds = partition.solve([Fraction(1, 3), Fraction(1, 7), 0.5])
    assert (thirds.difference, sum(thirds.sums)) == (Fraction(1, 42), Fraction(41, 42))
    assert lab.sort(np.array([0.3, -1e-9, 0.1])).sorted == [-1e-9, 0.1, 0.3]
    assert lab.select([0.3, 0.2, 0.1], k=1).value == 0.1
    with pytest.raises(InvalidInput, match="no exact decimal"):
        lab.sort([Fraction(1, 3), 1])


def test_files_by_path_or_by_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.dlx").write_text("\ufeffa b\r\na b\r\na\r\nb\r\n", encoding="utf-8")
    (tmp_path / "board").write_text("1 2\n0 3\n")
    assert cover.count(tmp_path / "a.dlx").count == cover.count("a.dlx").count == 2
    assert slide.solve(tmp_path / "board").moves == slide.solve(file="board").moves == ["3"]
    with pytest.raises(InvalidInput, match=r"cannot read b\.dlx"):
        cover.count("b.dlx")


def test_cover_on_any_hashable_items():
    odd = [(0, 0), "0_0", "a b", "|", None, frozenset({1}), 1, "1", -1, ""]
    options = {("one", at): {item} for at, item in enumerate(odd)} | {"all": set(odd)}
    assert cover.count(options).count == 2
    covers = {len(it.names): it for it in cover.list(options)}
    assert covers[1].names == ["all"]
    assert covers[1].options[0] is options["all"]
    assert cover.verify(options, covers[10].names)
    assert not cover.verify(options, ["all", ("one", 0)])


def test_cover_with_secondary_items_colours_and_matrices():
    options = [{"s"}, set(), {"p", "s"}, {"q", "s"}, {"p"}, {"q"}]
    numbers = sorted(sorted(it.numbers) for it in cover.list(options, secondary={"s"}))
    assert numbers == [[3, 6], [4, 5], [5, 6]]
    coloured = [{"p": None, "s": 1}, {"q": None, "s": 2}, {"q": None, "s": 1}]
    assert cover.solve(coloured, secondary=["s"]).numbers == [1, 3]
    parts = [cover.count(options, secondary={"s"}, part=(index, 2)) for index in (1, 2)]
    assert unriddle.merge(parts).count == 3
    assert cover.count([{1}], primary={1, 2}).count == 0
    assert cover.count(np.array([[1, 0, 1], [0, 1, 0], [1, 1, 1]])).count == 2
    assert cover.count(np.array([[1, 0], [1, 0]])).count == 0
    forms = ("matrix", "sets")
    assert [cover.count([[0, 1], [1, 0]], format=form).count for form in forms] == [1, 2]
    assert cover.count([{0, 1}, {1, 0}]).count == 2
    assert cover.solve([[1, 0, 1], [0, 1, 0]]).numbers == [1, 2]
    assert cover.solve({"a": (1, 0), "b": (1, 1)}).names == ["b"]
    with pytest.raises(InvalidInput, match="neither primary nor"):
        cover.count([{1, 2}], primary=[1])


def test_sets_give_the_same_problem_in_every_process(python, monkeypatch):
    code = "import unriddle; print(unriddle.cover.count({frozenset(it) for it in"
    code += " ['ab', 'cd', 'ace', 'bd', 'e']}).input)"
    inputs = set()
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        inputs.add(python("-c", code, check=True).stdout)
    assert len(inputs) == 1


def test_the_tags_of_a_game_file_may_be_in_any_encoding(tmp_path: Path) -> None:
    games, batch = tmp_path / "games.pdn", tmp_path / "batch.txt"
    games.write_bytes(b'[Event "Caf\xe9"]\n1. 11-15 23-19 *\n')
    batch.write_text(f"{games}\n", encoding="utf-8")
    verify = unriddle.checkers.verify
    answers = [verify(games), verify(str(games)), *verify(batch=batch)]
    assert [answer.plies for answer in answers] == [2, 2, 2]
