//! The sweep in whole numbers, which gives the count after every row.
//!
//! A row is a linear map on the plain array: the transfer matrix. `window` describes the arrays.

use num_bigint::{BigInt, BigUint};
use unriddle_runtime::{Control, Limit, Reservation};

use super::brackets::Brackets;
use super::chunks::{Offsets, state_count};

/// The size of the matrix.
pub fn states(width: usize) -> usize {
    state_count(width) as usize
}

/// The numbers of paths for 1 to `rows` rows, which `memory` grows to cover.
pub fn counts(
    width: usize,
    rows: usize,
    memory: &mut Reservation,
    control: &Control,
) -> Result<Vec<BigInt>, Limit> {
    let (brackets, offsets) = (Brackets::new(width, control)?, Offsets::new(width));
    let [mut plain, mut opened] = [width, width - 1].map(|it| vec![BigUint::ZERO; states(it)]);
    let (mut counts, mut arrays) = (Vec::new(), control.reserve(0)?);
    plain[0] = BigUint::ONE;
    for row in 0..rows {
        control.check()?;
        for set in (0..1u64 << (width - 1)).filter(|set| set.count_ones() % 2 == 1) {
            opened[offsets.chunk(set)].clone_from_slice(&plain[offsets.chunk(set << 1)]);
        }
        for column in 0..width - 1 {
            for others in 0..1u64 << (width - 2) {
                let (before, after) = (others & ((1 << column) - 1), others >> column);
                let in_plain = |pair| offsets.chunk(before | (after << 2 | pair) << column);
                let in_opened = |one| offsets.chunk(before | (after << 1 | one) << column);
                let plugs = others.count_ones() as usize;
                if plugs % 2 == 1 {
                    let (lower, both) = plain.split_at_mut(in_plain(3).start);
                    let pairing = brackets.pairing(plugs, before.count_ones() as usize);
                    let (none, opened) = (&mut lower[in_plain(0)], &mut opened[in_opened(0)]);
                    for ((opened, none), &target) in
                        opened.iter_mut().zip(&*none).zip(&pairing.opened)
                    {
                        both[target as usize] += &*opened;
                        opened.clone_from(none);
                    }
                    for link in &pairing.joined {
                        none[link.target as usize] += &both[link.source as usize];
                    }
                } else {
                    let (lower, here) = plain.split_at_mut(in_plain(2).start);
                    let (behind, opened) = (&mut lower[in_plain(1)], &mut opened[in_opened(1)]);
                    for ((behind, here), opened) in behind.iter_mut().zip(here).zip(opened) {
                        *here += &*behind;
                        std::mem::swap(behind, opened);
                        *behind += &*opened;
                    }
                }
            }
        }
        let count = &plain[offsets.chunk(1 << (width - 1)).start];
        let bytes = size_of::<BigInt>() as u64 + count.bits() / 8;
        // The numbers may have as much room again.
        arrays.resize(2 * (plain.len() + opened.len()) as u64 * bytes)?;
        memory.grow(bytes)?;
        counts.push(count.clone().into());
        control.progress("columns", row as u64, Some(rows as u64));
    }
    Ok(counts)
}
