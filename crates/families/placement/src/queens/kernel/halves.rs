//! Joining two quadrants into half boards.

use unriddle_runtime::{Control, Limit, Meter};

use super::cases::{Half, with_gap};
use super::quadrant::{Four, PADDING, Quadrant, Words, mirror_south};
use super::vectors::Vectors;

/// The pairs that are tried between two looks at the room that is left.
const OUTER_RUN: usize = 32;
const INNER_RUN: usize = 32;
const LARGEST_BATCH: u64 = 1 << 20;
/// What a thread holds for each word of a batch, with room to spare.
const BYTES_PER_BATCHED_WORD: u64 = 64;

/// Takes a batch of words, and may change them.
pub type Batches<'a> = dyn FnMut(&mut [u64]) -> Result<(), Limit> + 'a;

/// What all threads share.
pub struct Board {
    pub n: u32,
    pub quadrant: Quadrant,
    /// Sets of columns by their size, each list ascending.
    pub column_sets: Vec<Vec<u32>>,
    /// About the most western words that are held at once.
    pub batch: usize,
}

impl Board {
    pub fn new(n: u32, quadrant: Quadrant, control: &Control) -> Self {
        let share = control.memory_available() / control.thread_count() as u64;
        let batch = (share / BYTES_PER_BATCHED_WORD).clamp(1, LARGEST_BATCH) as usize;
        Self { n, column_sets: column_sets(quadrant.side), quadrant, batch }
    }
}

pub struct Joiner<'a> {
    board: &'a Board,
    batch: usize,
    scratch: Words,
    north: Words,
    south: Words,
    joined: Words,
    meter: Meter<'a>,
}

pub fn column_sets(side: u32) -> Vec<Vec<u32>> {
    let of_size = |size| (0..1u32 << side).filter(|set| set.count_ones() == size).collect();
    (0..=side).map(of_size).collect()
}

impl<'a> Joiner<'a> {
    pub fn new(board: &'a Board, batch: usize, control: &'a Control) -> Result<Self, Limit> {
        let words = || Words::new(control);
        let (scratch, north, south, joined) = (words()?, words()?, words()?, words()?);
        Ok(Self { board, batch, scratch, north, south, joined, meter: control.meter() })
    }

    /// Sends the word of every way to fill the half, in batches of bounded size.
    #[inline(always)]
    pub fn join(
        &mut self,
        vectors: impl Vectors,
        half: Half,
        send: &mut Batches<'_>,
    ) -> Result<(), Limit> {
        let Self { board, batch, scratch, north, south, joined, meter } = self;
        let Board { quadrant, column_sets, .. } = *board;
        let all = (1 << quadrant.side) - 1;
        let mut len = 0;
        for distance in half.middle_reach.min(1)..=half.middle_reach {
            let (gap, queen) = match distance {
                0 => (0, 0),
                _ => (1 << (distance - 1), 0b11 << (4 * distance)),
            };
            let blocked = half.blocked | queen;
            for &columns in &column_sets[half.north.count_ones() as usize] {
                let columns = with_gap(columns, gap);
                if columns > all {
                    break;
                }
                let list = quadrant.placements(half.south, all ^ gap ^ columns, scratch, meter)?;
                let south = south.lengthen(4 * list.len() + 4)?;
                let southern = vectors.sift::<true>(list, mirror_south(blocked), 0, south);
                let list = quadrant.placements(half.north, columns, scratch, meter)?;
                let (outer, inner) = if blocked == 0 {
                    (&south[..southern], list)
                } else {
                    let north = north.lengthen(4 * list.len() + 4)?;
                    match vectors.sift::<false>(list, blocked, queen, north) {
                        northern if northern < southern => {
                            (&north[..northern], padded(south, southern))
                        }
                        northern => (&south[..southern], padded(north, northern)),
                    }
                };
                for outer in outer.chunks(OUTER_RUN) {
                    for inner in inner.chunks(INNER_RUN) {
                        let out = joined.lengthen(len + 4 * OUTER_RUN * INNER_RUN)?;
                        for &word in outer {
                            len += vectors.sift::<false>(inner, word, word, &mut out[len..]);
                        }
                        if len >= *batch {
                            send(&mut out[..std::mem::take(&mut len)])?;
                        }
                    }
                    meter.tick(1)?;
                }
            }
        }
        if len > 0 { send(&mut joined.list[..len]) } else { Ok(()) }
    }
}

#[inline(always)]
fn padded(words: &mut [u64], len: usize) -> &[Four] {
    words[len..len + 4].fill(PADDING);
    words[..len.next_multiple_of(4)].as_chunks().0
}
