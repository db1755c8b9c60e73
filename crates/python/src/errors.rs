//! The exceptions that errors become.

use pyo3::prelude::*;
use unriddle::Error;
use unriddle_runtime::Halt;

pyo3::import_exception!(unriddle._errors, InvalidInput);
pyo3::import_exception!(unriddle._errors, Failure);
pyo3::import_exception!(unriddle._errors, Stopped);

pub fn exception(halt: impl Into<Halt>) -> PyErr {
    match halt.into() {
        Halt::Fault(fault) => Python::attach(|py| {
            let json = serde_json::json!(fault).to_string();
            let worded = py.import("unriddle._faults")?.call_method1("refusal_of", (json,))?;
            Ok(PyErr::from_value(worded))
        })
        .unwrap_or_else(|error| error),
        Halt::Error(Error::Invalid(message)) => InvalidInput::new_err(message),
        Halt::Error(other) => Failure::new_err(other.to_string()),
        Halt::Limit(limit) => Stopped::new_err(format!("stopped by {limit}")),
    }
}
