//! A request that runs on another thread, while Python waits for it a moment at a time.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyList};
use serde_json::Value;
use unriddle::cli::input::named_file;
use unriddle::{Answer, Event, Interrupter, Request};

use crate::errors::Failure;
use crate::limits::Limits;
use crate::process::{Process, Worker, receive};
use crate::record::Record;

/// How far a job may run ahead of its reader.
const QUEUED_ANSWERS: usize = 64;
/// How long Ctrl-C may go unnoticed.
pub const POLL: Duration = Duration::from_millis(50);

/// A stage, the steps that are done, and their total.
type Progress = (String, u64, Option<u64>);

enum Message {
    Answer(Answer),
    Notice(String),
    End,
}

#[derive(Default, IntoPyObject)]
struct News(Vec<(u8, Record)>, Vec<String>, Option<Progress>, bool);

struct Running {
    messages: Receiver<Message>,
    worker: Worker,
}

/// Dropping it stops it.
#[pyclass(frozen, module = "unriddle._native")]
pub struct Job {
    running: Mutex<Option<Running>>,
    progress: Arc<Mutex<Option<Progress>>>,
    interrupter: Interrupter,
    process_id: u32,
    began: Instant,
}

#[pymethods]
impl Job {
    /// With `names_files`, a line of the batch may name a file.
    #[new]
    #[pyo3(signature = (family, verb, arguments, options, limits, batch=None, names_files=false))]
    fn new(
        family: &str,
        verb: &str,
        arguments: Vec<String>,
        options: &Bound<'_, PyDict>,
        limits: &Limits,
        batch: Option<String>,
        names_files: bool,
    ) -> PyResult<Self> {
        let mut request = arguments.into_iter().fold(Request::new(family, verb), Request::argument);
        for (name, value) in options {
            request = request.option(name.extract::<String>()?, json(&value)?);
        }
        if let Some(batch) = batch {
            request = request.batch(batch);
        }
        Self::start(options.py(), request, limits, names_files)
    }

    /// Each part is a name for messages, and its JSON.
    #[staticmethod]
    fn merge(py: Python<'_>, parts: Vec<(String, String)>, limits: &Limits) -> PyResult<Self> {
        Self::start(py, Request::merge(parts), limits, false)
    }

    /// Waits a moment, and gives the new answers with their exit codes, the notices and progress,
    /// and whether the job has ended. If `eager`, it returns as soon as there is an answer.
    fn poll(&self, py: Python<'_>, eager: bool) -> PyResult<News> {
        if self.process_id != std::process::id() {
            return Err(Failure::new_err("a listing cannot go on in a forked process"));
        }
        let (mut news, worker) = py.detach(|| self.wait(eager))?;
        news.2 = self.progress.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(worker) = worker {
            Process::with(py, |process| process.release(worker));
        }
        Ok(news)
    }

    fn interrupt(&self) {
        self.interrupter.interrupt();
    }
}

impl Job {
    fn start(
        py: Python<'_>,
        request: Request,
        limits: &Limits,
        names_files: bool,
    ) -> PyResult<Self> {
        let (solver, (control, interrupter), worker) = Process::with(py, |process| {
            (Arc::clone(&process.solver), limits.control(process), process.hire())
        });
        let worker =
            worker.map_err(|cause| Failure::new_err(format!("cannot start a thread: {cause}")))?;
        let (sender, messages) = mpsc::sync_channel(QUEUED_ANSWERS);
        let progress = Arc::new(Mutex::new(None));
        let (notices, latest) = (sender.clone(), Arc::clone(&progress));
        let control = if names_files { control.reading_files(named_file) } else { control };
        let control = control.observe(move |event| match event {
            Event::Notice(text) => drop(notices.send(Message::Notice(text.into()))),
            Event::Progress { stage, done, total, .. } => {
                *latest.lock().unwrap_or_else(PoisonError::into_inner) =
                    Some((stage.into(), done, total));
            }
            _ => {}
        });
        worker.run(move || {
            solver.run(&request, &control, |answer| {
                let sent = sender.send(Message::Answer(answer));
                sent.map_or(ControlFlow::Break(()), ControlFlow::Continue)
            });
            // A fork tells by the solver's owners whether a job is running.
            drop(solver);
            let _ = sender.send(Message::End);
        });
        let running = Mutex::new(Some(Running { messages, worker }));
        let (process_id, began) = (std::process::id(), Instant::now());
        Ok(Self { running, progress, interrupter, process_id, began })
    }

    /// Also gives the worker, once it is free.
    fn wait(&self, eager: bool) -> PyResult<(News, Option<Worker>)> {
        let mut running = self.running.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut news, deadline) = (News::default(), Instant::now() + POLL);
        while let Some(Running { messages, .. }) = &*running {
            let patience = deadline.saturating_duration_since(Instant::now());
            let message = match eager && !news.0.is_empty() {
                _ if patience.is_zero() || eager && news.0.len() == QUEUED_ANSWERS => {
                    Err(RecvTimeoutError::Timeout)
                }
                true => messages.try_recv().map_err(|_| RecvTimeoutError::Timeout),
                // Waiting awake only repays itself where the answer may be about to come.
                false if eager || self.began.elapsed() < POLL => receive(messages, patience),
                false => messages.recv_timeout(patience),
            };
            match message {
                Ok(Message::Answer(it)) => news.0.push((it.status().exit_code(), Record(it))),
                Ok(Message::Notice(text)) => news.1.push(text),
                Ok(Message::End) => break,
                Err(RecvTimeoutError::Timeout) => return Ok((news, None)),
                Err(RecvTimeoutError::Disconnected) => {
                    *running = None;
                    return Err(Failure::new_err("the solver crashed; this is a bug in unriddle"));
                }
            }
        }
        news.3 = true;
        Ok((news, running.take().map(|running| running.worker)))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.interrupter.interrupt();
        if self.process_id != std::process::id() {
            // The other end of its queues is a thread that the fork left behind.
            std::mem::forget(std::mem::take(&mut self.running));
        }
    }
}

pub fn json(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    if let Ok(values) = value.cast::<PyList>() {
        return values.iter().map(|value| json(&value)).collect();
    }
    match value.cast::<PyBool>() {
        Ok(flag) => Ok(flag.is_true().into()),
        Err(_) => value.extract::<String>().map(Value::from),
    }
}
