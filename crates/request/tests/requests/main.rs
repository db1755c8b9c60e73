//! Requests, from their text to their answers.

mod batch;
mod echo;
mod options;
mod plans;
