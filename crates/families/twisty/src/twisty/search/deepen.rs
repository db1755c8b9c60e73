//! The model for IDA*: canonical sequences of steps, with the tables as bounds.

use unriddle_engines::deepen;
use unriddle_engines::tables::distance_beside;
use unriddle_runtime::platform::prefetch;

use super::layers::Distances;
use super::tables::MOST_TABLES;
use crate::twisty::model::Model;
use crate::twisty::puzzle::State;

const NO_STEP: u16 = u16::MAX;

/// Each child is a copy, so padding would cost time.
#[derive(Clone, Copy)]
#[repr(C, packed(8))]
pub struct Node {
    places: [[u32; 2]; MOST_TABLES],
    distances: [u32; MOST_TABLES],
    /// What was banned before its step. Most nodes are dropped, and never need their own bans.
    banned: u128,
    step: u16,
    /// How many times in a row that step was taken.
    run: u16,
}

impl Node {
    /// `None` proves that the start cannot be solved.
    pub fn root(model: &Model<'_>, tables: &[Distances<'_>]) -> Option<Self> {
        let (mut places, mut distances) = ([[0; 2]; MOST_TABLES], [0; MOST_TABLES]);
        for (at, table) in tables.iter().enumerate() {
            let [row, column] = [&table.view.rows, &table.view.columns]
                .map(|coordinate| coordinate.locate(model.puzzle, model.start));
            places[at] = [row?, column?];
            distances[at] = table.way_home(places[at])?.len() as u32;
        }
        Some(Self { places, distances, banned: 0, step: NO_STEP, run: 0 })
    }

    pub fn lower_bound(&self) -> u64 {
        self.distances.into_iter().max().unwrap_or(0).into()
    }
}

pub struct Sequences<'a> {
    model: &'a Model<'a>,
    tables: &'a [Distances<'a>],
    /// The last path that was tried on whole states, and the states along it. The next one shares
    /// most of its steps.
    path: Vec<deepen::Step>,
    states: Vec<State>,
}

impl<'a> Sequences<'a> {
    pub fn new(model: &'a Model<'a>, tables: &'a [Distances<'a>]) -> Self {
        Self { model, tables, path: Vec::new(), states: Vec::new() }
    }
}

impl deepen::Model for Sequences<'_> {
    type State = Node;

    #[inline(always)]
    fn moves(&self, node: &Node, mut visit: impl FnMut(deepen::Step, Node, u64)) {
        let steps = self.model.steps;
        for (Distances { view, .. }, [row, column]) in self.tables.iter().zip(node.places) {
            for (moves, place) in [(&view.rows.moves, row), (&view.columns.moves, column)] {
                prefetch(moves, place as usize * steps.len());
                prefetch(moves, place as usize * steps.len() + steps.len().saturating_sub(1));
            }
        }
        let banned = steps.get(usize::from(node.step)).map_or(0, |last| last.bans(node.banned));
        for (step, next) in (0..).zip(steps) {
            let run = match step == node.step {
                true if node.run < next.longest_run => node.run + 1,
                _ if banned & next.generator == 0 => 1,
                _ => continue,
            };
            visit(step.into(), Node { step, run, banned, ..*node }, 1);
        }
    }

    fn bounds(&self) -> usize {
        self.tables.len()
    }

    #[inline(always)]
    fn prefetch(&self, at: usize, Node { places, step, .. }: &mut Node) {
        let (table, steps, step) = (self.tables[at], self.model.steps.len(), usize::from(*step));
        let ([row, column], view) = (places[at], table.view);
        let moved = |moves: &[u32], place: u32| moves[place as usize * steps + step];
        places[at] = [moved(&view.rows.moves, row), moved(&view.columns.moves, column)];
        prefetch(table.pairs, table.pair_at(places[at]));
    }

    #[inline(always)]
    fn bound(&self, at: usize, node: &mut Node) -> u64 {
        let label = self.tables[at].label(node.places[at]);
        node.distances[at] = distance_beside(node.distances[at], label);
        node.distances[at].into()
    }

    /// The tables may not see every piece.
    fn is_goal(&mut self, _: &Node, path: &[deepen::Step]) -> bool {
        let Model { puzzle, steps, start } = self.model;
        self.states.resize_with(path.len() + 1, || (*start).clone());
        let shared = self.path.iter().zip(path).take_while(|(old, new)| old == new).count();
        for (at, &step) in path.iter().enumerate().skip(shared) {
            let (before, after) = self.states.split_at_mut(at + 1);
            puzzle.move_into(&before[at], &steps[step as usize].stickers, &mut after[0]);
        }
        path.clone_into(&mut self.path);
        self.states[path.len()] == puzzle.solved
    }
}
