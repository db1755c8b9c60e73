//! Which moduli a count needs.
//!
//! Checkpoints and part files name this plan, so its moduli may never change. A tighter bound is a
//! new version.

use num_bigint::BigUint;
use unriddle_math::recurrence::is_prime;
use unriddle_runtime::{Fault, Halt, Limit, Plan, Rule};

use super::arithmetic::MODULUS_LIMIT;
use super::stage::MOST_WIDTH;

const MOST_CELLS: u64 = 4_000_000;
const MOST_STRIP_HEIGHT: u32 = 10;

pub fn plan(rows: u32, cols: u32, modulus: Option<&BigUint>) -> Result<Plan, Halt> {
    let (width, length) = (rows.min(cols), rows.max(cols));
    if width as usize > MOST_WIDTH {
        return Err(Limit::Memory.into());
    }
    if width == 0 || u64::from(rows) * u64::from(cols) > MOST_CELLS {
        let message = format!("the grid kernel takes boards of 1 to {MOST_CELLS} cells");
        return Err(Fault::too_large(message).into());
    }
    let suffix = modulus.map_or(String::new(), |modulus| format!(" mod {modulus}"));
    let modulus = modulus.cloned();
    let (units, rule) = if modulus.as_ref().is_some_and(|modulus| *modulus <= MODULUS_LIMIT.into())
    {
        (1, Rule::Sum { modulus })
    } else {
        // Each of these primes is above 2^30.99, far down the list.
        let needed = (bound_bits(width, length) * 100).div_ceil(3099);
        let moduli: Vec<u64> = primes().take(needed as usize + 1).collect();
        (moduli.len() as u64, Rule::Remainders { moduli, modulus })
    };
    let problem = format!("paths count {rows}x{cols}{suffix}");
    Ok(Plan { name: "paths-grid", version: 1, problem, units, rule })
}

/// The primes below 2^31, falling.
pub fn primes() -> impl Iterator<Item = u64> {
    (1 << 30..u64::from(MODULUS_LIMIT)).rev().filter(|&number| is_prime(number))
}

/// The count is below 2 to this power.
///
/// A path colours the faces of the grid by the side they lie on, and the colouring gives the path
/// back. No four faces round a vertex are chequered, since the path would pass there twice. Such
/// colourings are counted in strips, and the rule is waived between strips.
pub fn bound_bits(width: u32, length: u32) -> u64 {
    let (across, along) = (width - 1, length - 1);
    let strips = across.div_ceil(MOST_STRIP_HEIGHT);
    (0..strips).map(|strip| colouring_bits((across + strip) / strips, along)).sum::<u64>().max(1)
}

/// Works in 64 bits by rounding up, so that every machine gets the same bound.
fn colouring_bits(height: u32, along: u32) -> u64 {
    // Bit 0 is the newest face, and bit `height` the oldest that still matters.
    let states = 2usize << height;
    let (mut ways, mut next, mut halvings) = (vec![0u64; states], vec![0; states], 0);
    ways[0] = 1;
    for column in 0..along {
        for row in 0..height {
            for (state, sum) in next.iter_mut().enumerate() {
                let [new, above, beside] = [0, 1, height].map(|bit| state >> bit & 1);
                let chequered = |corner| {
                    row > 0 && column > 0 && new == corner && above == beside && new != above
                };
                let from = |corner: usize| {
                    if chequered(corner) { 0 } else { ways[state >> 1 | corner << height] }
                };
                *sum = from(0) + from(1);
            }
            std::mem::swap(&mut ways, &mut next);
        }
        let excess = ways.iter().max().map_or(0, |most| most.ilog2()).saturating_sub(36);
        ways.iter_mut().for_each(|count| *count = count.div_ceil(1 << excess));
        halvings += u64::from(excess);
    }
    halvings + u64::from(ways.iter().sum::<u64>().ilog2()) + 1
}
