//! Exact answers to combinatorial puzzles.
//!
//! A [`Solver`] takes a [`Request`], in the words of the command line, and gives a stream of
//! [`Answer`]s. A [`Control`] carries the limits, and the way to watch and interrupt the work.
//!
//! ```
//! use unriddle::{Control, Request, Solver};
//!
//! let solver = Solver::with_cache(None);
//! let request = Request::new("slide", "solve").argument("8 6 7/2 5 4/3 0 1");
//! let answers = solver.answers(&request, &Control::new());
//! assert_eq!(answers[0].field("length"), Some(31.into()));
//! ```
//!
//! Each family has a module of typed calls, such as [`slide`], [`cube`], [`paths`] and [`cover`].
//! A call takes an instance, the module's `Settings` and a [`Control`]. It gives an [`Error`] for bad
//! input, and otherwise a [`Verdict`], which comes in a [`Report`] where the call keeps [`Stats`].
//! [`rules`], [`search`], [`backtrack`] and [`game`] solve puzzles and games of your own.
//!
//! Later releases keep what this reference shows. They may change the inner crates, named
//! `unriddle-…`, and items that are `#[doc(hidden)]`.

#![warn(missing_docs)]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod duration;
mod families;
#[doc(hidden)]
pub mod messages;
mod solver;
mod tables;

pub use families::*;
#[doc(no_inline)]
pub use num_bigint::{BigInt, BigUint};
/// Options and the fields of answers are its `Value`s.
#[doc(no_inline)]
pub use serde_json;
pub use solver::Solver;
pub use unriddle_engines::{backtrack, game, search};
pub use unriddle_request::{Answer, Request, Status};
pub use unriddle_runtime::{
    Census, Control, Error, Event, Interrupter, Limit, Report, Stats, Verdict,
};
