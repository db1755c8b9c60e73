//! One thread's count of whole cases.

use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::cases::Case;
use super::halves::{Board, Joiner};
use super::matching::Matcher;
use super::quadrant::mirror_east;
use super::vectors::Vectors;

/// Beside the lists that reserve their own: a bucket for each word, and the matcher's groups.
const BYTES_PER_WORD: u64 = 16;
/// The eastern words are read once for each block, so a batch of them should stay in the cache.
const EASTERN_SHARE: usize = 4;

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
    joiners: [Joiner<'a>; 2],
    matcher: Matcher<C>,
    meter: Meter<'a>,
    reservation: Reservation,
    /// The half boards that were made.
    pub halves: u64,
}

impl<'a, V: Vectors, const C: usize> Worker<'a, V, C> {
    pub fn new(vectors: V, board: &'a Board, control: &'a Control) -> Result<Self, Limit> {
        let joiner = |batch| Joiner::new(board, batch, control);
        let idle = idle_bits(board.n);
        Ok(Self {
            vectors,
            joiners: [joiner(board.batch)?, joiner(board.batch.div_ceil(EASTERN_SHARE))?],
            matcher: Matcher::new(idle..idle + shared_diagonals(board.n), control)?,
            meter: control.meter(),
            reservation: control.reserve(0)?,
            halves: 0,
        })
    }

    /// The solutions that a case stands for.
    pub fn count(&mut self, case: &Case) -> Result<u128, Limit> {
        let Self {
            vectors,
            joiners: [west_joiner, east_joiner],
            matcher,
            meter,
            reservation,
            halves,
            ..
        } = self;
        let (vectors, mut total) = (*vectors, 0);
        // The joiner is quickest with the longer lists in the north.
        let is_upright = case.west.north.count_ones() >= case.west.south.count_ones();
        let [west, east] =
            [case.west, case.east].map(|half| if is_upright { half } else { half.mirrored() });
        let mut match_west = |western: &mut [u64]| {
            *halves += western.len() as u64;
            let mut match_east = |eastern: &mut [u64]| {
                *halves += eastern.len() as u64;
                let bytes = BYTES_PER_WORD * western.len().max(eastern.len()) as u64;
                reservation.resize(reservation.bytes().max(bytes))?;
                vectors.run(
                    #[inline(always)]
                    || eastern.iter_mut().for_each(|word| *word = mirror_east(*word)),
                );
                total += matcher.count(vectors, [western, eastern], case.weights, meter)?;
                Ok(())
            };
            vectors.run(
                #[inline(always)]
                || east_joiner.join(vectors, east, &mut match_east),
            )
        };
        vectors.run(
            #[inline(always)]
            || west_joiner.join(vectors, west, &mut match_west),
        )?;
        Ok(total)
    }
}
