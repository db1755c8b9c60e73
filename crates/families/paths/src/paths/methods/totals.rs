//! Sums and products of counts.

use num_bigint::BigUint;
use unriddle_runtime::{Control, Limit};

use crate::paths::question::Counts;

pub fn zero(by_length: bool) -> Counts {
    Counts { total: BigUint::ZERO, by_length: by_length.then(Vec::new) }
}

pub fn from_lengths(mut lengths: Vec<BigUint>, by_length: bool) -> Counts {
    while lengths.pop_if(|count| *count == BigUint::ZERO).is_some() {}
    Counts { total: lengths.iter().sum(), by_length: by_length.then_some(lengths) }
}

/// `total` routes, all of one length.
pub fn of_length(total: BigUint, length: usize, by_length: bool) -> Counts {
    let mut lengths = vec![BigUint::ZERO; if by_length { length } else { 0 }];
    lengths.push(total);
    from_lengths(lengths, by_length)
}

pub fn add_at(lengths: &mut Vec<BigUint>, length: usize, count: &BigUint) {
    if lengths.len() <= length {
        lengths.resize(length + 1, BigUint::ZERO);
    }
    lengths[length] += count;
}

pub fn add(sum: &mut Counts, more: &Counts) {
    sum.total += &more.total;
    if let (Some(sum), Some(more)) = (&mut sum.by_length, &more.by_length) {
        more.iter().enumerate().for_each(|(length, count)| add_at(sum, length, count));
    }
}

/// For methods that meet an undirected route once in each direction.
pub fn halved(mut counts: Counts) -> Counts {
    counts.total >>= 1;
    counts.by_length.iter_mut().flatten().for_each(|count| *count >>= 1);
    counts
}

/// The product of polynomials, up to `degree`. Pairing them off keeps the operands balanced.
pub fn product(
    mut factors: Vec<Vec<BigUint>>,
    degree: usize,
    control: &Control,
) -> Result<Vec<BigUint>, Limit> {
    let mut meter = control.meter();
    let widest = |factor: &[BigUint]| factor.iter().map(BigUint::bits).max().unwrap_or(0);
    while factors.len() > 1 {
        let mut memory = control.reserve(0)?;
        let mut products = Vec::new();
        for pair in factors.chunks(2) {
            let [left, right] = pair else {
                products.push(pair[0].clone());
                continue;
            };
            let terms = (left.len() + right.len()).saturating_sub(1).min(degree.saturating_add(1));
            memory.grow(terms as u64 * (32 + (widest(left) + widest(right)) / 8))?;
            let mut product = vec![BigUint::ZERO; terms];
            for (shift, a) in left.iter().enumerate().filter(|(_, a)| **a != BigUint::ZERO) {
                for (term, b) in product.iter_mut().skip(shift).zip(right) {
                    meter.tick(1 + a.bits() / 64)?;
                    *term += a * b;
                }
            }
            products.push(product);
        }
        factors = products;
    }
    Ok(factors.pop().unwrap_or_else(|| vec![1u8.into()]))
}
