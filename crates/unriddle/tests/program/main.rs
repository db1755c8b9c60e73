//! The whole product, as its users meet it. These are one binary, since each takes long to link.

mod cli;
mod docs;
mod environment;
mod hats;
mod mock;
mod options;
mod pictures;
mod pitfalls;
mod slack;
mod stored;
mod support;
mod tables;
mod typed_calls;
mod usage;

mod cover;
mod cube;
mod knight;
mod magic;
mod paths;
mod perm;
mod queens;
mod rules;
mod slide;
mod twisty;
