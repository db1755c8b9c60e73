//! The board, drawn with Black's end at the top.

use unriddle_draw::discs::{self, Disc, Square};

use super::moves::Move;
use super::position::{Piece, Position, SQUARES, Side, place, square_at};

/// Men are `b` and `w`, and kings `B` and `W`. The numbers of the squares stand beside the board.
pub fn text(position: &Position) -> String {
    let letter = |square| match position.piece(square) {
        None => '.',
        Some(Piece { side: Side::Black, king: false }) => 'b',
        Some(Piece { side: Side::Black, king: true }) => 'B',
        Some(Piece { side: Side::White, king: false }) => 'w',
        Some(Piece { side: Side::White, king: true }) => 'W',
    };
    let line = |row| {
        let (mut pieces, mut numbers) = (String::new(), String::new());
        for square in (0..8).map(|col| square_at(row, col)) {
            pieces.extend([' ', square.map_or(' ', letter)]);
            numbers += &square.map_or("  ".into(), |square| format!("{square:2}"));
        }
        format!("{pieces}     {}", numbers.trim_end())
    };
    (0..8).map(line).collect::<Vec<_>>().join("\n")
}

/// With an arrow along `shown`, which may be the next move or the last.
pub fn svg(position: &Position, shown: Option<&Move>) -> String {
    let cell = |square| (place(square).0 as usize, place(square).1 as usize);
    let disc = |piece: Piece| Disc { dark: piece.side == Side::Black, crowned: piece.king };
    let square = |number: u8| Square {
        cell: cell(number),
        label: number.to_string(),
        disc: position.piece(number).map(disc),
    };
    let route: Vec<_> = shown.into_iter().flat_map(Move::route).map(|&it| cell(it)).collect();
    let caption = format!("{} to move", position.to_move());
    discs::draw(8, &SQUARES.map(square).collect::<Vec<_>>(), &route, &caption)
}
