//! The losing heaps of a subtraction game, without its Grundy values.
//!
//! A heap wins if it is a losing heap plus a take. The heaps are settled a block at a time, one bit
//! each. The sums with earlier losing heaps are shifted copies of one set, ORed together with
//! vectors: a copy of the losing heaps for each take, or of the takes for each losing heap,
//! whichever are fewer. Only the losing heaps inside the block mark their sums one by one.
//!
//! With the primes both sets are large, but nearly all takes are odd and nearly all losing heaps
//! have one parity. Heaps of that parity then need only the copies for the few exceptions, and each
//! of the others tries the takes in turn, since one of the first few wins.

use multiversion::multiversion;
use unriddle_math::bits::BitSlice;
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
/// About how many copies cost as much as one try of a take by each heap of one parity.
const COPIES_PER_TRY: usize = 128;

/// A set, to be shifted by each of these amounts, which have one remainder modulo 8.
type Copies<'a> = (&'a [u32], &'a Bits);

/// The members of a set that have been listed.
#[derive(Default)]
struct Addends {
    /// By their remainder modulo 8: copies shifted by these differ by whole bytes.
    lists: [Vec<u32>; 8],
    count: usize,
}

impl Addends {
    fn with_parity(&self, parity: usize) -> impl Iterator<Item = &Vec<u32>> {
        self.lists.iter().skip(parity).step_by(2)
    }

    fn copies_of<'a>(&'a self, other: &'a Bits) -> Vec<Copies<'a>> {
        self.lists.iter().map(|list| (&list[..], other)).collect()
    }

    fn list(&mut self, member: usize) {
        self.lists[member % 8].push(member as u32);
        self.count += 1;
    }
}

/// The parity that few losing heaps have, if the block at `start` is settled faster by using it.
fn rare_parity(losers: &Addends, takes: usize, even_takes: usize, start: usize) -> Option<usize> {
    let count = |parity| losers.with_parity(parity).map(Vec::len).sum::<usize>();
    let rare = usize::from(count(1) < count(0));
    let tries = start / losers.count.max(1) + 1;
    (2 * (count(rare) + even_takes) + COPIES_PER_TRY * tries < losers.count.min(takes))
        .then_some(rare)
}

/// The losing heaps up to `upto`, of which none lies below `first`. That is 0 in normal play, and
/// in misère play the least take, since the heaps without a move are wins.
pub fn losing(takes: &Bits, first: usize, upto: usize, control: &Control) -> Result<Bits, Limit> {
    let is_dense = takes.bytes.ones().nth(DENSE).is_some_and(|take| take < BLOCK);
    let block =
        if is_dense { BLOCK / 16 } else { BLOCK }.min((upto + 1).next_multiple_of(8 * SPARE));
    let room = block + (upto + 1).next_multiple_of(block) + 8 * (SPARE + 1);
    // In these, bit 0 stands for minus one block, so that a copy may start below 0.
    let (mut loser_bits, mut step_bits) = (Bits::new(room, control)?, Bits::new(room, control)?);
    let [mut losers, mut steps, mut even_steps]: [Addends; 3] = Default::default();
    step_bits.bytes[block / 8..][..takes.bytes.len()].copy_from_slice(&takes.bytes);
    let near: Vec<usize> = takes.bytes.ones().take_while(|&take| take < block).collect();
    let near_even: Vec<usize> = near.iter().copied().filter(|take| take % 2 == 0).collect();
    let mut unlisted = takes.bytes.ones().peekable();
    let mut unlisted_even = takes.bytes.ones().filter(|take| take % 2 == 0).peekable();
    let (mut meter, mut lists) = (control.meter(), control.reserve(0)?);

    for start in (0..=upto).step_by(block) {
        control.progress("heaps", start as u64, Some(upto as u64));
        // The takes are listed only as long as they may be the fewer.
        while let Some(take) =
            unlisted.next_if(|&it| it < start + block && steps.count <= losers.count)
        {
            steps.list(take);
        }
        while let Some(take) =
            unlisted_even.next_if(|&it| it < start + block && even_steps.count <= losers.count)
        {
            even_steps.list(take);
        }
        let rare = rare_parity(&losers, steps.count, even_steps.count, start);
        let copies = match rare {
            Some(rare) => {
                let by_losers = losers.with_parity(rare).map(|list| (&list[..], &step_bits));
                by_losers.chain(even_steps.copies_of(&loser_bits)).collect()
            }
            None if steps.count <= losers.count => steps.copies_of(&loser_bits),
            None => losers.copies_of(&step_bits),
        };
        let mut won = sums(&copies, start, block, control)?;
        lists.resize(8 * (steps.count + even_steps.count + losers.count + block) as u64)?;
        let end = block.min(upto + 1 - start);
        let mut place = first.saturating_sub(start);
        while place < end {
            let open = !won[place / 64] >> (place % 64);
            if open == 0 {
                place = (place + 1).next_multiple_of(64);
                continue;
            }
            place += open.trailing_zeros() as usize;
            let heap = start + place;
            let wins_by_trying = |loser_bits: &Bits| {
                let mut usable = takes.bytes.ones().take_while(|&take| take <= heap);
                usable.any(|take| loser_bits.bytes.has(block + heap - take))
            };
            if place < end && !(rare == Some(heap % 2) && wins_by_trying(&loser_bits)) {
                losers.list(heap);
                loser_bits.bytes.set(block + heap);
                let near = if rare == Some(1 - heap % 2) { &near_even } else { &near };
                let inside = &near[..near.partition_point(|take| place + take < end)];
                for sum in inside.iter().map(|take| place + take) {
                    won[sum / 64] |= 1 << (sum % 64);
                }
                meter.tick(1 + inside.len() as u64)?;
            }
            place += 1;
        }
    }
    loser_bits.bytes.drain(..block / 8);
    Ok(loser_bits)
}

/// The bits, for the block at `start`, that any of the copies has.
fn sums(
    copies: &[Copies<'_>],
    start: usize,
    block: usize,
    control: &Control,
) -> Result<Vec<u64>, Limit> {
    let units = copies.iter().flat_map(|&(list, set)| list.chunks(UNIT).map(move |it| (it, set)));
    let units: Vec<Copies<'_>> = units.collect();
    let new_state = || (vec![0u64; block / 64], vec![0u8; block / 8 + SPARE]);
    let (states, ended) = control.for_each_unit(units.into_iter(), new_state, |state, unit| {
        let ((won, copies), (members, other)) = (state, unit);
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
