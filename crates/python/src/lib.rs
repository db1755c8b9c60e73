//! `unriddle._native`: what the Python package cannot do in Python. It passes text and plain
//! values; the package gives them their types. `python/unriddle/_native.pyi` describes it.

mod callbacks;
mod edge_sets;
mod errors;
mod game;
mod job;
mod limits;
mod pictures;
mod process;
mod record;
mod search;
mod specs;

use pyo3::prelude::*;

// The interpreter lock is what keeps a fork from meeting the lock of `process`.
#[pymodule(gil_used = true)]
mod _native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        edge_sets::{Cursor, EdgeSets, Universe},
        game::Game,
        job::Job,
        limits::Limits,
        pictures::Pictures,
        process::retire_threads,
        record::Record,
        search::{Problem, Solutions},
        specs::{families, schema},
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    /// Runs the program, and returns its exit code.
    #[pyfunction]
    fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| unriddle::cli::main(arguments))
    }

    /// Whether the command line would take this word for the name of a file.
    #[pyfunction]
    fn is_path(word: &str) -> bool {
        unriddle::cli::input::is_path(word)
    }

    #[pyfunction]
    #[pyo3(signature = (path, lossy=false))]
    fn read_file(py: Python<'_>, path: PathBuf, lossy: bool) -> PyResult<String> {
        py.detach(|| unriddle::cli::input::read(&path, lossy)).map_err(crate::errors::exception)
    }
}
