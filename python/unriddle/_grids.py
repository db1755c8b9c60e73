"""Telling a full grid by its shape, whatever its labels."""

from collections.abc import Hashable
from typing import Any


def find_grid(
    vertices: list[Hashable], edges: list[tuple[Any, ...]]
) -> tuple[str, dict[Hashable, str]] | None:
    """The size and each vertex's `ROW,COL`, if the graph is a grid of two rows or more."""
    neighbours: dict[Hashable, list[Hashable]] = {vertex: [] for vertex in vertices}
    for u, v, *_ in edges:
        neighbours[u].append(v)
        neighbours[v].append(u)
    corners = [vertex for vertex in vertices if len(neighbours[vertex]) == 2]
    if len(corners) != 4:
        return None
    from_left = _distances(neighbours, corners[0])
    if len(from_left) < len(vertices):
        return None
    opposite = max(from_left.values())
    right = next((corner for corner in corners[1:] if from_left[corner] < opposite), corners[1])
    from_right = _distances(neighbours, right)
    cols = from_left[right] + 1
    rows = len(vertices) // cols
    # The distances are row + col, and row + (cols - 1 - col).
    cells = {}
    for vertex in vertices:
        row = (from_left[vertex] + from_right[vertex] - cols + 1) // 2
        cells[vertex] = (row, from_left[vertex] - row)
    grid = [(row, col) for row in range(rows) for col in range(cols)]
    steps = [((r, c), (r, c + 1)) for r, c in grid if c + 1 < cols]
    steps += [((r, c), (r + 1, c)) for r, c in grid if r + 1 < rows]
    found = [(min(cells[u], cells[v]), max(cells[u], cells[v])) for u, v, *_ in edges]
    if sorted(cells.values()) != grid or sorted(found) != sorted(steps):
        return None
    return f"{rows}x{cols}", {vertex: f"{r + 1},{c + 1}" for vertex, (r, c) in cells.items()}


def _distances(neighbours: dict[Hashable, list[Hashable]], start: Hashable) -> dict[Hashable, int]:
    distances, queue = {start: 0}, [start]
    for vertex in queue:
        for neighbour in neighbours[vertex]:
            if neighbour not in distances:
                distances[neighbour] = distances[vertex] + 1
                queue.append(neighbour)
    return distances
