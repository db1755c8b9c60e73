//! The game engine, on a game of Python functions.

use pyo3::prelude::*;
use unriddle::Control;
use unriddle::game::{self, Algorithm, Analysis, Finding, Outcome, Value};

use crate::callbacks::{Fields, State, Watch, call, method, objects, run};
use crate::errors::InvalidInput;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Rules {
    successors: Py<PyAny>,
    ending: Option<Py<PyAny>>,
    evaluate: Option<Py<PyAny>>,
    stuck: Py<PyAny>,
    state_bytes: usize,
}

/// The package has checked what `evaluate` returns.
#[pyclass(frozen, module = "unriddle._native")]
pub struct Game {
    start: State,
    stuck: Outcome,
    rules: Rules,
}

#[pymethods]
impl Game {
    #[new]
    fn new(start: Bound<'_, PyAny>, rules: Rules) -> PyResult<Self> {
        let stuck = outcome("stuck", rules.stuck.bind(start.py()))?;
        Ok(Self { start: State::new(start)?, stuck, rules })
    }

    fn solve<'py>(
        &self,
        watch: Watch<'py>,
        algorithm: &str,
        max_depth: Option<u64>,
        every_move: bool,
    ) -> PyResult<Fields<'py>> {
        let algorithm = method(&Algorithm::ALL, Algorithm::name, algorithm)?;
        let engine = |control: &Control| {
            let analysis = Analysis::new(self, control).max_depth(max_depth);
            if every_move { analysis.every_move() } else { analysis }.solve(algorithm)
        };
        run(watch, engine, |fields, solution| {
            match solution.finding {
                Finding::Proved(value) => {
                    fields.set_item("outcome", value.outcome.to_string())?;
                    fields.set_item("plies", value.plies)?;
                }
                Finding::Estimated { score, depth, .. } => {
                    fields.set_item("score", score)?;
                    fields.set_item("depth", depth)?;
                }
            }
            if let Some(grundy) = solution.grundy {
                fields.set_item("grundy", grundy)?;
            }
            let moves =
                solution.move_values.iter().map(|(next, value)| (next.object(), pair(*value)));
            fields.set_item("move_values", moves.collect::<Vec<_>>())?;
            fields.set_item("states", objects(&solution.line))
        })
    }

    fn table<'py>(&self, watch: Watch<'py>) -> PyResult<Fields<'py>> {
        let engine = |control: &Control| Analysis::new(self, control).retrograde();
        run(watch, engine, |fields, table| {
            let values = table.positions().map(|(state, value)| (state.object(), pair(value)));
            fields.set_item("values", values.collect::<Vec<_>>())
        })
    }

    fn grundy<'py>(&self, watch: Watch<'py>) -> PyResult<Fields<'py>> {
        let engine = |control: &Control| Analysis::new(self, control).grundy();
        run(watch, engine, |fields, table| {
            let values = table.positions().map(|(state, value)| (state.object(), value));
            fields.set_item("values", values.collect::<Vec<_>>())
        })
    }
}

fn pair(value: Value) -> (String, Option<u64>) {
    (value.outcome.to_string(), value.plies)
}

fn outcome(source: &str, name: &Bound<'_, PyAny>) -> PyResult<Outcome> {
    match name.extract() {
        Ok("win") => Ok(Outcome::Win),
        Ok("loss") => Ok(Outcome::Loss),
        Ok("draw") => Ok(Outcome::Draw),
        _ => Err(InvalidInput::new_err(format!(
            "{source}: {} is not 'win', 'loss' or 'draw', for the player to move",
            name.repr()?
        ))),
    }
}

impl game::Game for Game {
    type Position = State;

    fn start(&self) -> State {
        self.start.clone()
    }

    fn successors(&self, state: &State, visit: impl FnMut(State)) {
        call(|py| state.neighbours(self.rules.successors.bind(py))).into_iter().for_each(visit);
    }

    fn ending(&self, state: &State) -> Option<Outcome> {
        let ending = self.rules.ending.as_ref()?;
        call(|py| {
            let name = ending.bind(py).call1((state.object(),))?;
            (!name.is_none()).then(|| outcome("ending", &name)).transpose()
        })
    }

    fn without_moves(&self, _: &State) -> Outcome {
        self.stuck
    }

    fn evaluate(&self, state: &State) -> i32 {
        let Some(evaluate) = &self.rules.evaluate else { return 0 };
        call(|py| evaluate.bind(py).call1((state.object(),))?.extract())
    }

    fn heap_bytes(&self, _: &State) -> usize {
        self.rules.state_bytes
    }
}
