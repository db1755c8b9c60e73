//! An answer as the solver made it. Its JSON, words and picture are made when Python asks.

use std::time::Duration;

use pyo3::prelude::*;
use unriddle::Answer;
use unriddle_request::parts::Tip;

use crate::process::Process;

/// Some pictures need a search of their own, and a notebook asks for every one.
const TIME_TO_DRAW: Duration = Duration::from_secs(2);

#[pyclass(frozen, module = "unriddle._native")]
pub struct Record(pub Answer);

#[pymethods]
impl Record {
    #[getter]
    fn json(&self) -> String {
        String::from_utf8(self.0.json()).expect("JSON is UTF-8")
    }

    /// Without a tip, which the package words.
    #[getter]
    fn text(&self) -> String {
        self.0.clone().without::<Tip>().to_string()
    }

    #[getter]
    fn has_tip(&self) -> bool {
        self.0.part::<Tip>().is_some()
    }

    /// The picture that the option `svg` asked for.
    #[getter]
    fn svg(&self) -> Option<&str> {
        self.0.svg()
    }

    fn draw(&self, py: Python<'_>) -> Option<String> {
        let control = Process::with(py, |process| process.control.restarted(TIME_TO_DRAW));
        py.detach(|| self.0.draw(&control)?.ok())
    }
}
