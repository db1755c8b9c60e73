//! The builder of distance tables: breadth-first search from the goals, in the dense store.

use std::ops::Range;

use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Control, Halt, Limit, Table};

use super::filling::stage;
use crate::ledger::Ledger;
use crate::search::breadth::dense::{Dense, STATES_PER_CHUNK};

/// The entries that are expanded together, so that their lookups overlap.
const LANES: usize = 16;

/// What an entry holds, in so many bits. It is 0 if it was not reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// One more than the distance, or as much as fits.
    Byte = 8,
    Nibble = 4,
    /// One more than the distance modulo 3. See [`distance_beside`].
    Modulo3 = 2,
}

impl Code {
    pub fn of(self, distance: usize) -> u8 {
        let most = (1 << self as usize) - 1;
        (1 + if self == Self::Modulo3 { distance % 3 } else { distance }).min(most) as u8
    }

    /// An entry's byte, and its shift in that.
    #[inline(always)]
    fn place(self, entry: u64) -> (usize, u64) {
        ((entry * self as u64 / 8) as usize, entry * self as u64 % 8)
    }

    #[inline(always)]
    pub fn read(self, table: &[u8], entry: u64) -> u8 {
        let (at, shift) = self.place(entry);
        table[at] >> shift & u8::MAX >> (8 - self as u8)
    }
}

/// The distance of an entry that holds `modulo_3`, from that of a neighbour. Where moves can be
/// undone, the two differ by one at most.
#[inline(always)]
pub fn distance_beside(neighbour: u32, modulo_3: u32) -> u32 {
    neighbour + 1 - (neighbour + 5 - modulo_3) % 3
}

/// Appends the entries that are one move from an entry.
pub type Moves<'a> = &'a (dyn Fn(u64, &mut Vec<u64>) + Sync);

/// A model whose states are numbered from 0. Numbers may go unused.
#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub entries: u64,
    pub goals: &'a [u64],
    pub predecessors: Moves<'a>,
    /// With these, the last layers are found from the few entries that are left.
    pub successors: Option<Moves<'a>>,
    /// Entries that are farther are not reached.
    pub radius: usize,
}

impl<'a> Builder<'a> {
    /// For moves that can be undone. The model must take any number as a state.
    pub fn reversible(entries: u64, goals: &'a [u64], moves: Moves<'a>) -> Self {
        Self { entries, goals, predecessors: moves, successors: Some(moves), radius: usize::MAX }
    }

    /// It takes two more bits for each entry while it runs.
    pub fn build(&self, code: Code, control: &Control) -> Result<Table, Limit> {
        let mut table = Table::zeroed(self.entries.div_ceil(8 / code as u64), control)?;
        let filled = self.fill(code, table.as_mut_slice(), control);
        filled.map(|()| table).map_err(|halt| halt.into_limit().expect("moves stay in the table"))
    }

    fn fill(&self, code: Code, table: &mut [u8], control: &Control) -> Result<(), Halt> {
        let mut ledger = Ledger::new(control);
        let mut dense = Dense::new(self.entries, &mut ledger)?;
        dense.begin(self.goals)?;
        let forwards = |entries: &[u64], out: &mut Vec<u64>| {
            entries.iter().for_each(|&entry| (self.predecessors)(entry, out));
            Ok(())
        };
        let (mut distance, mut left) = (0, self.entries);
        loop {
            let width = write_layer(&dense, code, distance, table, control)?;
            (distance, left) = (distance + 1, left - width);
            if width == 0 || left == 0 || distance > self.radius {
                return Ok(());
            }
            let stage = &stage(distance);
            if let Some(moves) = self.successors.filter(|_| left < width) {
                dense.advance_to(
                    |chunk| next_to_known(chunk, moves, code, table),
                    stage,
                    control,
                )?;
            } else {
                dense.advance((&forwards, LANES), stage, &mut 0, control)?;
            }
        }
    }
}

/// Gives the entries of the newest layer their distance, and counts them.
fn write_layer(
    dense: &Dense,
    code: Code,
    distance: usize,
    table: &mut [u8],
    control: &Control,
) -> Result<u64, Limit> {
    let (value, pieces) = (code.of(distance), table.chunks_mut(code.place(STATES_PER_CHUNK).0));
    let pieces = pieces.enumerate().filter(|(chunk, _)| dense.chunks.binary_search(chunk).is_ok());
    let write = |(members, count): &mut (Vec<u64>, u64), (chunk, piece): (usize, &mut [u8])| {
        dense.members(chunk, false, members);
        for (at, shift) in members.iter().map(|entry| code.place(entry % STATES_PER_CHUNK)) {
            piece[at] |= value << shift;
        }
        *count += members.len() as u64;
        control.check()
    };
    let (writers, ended) = control.for_each_unit(pieces, Default::default, write);
    ended.map(|()| writers.iter().map(|(_, count)| count).sum())
}

/// Those of `entries` that have no distance yet, but a successor that has one.
fn next_to_known(entries: Range<u64>, moves: Moves<'_>, code: Code, table: &[u8]) -> Vec<u64> {
    let open: Vec<u64> = entries.filter(|&entry| code.read(table, entry) == 0).collect();
    let (mut found, mut lists) = (Vec::new(), [const { Vec::new() }; LANES]);
    for open in open.chunks(LANES) {
        for (&entry, list) in open.iter().zip(&mut lists) {
            list.clear();
            moves(entry, list);
            list.iter().for_each(|&next| prefetch(table, code.place(next).0));
        }
        let is_near = |list: &Vec<u64>| list.iter().any(|&next| code.read(table, next) != 0);
        found.extend(open.iter().zip(&lists).filter(|(_, list)| is_near(list)).map(|it| *it.0));
    }
    found
}
