//! Coordinates: the reachable placements of some pieces, numbered, with a table of their moves.

use std::sync::Arc;

use itertools::Itertools;
use unriddle_engines::states::{Ledger, Rows};
use unriddle_runtime::{Control, Limit, Reservation};

use crate::twisty::Puzzle;
use crate::twisty::generators::Step;
use crate::twisty::marks::Focus;
use crate::twisty::puzzle::Piece;
use crate::twisty::shapes::{BLOCKED, Shapes};
use crate::twisty::target::Target;

/// The most pairs of values that a join may index.
const MOST_PAIRS: usize = 1 << 26;

/// The solved state has the value 0.
#[derive(Debug)]
pub struct Coordinate {
    pub size: usize,
    /// Where step `s` takes the value `v` is at `v * steps + s`.
    pub moves: Vec<u32>,
    meaning: Arc<Meaning>,
    _memory: Reservation,
}

#[derive(Debug)]
enum Meaning {
    Nothing,
    Marks(Focus, Rows<u16>),
    Shapes(Arc<Shapes>),
    Join([Arc<Meaning>; 2], Pairs),
}

/// The value of each pair that occurs.
#[derive(Debug)]
struct Pairs {
    width: u32,
    /// By `left * width + right`, in rising order.
    values: Vec<[u32; 2]>,
}

impl Pairs {
    fn find(&self, left: u32, right: u32) -> Option<u32> {
        let at = self.values.binary_search_by_key(&(left * self.width + right), |it| it[0]);
        Some(self.values[at.ok()?][1])
    }
}

impl Meaning {
    fn meeting(&self, puzzle: &Puzzle, target: &Target) -> Vec<u32> {
        match (self, target.only_state()) {
            (Self::Marks(focus, all), None) => {
                let is_met = |&it: &u32| target.allows(puzzle, focus, all.get(it as usize));
                (0..all.count() as u32).filter(is_met).collect()
            }
            (Self::Join([left, right], pairs), None) => {
                let [left, right] = [left, right].map(|it| it.meeting(puzzle, target));
                let all = left.into_iter().cartesian_product(right);
                all.filter_map(|(left, right)| pairs.find(left, right)).collect()
            }
            (_, state) => {
                Vec::from_iter(self.locate(puzzle, state.as_ref().unwrap_or(&puzzle.solved)))
            }
        }
    }

    /// The nesting is shallow, since each join at least doubles the size.
    fn locate(&self, puzzle: &Puzzle, state: &[Piece]) -> Option<u32> {
        match self {
            Self::Nothing => Some(0),
            Self::Marks(focus, placements) => {
                placements.find(&focus.marks(puzzle, state)).map(|id| id as u32)
            }
            Self::Join([left, right], pairs) => {
                pairs.find(left.locate(puzzle, state)?, right.locate(puzzle, state)?)
            }
            Self::Shapes(shapes) => shapes.find(puzzle, state).map(|shape| shape as u32),
        }
    }
}

impl Coordinate {
    /// The bytes that each value takes, with its share of the smaller coordinates under it.
    pub fn value_bytes(steps: usize) -> u64 {
        4 * steps as u64 + 16
    }

    pub fn constant(steps: usize, control: &Control) -> Result<Self, Limit> {
        let meaning = Arc::new(Meaning::Nothing);
        Ok(Self { size: 1, moves: vec![0; steps], meaning, _memory: control.reserve(0)? })
    }

    /// Only this one, and its joins with others, have steps that are [`BLOCKED`].
    pub fn of_shapes(shapes: &Arc<Shapes>, control: &Control) -> Result<Self, Limit> {
        let _memory = control.reserve(4 * shapes.moves.len() as u64)?;
        let meaning = Arc::new(Meaning::Shapes(shapes.clone()));
        Ok(Self { size: shapes.count(), moves: shapes.moves.clone(), meaning, _memory })
    }

    /// `None` if there are more than `most` values.
    pub fn of_marks(
        puzzle: &Puzzle,
        steps: &[Step],
        focus: &Focus,
        most: usize,
        control: &Control,
    ) -> Result<Option<Self>, Limit> {
        let (mut ledger, mut meter, mut placements) =
            (Ledger::new(control), control.meter(), Rows::default());
        placements.add(&focus.marks(puzzle, &puzzle.solved), &mut ledger)?;
        let (mut moves, mut marks, mut size) = (Vec::new(), Vec::new(), 0);
        while size < placements.count() {
            meter.tick(1)?;
            for step in steps {
                focus.move_marks(puzzle, placements.get(size), &step.stickers, &mut marks);
                let value = placements.add(&marks, &mut ledger)?.id();
                ledger.push(&mut moves, value as u32)?;
            }
            if placements.count() > most {
                return Ok(None);
            }
            size += 1;
        }
        let meaning = Arc::new(Meaning::Marks(focus.clone(), placements));
        Ok(Some(Self { size, moves, meaning, _memory: ledger.hand_over()? }))
    }

    /// The pairs of values that occur together, or `None` if there are more than `most`, or too
    /// many to index.
    pub fn join(
        &self,
        other: &Self,
        most: usize,
        control: &Control,
    ) -> Result<Option<Self>, Limit> {
        let (steps, all) = (self.moves.len() / self.size, self.size.saturating_mul(other.size));
        if all > MOST_PAIRS.min(most.saturating_mul(64)) {
            return Ok(None);
        }
        let Ok(_index_memory) = control.reserve(4 * all as u64) else { return Ok(None) };
        let mut meter = control.meter();
        let room = all.min(most + steps);
        let mut memory = control.reserve(room as u64 * Self::value_bytes(steps))?;
        let (mut pairs, mut moves) = (Vec::with_capacity(room), Vec::with_capacity(room * steps));
        // One more than each pair's value, so that zeroed memory means unseen.
        let (mut index, mut size) = (vec![0u32; all], 0);
        pairs.push([0, 0]);
        index[0] = 1;
        while let Some(&[left, right]) = pairs.get(size) {
            meter.tick(1)?;
            for (&left, &right) in self.moved(left, steps).iter().zip(other.moved(right, steps)) {
                if left == BLOCKED {
                    moves.push(BLOCKED);
                    continue;
                }
                let entry = &mut index[left as usize * other.size + right as usize];
                if *entry == 0 {
                    pairs.push([left, right]);
                    *entry = pairs.len() as u32;
                }
                moves.push(*entry - 1);
            }
            if pairs.len() > most {
                return Ok(None);
            }
            size += 1;
        }
        moves.shrink_to_fit();
        memory.resize(size as u64 * Self::value_bytes(steps))?;
        pairs.clear();
        pairs.extend((0..).zip(index).filter(|it| it.1 > 0).map(|(pair, value)| [pair, value - 1]));
        let pairs = Pairs { width: other.size as u32, values: pairs };
        let meaning = Arc::new(Meaning::Join([self, other].map(|it| it.meaning.clone()), pairs));
        Ok(Some(Self { size, moves, meaning, _memory: memory }))
    }

    /// Where each step takes a value.
    #[inline(always)]
    pub fn moved(&self, value: u32, steps: usize) -> &[u32] {
        &self.moves[value as usize * steps..][..steps]
    }

    /// The values that a state may have if it meets the target.
    pub fn meeting(&self, puzzle: &Puzzle, target: &Target) -> Vec<u32> {
        self.meaning.meeting(puzzle, target)
    }

    /// `None` proves that the state cannot be reached.
    pub fn locate(&self, puzzle: &Puzzle, state: &[Piece]) -> Option<u32> {
        self.meaning.locate(puzzle, state)
    }
}
