//! The launches that advance the sweep over each window of a row.

use std::collections::BTreeMap;
use std::ops::Range;

use hashbrown::HashMap;
use unriddle_runtime::{Control, Limit};

use super::splits::Splits;
use super::tile::{MOST_TILE_COLUMNS, Programs, Shape};
use super::tuning::Tuning;
use crate::paths::grid::window::Window;

/// What the tiles of one launch have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Single cells, with this many plugs in other columns. They need no shared memory.
    Cells { outside: usize },
    /// Tiles for blocks of this size.
    Tiles { size: usize },
}

#[derive(Debug)]
pub struct Launch {
    pub kind: Kind,
    pub tiles: Range<usize>,
}

/// One window, from some group on.
#[derive(Debug, Default)]
pub struct Step {
    pub launches: Vec<Launch>,
    /// For one modulus.
    pub bytes_moved: u64,
}

#[derive(Debug, Default)]
pub struct Schedule {
    pub steps: Vec<Step>,
    /// Each is the set of plugs outside it in the low half, and above that its first column in 5
    /// bits, its number of columns in 3, and its program.
    pub tiles: Vec<u64>,
    pub programs: Programs,
}

/// What is worked out once for a shape.
#[derive(Clone, Copy)]
struct Known {
    kind: Kind,
    program: u32,
    words_moved: u64,
}

struct Builder<'a> {
    width: usize,
    tuning: &'a Tuning,
    splits: &'a Splits,
    schedule: Schedule,
    shapes: HashMap<Shape, Known>,
    /// The tiles of this step by round. Those of one round share no
    /// chunk, and need only earlier rounds.
    rounds: BTreeMap<(usize, Kind), Vec<u64>>,
    words_moved: u64,
}

impl Schedule {
    /// At least the memory for the tiles of these windows, and for their programs.
    pub fn bytes(width: usize, windows: &[(Window, u64)], splits: &Splits, tuning: &Tuning) -> u64 {
        let shapes = (3..=MOST_TILE_COLUMNS.min(width)).flat_map(|columns| {
            (0..=width - columns).map(move |outside| Shape::inner(columns, outside))
        });
        let shapes = shapes.filter(|shape| tuning.size_for(shape.words()).is_some());
        // Each may be at the start of a row, inside it or at its end.
        let programs = shapes.map(|shape| 3 * Programs::bytes(shape, tuning.piece_words));
        let columns = windows.iter().map(|(window, _)| window.columns().len());
        let tiles = |columns| splits.total(columns, 0, width - columns).tiles;
        8 * columns.filter(|&columns| columns > 1).map(tiles).sum::<u64>() + programs.sum::<u64>()
    }

    /// A step for each window, from the group that is given with it.
    pub fn new(
        width: usize,
        windows: &[(Window, u64)],
        splits: &Splits,
        tuning: &Tuning,
        control: &Control,
    ) -> Result<Self, Limit> {
        let (schedule, shapes, rounds) = Default::default();
        let mut builder =
            Builder { width, tuning, splits, schedule, shapes, rounds, words_moved: 0 };
        for &(window, first_group) in windows {
            let Range { start, end } = window.columns();
            for group in (first_group..window.groups()).filter(|_| width > 1) {
                control.check()?;
                builder.group(start..end, group & ((1 << start) - 1) | (group >> start) << end, 0);
            }
            builder.end_step();
        }
        Ok(builder.schedule)
    }
}

impl Builder<'_> {
    /// Adds the tiles of the group that has the plugs `set` outside `columns`, from `round` on.
    /// Gives the round after its last.
    fn group(&mut self, columns: Range<usize>, set: u64, round: usize) -> usize {
        let Range { start, end } = columns;
        let Some(left) = self.splits.get(end - start, set.count_ones() as usize).left_columns
        else {
            self.tile(columns, set, round);
            return round + 1;
        };
        let (cut, mut middle) = (start + left, round);
        for plugs in 0..1 << (end - cut) {
            middle = middle.max(self.group(start..cut, set | plugs << cut, round));
        }
        let mut last = middle;
        for plugs in 0..1 << (left - 1) {
            last = last.max(self.group(cut - 1..end, set | plugs << start, middle));
        }
        last
    }

    fn tile(&mut self, columns: Range<usize>, set: u64, round: usize) {
        let (starts_row, ends_row) = (columns.start == 0, columns.end == self.width);
        let outside = set.count_ones() as usize;
        let shape = Shape { columns: columns.len(), outside, starts_row, ends_row };
        let known = *self.shapes.entry(shape).or_insert_with(|| {
            let words_moved = shape.words_moved();
            let Some(size) = self.tuning.size_for(shape.words()).filter(|_| shape.columns > 2)
            else {
                return Known { kind: Kind::Cells { outside }, program: 0, words_moved };
            };
            let program = self.schedule.programs.add(shape, self.tuning.piece_words);
            Known { kind: Kind::Tiles { size }, program, words_moved }
        });
        let place = (columns.start | shape.columns << 5) as u64 | u64::from(known.program) << 8;
        self.rounds.entry((round, known.kind)).or_default().push(set | place << 32);
        self.words_moved += known.words_moved;
    }

    fn end_step(&mut self) {
        let mut launches = Vec::new();
        for ((_, kind), tiles) in std::mem::take(&mut self.rounds) {
            let start = self.schedule.tiles.len();
            self.schedule.tiles.extend(tiles);
            launches.push(Launch { kind, tiles: start..self.schedule.tiles.len() });
        }
        let bytes_moved = 4 * std::mem::take(&mut self.words_moved);
        self.schedule.steps.push(Step { launches, bytes_moved });
    }
}
