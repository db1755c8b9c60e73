"""Python's own values as sudokus."""

import numpy as np
import pytest

import unriddle
from unriddle import sudoku

PUZZLE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
ARRAY = np.array([int(cell) for cell in PUZZLE.replace(".", "0")]).reshape(9, 9)


@pytest.mark.parametrize(
    "grid",
    [
        ARRAY,
        ARRAY.ravel(),
        ARRAY.tolist(),
        np.where(ARRAY == 0, np.nan, ARRAY),
        [[cell or None for cell in row] for row in ARRAY.tolist()],
        [list(PUZZLE[start : start + 9]) for start in range(0, 81, 9)],
        [PUZZLE[start : start + 9] for start in range(0, 81, 9)],
    ],
)
def test_lists_and_arrays_are_grids(grid):
    answer = sudoku.solve(grid)
    assert (answer.input, answer.unique) == (PUZZLE, True)
    assert (np.array(answer.rows)[ARRAY > 0] == ARRAY[ARRAY > 0]).all()
    assert sudoku.verify(grid, answer)


def test_options_take_tuples_and_rows():
    regions = [[0, 0, 1, 1]] * 2 + [[2, 2, 3, 3]] * 2
    assert sudoku.count(4, regions=regions).count == 288
    made = sudoku.random(6, boxes=(3, 2), seed=1)
    assert sudoku.solve(made, boxes=(3, 2)).grid == made.grid
    assert sudoku.verify(sudoku.solve(np.zeros((16, 16), int)).rows)
    with pytest.raises(unriddle.InvalidInput, match="8 rows of 9 cells"):
        sudoku.solve(ARRAY[1:])


@pytest.mark.parametrize("first", ["no grid", "1", "#1"])
def test_no_item_of_a_batch_is_skipped_as_a_title(first):
    statuses = [answer.status for answer in sudoku.solve(batch=[first, ARRAY])]
    assert statuses == ["invalid", "solved"]
