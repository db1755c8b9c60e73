//! Families of edge sets, whose edges are numbers. `python/unriddle/_edge_sets.py` labels them.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use unriddle::paths::{Format, Graph, Reading, Repeats};
use unriddle::{Control, Error, Event, Verdict, graph};
use unriddle_runtime::{Halt, platform};

use crate::errors::{Failure, exception};
use crate::job::{POLL, json};
use crate::limits::Limits;
use crate::process::Process;

/// The limits that a universe's families share, and what makes a reporter of progress.
struct Setting {
    control: Control,
    reporter: Py<PyAny>,
}

impl Setting {
    /// Works on another thread, since Python hears Ctrl-C only while this one is free.
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Control) -> Result<T, Halt> + Send,
    ) -> PyResult<T> {
        let ((control, interrupter), (sender, mut reports)) =
            (self.control.without_progress().scoped(), mpsc::channel());
        let progress = sender.clone();
        let control = control.started().observe(move |event| {
            if let Event::Progress { stage, done, total, .. } = event {
                let _ = progress.send(Some((stage.to_owned(), done, total)));
            }
        });
        let reporter = self.reporter.bind(py).call0()?;
        let ended = thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let ended = work(&control);
                let _ = sender.send(None);
                ended
            })?;
            let mut watch = || loop {
                py.check_signals()?;
                let reports = &mut reports;
                match py.detach(move || reports.recv_timeout(POLL)) {
                    Ok(Some(report)) => drop(reporter.call1(report)?),
                    Err(RecvTimeoutError::Timeout) => {}
                    _ => return PyResult::Ok(()),
                }
            };
            let watched = watch().inspect_err(|_| interrupter.interrupt());
            let ended = py.detach(|| worker.join());
            watched?;
            ended.map_err(|_| Failure::new_err("the solver crashed; this is a bug in unriddle"))
        });
        reporter.call_method0("clear")?;
        ended?.map_err(exception)
    }
}

fn solved<T>(ended: Result<Verdict<T>, Error>) -> Result<T, Halt> {
    match ended? {
        Verdict::Solved(result) => Ok(result),
        Verdict::Stopped { limit, .. } => Err(limit.into()),
        Verdict::Impossible { reason } => Err(Error::Failed(reason).into()),
    }
}

#[pyclass(frozen, module = "unriddle._native")]
pub struct Universe(graph::Universe, Arc<Setting>);

#[pymethods]
impl Universe {
    /// `text` is a list of edges, or else DIMACS.
    #[new]
    fn new(
        py: Python<'_>,
        text: &str,
        is_list: bool,
        directed: bool,
        kind: Option<&str>,
        limits: &Limits,
        reporter: Py<PyAny>,
    ) -> PyResult<Self> {
        let setting = Setting { control: Process::with(py, |it| limits.control(it).0), reporter };
        let mut reading = Reading::default();
        reading.format = Some(if is_list { Format::Edges } else { Format::Dimacs });
        (reading.directed, reading.repeats) = (directed, Some(Repeats::Keep));
        let universe = setting.run(py, |control| {
            let read = &solved(Graph::read(text, &reading, control))?;
            solved(match kind.map(graph::Kind::named).transpose().map_err(Halt::from)? {
                Some(kind) => graph::Universe::ordered_for(read, kind, control),
                None => graph::Universe::new(read, control),
            })
        })?;
        Ok(Self(universe, setting.into()))
    }

    fn order(&self) -> Vec<usize> {
        self.0.order()
    }

    fn listed_by(&self, family: &str, options: &Bound<'_, PyDict>) -> PyResult<EdgeSets> {
        let read = options.iter().map(|(name, value)| Ok((name.extract()?, json(&value)?)));
        let read = read.collect::<PyResult<_>>()?;
        EdgeSets::make(options.py(), &self.1, |control| self.0.listed_by(family, &read, control))
    }

    fn sets(&self, py: Python<'_>, sets: Vec<Vec<usize>>) -> PyResult<EdgeSets> {
        EdgeSets::make(py, &self.1, |control| solved(self.0.sets(sets, control)))
    }
}

#[pyclass(frozen, module = "unriddle._native")]
pub struct EdgeSets(graph::EdgeSets, Arc<Setting>);

impl EdgeSets {
    fn make(
        py: Python<'_>,
        setting: &Arc<Setting>,
        work: impl FnOnce(&Control) -> Result<graph::EdgeSets, Halt> + Send,
    ) -> PyResult<Self> {
        Ok(Self(setting.run(py, work)?, Arc::clone(setting)))
    }

    fn cursor(&self, next: Next) -> Cursor {
        Cursor(Mutex::new(next), Arc::clone(&self.1))
    }
}

#[pymethods]
impl EdgeSets {
    fn nodes(&self) -> usize {
        self.0.nodes()
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn contains(&self, edges: Vec<usize>) -> bool {
        self.0.contains(&edges)
    }

    /// In decimal.
    fn count(&self, py: Python<'_>) -> PyResult<String> {
        self.1.run(py, |control| Ok(solved(self.0.count(control))?.to_string()))
    }

    fn combine(&self, py: Python<'_>, operator: char, other: &Self) -> PyResult<Self> {
        let operation = match operator {
            '|' => graph::EdgeSets::union,
            '&' => graph::EdgeSets::intersection,
            '-' => graph::EdgeSets::difference,
            _ => graph::EdgeSets::symmetric_difference,
        };
        Self::make(py, &self.1, |control| solved(operation(&self.0, &other.0, control)))
    }

    fn having(
        &self,
        py: Python<'_>,
        least: usize,
        most: usize,
        edges: Vec<usize>,
    ) -> PyResult<Self> {
        Self::make(py, &self.1, |control| solved(self.0.having(least..=most, &edges, control)))
    }

    fn walk(&self) -> Cursor {
        let mut sets = self.0.iter();
        self.cursor(Box::new(move |_| Ok(sets.next())))
    }

    fn picks(&self, seed: Option<u64>) -> Cursor {
        self.cursor(self.0.picks(seed.unwrap_or_else(platform::fresh_seed)))
    }

    fn ranked(&self, weights: Vec<i64>) -> PyResult<Cursor> {
        Ok(self.cursor(self.0.ranked(&weights).map_err(exception)?))
    }
}

type Next = Box<dyn FnMut(&Control) -> Result<Option<Vec<usize>>, unriddle::Limit> + Send>;

#[pyclass(frozen, module = "unriddle._native")]
pub struct Cursor(Mutex<Next>, Arc<Setting>);

#[pymethods]
impl Cursor {
    /// The next sets: fewer than `most` only at the end.
    fn take(&self, py: Python<'_>, most: usize) -> PyResult<Vec<Vec<usize>>> {
        self.1.run(py, |control| {
            let mut next = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            let sets =
                std::iter::from_fn(|| control.check().and_then(|()| next(control)).transpose());
            Ok(sets.take(most).collect::<Result<_, _>>()?)
        })
    }
}
