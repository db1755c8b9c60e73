//! What earlier searches found of a position. Keys are whole, since a win found here is a proof.

use bytemuck::{Pod, Zeroable};
use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Control, Limit, Table};

use super::super::board::Board;

pub const AT_LEAST: u8 = 1;
pub const AT_MOST: u8 = 2;
/// The age takes the bits of `bounds` above those two.
const AGE_STEP: u8 = 4;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Note {
    pieces: u64,
    kings: u32,
    pub score: i16,
    /// The depth in its low 7 bits, the best move's place in the next 5, and then the bounds.
    packed: u16,
}

impl Note {
    pub fn depth(self) -> i32 {
        (self.packed & 127).into()
    }

    /// Its place among the successors. Beyond 31 it is wrong, which only costs time.
    pub fn best(self) -> usize {
        (self.packed >> 7 & 31).into()
    }

    pub fn bounds(self) -> u8 {
        (self.packed >> 12) as u8 % AGE_STEP
    }

    fn age(self) -> u8 {
        (self.packed >> 12) as u8 & !(AGE_STEP - 1)
    }
}

type Bucket = [Note; 4];

pub struct Transpositions {
    table: Table,
    buckets: usize,
    age: u8,
}

impl Transpositions {
    pub fn new(bytes: u64, control: &Control) -> Result<Self, Limit> {
        let table = Table::zeroed(bytes.max(size_of::<Bucket>() as u64), control)?;
        Ok(Self { buckets: table.as_slice::<Bucket>().len(), table, age: 0 })
    }

    pub fn bytes(&self) -> u64 {
        self.table.bytes()
    }

    /// Drops the notes whose scores are this far from 0, or farther.
    pub fn forget_from(&mut self, score: i32) {
        let notes = self.table.as_mut_slice::<Note>().iter_mut();
        notes
            .filter(|note| i32::from(note.score).abs() >= score)
            .for_each(|note| *note = Note::zeroed());
    }

    /// Makes the present notes the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = (self.age + AGE_STEP) % 16;
    }

    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        prefetch(self.table.as_slice::<Bucket>(), board.slot(self.buckets));
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Option<Note> {
        let (bucket, key) =
            (&self.table.as_slice::<Bucket>()[board.slot(self.buckets)], board.key());
        bucket.iter().find(|note| (note.pieces, note.kings) == key).copied()
    }

    #[inline(always)]
    pub fn insert(&mut self, board: Board, depth: i32, score: i32, bounds: u8, best: usize) {
        let ((pieces, kings), age) = (board.key(), self.age);
        let bucket = &mut self.table.as_mut_slice::<Bucket>()[board.slot(self.buckets)];
        let worth = |note: &&mut Note| match (note.pieces, note.kings) == (pieces, kings) {
            true => -1,
            false => note.depth() + if note.age() == age { 128 } else { 0 },
        };
        let packed =
            depth.min(127) as u16 | (best as u16 & 31) << 7 | u16::from(bounds | age) << 12;
        if let Some(note) = bucket.iter_mut().min_by_key(worth) {
            *note = Note { pieces, kings, score: score as i16, packed };
        }
    }
}
