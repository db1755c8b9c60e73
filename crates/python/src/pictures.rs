//! The files of the option `svg`, written as the command line writes them.

use std::path::PathBuf;

use pyo3::prelude::*;
use unriddle::Error;

#[pyclass(module = "unriddle._native")]
pub struct Pictures(unriddle::cli::Pictures);

#[pymethods]
impl Pictures {
    #[new]
    fn new(path: PathBuf) -> PyResult<Self> {
        unriddle::cli::Pictures::new(path).map(Self).map_err(exception)
    }

    fn add(&mut self, py: Python<'_>, svg: &str) -> PyResult<()> {
        py.detach(|| self.0.add(svg)).map_err(exception)
    }

    fn note(&self) -> Option<String> {
        self.0.note()
    }
}

/// Names the option as Python does.
fn exception(error: Error) -> PyErr {
    crate::errors::exception(match error {
        Error::Invalid(message) => Error::Invalid(message.trim_start_matches('-').into()),
        other => other,
    })
}
