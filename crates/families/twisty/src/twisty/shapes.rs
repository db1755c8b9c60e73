//! Bandaged puzzles. A *shape* is what decides which moves are blocked: where the pieces lie that
//! may not go everywhere. The sequences that restore the solved shape, its *loops*, form a group.

use std::collections::HashSet;

use itertools::Itertools;
use unriddle_engines::states::{Entry, Ledger, Rows};
use unriddle_math::permutation::Permutation;
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Fault, Halt, Limit, Reservation};

use super::Puzzle;
use super::generators::Steps;
use super::puzzle::Piece;

/// In place of where a step leads.
pub const BLOCKED: u32 = u32::MAX;
const MOST_SHAPES: usize = 1 << 20;

/// The reachable shapes, of which the solved one is 0.
#[derive(Debug)]
pub struct Shapes {
    /// For each set and kind, the first kind that is barred from the same slots.
    classes: Vec<Vec<u16>>,
    all: Rows<u16>,
    /// Where step `s` takes the shape `v` is at `v * steps + s`.
    pub moves: Vec<u32>,
    /// The shape and the step from which each was first reached.
    tree: Vec<(u32, u32)>,
    _memory: Option<Reservation>,
}

impl Shapes {
    pub fn new(puzzle: &Puzzle, steps: &Steps, control: &Control) -> Result<Self, Halt> {
        let classes = puzzle.sets.iter().map(|set| {
            let barred = |kind: usize| {
                let own = puzzle.illegal.iter().filter(|it| usize::from(it.1) == kind);
                own.map(|it| it.0).filter(|slot| set.slots.contains(slot)).sorted().collect_vec()
            };
            let all = (0..set.kinds.len()).map(barred).collect_vec();
            all.iter().map(|own| all.iter().take_while(|&it| it != own).count() as u16).collect()
        });
        let (classes, all, moves, tree) =
            (classes.collect(), Rows::default(), vec![], vec![(0, 0)]);
        let mut shapes = Self { classes, all, moves, tree, _memory: None };
        let (mut ledger, mut meter) = (Ledger::new(control), control.meter());
        shapes.all.add(&shapes.of(puzzle, &puzzle.solved), &mut ledger)?;
        for from in 0.. {
            if from == shapes.count() {
                break;
            } else if shapes.count() > MOST_SHAPES {
                let cause =
                    format!("a bandaged puzzle has {} shapes at most", grouped(MOST_SHAPES));
                return Err(Fault::too_large(cause).into());
            }
            // The first kind of each class stands for it.
            let piece = |&class: &u16| Piece { kind: class as u8, twist: 0 };
            let state = shapes.all.get(from).iter().map(piece).collect_vec();
            for (number, step) in (0..).zip(&steps.list) {
                meter.tick(1)?;
                let (next, mut to) = (puzzle.moved(&state, &step.stickers), BLOCKED);
                if puzzle.is_legal(&next) {
                    let entry = shapes.all.add(&shapes.of(puzzle, &next), &mut ledger)?;
                    if let Entry::New(_) = entry {
                        ledger.push(&mut shapes.tree, (from as u32, number))?;
                    }
                    to = entry.id() as u32;
                }
                ledger.push(&mut shapes.moves, to)?;
            }
        }
        Ok(Self { _memory: Some(ledger.hand_over()?), ..shapes })
    }

    fn of(&self, puzzle: &Puzzle, state: &[Piece]) -> Vec<u16> {
        let class = |slot: usize| &self.classes[usize::from(puzzle.slots[slot].set)];
        state.iter().enumerate().map(|(slot, it)| class(slot)[usize::from(it.kind)]).collect()
    }

    pub fn count(&self) -> usize {
        self.all.count()
    }

    pub fn find(&self, puzzle: &Puzzle, state: &[Piece]) -> Option<usize> {
        self.all.find(&self.of(puzzle, state))
    }

    /// The steps of a shortest way from a shape to the solved one.
    pub fn way_home(&self, mut shape: usize, steps: &Steps) -> Vec<u32> {
        let mut way = Vec::new();
        while shape != 0 {
            let (parent, step) = self.tree[shape];
            way.push(steps.list[step as usize].inverse);
            shape = parent as usize;
        }
        way
    }

    /// Loops that generate all others, each with its inverse, and the shortest first.
    pub fn loops(
        &self,
        puzzle: &Puzzle,
        steps: &Steps,
        ledger: &mut Ledger<'_>,
    ) -> Result<Vec<(Permutation, Vec<u32>)>, Limit> {
        let mut depths = vec![0; self.count()];
        (1..self.count()).for_each(|at| depths[at] = depths[self.tree[at].0 as usize] + 1);
        let _memory = ledger.control.reserve(32 * self.moves.len() as u64)?;
        let open = self.moves.iter().enumerate().filter(|&(_, &to)| to != BLOCKED);
        let open =
            open.map(|(at, &to)| (at / steps.list.len(), at % steps.list.len(), to as usize));
        let (mut loops, mut known) = (Vec::new(), HashSet::from([puzzle.identity()]));
        for (from, step, to) in open.sorted_by_key(|&(from, _, to)| depths[from] + depths[to]) {
            ledger.control.check()?;
            let there = steps.undone(&self.way_home(from, steps));
            let word = [there, vec![step as u32], self.way_home(to, steps)].concat();
            for word in [steps.undone(&word), word] {
                let element = steps.product(puzzle, &word);
                if known.insert(element.clone()) {
                    ledger.hold(2 * puzzle.move_bytes() + 4 * word.len() + 100)?;
                    loops.push((element, word));
                }
            }
        }
        Ok(loops)
    }
}
