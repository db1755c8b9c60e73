//! The network in floating point, fitted by Adam to the cross-entropy of the outcome.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use multiversion::multiversion;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use unriddle_checkers::kernel::Network;
use unriddle_checkers::kernel::network::{FIRST, INPUTS, MAN, ONE, SECOND, inputs, material};

use crate::games::Sample;

/// Keeps every sum of the integer network from wrapping.
const MOST_WEIGHT: f32 = 3.5;

/// The fields of [`Network`], in its order.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Weights {
    first: [[f32; FIRST]; INPUTS],
    first_bias: [f32; FIRST],
    second: [[f32; FIRST]; SECOND],
    second_bias: [f32; SECOND],
    output: [f32; SECOND],
}

impl Weights {
    fn all(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}

pub struct Learner {
    weights: Weights,
    /// Running means of the gradient, and of its square.
    means: [Weights; 2],
    steps: i32,
}

impl Learner {
    pub fn new(random: &mut ChaCha8Rng) -> Self {
        let mut weights = Weights::zeroed();
        weights.all().fill_with(|| random.random_range(-0.1..0.1));
        (weights.first_bias, weights.second_bias) = ([0.2; FIRST], [0.2; SECOND]);
        Self { weights, means: Zeroable::zeroed(), steps: 0 }
    }

    pub fn of(network: &Network) -> Self {
        let mut weights = Weights::zeroed();
        let whole: &[i16] = bytemuck::cast_slice(std::slice::from_ref(network));
        weights
            .all()
            .iter_mut()
            .zip(whole)
            .for_each(|(weight, &whole)| *weight = f32::from(whole) / ONE as f32);
        Self { weights, means: Zeroable::zeroed(), steps: 0 }
    }

    pub fn bytes(&mut self) -> Vec<u8> {
        let whole = |weight: &f32| ((weight * ONE as f32).round() as i16).to_le_bytes();
        self.weights.all().iter().flat_map(whole).collect()
    }

    pub fn network(&mut self) -> Network {
        Network::from_bytes(&self.bytes())
    }

    /// Takes one step, and gives the batch's mean squared error before it.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let mut gradient = Weights::zeroed();
        let error = add_gradient(&self.weights, batch, &mut gradient);
        self.steps += 1;
        let rate = rate * (1.0 - 0.999f32.powi(self.steps)).sqrt();
        let [mean, square] = self.means.each_mut().map(Weights::all);
        let all = self.weights.all().iter_mut().zip(gradient.all()).zip(mean).zip(square);
        for (((weight, &mut slope), mean), square) in all {
            // The tiny term keeps an idle weight's means clear of slow subnormal numbers.
            *mean += 0.1 * (slope + 1e-15 - *mean);
            *square += 0.001 * (slope * slope + 1e-15 - *square);
            let step = *mean / (square.sqrt() + 1e-4) + 0.01 * *weight;
            *weight = (*weight - rate * step).clamp(-MOST_WEIGHT, MOST_WEIGHT);
        }
        error / batch.len() as f32
    }
}

#[inline(always)]
fn add_scaled(sums: &mut [f32; FIRST], scale: f32, terms: &[f32; FIRST]) {
    for unit in 0..FIRST {
        sums[unit] += scale * terms[unit];
    }
}

#[inline(always)]
fn dot(a: &[f32; FIRST], b: &[f32; FIRST]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

#[multiversion(targets("x86_64+avx2"))]
fn add_gradient(weights: &Weights, batch: &[Sample], gradient: &mut Weights) -> f32 {
    let (mut error, mut set) = (0.0, Vec::new());
    for &(board, worth) in batch {
        let [low, high] = inputs(board).map(u128::from);
        let (mut bits, mut first) = (low | high << 64, weights.first_bias);
        set.clear();
        while bits != 0 {
            set.push(bits.trailing_zeros() as usize);
            add_scaled(&mut first, 1.0, &weights.first[bits.trailing_zeros() as usize]);
            bits &= bits - 1;
        }
        for sum in &mut first {
            *sum = sum.clamp(0.0, 1.0);
        }
        let (mut second, mut output) = (weights.second_bias, material(board) as f32 / MAN as f32);
        for (unit, sum) in second.iter_mut().enumerate() {
            *sum = (*sum + dot(&first, &weights.second[unit])).max(0.0);
            output += *sum * weights.output[unit];
        }
        let slope = output.tanh() - worth;
        error += slope * slope;

        let mut back = [0.0; FIRST];
        for unit in (0..SECOND).filter(|&unit| second[unit] > 0.0) {
            let unit_slope = slope * weights.output[unit];
            gradient.output[unit] += slope * second[unit];
            gradient.second_bias[unit] += unit_slope;
            add_scaled(&mut gradient.second[unit], unit_slope, &first);
            add_scaled(&mut back, unit_slope, &weights.second[unit]);
        }
        for (slope, &sum) in back.iter_mut().zip(&first) {
            *slope = if (sum > 0.0) & (sum < 1.0) { *slope } else { 0.0 };
        }
        add_scaled(&mut gradient.first_bias, 1.0, &back);
        for &input in &set {
            add_scaled(&mut gradient.first[input], 1.0, &back);
        }
    }
    error
}
