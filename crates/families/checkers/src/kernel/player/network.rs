//! The evaluation: material, and a small neural network that was trained by self-play.
//!
//! It only guides the search, and never decides a proof. `bench/benches/checkers_training` makes
//! `network.bin`, which holds the fields of [`Network`] in order, as little-endian numbers.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};

use super::super::board::{Board, unpad};

/// A piece of one of four kinds on one of 32 squares.
pub const INPUTS: usize = 128;
pub const FIRST: usize = 128;
pub const SECOND: usize = 16;
/// Every weight and activation is in units of 1/256. An output of 1 is worth a man.
pub const ONE: i32 = 256;
pub const MAN: i32 = 100;
const KING: i32 = 130;
const MOST_SCORE: i32 = 3000;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Network {
    pub first: [[i16; FIRST]; INPUTS],
    pub first_bias: [i16; FIRST],
    pub second: [[i16; FIRST]; SECOND],
    pub second_bias: [i16; SECOND],
    pub output: [i16; SECOND],
}

/// The inputs that are set, as bits: the mover's men and kings, then the other player's.
#[inline(always)]
pub fn inputs(Board { own, other, kings }: Board) -> [u64; 2] {
    [own, other].map(|side| u64::from(unpad(side & !kings)) | u64::from(unpad(side & kings)) << 32)
}

#[inline(always)]
pub fn material(Board { own, other, kings }: Board) -> i32 {
    let worth = |side: u64| {
        MAN * (side & !kings).count_ones() as i32 + KING * (side & kings).count_ones() as i32
    };
    worth(own) - worth(other)
}

impl Network {
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));
        &TRAINED
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let numbers: Vec<i16> =
            bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&numbers))
    }

    /// For the player to move, in hundredths of a man. Sums wrap, which trained weights never do.
    #[inline(always)]
    pub fn evaluate(&self, board: Board) -> i32 {
        let mut first = self.first_bias;
        for (weights, mut set) in self.first.as_chunks::<64>().0.iter().zip(inputs(board)) {
            while set != 0 {
                let row = &weights[set.trailing_zeros() as usize];
                for unit in 0..FIRST {
                    first[unit] = first[unit].wrapping_add(row[unit]);
                }
                set &= set - 1;
            }
        }
        for sum in &mut first {
            *sum = (*sum).clamp(0, ONE as i16);
        }
        let mut output = 0i32;
        for unit in 0..SECOND {
            let mut sum = i32::from(self.second_bias[unit]) * ONE;
            for (&activation, &weight) in first.iter().zip(&self.second[unit]) {
                sum = sum.wrapping_add(i32::from(activation).wrapping_mul(weight.into()));
            }
            output = output.wrapping_add((sum.max(0) / ONE).wrapping_mul(self.output[unit].into()));
        }
        (material(board) + output / ONE * MAN / ONE).clamp(-MOST_SCORE, MOST_SCORE)
    }
}
