//! The files of the option `svg`, written as the command line writes them.

use std::path::PathBuf;

use pyo3::prelude::*;

use crate::errors::exception;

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
