// The numbered squares: where they are, and what a FEN puts on them.

/** @typedef {{ side: string, king: boolean }} Piece */

/** @param {string} move such as `2x9x18` */
export function route(move) {
  return move.split(/[-x]/).map(Number);
}

/** The number of a dark square, or 0. @param {number} row @param {number} col @param {boolean} turned Black at the bottom */
export function squareAt(row, col, turned) {
  if ((row + col) % 2 === 0) return 0;
  const square = 4 * row + Math.floor(col / 2) + 1;
  return turned ? 33 - square : square;
}

/** @param {number} square @param {boolean} turned */
export function placeOf(square, turned) {
  const index = turned ? 32 - square : square - 1;
  const row = Math.floor(index / 4);
  return { row, col: 2 * (index % 4) + 1 - (row % 2) };
}

/** The squares that a route passes over. @param {number[]} squares */
export function jumped(squares) {
  const places = squares.map((square) => placeOf(square, false));
  return places.slice(1).flatMap((to, leg) => {
    const from = places[leg];
    if (Math.abs(to.row - from.row) < 2) return [];
    return squareAt((from.row + to.row) / 2, (from.col + to.col) / 2, false);
  });
}

/** @param {string} fen as the solver writes it @returns {Map<number, Piece>} */
export function pieces(fen) {
  const found = new Map();
  for (const list of fen.split(":").slice(1)) {
    const side = list.startsWith("B") ? "black" : "white";
    for (const [, king, square] of list.matchAll(/(K?)(\d+)/g)) {
      found.set(Number(square), { side, king: king === "K" });
    }
  }
  return found;
}
