//! Your own puzzle, from a rule file.

mod check;
pub mod collection;
pub mod compile;
pub mod diagnostic;
pub mod examples;
pub mod ground;
mod impartial;
mod instance;
pub mod language;
mod lurd;
mod notation;
mod picture;
pub mod planning;
pub mod puzzle;
mod reading;
mod referee;
mod replay;
pub mod requests;
pub mod search;
pub mod typed;

pub use instance::Rules;
pub use requests::RuleFiles;
