//! The exceptions that errors become.

use pyo3::prelude::*;
use unriddle::Error;

pyo3::import_exception!(unriddle._errors, InvalidInput);
pyo3::import_exception!(unriddle._errors, Failure);

pub fn exception(error: Error) -> PyErr {
    match error {
        Error::Invalid(message) => InvalidInput::new_err(message),
        other => Failure::new_err(other.to_string()),
    }
}
