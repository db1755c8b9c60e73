//! The model for IDA*: canonical sequences of steps, with the tables as bounds.

use itertools::Itertools;
use unriddle_engines::deepen;
use unriddle_engines::tables::distance_beside;
use unriddle_runtime::platform::prefetch;

use super::tables::{Lookup, MOST_LOOKUPS};
use crate::twisty::generators::Steps;
use crate::twisty::hunt::Root;
use crate::twisty::puzzle::{Piece, State};
use crate::twisty::shapes::BLOCKED;
use crate::twisty::target::Target;
use crate::twisty::{Puzzle, reach};

const NO_STEP: u16 = u16::MAX;

/// All that the searches of one round share.
pub struct Course<'a> {
    pub puzzle: &'a Puzzle,
    pub steps: &'a Steps,
    pub targets: &'a [Target],
    pub lookups: &'a [Lookup<'a>],
    /// Whether sequences that have the same effect are each a solution.
    pub wants_all: bool,
}

impl Course<'_> {
    fn is_goal(&self, state: &[Piece]) -> bool {
        self.targets.iter().any(|target| target.is_met(state))
    }

    /// Whether the steps reach a goal, each at the least cost.
    pub fn is_solved_by(&self, start: &State, way: &[usize]) -> bool {
        let (mut state, mut next) = (start.clone(), start.clone());
        let mut steps = way.iter().map(|&step| &self.steps.list[step]);
        let is_cheap = steps.all(|step| {
            self.puzzle.move_into(&state, &step.stickers, &mut next);
            std::mem::swap(&mut state, &mut next);
            step.cost == self.steps.least_cost
        });
        is_cheap && self.is_goal(&state)
    }

    /// Whether no state comes twice, and no goal before the end. Its last steps may come in any
    /// order in which they commute.
    pub fn is_direct(&self, start: &State, path: &[deepen::Step]) -> bool {
        let (puzzle, list) = (self.puzzle, &self.steps.list);
        let mut states = vec![start.clone()];
        for &step in path {
            states.push(puzzle.moved(&states[states.len() - 1], &list[step as usize].stickers));
        }
        let is_needless = |(at, &step): (usize, &deepen::Step)| {
            let undoing = &list[list[step as usize].inverse as usize].stickers;
            self.is_goal(&states[at])
                || path[at + 1..].iter().all(|&later| self.steps.commute(step, later))
                    && self.is_goal(&puzzle.moved(&states[path.len()], undoing))
        };
        states.iter().all_unique() && !path.iter().enumerate().any(is_needless)
    }
}

/// Each child is a copy, so padding would cost time.
#[derive(Clone, Copy)]
#[repr(C, packed(8))]
pub struct Node {
    places: [[u32; 2]; MOST_LOOKUPS],
    distances: [u32; MOST_LOOKUPS],
    /// What was banned before its step. Most nodes are dropped, and never need their own bans.
    banned: u128,
    step: u16,
    /// How many times in a row that step was taken.
    run: u16,
}

impl Node {
    /// With the first table's way to a goal. `None` proves that the root cannot be solved.
    pub fn root(course: &Course<'_>, root: &Root) -> Option<(Self, Vec<usize>)> {
        let (mut places, mut distances) = ([[0; 2]; MOST_LOOKUPS], [0; MOST_LOOKUPS]);
        let (puzzle, mut first_way) = (course.puzzle, None);
        for (at, Lookup { table, symmetry, .. }) in course.lookups.iter().enumerate() {
            let image = symmetry.and_then(|symmetry| {
                let element = symmetry.image(&reach::as_permutation(puzzle, &root.state)?);
                Some(puzzle.moved(&puzzle.solved, &element))
            });
            let [row, column] = [&table.view.rows, &table.view.columns]
                .map(|coordinate| coordinate.locate(puzzle, image.as_ref().unwrap_or(&root.state)));
            places[at] = [row?, column?];
            let way = table.way_home(places[at])?;
            distances[at] = way.len() as u32;
            first_way.get_or_insert(way);
        }
        let node = Self { places, distances, banned: root.banned, step: NO_STEP, run: 0 };
        Some((node, first_way.unwrap_or_default()))
    }

    pub fn lower_bound(&self, course: &Course<'_>) -> u64 {
        u64::from(self.distances.into_iter().max().unwrap_or(0)) * course.steps.least_cost
    }
}

pub struct Sequences<'a> {
    course: &'a Course<'a>,
    lookups: &'a [Lookup<'a>],
    start: &'a State,
    /// The last path that was tried on whole states, and the states along it. The next one shares
    /// most of its steps.
    path: Vec<deepen::Step>,
    states: Vec<State>,
}

impl<'a> Sequences<'a> {
    pub fn new(course: &'a Course<'a>, start: &'a State) -> Self {
        Self { course, lookups: course.lookups, start, path: Vec::new(), states: Vec::new() }
    }
}

impl deepen::Model for Sequences<'_> {
    type State = Node;

    #[inline(always)]
    fn moves(&self, node: &Node, mut visit: impl FnMut(deepen::Step, Node, u64)) {
        let (steps, places) = (&self.course.steps.list[..], node.places);
        for (Lookup { table, .. }, [row, column]) in self.lookups.iter().zip(places) {
            let view = table.view;
            for (moves, place) in [(&view.rows.moves, row), (&view.columns.moves, column)] {
                prefetch(moves, place as usize * steps.len());
                prefetch(moves, place as usize * steps.len() + steps.len().saturating_sub(1));
            }
        }
        let last = steps.get(usize::from(node.step));
        let banned = last.map_or(node.banned, |last| last.bans(node.banned));
        let needless = last.filter(|_| !self.course.wants_all).map_or(0, |it| it.needless_next);
        // Every table of a bandaged puzzle sees the shape.
        let shapes = match self.course.puzzle.illegal.is_empty() {
            true => &[],
            false => self.lookups[0].table.view.rows.moved(places[0][0], steps.len()),
        };
        for (step, next) in (0..).zip(steps) {
            let run = match step == node.step {
                true if node.run < next.longest_run => node.run + 1,
                _ if banned & next.generator == 0 => 1,
                _ => continue,
            };
            if needless >> (step % 64) & 1 == 0 && shapes.get(usize::from(step)) != Some(&BLOCKED) {
                visit(step.into(), Node { step, run, banned, ..*node }, next.cost);
            }
        }
    }

    fn bounds(&self) -> usize {
        self.lookups.len()
    }

    #[inline(always)]
    fn prefetch(&self, at: usize, Node { places, step, .. }: &mut Node) {
        let Lookup { table, steps, .. } = &self.lookups[at];
        let ([row, column], view) = (places[at], table.view);
        let step = usize::from(steps[usize::from(*step)]);
        let moved = |moves: &[u32], place: u32| moves[place as usize * steps.len() + step];
        places[at] = [moved(&view.rows.moves, row), moved(&view.columns.moves, column)];
        prefetch(table.pairs, table.pair_at(places[at]));
    }

    #[inline(always)]
    fn bound(&self, at: usize, node: &mut Node) -> u64 {
        let label = self.lookups[at].table.label(node.places[at]);
        node.distances[at] = distance_beside(node.distances[at], label);
        u64::from(node.distances[at]) * self.course.steps.least_cost
    }

    /// The tables may not see every piece.
    fn is_goal(&mut self, _: &Node, path: &[deepen::Step]) -> bool {
        let Course { puzzle, steps, .. } = self.course;
        self.states.resize_with(path.len() + 1, || self.start.clone());
        let shared = self.path.iter().zip(path).take_while(|(old, new)| old == new).count();
        for (at, &step) in path.iter().enumerate().skip(shared) {
            let (before, after) = self.states.split_at_mut(at + 1);
            puzzle.move_into(&before[at], &steps.list[step as usize].stickers, &mut after[0]);
        }
        path.clone_into(&mut self.path);
        self.course.is_goal(&self.states[path.len()]) && steps.is_in_order(path)
    }
}
