//! How every family is asked, and how it answers: verbs, options, batches and answers.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

mod answer;
mod batch;
mod call;
mod choice;
pub mod compare;
mod declared;
mod family;
pub mod game;
mod merge;
mod part;
pub mod parts;
pub mod picture_mark;
mod printed;
mod quota;
mod range;
mod request;
mod run;
mod schema;
mod shape;
pub mod shortest;
pub mod solutions;
mod spec;
pub mod testing;
pub mod values;

pub use answer::{Answer, Status};
pub use choice::{Choices, Device, Named, YesNo};
pub use family::{Family, Job, Sink, Stateless, finish};
pub use part::{Exact, Part, PartSpec, Whole, WordList, always, as_text, maybe};
pub use printed::read_printed;
pub use quota::Quota;
pub use range::{Column, RangeTable};
pub use request::{Options, Request};
pub use run::{find_named, run_request};
pub use schema::schema;
pub use shape::{Cells, Shape};
pub use spec::{
    Argument, ChoiceSpec, FamilySpec, Group, OptionKind, OptionSpec, VerbSpec, shared_options,
};
