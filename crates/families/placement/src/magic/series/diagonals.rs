//! Which pairs of diagonals make a semi-magic square magic, and in how many ways.
//!
//! A diagonal is a permutation: the row in which it meets each column. Two cross as an X if one is
//! the other with its columns exchanged in pairs, all but the middle one.
//!
//! The squares of one X are an orbit of a group, which transposing and the complement make four
//! times larger. An X weighs as much as its images under that whole group that hold the given
//! numbers. The weight is then the same for skeletons that the search takes as alike.

use super::sets::{MOST_NUMBERS, MOST_ORDER, Set};
use crate::magic::square::Square;

type Permutation = [usize; MOST_ORDER];
/// For each cell, a bit for each rearrangement that takes it to a given number's cell.
type Moves = [u32; MOST_NUMBERS];

pub struct Diagonals {
    order: usize,
    permutations: Vec<Permutation>,
    /// A permutation's place in the list, from its entries but the last, at three bits each.
    places: Vec<u8>,
    /// For each permutation, a bit for each that crosses it as an X.
    partners: [u128; 256],
    /// A bit for each rearrangement of the cells that keeps a square magic.
    rearrangements: u32,
    /// Each given number, from 0.
    givens: Vec<(usize, Moves)>,
}

impl Diagonals {
    pub fn new(square: &Square) -> Self {
        let (order, permutations) = (square.order, permutations(square.order));
        let (mut places, mut partners) = (vec![0; 1 << (3 * (MOST_ORDER - 1))], [0; 256]);
        for (place, one) in permutations.iter().enumerate() {
            places[one[..order - 1].iter().fold(0, |code, row| code << 3 | row)] = place as u8;
            for (bit, other) in permutations.iter().enumerate() {
                let shared = (0..order).filter(|&col| one[col] == other[col]).count();
                let is_paired = |a| (0..order).any(|b| one[a] == other[b] && one[b] == other[a]);
                partners[place] |=
                    u128::from(shared == order % 2 && (0..order).all(is_paired)) << bit;
            }
        }
        let maps = rearrangements(order, &permutations);
        let moves_to = |target: usize| {
            let mut moves = [0; MOST_NUMBERS];
            for (bit, map) in maps.iter().enumerate() {
                moves[map[target]] |= 1 << bit;
            }
            moves
        };
        let givens = square.givens().map(|(cell, number)| (number as usize - 1, moves_to(cell)));
        let (rearrangements, givens) = (u32::MAX >> (32 - maps.len()), givens.collect());
        Self { order, permutations, places, partners, rearrangements, givens }
    }

    /// The weight of every X among these diagonals.
    #[inline(always)]
    pub fn weigh<const ORDER: usize>(
        &self,
        row_of: &[u8; 32],
        columns: [Set; ORDER],
        diagonals: impl Iterator<Item = Set>,
    ) -> u64 {
        let (mut seen, mut crosses, mut weight) = (0u128, 0, 0);
        for diagonal in diagonals {
            let mut code = 0;
            for column in &columns[..ORDER - 1] {
                let number = (diagonal & column).trailing_zeros() % Set::BITS;
                code = code << 3 | usize::from(row_of[number as usize]);
            }
            let place = usize::from(self.places[code]);
            let partners = self.partners[place] & seen;
            seen |= 1 << place;
            if self.givens.is_empty() {
                crosses += partners.count_ones();
            } else if partners != 0 {
                weight += self.weigh_by_givens(row_of, &columns, place, partners);
            }
        }
        u64::from(weight + crosses * 2 * self.rearrangements.count_ones())
    }

    fn weigh_by_givens(&self, row_of: &[u8], columns: &[Set], place: usize, mut rest: u128) -> u32 {
        let (order, main, mut weight) = (self.order, &self.permutations[place], 0);
        let mut column_in_row = [0; MOST_ORDER];
        (0..order).for_each(|col| column_in_row[main[col]] = col);
        while rest != 0 {
            let other = &self.permutations[rest.trailing_zeros() as usize];
            rest &= rest - 1;
            // Where each column goes in one of the squares, and with it its row on the diagonal.
            let (mut position, mut pairs) = ([order / 2; MOST_ORDER], 0);
            for col in 0..order {
                let opposite = column_in_row[other[col]];
                if col < opposite {
                    (position[col], position[opposite]) = (pairs, order - 1 - pairs);
                    pairs += 1;
                }
            }
            let cell_of = |number: usize| {
                let col = columns.iter().position(|column| column >> number & 1 == 1);
                let row = position[column_in_row[usize::from(row_of[number])]];
                row * order + position[col.unwrap_or_default()]
            };
            let (mut plain, mut complemented) = (self.rearrangements, self.rearrangements);
            for (number, moves) in &self.givens {
                plain &= moves[cell_of(*number)];
                complemented &= moves[cell_of(order * order - 1 - number)];
            }
            weight += plain.count_ones() + complemented.count_ones();
        }
        weight
    }
}

fn permutations(order: usize) -> Vec<Permutation> {
    let digits = |code: usize| std::array::from_fn(|at| code / order.pow(at as u32) % order);
    let all = (0..order.pow(order as u32)).map(digits);
    all.filter(|rows: &Permutation| (0..order).all(|row| rows[..order].contains(&row))).collect()
}

/// As maps of cells: rows and columns take the same order, in which opposite ones stay opposite.
/// The columns may then be reversed, and the square transposed.
fn rearrangements(order: usize, permutations: &[Permutation]) -> Vec<Vec<usize>> {
    let last = order - 1;
    let mut maps = Vec::new();
    for to in permutations.iter().filter(|to| (0..order).all(|at| to[at] + to[last - at] == last)) {
        for (reversed, transposed) in [(false, false), (false, true), (true, false), (true, true)] {
            let image = |cell: usize| {
                let (row, col) = (to[cell / order], to[cell % order]);
                let col = if reversed { last - col } else { col };
                if transposed { col * order + row } else { row * order + col }
            };
            maps.push((0..order * order).map(image).collect());
        }
    }
    maps
}
