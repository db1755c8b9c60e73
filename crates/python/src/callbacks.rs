//! Python's objects and functions, as the engines need them.
//!
//! An engine's questions cannot fail. So the first exception is put aside, no more Python runs,
//! the engine is interrupted, and the exception takes the place of whatever it concludes.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyMapping};
use unriddle::{Control, Error, Event, Interrupter, Report, Verdict};

use crate::errors::{InvalidInput, exception};
use crate::limits::Limits;
use crate::process::Process;

struct Run {
    interrupter: Interrupter,
    raised: Option<PyErr>,
}

thread_local! {
    /// A stack, since a user's function may start a search of its own.
    static RUNS: RefCell<Vec<Run>> = const { RefCell::new(Vec::new()) };
}

/// Gives the default once any call of this run has raised.
pub fn call<T: Default>(work: impl FnOnce(Python<'_>) -> PyResult<T>) -> T {
    if RUNS.with_borrow(|runs| runs.last().is_some_and(|run| run.raised.is_some())) {
        return T::default();
    }
    Python::attach(|py| py.check_signals().and_then(|()| work(py))).unwrap_or_else(|error| {
        RUNS.with_borrow_mut(|runs| {
            if let Some(run) = runs.last_mut() {
                run.interrupter.interrupt();
                run.raised = Some(error);
            }
        });
        T::default()
    })
}

pub type Fields<'py> = Bound<'py, PyDict>;
/// A call's limits, and the function that is told of its progress.
pub type Watch<'py> = (Bound<'py, Limits>, Py<PyAny>);

/// Runs an engine on this thread. Gives the fields of every verdict, and what `fill` adds.
pub fn run<'py, T>(
    (limits, progress): Watch<'py>,
    engine: impl FnOnce(&Control) -> Result<Report<T>, Error>,
    fill: impl FnOnce(&Fields<'py>, T) -> PyResult<()>,
) -> PyResult<Fields<'py>> {
    let py = limits.py();
    let (control, interrupter) = Process::with(py, |process| limits.get().control(process));
    let control = control.observe(move |event| {
        if let Event::Progress { stage, done, total, .. } = event {
            call(|py| progress.call1(py, (stage, done, total)).map(drop));
        }
    });
    RUNS.with_borrow_mut(|runs| runs.push(Run { interrupter, raised: None }));
    let ended = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| engine(&control)));
    let report = match (RUNS.with_borrow_mut(Vec::pop).and_then(|run| run.raised), ended) {
        (Some(raised), _) => return Err(raised),
        (None, Ok(ended)) => ended.map_err(exception)?,
        (None, Err(panic)) => std::panic::resume_unwind(panic),
    };
    let fields = PyDict::new(py);
    let result = match report.verdict {
        Verdict::Solved(result) => {
            fields.set_item("status", "solved")?;
            Some(result)
        }
        Verdict::Impossible { reason } => {
            fields.set_item("status", "impossible")?;
            fields.set_item("reason", reason)?;
            None
        }
        Verdict::Stopped { limit, lower_bound, best } => {
            fields.set_item("status", "stopped")?;
            fields.set_item("limit", serde_json::json!(limit).as_str())?;
            fields.set_item("lower_bound", lower_bound)?;
            best
        }
    };
    result.map_or(Ok(()), |result| fill(&fields, result))?;
    fields.set_item("stats", serde_json::json!(report.stats).to_string())?;
    Ok(fields)
}

/// Any hashable object, compared as a `dict` compares its keys.
#[derive(Clone)]
pub struct State {
    hash: isize,
    object: Arc<Py<PyAny>>,
}

impl State {
    pub fn new(object: Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self { hash: object.hash()?, object: Arc::new(object.unbind()) })
    }

    pub fn object(&self) -> &Py<PyAny> {
        &self.object
    }

    /// The states that `function` gives for this one, as an iterable or a mapping's values.
    pub fn neighbours(&self, function: &Bound<'_, PyAny>) -> PyResult<Vec<Self>> {
        let found = function.call1((self.object(),))?;
        if found.is_none() {
            let message = "the function of moves returned None; give [] where there is no move";
            return Err(InvalidInput::new_err(message));
        }
        // A cast to `PyMapping` would swallow a Ctrl-C that falls in its test.
        let is_named = !found.is_instance_of::<PyList>()
            && found.is_instance(&found.py().get_type::<PyMapping>())?;
        let states = if is_named { found.call_method0("values")? } else { found };
        states.try_iter()?.map(|state| Self::new(state?)).collect()
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
            && (self.object.is(other.object())
                || call(|py| self.object.bind(py).eq(other.object())))
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

pub fn objects(states: &[State]) -> Vec<&Py<PyAny>> {
    states.iter().map(State::object).collect()
}

/// The method with this name.
pub fn method<A: Copy>(all: &[A], name_of: fn(A) -> &'static str, name: &str) -> PyResult<A> {
    all.iter().copied().find(|&it| name_of(it) == name).ok_or_else(|| {
        let names = Vec::from_iter(all.iter().copied().map(name_of)).join(", ");
        InvalidInput::new_err(format!("algorithm: choose from auto, {names}"))
    })
}
