//! One thread's count of whole cases.

use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::cases::Case;
use super::halves::{Board, Joiner};
use super::matching::Matcher;
use super::quadrant::mirror_east;
use super::sorting::Sorter;
use super::vectors::Vectors;

/// Beside the lists that reserve their own: a bucket for each word, and the matcher's groups.
const BYTES_PER_WORD: u64 = 16;
/// The western words are read once for each block, so a batch of them should stay in the cache.
const WESTERN_SHARE: usize = 4;

/// The low bits of a word that play no part in a match: padding, and on an even board the long
/// diagonals, which the eastern half leaves free.
pub fn idle_bits(n: u32) -> u32 {
    if n.is_multiple_of(2) { 4 } else { 2 }
}

pub fn shared_diagonals(n: u32) -> u32 {
    (n / 2 * 4).saturating_sub(idle_bits(n))
}

pub struct Worker<'a, V, const C: usize> {
    vectors: V,
    board: &'a Board,
    joiners: [Joiner<'a>; 2],
    sorters: [Sorter; 2],
    matcher: Matcher<C>,
    meter: Meter<'a>,
    reservation: Reservation,
    /// The half boards that were made.
    pub halves: u64,
}

impl<'a, V: Vectors, const C: usize> Worker<'a, V, C> {
    pub fn new(vectors: V, board: &'a Board, control: &'a Control) -> Result<Self, Limit> {
        let joiner = |batch| Joiner::new(board, batch, control);
        Ok(Self {
            vectors,
            board,
            joiners: [joiner(board.batch)?, joiner(board.batch.div_ceil(WESTERN_SHARE))?],
            sorters: [Sorter::new(control)?, Sorter::new(control)?],
            matcher: Matcher::new(shared_diagonals(board.n)),
            meter: control.meter(),
            reservation: control.reserve(0)?,
            halves: 0,
        })
    }

    /// The solutions that a case stands for.
    pub fn count(&mut self, case: &Case) -> Result<u128, Limit> {
        let Self { vectors, board, joiners, sorters, matcher, meter, reservation, halves } = self;
        let ([east_joiner, west_joiner], [east_sorter, west_sorter]) = (joiners, sorters);
        let (vectors, idle, shared) =
            (*vectors, idle_bits(board.n), (1 << shared_diagonals(board.n)) - 1);
        let classed = if board.n.is_multiple_of(2) { 1 } else { 0 };
        let mut total = 0;
        let mut match_east = |east: &mut [u64]| {
            reservation.resize(reservation.bytes().max(BYTES_PER_WORD * east.len() as u64))?;
            *halves += east.len() as u64;
            // Enough buckets that most blocks lie within a few of them.
            let bits = east.len().ilog2().saturating_sub(6);
            let read = move |word| (0, mirror_east(word) >> idle & shared);
            let [east, ..] = vectors.run(
                #[inline(always)]
                || east_sorter.sort(east, bits, read),
            )?;
            let mut match_west = |west: &mut [u64]| {
                *halves += west.len() as u64;
                let class =
                    move |word: u64| ((word >> 2 & classed) + (word >> 3 & classed)) as usize;
                let read = move |word| (class(word), word >> idle & shared);
                let west = vectors.run(
                    #[inline(always)]
                    || west_sorter.sort(west, bits, read),
                )?;
                vectors.run(
                    #[inline(always)]
                    || matcher.set_west(west, case.weights),
                );
                total += vectors.run(
                    #[inline(always)]
                    || matcher.count(vectors, east, meter),
                )?;
                Ok(())
            };
            vectors.run(
                #[inline(always)]
                || west_joiner.join(vectors, case.west, &mut match_west),
            )
        };
        vectors.run(
            #[inline(always)]
            || east_joiner.join(vectors, case.east, &mut match_east),
        )?;
        Ok(total)
    }
}
