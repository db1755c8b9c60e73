//! The losing heaps of a subtraction game, without its Grundy values.
//!
//! A heap wins if it is a losing heap plus a take. The heaps are settled a block at a time, one bit
//! each. The sums with earlier losing heaps are shifted copies of one set, ORed together with
//! vectors: a copy of the losing heaps for each take, or of the takes for each losing heap,
//! whichever are fewer. Only the losing heaps inside the block mark their sums one by one.

use multiversion::multiversion;
use unriddle_runtime::{Control, Limit};

use super::bits::Bits;

/// The heaps in a block. Longer blocks reread less from far caches, but leave more single marks.
const BLOCK: usize = 1 << 18;
/// With more takes than this in a block, as with primes, the single marks call for shorter ones.
const DENSE: usize = 4096;
/// How many copies are ORed in one pass.
const TOGETHER: usize = 8;
/// How many copies a thread takes at a time.
const UNIT: usize = 1024;
/// The bytes read past a block, for the bits that a shift brings in.
const SPARE: usize = 64;

/// A set both as a list and as bits.
struct Addends {
    /// The members, by their remainder modulo 8: copies shifted by these differ by whole bytes.
    lists: [Vec<u32>; 8],
    count: usize,
    /// Bit 0 stands for minus one block, so that a copy may start below 0.
    bits: Bits,
}

impl Addends {
    fn list(&mut self, member: usize) {
        self.lists[member % 8].push(member as u32);
        self.count += 1;
    }
}

/// The losing heaps up to `upto`, of which none lies below `first`. That is 0 in normal play, and
/// in misère play the least take, since the heaps without a move are wins.
pub fn losing(takes: &Bits, first: usize, upto: usize, control: &Control) -> Result<Bits, Limit> {
    let is_dense = takes.members().nth(DENSE).is_some_and(|take| take < BLOCK);
    let block =
        if is_dense { BLOCK / 16 } else { BLOCK }.min((upto + 1).next_multiple_of(8 * SPARE));
    let room = block + (upto + 1).next_multiple_of(block) + 8 * (SPARE + 1);
    let empty =
        || Ok(Addends { lists: Default::default(), count: 0, bits: Bits::new(room, control)? });
    let (mut losers, mut steps): (Addends, Addends) = (empty()?, empty()?);
    steps.bits.bytes[block / 8..][..takes.bytes.len()].copy_from_slice(&takes.bytes);
    let near: Vec<usize> = takes.members().take_while(|&take| take < block).collect();
    let (mut unlisted, mut lists) = (takes.members().peekable(), control.reserve(0)?);
    let mut meter = control.meter();

    for start in (0..=upto).step_by(block) {
        control.progress("heaps", start as u64, Some(upto as u64));
        // The takes are listed only as long as they may be the fewer.
        while let Some(take) =
            unlisted.next_if(|&it| it < start + block && steps.count <= losers.count)
        {
            steps.list(take);
        }
        let mut won = match steps.count <= losers.count {
            true => sums(&steps, &losers.bits, start, block, control)?,
            false => sums(&losers, &steps.bits, start, block, control)?,
        };
        lists.resize(8 * (steps.count + losers.count + block) as u64)?;
        let end = block.min(upto + 1 - start);
        let mut place = first.saturating_sub(start);
        while place < end {
            let open = !won[place / 64] >> (place % 64);
            if open == 0 {
                place = (place + 1).next_multiple_of(64);
                continue;
            }
            place += open.trailing_zeros() as usize;
            if place < end {
                losers.list(start + place);
                losers.bits.insert(block + start + place);
                let inside = &near[..near.partition_point(|take| place + take < end)];
                for sum in inside.iter().map(|take| place + take) {
                    won[sum / 64] |= 1 << (sum % 64);
                }
                meter.tick(1 + inside.len() as u64)?;
            }
            place += 1;
        }
    }
    losers.bits.bytes.drain(..block / 8);
    Ok(losers.bits)
}

/// The bits, for the block at `start`, of each listed member of one set plus each of the other.
fn sums(
    listed: &Addends,
    other: &Bits,
    start: usize,
    block: usize,
    control: &Control,
) -> Result<Vec<u64>, Limit> {
    let lists = listed.lists.iter();
    let units: Vec<&[u32]> = lists.flat_map(|list| list.chunks(UNIT)).collect();
    let new_state = || (vec![0u64; block / 64], vec![0u8; block / 8 + SPARE]);
    let (states, ended) = control.for_each_unit(units.into_iter(), new_state, |state, members| {
        let (won, copies) = state;
        copies.fill(0);
        or_copies(copies, &other.bytes, block + start, members);
        let shift = (block + start - members[0] as usize) % 8;
        for (word, bytes) in won.iter_mut().zip(copies.array_windows().step_by(8)) {
            *word |= (u128::from_le_bytes(*bytes) >> shift) as u64;
        }
        control.check()
    });
    ended?;
    let won = states.into_iter().map(|(won, _)| won).reduce(|mut all, more| {
        all.iter_mut().zip(more).for_each(|(all, more)| *all |= more);
        all
    });
    Ok(won.unwrap_or_else(|| new_state().0))
}

/// ORs in the bytes of `source` from bit `origin - member` on, for each member.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn or_copies(target: &mut [u8], source: &[u8], origin: usize, members: &[u32]) {
    let target = target.as_chunks_mut::<SPARE>().0;
    let length = target.len();
    for group in members.chunks(TOGETHER) {
        let copies: [&[[u8; SPARE]]; TOGETHER] = std::array::from_fn(|index| {
            let member = group[index.min(group.len() - 1)] as usize;
            &source[(origin - member) / 8..].as_chunks().0[..length]
        });
        for (line, target) in target.iter_mut().enumerate() {
            let mut bytes = *target;
            for copy in copies {
                bytes.iter_mut().zip(&copy[line]).for_each(|(byte, more)| *byte |= more);
            }
            *target = bytes;
        }
    }
}
