//! Padded bitboards, and the moves on them.
//!
//! A ghost bit follows each second row, so every step forward is a shift by 4 or by 5. A step off
//! the side lands on a ghost, which is never empty and never holds a piece.
//!
//! ```text
//!   31  32  33  34      the row where the mover's men are crowned
//! 27  28  29  30
//!   22  23  24  25 (26)
//! 18  19  20  21
//!   13  14  15  16 (17)
//!  9  10  11  12
//!    4   5   6   7 (8)
//!  0   1   2   3        the mover's back row
//! ```

pub const SQUARES: u64 = pad(u32::MAX);
pub const BACK_ROW: u64 = 0xf;
pub const CROWNING_ROW: u64 = 0xf << 31;

/// A position as the player to move sees it. The board is turned round after each move, so one
/// piece of code, and one entry of a table, serves both colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub own: u64,
    pub other: u64,
    pub kings: u64,
}

#[inline]
pub const fn pad(squares: u32) -> u64 {
    let bits = squares as u64;
    bits & 0xff | (bits & 0xff00) << 1 | (bits & 0xff_0000) << 2 | (bits & 0xff00_0000) << 3
}

#[inline]
pub const fn unpad(bits: u64) -> u32 {
    (bits & 0xff | bits >> 1 & 0xff00 | bits >> 2 & 0xff_0000 | bits >> 3 & 0xff00_0000) as u32
}

/// The same squares, seen from the other side of the table.
#[inline]
pub const fn turn(bits: u64) -> u64 {
    bits.reverse_bits() >> 29
}

/// Each set bit as a word of its own, the lowest first.
#[inline]
pub fn each(mut bits: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The squares from which a jump over one of `victims` lands on `empty`, for each way forward.
#[inline]
pub fn jumps_forward(victims: u64, empty: u64) -> [u64; 2] {
    [(empty >> 4 & victims) >> 4, (empty >> 5 & victims) >> 5]
}

#[inline]
pub fn jumps_backward(victims: u64, empty: u64) -> [u64; 2] {
    [(empty << 4 & victims) << 4, (empty << 5 & victims) << 5]
}

impl Board {
    pub const START: Self = Self { own: pad(0xfff), other: pad(0xfff0_0000), kings: 0 };

    /// The same pieces, with the other player to move.
    #[inline]
    pub fn passed(self) -> Self {
        Self { own: turn(self.other), other: turn(self.own), kings: turn(self.kings) }
    }

    #[inline]
    pub fn empty(self) -> u64 {
        SQUARES & !(self.own | self.other)
    }

    #[inline]
    pub fn pieces(self) -> u32 {
        (self.own | self.other).count_ones()
    }

    /// The whole position in 96 bits.
    #[inline]
    pub fn key(self) -> (u64, u32) {
        (u64::from(unpad(self.own)) << 32 | u64::from(unpad(self.other)), unpad(self.kings))
    }

    /// A place among `places`, for a hash table.
    #[inline]
    pub fn slot(self, places: usize) -> usize {
        let mixed = self.own.wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ self.other.wrapping_mul(0xc2b2_ae3d_27d4_eb4f).rotate_left(21)
            ^ self.kings.wrapping_mul(0x1656_67b1_9e37_79f9).rotate_left(43);
        let hash = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        ((u128::from(hash) * places as u128) >> 64) as usize
    }

    #[inline]
    pub fn must_capture(self) -> bool {
        let [left, right] = jumps_forward(self.other, self.empty());
        let [back_left, back_right] = jumps_backward(self.other, self.empty());
        self.own & (left | right | self.kings & (back_left | back_right)) != 0
    }

    /// The mover's opponent's pieces that could capture, were it their turn.
    #[inline]
    pub fn threatening(self) -> u64 {
        let [left, right] = jumps_backward(self.own, self.empty());
        let [back_left, back_right] = jumps_forward(self.own, self.empty());
        self.other & (left | right | self.kings & (back_left | back_right))
    }

    /// Whether the move from here to `next` can never be undone.
    #[inline]
    pub fn makes_progress(self, next: Self) -> bool {
        self.pieces() != next.pieces() || turn(self.own & !self.kings) != next.other & !next.kings
    }

    /// Appends the result of each move. Each route of a capture is a move.
    #[inline(always)]
    pub fn successors(self, out: &mut Vec<Self>) {
        self.passed().after_opponent(out);
    }

    /// Appends the result of each move of `other`, whose men go down the board.
    #[inline(always)]
    pub fn after_opponent(self, out: &mut Vec<Self>) {
        let jumpers = self.threatening();
        if jumpers != 0 {
            for from in each(jumpers) {
                let lifted = Self { other: self.other ^ from, kings: self.kings & !from, ..self };
                lifted.jump_on(from, self.kings & from != 0, out);
            }
            return;
        }
        let (empty, kings) = (self.empty(), self.other & self.kings);
        // Steps down land below bit 31, so both directions fit in one word and one loop.
        let down = self.other >> 4 & empty | (self.other >> 5 & empty) << 32;
        out.extend(each(down).map(|bit| {
            let place = bit.trailing_zeros();
            let to = 1 << (place & 31);
            let from = to << (4 + (place >> 5));
            let carried = if kings & from == 0 { to & BACK_ROW } else { from | to };
            Self { own: self.own, other: self.other ^ from ^ to, kings: self.kings ^ carried }
        }));
        let up = kings & empty >> 4 | (kings & empty >> 5) << 32;
        out.extend(each(up).map(|bit| {
            let place = bit.trailing_zeros();
            let from = 1 << (place & 31);
            let step = from | from << (4 + (place >> 5));
            Self { own: self.own, other: self.other ^ step, kings: self.kings ^ step }
        }));
    }

    /// Goes on with a capture by a piece of `other` that has been lifted, and hovers over `at`.
    /// A man on the last row has no jump left, so crowning ends the move by itself.
    fn jump_on(self, at: u64, is_king: bool, out: &mut Vec<Self>) {
        let (empty, rising) = (self.empty(), if is_king { at } else { 0 });
        let over = |landing_below: bool, by: u32| match landing_below {
            true => at >> by & self.own & empty << by,
            false => rising << by & self.own & empty >> by,
        };
        let victims = over(true, 4) | over(true, 5) | over(false, 4) | over(false, 5);
        if victims == 0 {
            let crowned = rising | at & BACK_ROW;
            out.push(Self { other: self.other | at, kings: self.kings | crowned, ..self });
        }
        for victim in each(victims) {
            let landing = 1 << (2 * victim.trailing_zeros() - at.trailing_zeros());
            let rest = Self { own: self.own ^ victim, kings: self.kings & !victim, ..self };
            rest.jump_on(landing, is_king, out);
        }
    }

    /// The results of the moves, each once.
    pub fn distinct_successors(self) -> Vec<Self> {
        let (mut all, mut distinct) = (Vec::new(), Vec::new());
        self.successors(&mut all);
        for next in all {
            if !distinct.contains(&next) {
                distinct.push(next);
            }
        }
        distinct
    }
}
