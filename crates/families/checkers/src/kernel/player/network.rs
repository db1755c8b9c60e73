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

    /// For the player to move, in hundredths of a man.
    pub fn evaluate(&self, board: Board) -> i32 {
        Sums::new(self).evaluate(self, board)
    }

    #[inline(always)]
    fn output_for(&self, first: &[i16; FIRST]) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = unriddle_runtime::platform::Avx2::detect() {
            return avx2.enable(
                #[inline(always)]
                || self.output_of(super::avx2::products(avx2, first, &self.second)),
            );
        }
        self.output_of(products(first, &self.second))
    }

    #[inline(always)]
    fn output_of(&self, products: [i32; SECOND]) -> i32 {
        let mut output = 0i32;
        for (unit, product) in products.into_iter().enumerate() {
            let sum = product.wrapping_add(i32::from(self.second_bias[unit]) * ONE).max(0);
            output = output.wrapping_add((sum / ONE).wrapping_mul(self.output[unit].into()));
        }
        output
    }
}

/// The plain twin of the vector code, and what other processors run.
#[inline(always)]
pub fn products(first: &[i16; FIRST], weights: &[[i16; FIRST]; SECOND]) -> [i32; SECOND] {
    weights.each_ref().map(|weights| {
        let terms = first.iter().zip(weights).map(|(&a, &b)| i32::from(a) * i32::from(b));
        terms.fold(0, i32::wrapping_add)
    })
}

/// The first layer for the board that was last evaluated. The next is seldom many pieces away.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Sums {
    first: [i16; FIRST],
    inputs: u128,
}

impl Sums {
    pub fn new(network: &Network) -> Self {
        Self { first: network.first_bias, inputs: 0 }
    }

    /// Sums wrap, which trained weights never do.
    #[inline(always)]
    pub fn evaluate(&mut self, network: &Network, board: Board) -> i32 {
        let [low, high] = inputs(board).map(u128::from);
        let (mut first, inputs) = (self.first, low | high << 64);
        let mut changed = self.inputs ^ inputs;
        while changed != 0 {
            let input = changed.trailing_zeros() as usize % INPUTS;
            // One loop for both signs has only one end that is hard to foresee.
            let sign = ((inputs >> input) as i16 & 1) * 2 - 1;
            let row = &network.first[input];
            for unit in 0..FIRST {
                first[unit] = first[unit].wrapping_add(row[unit].wrapping_mul(sign));
            }
            changed &= changed - 1;
        }
        *self = Self { first, inputs };
        for sum in &mut first {
            *sum = (*sum).clamp(0, ONE as i16);
        }
        let output = network.output_for(&first);
        (material(board) + output / ONE * MAN / ONE).clamp(-MOST_SCORE, MOST_SCORE)
    }
}
