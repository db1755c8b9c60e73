//! The classic algorithms, to run, count and see.

mod family;

#[doc(hidden)]
pub use family::Lab;
