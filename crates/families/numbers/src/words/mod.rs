//! The words over an alphabet that keep rules about neighbouring letters and forbidden factors.

pub mod automaton;
pub mod counting;
pub mod dictionary;
mod equations;
mod notation;
mod requests;
mod rules;
mod spec;
mod transfer;
mod typed;

pub use requests::WORDS;
pub use rules::Settings;
pub use typed::Language;
pub use unriddle_math::recurrence::Recurrence;
