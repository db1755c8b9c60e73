//! Counting positions and games, one move at a time, with one board for each set of mirror images.
//!
//! A key numbers the cells that are empty at the start. Bit `n` is a mark on cell `n` by the player
//! who moves first from there, and bit `32 + n` one by the other.

use std::array::from_fn;

use unriddle_engines::states::{Entry, Ledger, Store, hash};
use unriddle_math::ranking::members;
use unriddle_runtime::{Control, Fault, Halt, Stats};

use super::position::Position;

/// There are then under 3^32 positions and at most 32! games, which fit 64 and 128 bits.
const MOST_EMPTY: usize = 32;
/// Enough positions that their children's cache misses overlap.
const BATCH: usize = 16;

/// The positions that play can reach from a start, which is one of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// How many there are.
    pub positions: u64,
    /// How many there are after 0, 1, 2, … moves.
    pub depths: Vec<u64>,
    /// How many there are up to the rotations and reflections that leave the start as it is.
    pub distinct: u64,
    /// How many end the game.
    pub terminal: u64,
    /// The sequences of moves from the start to an end.
    pub games: u128,
}

/// The rules in terms of keys.
struct Board {
    /// For each bit of a key, its images. The symmetries repeat until there are eight.
    images: Vec<[u64; 8]>,
    /// For each player, the bits that complete each line.
    lines: [Vec<u64>; 2],
}

impl Board {
    fn new(start: &Position, empty: &[usize]) -> Self {
        let bit = |cell: usize| empty.binary_search(&cell).map_or(0, |index| 1u64 << index);
        let symmetries = start.symmetries();
        let images = (0..64).map(|index| {
            let image = |map: &Vec<usize>| empty.get(index % 32).map_or(0, |&cell| bit(map[cell]));
            from_fn(|turn| image(&symmetries[turn % symmetries.len()]) << (index & 32))
        });
        let lines =
            [(start.to_move().other(), 0), (start.to_move(), 32)].map(|(blocker, shift)| {
                let live = start
                    .lines()
                    .filter(|line| line.clone().all(|cell| start.cells[cell] != Some(blocker)));
                live.map(|line| line.map(bit).sum::<u64>() << shift).collect()
            });
        Self { images: images.collect(), lines }
    }

    fn images(&self, key: u64) -> [u64; 8] {
        members(key).fold([0; 8], |images, bit| self.with(images, bit))
    }

    fn with(&self, images: [u64; 8], bit: usize) -> [u64; 8] {
        from_fn(|turn| images[turn] | self.images[bit][turn])
    }
}

/// Adds each depth to `census.depths` once it is complete. The rest holds only at the end.
pub fn take(
    start: &Position,
    census: &mut Census,
    stats: &mut Stats,
    control: &Control,
) -> Result<(), Halt> {
    let empty = start.moves();
    if empty.len() > MOST_EMPTY {
        let fault = format!("a census takes {MOST_EMPTY} empty cells at most, not {}", empty.len());
        return Err(Fault::too_large(fault).into());
    }
    let (board, all) = (Board::new(start, &empty), (1u64 << empty.len()) - 1);
    // The positions at one depth, and the number of ways to reach the images of each.
    let ledger = &mut Ledger::new(control);
    let (mut keys, mut all_ways) = (ledger.filled(0, 1)?, ledger.filled(1u128, 1)?);
    let (mut children, mut meter) = (Vec::new(), control.meter());
    meter.set_stage("making moves");
    while !keys.is_empty() {
        let turn = census.depths.len() % 2;
        let (mut next, mut next_ways, mut positions) =
            (Store::with_room(2 * keys.len(), ledger)?, Vec::new(), 0);
        for (keys, all_ways) in keys.chunks(BATCH).zip(all_ways.chunks(BATCH)) {
            for (&key, &ways) in keys.iter().zip(all_ways) {
                let images = board.images(key);
                let mirror_images = 8 / images.iter().filter(|&&image| image == key).count() as u64;
                positions += mirror_images;
                let free = all & !(key | key >> 32);
                if free == 0 || board.lines[1 - turn].iter().any(|&line| line & !key == 0) {
                    census.terminal += mirror_images;
                    census.games += ways;
                    continue;
                }
                for bit in members(free << (32 * turn)) {
                    let child = board.with(images, bit).into_iter().fold(u64::MAX, u64::min);
                    let hashed = hash(&child);
                    next.prefetch_slot(hashed);
                    children.push((child, hashed, ways));
                }
            }
            stats.nodes += 1 + children.len() as u64;
            meter.tick(1 + children.len() as u64)?;
            for (child, hashed, ways) in children.drain(..) {
                match next.add(child, hashed, ledger, |_| 0)? {
                    Entry::New(_) => ledger.push(&mut next_ways, ways)?,
                    Entry::Known(id) => next_ways[id] += ways,
                }
            }
        }
        census.depths.push(positions);
        census.positions += positions;
        census.distinct += keys.len() as u64;
        stats.memory_bytes = ledger.peak();
        ledger.free(std::mem::replace(&mut all_ways, next_ways));
        let spent = std::mem::replace(&mut keys, std::mem::take(&mut next.states));
        ledger.free(spent);
        next.close(ledger);
    }
    Ok(())
}
