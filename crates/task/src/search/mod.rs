//! The searches of the engine, compiled once for every puzzle whose states are some words.

mod model;
mod space;

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_engines::search::corridor::Corridor;
use unriddle_engines::search::{Algorithm, Hardest, ShortestPaths};
use unriddle_runtime::{Census, Control, Halt, Report};

use self::model::Model;
pub use self::model::Words;
pub use self::space::{Budget, Space, Successors, Worker};
use crate::layout::State;
pub use crate::ranks::MOST_RANK_BITS;
use crate::with_state_type;

pub const UNREACHABLE: &str = "no goal can be reached from the start";

/// Is shown the states of one solution.
pub type Visitor<'a> = dyn FnMut(&[State]) -> Result<ControlFlow<()>, Halt> + 'a;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    By(Algorithm),
    /// Breadth first, and from both ends once that is worth while.
    Layers,
    /// A* with a bound that may be too high.
    Roughly,
}

/// A solution.
#[derive(Clone, Debug)]
pub struct Path {
    pub states: Vec<State>,
    pub cost: u64,
    pub optimal: bool,
}

pub struct Visit {
    pub state: State,
    pub parent: Option<usize>,
    pub cost: u64,
    pub lower_bound: u64,
}

/// With the first steps of the search.
pub type Traced = (Report<Path>, Vec<Visit>);

/// Every cheapest solution, as the graph of the moves that they use.
pub trait Dag {
    fn cost(&self) -> u64;
    fn count(&self) -> BigUint;
    fn paths(&self) -> Box<dyn Iterator<Item = Vec<State>> + '_>;
    /// Each state, with the places of those that it leads to, which come before it.
    fn nodes(&self) -> Vec<(&[u64], &[u32])>;
}

/// With the words of a state.
impl<S: Words> Dag for (ShortestPaths<S>, usize) {
    fn cost(&self) -> u64 {
        self.0.cost()
    }

    fn count(&self) -> BigUint {
        self.0.count()
    }

    fn paths(&self) -> Box<dyn Iterator<Item = Vec<State>> + '_> {
        Box::new(self.0.iter().map(|path| trimmed(&path, self.1)))
    }

    fn nodes(&self) -> Vec<(&[u64], &[u32])> {
        let states = self.0.states().iter().zip(0..);
        states.map(|(state, id)| (&state.words()[..self.1], self.0.moves(id))).collect()
    }
}

fn trimmed<S: Words>(states: &[S], words: usize) -> Vec<State> {
    states.iter().map(|state| state.words()[..words].to_vec()).collect()
}

/// A space, with the limits to search it under.
#[derive(Clone, Copy)]
pub struct Searcher<'a> {
    pub space: &'a dyn Space,
    pub max_length: Option<u64>,
    /// When it is spent, a search stops as at the time limit.
    pub budget: &'a Budget,
    pub control: &'a Control,
}

impl Searcher<'_> {
    fn words(&self) -> usize {
        self.space.start().len()
    }

    /// Keeps the first `most_visits` steps of the search.
    pub fn solve(self, how: How, most_visits: usize) -> Result<Traced, Halt> {
        use Algorithm::{Dfs, Idastar, Iddfs};
        with_state_type!(self.words(), S => {
            let model = Model::<S>::new(self).going_deep(matches!(how, How::By(Dfs | Iddfs | Idastar)));
            let search = model.search().record_visits(most_visits);
            let mut outcome = model.checked(match how {
                How::By(algorithm) => search.solve(algorithm),
                How::Layers => search.solve_by_layers(),
                How::Roughly => search.solve_roughly(),
            })?;
            let visits = std::mem::take(&mut outcome.visits).into_iter().map(|it| {
                let state = model.trimmed(&it.state);
                Visit { state, parent: it.parent, cost: it.cost, lower_bound: it.lower_bound }
            });
            let report = model.reported(Ok(outcome))?.map(|it| {
                Path { states: trimmed(&it.states, self.words()), cost: it.cost, optimal: it.optimal }
            });
            Ok((report, visits.collect()))
        })
    }

    /// By A*, unless it is by layers.
    pub fn all_shortest(self, by_layers: bool) -> Result<Report<Box<dyn Dag>>, Halt> {
        with_state_type!(self.words(), S => {
            let model = Model::<S>::new(self);
            let search = model.search();
            let outcome = if by_layers { search.all_by_layers() } else { search.all_shortest() };
            Ok(model.reported(outcome)?.map(|paths| Box::new((paths, self.words())) as _))
        })
    }

    pub fn corridor(self, slack: u64) -> Result<Report<Corridor<State>>, Halt> {
        with_state_type!(self.words(), S => {
            let model = Model::<S>::new(self);
            let report = model.reported(model.search().corridor(slack))?;
            Ok(report.map(|corridor| corridor.map(|state| model.trimmed(&state))))
        })
    }

    pub fn census(self) -> Result<Report<Census<State>>, Halt> {
        with_state_type!(self.words(), S => {
            let model = Model::<S>::new(self);
            let report = model.reported(model.search().census())?;
            Ok(report.map(|census| census.map(|state| model.trimmed(&state))))
        })
    }

    /// For moves that all cost 1, and can be taken back.
    pub fn hardest(self) -> Result<Report<Hardest<State>>, Halt> {
        with_state_type!(self.words(), S => {
            let model = Model::<S>::new(self);
            let report = model.reported(model.search().hardest(true))?;
            Ok(report.map(|Hardest { reachable, depths, path }| {
                Hardest { reachable, depths, path: trimmed(&path, self.words()) }
            }))
        })
    }
}
