//! How many states can be reached, and which.
//!
//! With distinct pieces these are questions about the group. Otherwise the states are the cosets of
//! the subgroup that keeps the puzzle looking solved, and a stabiliser chain finds that subgroup:
//! its first levels each fix the placement of one kind of piece, and the rest fix single stickers.
//! Random elements fill the levels until their sizes multiply to the group's order, which proves
//! every level complete.

use std::collections::HashSet;

use itertools::Itertools;
use num_bigint::BigUint;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_engines::states::{Entry, Ledger, Rows};
use unriddle_math::group::Group;
use unriddle_math::permutation::Permutation;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::Puzzle;
use super::marks::{Focus, Orbit};
use super::puzzle::{Piece, State};
use super::target::Target;

/// A quick chain leaves out the kinds of piece that have more placements than this.
const QUICK_PLACEMENTS: usize = 1 << 17;
/// Even a thorough one lists no more than this.
pub const MOST_PLACEMENTS: usize = 1 << 22;
/// With no more states than this, even a quick chain leaves nothing out.
const SMALL_PUZZLE: f64 = 1e12;

#[derive(Debug)]
struct Level {
    focus: Focus,
    /// The solved one comes first.
    placements: Rows<u16>,
    /// For each placement, the one that it was reached from, and the generator that did so.
    tree: Vec<(u32, u32)>,
    /// Each with its inverse.
    generators: Vec<(Permutation, Permutation)>,
}

impl Level {
    fn new(focus: Focus, marks: &[u16], ledger: &mut Ledger<'_>) -> Result<Self, Limit> {
        let mut placements = Rows::default();
        placements.add(marks, ledger)?;
        Ok(Self { focus, placements, tree: vec![(0, 0)], generators: vec![] })
    }

    /// It fixes one slot.
    fn of_slot(puzzle: &Puzzle, slot: usize, ledger: &mut Ledger<'_>) -> Result<Self, Limit> {
        let focus = Focus { slots: vec![slot], kind: None, twists: puzzle.set_of(slot).twists };
        Self::new(focus, &[puzzle.slots[slot].first_sticker], ledger)
    }

    /// The elements that take a placement home, in turn.
    fn way_home(&self, mut number: usize) -> impl Iterator<Item = &Permutation> {
        std::iter::from_fn(move || {
            let (parent, generator) = (number != 0).then(|| self.tree[number])?;
            number = parent as usize;
            Some(&self.generators[generator as usize].1)
        })
    }

    /// Returns false on passing `most` placements.
    fn add(
        &mut self,
        puzzle: &Puzzle,
        generator: Permutation,
        most: usize,
        (ledger, meter): (&mut Ledger<'_>, &mut Meter<'_>),
    ) -> Result<bool, Limit> {
        ledger.hold(8 * generator.degree())?;
        let inverse = generator.inverse();
        self.generators.push((generator, inverse));
        // A new tree is shallower than the old one with branches added.
        let mut placements = Rows::default();
        placements.add(self.placements.get(0), ledger)?;
        let (mut at, mut marks) = (0, Vec::new());
        self.tree.truncate(1);
        while at < placements.count() {
            meter.tick(1)?;
            for (index, (generator, _)) in (0..).zip(&self.generators) {
                self.focus.move_marks(puzzle, placements.get(at), generator, &mut marks);
                if let Entry::New(_) = placements.add(&marks, ledger)? {
                    ledger.push(&mut self.tree, (at as u32, index))?;
                }
            }
            if placements.count() > most {
                return Ok(false);
            }
            at += 1;
        }
        std::mem::replace(&mut self.placements, placements).free(ledger);
        Ok(true)
    }
}

/// The levels of the chain that fix kinds of piece.
#[derive(Debug)]
pub struct Reach {
    levels: Vec<Level>,
    /// Whether no kind of piece was left out.
    pub is_whole: bool,
    _memory: Reservation,
}

/// At least the number of states.
pub fn most_states(puzzle: &Puzzle, orbits: &[Orbit]) -> f64 {
    let mut states = 1.0;
    for orbit in orbits {
        let mut placed = 0.0;
        for focus in &orbit.kinds {
            for copy in 1..=focus.marks(puzzle, &puzzle.solved).len() {
                placed += 1.0;
                states *= placed / copy as f64 * f64::from(focus.twists);
            }
        }
    }
    states
}

impl Reach {
    /// On a large puzzle, this leaves out the kinds of piece that have too many placements.
    pub fn new(
        puzzle: &Puzzle,
        orbits: &[Orbit],
        group: &Group,
        quick: bool,
        control: &Control,
    ) -> Result<Self, Limit> {
        let order = group.order();
        let is_small =
            most_states(puzzle, orbits) <= SMALL_PUZZLE || order <= (SMALL_PUZZLE as u64).into();
        let most = match (is_small, quick) {
            (true, _) => usize::MAX,
            (false, true) => QUICK_PLACEMENTS,
            (false, false) => MOST_PLACEMENTS,
        };
        let mut kinds: Vec<&Focus> = orbits.iter().flat_map(|orbit| &orbit.kinds).collect();
        // The fewer slots are still free, the fewer placements a numerous kind has.
        kinds.sort_by_cached_key(|focus| focus.marks(puzzle, &puzzle.solved).len());
        let mut is_whole = true;
        loop {
            let (mut ledger, mut levels) = (Ledger::new(control), Vec::new());
            for &kind in &kinds {
                levels.push(Level::new(
                    kind.clone(),
                    &kind.marks(puzzle, &puzzle.solved),
                    &mut ledger,
                )?);
            }
            for slot in 0..puzzle.slots.len() {
                levels.push(Level::of_slot(puzzle, slot, &mut ledger)?);
            }
            let Some(large) = fill(puzzle, &mut levels, group, most, &mut ledger)? else {
                levels.truncate(kinds.len());
                return Ok(Self { levels, is_whole, _memory: ledger.hand_over()? });
            };
            is_whole = false;
            let (large, copies) = (kinds[large], levels[large].placements.get(0).len());
            kinds.retain(|it| {
                it.slots != large.slots || it.marks(puzzle, &puzzle.solved).len() < copies
            });
        }
    }

    /// Unknown if a kind of piece was left out.
    pub fn states(&self) -> Option<BigUint> {
        self.is_whole.then(|| self.levels.iter().map(|level| level.placements.count()).product())
    }

    /// An element that brings home the kinds that were not left out. `None` proves that the state
    /// cannot be reached.
    pub fn way_home(&self, puzzle: &Puzzle, state: &[Piece]) -> Option<Permutation> {
        self.levels.iter().try_fold(puzzle.identity(), |way, level| {
            let marks = level.focus.marks(puzzle, &puzzle.moved(state, &way));
            Some(level.way_home(level.placements.find(&marks)?).fold(way, |way, by| way.then(by)))
        })
    }
}

/// A state that the group reaches from the solved one, and that meets a target which leaves choices.
/// The slots are settled one by one, by backtracking through the chain of their stabilisers.
pub fn state_meeting(
    puzzle: &Puzzle,
    group: &Group,
    target: &Target,
    control: &Control,
) -> Result<Option<State>, Limit> {
    let slots = (0..puzzle.slots.len()).sorted_by_key(|&slot| target.0[slot].len());
    let (mut ledger, mut meter) = (Ledger::new(control), control.meter());
    let mut levels: Vec<_> =
        slots.map(|it| Level::of_slot(puzzle, it, &mut ledger)).try_collect()?;
    fill(puzzle, &mut levels, group, usize::MAX, &mut ledger)?;
    let (mut waiting, mut seen) = (vec![(0, puzzle.solved.clone())], HashSet::new());
    while let Some((depth, state)) = waiting.pop() {
        let Some(level) = levels.get(depth) else { return Ok(Some(state)) };
        let slot = level.focus.slots[0];
        for number in 0..level.placements.count() {
            meter.tick(1)?;
            let next = level.way_home(number).fold(state.clone(), |it, by| puzzle.moved(&it, by));
            if target.0[slot].contains(&next[slot]) && seen.insert((depth, next.clone())) {
                ledger.hold(64 + 2 * size_of_val(&*next))?;
                waiting.push((depth + 1, next));
            }
        }
    }
    Ok(None)
}

/// Completes the levels, or else names one that has more than `most` placements.
fn fill(
    puzzle: &Puzzle,
    levels: &mut [Level],
    group: &Group,
    most: usize,
    ledger: &mut Ledger<'_>,
) -> Result<Option<usize>, Limit> {
    let (mut random, mut meter) = (ChaCha8Rng::seed_from_u64(0), ledger.control.meter());
    let (order, mut marks) = (group.order(), Vec::new());
    while levels.iter().map(|level| level.placements.count()).product::<BigUint>() != order {
        let mut element = group.random(&mut random);
        for (at, level) in levels.iter_mut().enumerate() {
            meter.tick(1)?;
            level.focus.move_marks(puzzle, level.placements.get(0), &element, &mut marks);
            let Some(number) = level.placements.find(&marks) else {
                if !level.add(puzzle, element, most, (ledger, &mut meter))? {
                    return Ok(Some(at));
                }
                break;
            };
            element = level.way_home(number).fold(element, |element, by| element.then(by));
        }
    }
    Ok(None)
}

pub const NOT_IN_GROUP: &str =
    "no element of the group of the allowed moves takes this state to the solved one";

/// Names a piece that lies where the moves never take it.
pub fn stray_piece(puzzle: &Puzzle, orbits: &[Orbit], state: &[Piece]) -> Option<String> {
    let is_short = |focus: &&Focus| {
        focus.marks(puzzle, state).len() < focus.marks(puzzle, &puzzle.solved).len()
    };
    let focus = orbits.iter().flat_map(|orbit| &orbit.kinds).find(is_short)?;
    let set = puzzle.set_of(focus.slots[0]);
    let (label, name) = (set.kinds[usize::from(focus.kind?)].label, quoted(&set.name));
    Some(format!("the allowed moves cannot bring the piece {label} of {name} home"))
}

/// The permutation that leads from the solved state to this one, where pieces are distinct.
pub fn as_permutation(puzzle: &Puzzle, state: &[Piece]) -> Option<Permutation> {
    let mut images = vec![0; puzzle.stickers.len()];
    for set in &puzzle.sets {
        for home in set.slots.clone() {
            let slot = set.slots.clone().find(|&at| state[at].kind == puzzle.solved[home].kind)?;
            let from = (home, puzzle.solved[home].twist.into());
            puzzle.carry(&mut images, from, (slot, state[slot].twist.into()));
        }
    }
    Permutation::from_images(images)
}
