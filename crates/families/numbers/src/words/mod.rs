//! The words over an alphabet that keep rules about neighbouring letters and forbidden factors.

mod arrow;
mod automaton;
mod counting;
mod equations;
mod listing;
mod notation;
mod refine;
mod requests;
mod rules;
mod sampling;
mod spec;
#[cfg(test)]
mod tests;
mod transfer;
mod typed;

pub use requests::Words;
pub use rules::Settings;
pub use typed::{Language, Recurrence};
