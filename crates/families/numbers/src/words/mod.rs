//! The words over an alphabet that keep rules about neighbouring letters and forbidden factors.

mod automaton;
pub mod counting;
mod equations;
pub mod listing;
mod notation;
pub mod refine;
mod requests;
mod rules;
pub mod sampling;
mod spec;
mod transfer;
mod typed;

pub use requests::Words;
pub use rules::Settings;
pub use typed::Language;
pub use unriddle_math::recurrence::Recurrence;
