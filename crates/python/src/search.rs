//! The search engine, on a problem of Python functions.

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::types::PyList;
use unriddle::search::{self, Algorithm, Search, SearchReport, ShortestPaths};
use unriddle::{Control, Report};

use crate::callbacks::{Fields, State, Watch, call, method, objects, run};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Rules {
    successors: Py<PyAny>,
    predecessors: Option<Py<PyAny>>,
    is_goal: Option<Py<PyAny>>,
    cost: Option<Py<PyAny>>,
    heuristic: Option<Py<PyAny>>,
    reversible: bool,
    max_length: Option<u64>,
    state_bytes: usize,
}

/// The package has checked what `cost` and `heuristic` return.
#[pyclass(frozen, module = "unriddle._native")]
pub struct Problem {
    start: State,
    goal: Option<State>,
    rules: Rules,
}

#[pymethods]
impl Problem {
    /// Without the rule `is_goal`, `goal` is the one goal.
    #[new]
    fn new(start: Bound<'_, PyAny>, goal: Bound<'_, PyAny>, rules: Rules) -> PyResult<Self> {
        let goal = rules.is_goal.is_none().then(|| State::new(goal)).transpose()?;
        Ok(Self { start: State::new(start)?, goal, rules })
    }

    fn solve<'py>(&self, watch: Watch<'py>, algorithm: &str) -> PyResult<Fields<'py>> {
        let algorithm = method(&Algorithm::ALL, Algorithm::name, algorithm)?;
        let engine = |control: &Control| self.search(control).solve(algorithm).map(report);
        run(watch, engine, |fields, path| {
            fields.set_item("length", path.length())?;
            fields.set_item("cost", path.cost)?;
            fields.set_item("optimal", path.optimal)?;
            fields.set_item("states", objects(&path.states))
        })
    }

    fn all_shortest<'py>(&self, watch: Watch<'py>) -> PyResult<Fields<'py>> {
        let engine = |control: &Control| self.search(control).all_shortest().map(report);
        run(watch, engine, |fields, paths| {
            fields.set_item("count", paths.count().to_string())?;
            fields.set_item("cost", paths.cost())?;
            let walk = Walk::new(paths, |paths| Box::new(paths.iter()));
            fields.set_item("solutions", Solutions(Mutex::new(walk)))
        })
    }

    fn census<'py>(&self, watch: Watch<'py>) -> PyResult<Fields<'py>> {
        let engine = |control: &Control| self.search(control).census().map(report);
        run(watch, engine, |fields, census| {
            fields.set_item("depths", census.depths)?;
            fields.set_item("farthest", census.farthest.object())
        })
    }
}

fn report<T>(found: SearchReport<T, State>) -> Report<T> {
    Report::new(found.verdict, found.stats)
}

impl Problem {
    fn search<'a>(&'a self, control: &'a Control) -> Search<'a, Self> {
        Search::new(self, control).max_length(self.rules.max_length)
    }

    fn cost(&self, py: Python<'_>, from: &State, to: &State) -> PyResult<u64> {
        let Some(cost) = &self.rules.cost else { return Ok(1) };
        cost.bind(py).call1((from.object(), to.object()))?.extract()
    }
}

impl search::Problem for Problem {
    type State = State;

    fn start(&self) -> State {
        self.start.clone()
    }

    fn successors(&self, state: &State, mut visit: impl FnMut(State, u64)) {
        let moves: Vec<_> = call(|py| {
            let reached = state.neighbours(self.rules.successors.bind(py))?.into_iter();
            reached.map(|next| Ok((self.cost(py, state, &next)?, next))).collect()
        });
        moves.into_iter().for_each(|(cost, next)| visit(next, cost));
    }

    fn predecessors(&self, state: &State, mut visit: impl FnMut(State, u64)) -> bool {
        let Rules { successors, predecessors, reversible, .. } = &self.rules;
        let Some(function) = predecessors.as_ref().or(reversible.then_some(successors)) else {
            return false;
        };
        let moves: Vec<_> = call(|py| {
            let sources = state.neighbours(function.bind(py))?.into_iter();
            sources.map(|source| Ok((self.cost(py, &source, state)?, source))).collect()
        });
        moves.into_iter().for_each(|(cost, source)| visit(source, cost));
        true
    }

    fn is_goal(&self, state: &State) -> bool {
        match &self.rules.is_goal {
            Some(is_goal) => call(|py| is_goal.bind(py).call1((state.object(),))?.is_truthy()),
            None => self.goal.as_ref() == Some(state),
        }
    }

    fn lower_bound(&self, state: &State) -> u64 {
        let Some(heuristic) = &self.rules.heuristic else { return 0 };
        call(|py| heuristic.bind(py).call1((state.object(),))?.extract())
    }

    fn is_reversible(&self) -> bool {
        self.rules.reversible
    }

    fn goals(&self) -> Option<Vec<State>> {
        self.goal.clone().map(|goal| vec![goal])
    }

    fn heap_bytes(&self, _: &State) -> usize {
        self.rules.state_bytes
    }
}

type Paths<'a> = Box<dyn Iterator<Item = Vec<State>> + Send + 'a>;

self_cell::self_cell!(
    struct Walk {
        owner: ShortestPaths<State>,
        #[not_covariant]
        dependent: Paths,
    }
);

/// The states of each cheapest solution.
#[pyclass(frozen, module = "unriddle._native")]
pub struct Solutions(Mutex<Walk>);

#[pymethods]
impl Solutions {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        let mut walk = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let states = walk.with_dependent_mut(|_, paths| paths.next());
        drop(walk);
        states.map(|states| PyList::new(py, objects(&states))).transpose()
    }
}
