//! A pellet in a square box, which enters and leaves by one slit.

mod billiard;
mod descent;
mod picture;
mod requests;
mod shot;
#[cfg(test)]
mod tests;
mod trigonometry;

use num_bigint::BigUint;

use super::digits;
pub(super) use requests::{VERB, answer};

/// The way of a pellet from the slit back to the slit.
#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    /// In sides of the box. It is infinite past the range of the type.
    pub distance: f64,
    /// The distance, correctly rounded to 12 significant digits or 2 decimals, whichever is more.
    pub decimal: String,
    /// How often the pellet meets a wall.
    pub bounces: BigUint,
    /// How often it comes back to the side of the slit, counting the time that it leaves.
    pub returns: BigUint,
}
