//! Counting positions and games, one move at a time, with one board for each set of mirror images.
//!
//! A key numbers the cells that are empty at the start. Bit `n` is a mark on cell `n` by the player
//! who moves first from there, and bit `32 + n` one by the other.

use std::array::from_fn;

use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Control, Fault, Halt, Limit, Meter, Table};

use super::position::Position;

/// There are then under 3^32 positions and at most 32! games, which fit 64 and 128 bits.
const MOST_EMPTY: usize = 32;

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

/// A key plus one, or 0 if free, and the halves of the number of ways to reach its images.
type Slot = [u64; 3];

/// The positions at one depth in which the game goes on or has just ended.
struct Layer {
    table: Table,
    slots: usize,
    filled: usize,
}

impl Layer {
    fn new(slots: usize, control: &Control) -> Result<Self, Limit> {
        Ok(Self {
            table: Table::zeroed((slots * size_of::<Slot>()) as u64, control)?,
            slots,
            filled: 0,
        })
    }

    /// The hash differs with the size, since keys that come in a table's own order crowd it.
    fn home(&self, key: u64) -> usize {
        let hash = (key ^ self.slots as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = (hash ^ hash >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        ((u128::from(hash) * self.slots as u128) >> 64) as usize
    }

    fn add(&mut self, key: u64, ways: u128) {
        let (mut index, slots) = (self.home(key), self.table.as_mut_slice::<Slot>());
        while slots[index][0] != 0 && slots[index][0] != key + 1 {
            index = if index + 1 == self.slots { 0 } else { index + 1 };
        }
        self.filled += usize::from(slots[index][0] == 0);
        let ways = ways + Self::ways(&slots[index]);
        slots[index] = [key + 1, ways as u64, (ways >> 64) as u64];
    }

    fn ways(slot: &Slot) -> u128 {
        u128::from(slot[2]) << 64 | u128::from(slot[1])
    }

    fn entries(&self) -> impl Iterator<Item = (u64, u128)> {
        let slots = self.table.as_slice::<Slot>().iter();
        slots.filter(|slot| slot[0] != 0).map(|slot| (slot[0] - 1, Self::ways(slot)))
    }

    /// Leaves room for the moves of one more position.
    fn make_room(&mut self, control: &Control, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if (self.filled + MOST_EMPTY) * 4 > self.slots * 3 {
            let mut larger = Self::new(self.slots * 2, control)?;
            for (key, ways) in self.entries() {
                meter.tick(1)?;
                larger.add(key, ways);
            }
            *self = larger;
        }
        Ok(())
    }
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
        bits(key).fold([0; 8], |images, bit| self.with(images, bit))
    }

    fn with(&self, images: [u64; 8], bit: usize) -> [u64; 8] {
        from_fn(|turn| images[turn] | self.images[bit][turn])
    }
}

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

/// Adds each depth to `census.depths` once it is complete. The rest holds only at the end.
pub fn take(
    start: &Position,
    census: &mut Census,
    most_bytes: &mut u64,
    control: &Control,
    meter: &mut Meter<'_>,
) -> Result<(), Halt> {
    let empty = start.moves();
    if empty.len() > MOST_EMPTY {
        let fault = format!("a census takes {MOST_EMPTY} empty cells at most, not {}", empty.len());
        return Err(Fault::too_large(fault).into());
    }
    let (board, all) = (Board::new(start, &empty), (1u64 << empty.len()) - 1);
    let mut layer = Layer::new(2, control)?;
    layer.add(0, 1);
    while layer.filled > 0 {
        let turn = census.depths.len() % 2;
        let (mut next, mut positions) =
            (Layer::new(layer.filled * 2 + 2 * MOST_EMPTY, control)?, 0);
        for (key, ways) in layer.entries() {
            let images = board.images(key);
            let mirror_images = 8 / images.iter().filter(|&&image| image == key).count() as u64;
            positions += mirror_images;
            let free = all & !(key | key >> 32);
            if free == 0 || board.lines[1 - turn].iter().any(|&line| line & !key == 0) {
                census.terminal += mirror_images;
                census.games += ways;
                continue;
            }
            next.make_room(control, meter)?;
            let (mut children, mut count) = ([0; MOST_EMPTY], 0);
            for bit in bits(free << (32 * turn)) {
                children[count] = board.with(images, bit).into_iter().fold(u64::MAX, u64::min);
                prefetch(next.table.as_slice::<Slot>(), next.home(children[count]));
                count += 1;
            }
            children[..count].iter().for_each(|&child| next.add(child, ways));
            meter.tick(count as u64)?;
        }
        census.depths.push(positions);
        census.positions += positions;
        census.distinct += layer.filled as u64;
        *most_bytes = (layer.table.bytes() + next.table.bytes()).max(*most_bytes);
        layer = next;
    }
    Ok(())
}
