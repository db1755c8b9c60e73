//! The keyword arguments that go to a [`Control`].

use std::path::PathBuf;
use std::time::Duration;

use pyo3::prelude::*;
use unriddle::cli::command;
use unriddle::duration;
use unriddle::{Control, Interrupter};
use unriddle_runtime::Fault;
use unriddle_runtime::text::parse_size;

use crate::errors::exception;
use crate::process::Process;

#[pyclass(frozen, module = "unriddle._native")]
pub struct Limits {
    #[pyo3(get)]
    threads: Option<usize>,
    #[pyo3(get)]
    time: Option<Duration>,
    #[pyo3(get)]
    memory: Option<u64>,
    checkpoint: Option<PathBuf>,
}

#[pymethods]
impl Limits {
    /// Reads each as the command line does.
    #[new]
    #[pyo3(signature = (threads=None, time_limit=None, memory_limit=None, checkpoint=None))]
    fn new(
        threads: Option<&str>,
        time_limit: Option<&str>,
        memory_limit: Option<&str>,
        checkpoint: Option<PathBuf>,
    ) -> PyResult<Self> {
        Ok(Self {
            threads: named("threads", threads.map(command::threads))?,
            time: named("time_limit", time_limit.map(duration::duration))?,
            memory: named("memory_limit", memory_limit.map(parse_size))?,
            checkpoint,
        })
    }
}

fn named<T>(name: &'static str, read: Option<Result<T, impl Into<String>>>) -> PyResult<Option<T>> {
    read.transpose().map_err(|cause| exception(Fault::malformed(cause).in_option(name)))
}

impl Limits {
    /// Calls with no memory limit of their own share the default one.
    pub fn control(&self, process: &Process) -> (Control, Interrupter) {
        // Leaving the progress out gives this call a clock of its own for reports.
        let (mut control, interrupter) = process.control.without_progress().scoped();
        control = control.threads(self.threads.unwrap_or(process.control.thread_count()));
        if let Some(time) = self.time {
            control = control.time_limit(time);
        }
        if let Some(bytes) = self.memory {
            control = control.memory_limit(bytes);
        }
        if let Some(path) = &self.checkpoint {
            control = control.checkpoint(path);
        }
        (control, interrupter)
    }
}
