"""Boards and pieces, from Python's values and from files."""

import gzip
from pathlib import Path

import pytest

import unriddle
from unriddle import pack

FILES = Path(__file__).parents[2] / "docs" / "using" / "pack.in"


def test_a_board_is_a_size_or_rows():
    for board in ["2x2x2", (2, 2, 2), ["..|..", "..|.."]]:
        assert pack.count(board, pieces="any*domino").count == 9
    for board in [(2, 3), ["...", "..."], [[".", ".", "."]] * 2, ["..", "..", ".."]]:
        assert pack.count(board, pieces="any*domino").count == 3


def test_pieces_are_a_list_a_dict_or_a_file():
    board, file = FILES / "tray.txt", FILES / "pieces.txt"
    expected = pack.count(board, pieces="2*L3 O4 T4").count
    copies = {"L3": range(1, 3), "O4": 1, "###/.#.": 1}
    assert expected > 0
    for pieces in [file, str(file), file.read_text(), ["L3", "L3", "O4 T4"], copies]:
        assert pack.count(board, pieces=pieces).count == expected
    with pytest.raises(unriddle.InvalidInput, match="pieces: there is no piece `Q`"):
        pack.count(board, pieces="Q")


def test_a_packing_is_verified_as_it_was_given():
    found = pack.solve((3, 3, 3), pieces="soma")
    assert pack.verify((3, 3, 3), found, pieces="soma").pieces == found.pieces


def test_a_burrtools_file_may_be_gzipped_and_in_latin_1(tmp_path):
    path = tmp_path / "cube.xmpuzzle"
    path.write_bytes(gzip.compress((FILES / path.name).read_bytes() + b"<!-- R\xf6ver -->"))
    with pytest.warns(unriddle.Notice, match="taken apart is not checked"):
        assert pack.count(path).count == 36
